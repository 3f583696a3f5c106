export { printChip } from "./chip.ts";
export { filesOf, joinOutputs, type Part, textOf, textPart } from "./content.ts";
