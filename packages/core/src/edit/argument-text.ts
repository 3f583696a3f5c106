import type { Json } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { takesText } from "../parameter/parameter-kinds.ts";
import { printTypedText, readTypedText } from "../parameter/typed-text.ts";
import { printJsonTemplate, readJsonTemplate } from "../template/json-template.ts";
import { chipsIn, loneChip, mapChips, parseTemplate } from "../template/parse.ts";

/** A `call` step's argument, from what was typed for it. Text with chips is a template, unless it spells JSON for a JSON field. */
export function readArgumentText(field: Field, text: string): Json | undefined {
  if (text === "") return undefined;
  if (loneChip(text) && (field.list || !takesText(field.type))) return text.trim();
  if (chipsIn(text).length > 0)
    return (field.type === "json" || field.list ? readJsonTemplate(text) : undefined) ?? text;
  const read = readTypedText(field, text);
  return read.problem === undefined ? read.value : text;
}

export function printArgumentText(value: Json | undefined): string {
  return typeof value === "object" ? printJsonTemplate(value) : printTypedText({ type: "text" }, value);
}

/** For editing. Text that the field would read as something else is shown in quotes, so that it stays text. */
export function printArgumentFor(field: Field, value: Json | undefined): string {
  const plain = printArgumentText(value);
  if (typeof value !== "string" || value === "" || readArgumentText(field, plain) === value) return plain;
  const quoted = printJsonTemplate(value);
  return readArgumentText(field, quoted) === value ? quoted : plain;
}

/** Makes each chip that an edit has put into a path one segment of it. A lone chip is the whole path. */
export function withNewSegments(before: string, after: string): string {
  if (parseTemplate(after).length < 2) return after;
  const older = parseTemplate(before).length < 2 ? [] : chipsIn(before).filter(({ segment }) => segment === undefined);
  return mapChips(after, (chip) => {
    if (chip.segment !== undefined) return chip;
    const index = older.findIndex(({ type, path }) => type === chip.type && path === chip.path);
    if (index === -1) return { ...chip, segment: true };
    older.splice(index, 1);
    return chip;
  });
}
