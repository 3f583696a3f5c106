export { exampleOf } from "./example.ts";
export { normalizeSchema } from "./normalize.ts";
export { schemaMap, stringList } from "./walk.ts";
