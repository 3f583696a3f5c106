import { LIMITS } from "../common/limits.ts";
import type { Chip } from "./chip.ts";
import { chipTitle } from "./chip.ts";
import type { Part } from "./content.ts";
import { mergeParts, textOf, textPart } from "./content.ts";
import { mapChips, parseTemplate } from "./parse.ts";

/** Fills a template in one pass. What a chip gives is never parsed again. */
export function fillTemplate(template: string, partsOf: (chip: Chip) => readonly Part[]): Part[] {
  const parts: Part[] = [];
  let length = 0;
  for (const segment of parseTemplate(template)) {
    const filled = segment.kind === "text" ? [textPart(segment.source)] : partsOf(segment.chip);
    parts.push(...filled);
    length += textOf(filled).length;
    // The caller refuses a text over the limit, so the rest need not be built.
    if (length > LIMITS.textBytes) break;
  }
  return mergeParts(parts);
}

/** The template as a person reads it, with each chip as `@Title`. */
export function templateExcerpt(template: string): string {
  return mapChips(template, (chip) => `@${chipTitle(chip)}`);
}
