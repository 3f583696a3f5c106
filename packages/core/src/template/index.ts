export { type Chip, chipTitle, printChip } from "./chip.ts";
export { filesOf, joinOutputs, type Part, textOf, textPart } from "./content.ts";
export { templateExcerpt } from "./fill.ts";
export { chipsIn, mapChips, parseTemplate, printTemplate } from "./parse.ts";
