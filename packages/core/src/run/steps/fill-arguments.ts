import type { Json, JsonObject } from "../../common/json.ts";
import { isObject, mapValues } from "../../common/json.ts";
import { LIMITS } from "../../common/limits.ts";
import { chipTitle } from "../../template/chip.ts";
import { filesOf, textOf, valueOfParts } from "../../template/content.ts";
import { chipsIn, loneChip, parseTemplate } from "../../template/parse.ts";
import type { Piece } from "../../template/pieces.ts";
import type { ChipValues } from "./chip-values.ts";
import { longTextFailure } from "./step-input.ts";

/** Fills the templates in JSON, such as a `call` step's arguments, and notes what did not fit into it. */
export class ArgumentFiller {
  private length = 0;
  /** Why the call cannot be made. */
  problem: string | undefined;
  readonly warnings: string[] = [];

  constructor(private readonly chips: ChipValues) {}

  fill(value: Json): Json | undefined {
    if (typeof value === "string") return this.fillText(value);
    if (Array.isArray(value)) return value.map((item) => this.fill(item)).filter((item) => item !== undefined);
    if (!isObject(value)) return value;
    if (Object.keys(value).some((key) => chipsIn(key).length > 0))
      this.problem ??= "A chip stands in a key, where it is not filled.";
    return Object.fromEntries(
      Object.entries(mapValues(value, (item) => this.fill(item))).filter(
        (entry): entry is [string, Json] => entry[1] !== undefined,
      ),
    );
  }

  /** The arguments in which a value stands beside other text, or as a segment of a path. */
  templatesOf(given: JsonObject): Record<string, Piece[]> {
    const entries = Object.entries(given).flatMap(([name, template]) => {
      const pieces = typeof template === "string" ? this.piecesOf(template) : [];
      return pieces.some(({ chip }) => chip && (chip.segment || pieces.length > 1)) ? [[name, pieces] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  private piecesOf(template: string): Piece[] {
    return parseTemplate(template).map((segment) =>
      segment.kind === "text"
        ? { text: segment.source }
        : {
            text: textOf(this.chips.partsOf(segment.chip)),
            chip: { title: chipTitle(segment.chip), segment: segment.chip.segment === true },
          },
    );
  }

  private fillText(template: string): Json | undefined {
    if (this.length > LIMITS.textBytes) this.problem ??= longTextFailure("values together").message;
    if (template === "" || this.length > LIMITS.textBytes) return "";
    const parts = this.chips.fill(template);
    this.length += textOf(parts).length;
    const files = filesOf(parts).length > 0 && loneChip(template);
    const list = files && (files.type !== "in" || files.field) && this.chips.dataOf(files);
    if (Array.isArray(list)) return list;
    for (const { id } of filesOf(parts)) this.chips.frame.state.knownFiles.add(id);
    if (parts.length > 1) this.noteLostFiles(template);
    return valueOfParts(parts);
  }

  /** An argument is one text or one file. */
  private noteLostFiles(template: string): void {
    for (const chip of chipsIn(template)) {
      const parts = this.chips.partsOf(chip);
      if (filesOf(parts).length === 0) continue;
      if (textOf(parts).trim() !== "")
        this.warnings.push(`"${chipTitle(chip)}" has text and files. The tool was sent only its text.`);
      else
        this.problem ??= `"${chipTitle(chip)}" gives ${parts.length > 1 ? "several files" : "a file"}, and an argument holds either text or one file.`;
    }
  }
}
