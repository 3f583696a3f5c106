export { printChip } from "./chip.ts";
export { type Part, textOf, textPart } from "./content.ts";
