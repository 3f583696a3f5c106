export { type Chip, chipTitle, type FieldPath, fieldTitle, printChip } from "./chip.ts";
export { filesOf, joinOutputs, type Part, textNamingFiles, textOf, textPart } from "./content.ts";
export { templateExcerpt } from "./fill.ts";
export { chipsIn, loneChip, mapChips, parseTemplate, printTemplate } from "./parse.ts";
export { dataOfParts } from "./pick-field.ts";
