// Writes the JSON Schemas of the graph and layer formats. A test fails when they are out of date.
import { writeFileSync } from "node:fs";
import { formatSchemas } from "../packages/core/src/source/json-schemas.ts";

for (const [name, schema] of Object.entries(formatSchemas()))
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
