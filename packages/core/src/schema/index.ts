export { deferCostlyChecks } from "./check-budget.ts";
export { exampleOf } from "./example.ts";
export { normalizeSchema } from "./normalize.ts";
export { schemaIssues } from "./validate.ts";
export { schemaMap, stringList } from "./walk.ts";
