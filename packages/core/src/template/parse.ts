import type { Chip, Segment } from "./chip.ts";
import { printChip, readChip } from "./chip.ts";

export function parseTemplate(template: string): Segment[] {
  const segments: Segment[] = [];
  let textStart = 0;
  let open = template.indexOf("{{");
  while (open !== -1) {
    const close = findClose(template, open + 2);
    const chip = close === undefined ? undefined : readChip(template.slice(open + 1, close + 1));
    if (close === undefined || !chip) {
      open = template.indexOf("{{", open + 1);
      continue;
    }
    if (open > textStart) segments.push({ kind: "text", source: template.slice(textStart, open) });
    textStart = close + 2;
    segments.push({ kind: "chip", source: template.slice(open, textStart), chip });
    open = template.indexOf("{{", textStart);
  }
  if (textStart < template.length) segments.push({ kind: "text", source: template.slice(textStart) });
  return segments;
}

/**
 * Finds the `}}` that ends a chip. A scan stops at any brace or backslash outside a string, so two scans overlap only
 * while one is inside a string and the other is not. No character is read more than twice: parsing is linear.
 */
function findClose(template: string, from: number): number | undefined {
  let inString = false;
  for (let index = from; index < template.length; index++) {
    const character = template[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "}") return template[index + 1] === "}" ? index : undefined;
    else if (character === "{" || character === "\\") return undefined;
  }
  return undefined;
}

export function printTemplate(segments: readonly Segment[]): string {
  return segments.map((segment) => segment.source).join("");
}

export function chipsIn(template: string): Chip[] {
  return parseTemplate(template).flatMap((segment) => (segment.kind === "chip" ? [segment.chip] : []));
}

/** Replaces chips with other chips or with text. A chip that is returned as it came keeps its spelling. */
export function mapChips(template: string, map: (chip: Chip) => Chip | string): string {
  return parseTemplate(template)
    .map((segment) => {
      if (segment.kind === "text") return segment.source;
      const mapped = map(segment.chip);
      if (mapped === segment.chip) return segment.source;
      return typeof mapped === "string" ? mapped : printChip(mapped);
    })
    .join("");
}

/** The chip that is all of a value, apart from space around it. */
export function loneChip(value: unknown): Chip | undefined {
  const [only, more] = typeof value === "string" ? parseTemplate(value.trim()) : [];
  return only?.kind === "chip" && !more ? only.chip : undefined;
}
