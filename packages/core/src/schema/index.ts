export { deferCostlyChecks } from "./check-budget.ts";
export { exampleOf } from "./example.ts";
export {
  allowsOtherFields,
  blankRow,
  type FieldRow,
  type FieldType,
  rowsOfSchema,
  schemaOfRows,
} from "./field-table.ts";
export { normalizeSchema } from "./normalize.ts";
export {
  fieldNamesOf,
  followField,
  kindOfShape,
  type Shape,
  type ValueKind,
} from "./shape.ts";
export { schemaIssues } from "./validate.ts";
export { schemaMap, stringList } from "./walk.ts";
