import { readFileSync } from "node:fs";
import path from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parseLayerText } from "../layer/layer-text.ts";
import { generate, rulesOf } from "../test-support/documents.ts";
import { exampleText, REPOSITORY } from "../test-support/files.ts";
import { formatSchemas } from "./json-schemas.ts";

const published = (name) => JSON.parse(readFileSync(path.join(REPOSITORY, `schemas/${name}.schema.json`), "utf8"));

test("the published schemas are current (npm run schemas writes them)", () => {
  expect({ graph: published("graph"), layer: published("layer") }).toEqual(formatSchemas());
});

test("they accept the examples, and refuse a misspelt key", () => {
  const [graph, layer] = ["graph", "layer"].map((name) => new Ajv2020({ strict: false }).compile(published(name)));
  for (const name of ["city-poems.json", "every-step.json"])
    expect(graph(JSON.parse(exampleText(name))), JSON.stringify(graph.errors)).toBe(true);
  expect(graph({ nodes: [generate("g", "x", { output: "image" })] })).toBe(true);
  expect([
    layer(parseLayerText(exampleText("international.toml"))),
    layer(rulesOf("t", { a: { enable: false } })),
  ]).toEqual([true, false]);
});
