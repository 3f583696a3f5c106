import type { Json } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Chip } from "../template/chip.ts";
import { chipsIn, mapChips } from "../template/parse.ts";
import { isProse } from "./apply-changes.ts";
import { withinScope } from "./changes.ts";
import { parameterSpace, titleOfParameter } from "./parameter-renames.ts";

/**
 * A text that is kept outside the document, with the names and titles that its parameters have there. It was `writtenIn` one
 * document. If that may be any of several, a chip's title tells which.
 */
export function underNewNames(
  text: Json | undefined,
  place: readonly string[],
  writtenIn: GraphDocument | GraphDocument[],
  document: GraphDocument,
): Json | undefined {
  if (typeof text !== "string" || !isProse(place)) return text;
  const { scopeId } = withinScope(place);
  const titleIn = (side: GraphDocument, name: string): string | undefined => titleOfParameter(side, scopeId, name);
  const titlesHere = new Map(
    chipsIn(text).flatMap(({ type, path, title }) => (type === "param" ? [[path, title]] : [])),
  );
  const nameOf = ({ path, title }: Chip): string => {
    const source = Array.isArray(writtenIn)
      ? [document, ...writtenIn].find((side) => titleIn(side, path) === title)
      : writtenIn;
    const renames = source && parameterSpace(scopeId).renames(source, document);
    const known = renames && (renames.get(path) ?? ([...renames.values()].includes(path) ? undefined : path));
    const found =
      known ??
      parameterSpace(scopeId)
        .namesIn(document)
        .find((name) => titleIn(document, name) === title);
    // A parameter that only this text has must not become the one that has its name by now.
    return found ?? uniqueName(path, (name) => (titleIn(document, name) ?? titlesHere.get(name) ?? title) !== title);
  };
  return mapChips(text, (chip) => {
    if (chip.type !== "param") return chip;
    const path = nameOf(chip);
    const title = titleIn(document, path) ?? chip.title;
    return path === chip.path && title === chip.title ? chip : { ...chip, path, title };
  });
}
