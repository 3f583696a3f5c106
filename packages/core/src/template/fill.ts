import type { Chip } from "./chip.ts";
import { chipTitle } from "./chip.ts";
import type { Part } from "./content.ts";
import { mergeParts, textPart } from "./content.ts";
import { mapChips, parseTemplate } from "./parse.ts";

/** Fills a template in one pass. What a chip gives is never parsed again. */
export function fillTemplate(template: string, partsOf: (chip: Chip) => readonly Part[]): Part[] {
  return mergeParts(
    parseTemplate(template).flatMap((segment) =>
      segment.kind === "text" ? [textPart(segment.source)] : partsOf(segment.chip),
    ),
  );
}

/** The template as a person reads it, with each chip as `@Title`. */
export function templateExcerpt(template: string): string {
  return mapChips(template, (chip) => `@${chipTitle(chip)}`);
}
