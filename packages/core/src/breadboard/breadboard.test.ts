import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { declareTools } from "../declaration/declare.ts";
import { DECLARATION_FORMATS } from "../declaration/formats.ts";
import { positionOf } from "../edit/steps.ts";
import { checkDocument } from "../graph/check-document.ts";
import { checkDocumentTools } from "../graph/check-tools.ts";
import { dependenciesOf } from "../graph/dependencies.ts";
import { problemsBlocking, refuseProblems } from "../graph/problems.ts";
import { documentSignatures } from "../graph/scope-signature.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import { parametersOf, usedParameters } from "../graph/where-used.ts";
import { readGraph, readSource } from "../source/read-source.ts";
import { at, compose, fieldIn, generate, graphOf, inLoop, outputOf, ruled, SEEDED } from "../test-support/documents.ts";
import { CORPUS, corpusFiles, exampleText } from "../test-support/files.ts";
import { exportBoard } from "./export-board.ts";

const essence = (document) =>
  scopeIds(document).map((id) => ({
    steps: scopeOf(document, id).nodes.map((step) => [step.id, step.type, step.configuration.prompt, positionOf(step)]),
    wires: [...dependenciesOf(document, id)].map(([to, needs]) => [to, needs.map(({ stepId }) => stepId).sort()]),
    parameters: parametersOf(document, id).map(({ field, usedIn }) => [field, usedIn]),
  }));
const poems = exampleText("city-poems.json");

describe.skipIf(!CORPUS)("real boards", () => {
  test.each(corpusFiles("boards"))("$name imports as counted, and survives an export", ({ name, text }) => {
    const expected = JSON.parse(readFileSync(path.join(CORPUS, "boards.expected.json"), "utf8"))[name];
    const { document } = readGraph(text);
    for (const [id, scope] of Object.entries(expected.scopes)) {
      expect(scopeOf(document, id).nodes).toHaveLength(scope.stepCount);
      expect(usedParameters(document, id).map(({ field, usedIn }) => [field.name, usedIn])).toEqual(
        scope.parameters.map((parameter) => [parameter.name, parameter.steps]),
      );
    }
    expect(problemsBlocking(checkDocument(document), "run")).toEqual([]);
    expect(essence(readGraph(JSON.stringify(exportBoard(document).board)).document)).toEqual(essence(document));
    expect(readGraph(JSON.stringify(document)).document).toEqual(document);
  });
});

test("an export as a board says that it cannot carry a hiding rule", () => {
  expect(exportBoard(readGraph(poems).document).warnings.join("\n")).toMatch(
    /"Language": a board cannot carry its hiding/,
  );
});

test("a step with no counterpart stays as a placeholder, with its chips and its data", () => {
  const configuration = { "generation-mode": "video", config$prompt: { parts: [{ text: at("scene") }] } };
  const { document, warnings } = readGraph({
    nodes: [{ id: "v", type: "embed://a2/generate.bgl.json#module:main", configuration }],
    edges: [],
  });
  expect(document.nodes[0]).toMatchObject({
    type: "placeholder",
    configuration: { prompt: at("scene"), original: { configuration } },
  });
  expect(warnings).toEqual([expect.stringContaining("making video")]);
});

test("a file saved on Windows reads as a clean one", () => {
  expect(readGraph(`\uFEFF${poems.replaceAll("\n", "\r\n")}`)).toEqual(readGraph(poems));
});

test.each([
  [poems.slice(0, 500), /may have been cut off/],
  ["", /empty/],
  ['{\n "nodes": [,] }', /line 2, column 12/],
  ['{"tools":[]}', /tool list, not a graph/],
  ['{"tools":{}}', /layer, not a graph/],
  ['{"formatVersion":3,"nodes":[]}', /format 3.*Upgrade/],
  ['{"nodes":[{"id":"a","type":"generat"}]}', /nodes\[0\].type: A step's type is one of/],
  [`${"[".repeat(65)}${"]".repeat(65)}`, /64 levels/],
])("a bad file is refused with its cause (%#)", (text, message) => {
  expect(() => readGraph(text)).toThrow(message);
});

test("no damage to a document, a board or a tool list crashes a reader", () => {
  const { document } = readGraph(exampleText("every-step.json"));
  const toolList = {
    tools: [
      {
        name: "t",
        inputSchema: {
          type: "object",
          properties: { a: { $ref: "#/$defs/A" }, b: { anyOf: [{ type: "array", items: { enum: [1] } }] } },
          required: ["a"],
          $defs: { A: { type: "string" } },
        },
      },
    ],
  };
  const places = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, "__proto__", "constructor", "#", "", at("__proto__"), outputOf("sort")),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(document, exportBoard(document).board, toolList),
      fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 3 }),
      (source, damages) => {
        const value = structuredClone(source);
        for (const [index, replacement] of damages) {
          const [holder, key] = places(value)[index % places(value).length] ?? [{}, "a"];
          holder[key] = structuredClone(replacement);
        }
        try {
          const read = readSource(JSON.stringify(value));
          if (read.kind === "graph")
            refuseProblems(
              [...checkDocument(read.document), ...checkDocumentTools(read.document, () => undefined)],
              "run",
            );
          if (read.kind === "graph") exportBoard(read.document);
          for (const format of DECLARATION_FORMATS)
            declareTools(
              (read.tools ?? documentSignatures(read.document)).map((tool) => ruled(tool)),
              { format, strict: true },
            );
        } catch (error) {
          expect(error.name, error.stack).toBe("SlotworkError");
        }
      },
    ),
    { ...SEEDED, numRuns: 3000 },
  );
});

test("a list goes out to a board and comes back as a step for each item", () => {
  const output = { type: "json", schema: { type: "array", items: { type: "string" } } };
  const document = graphOf([
    generate("ideas", "List ideas", { output }),
    generate("write", `Write about ${inLoop("item")}`, { each: { in: outputOf("ideas") } }),
    compose("all", outputOf("write")),
  ]);
  const { board, warnings } = exportBoard(document);
  expect([warnings, board.nodes[0].configuration.config$list]).toEqual([[], true]);
  const back = readGraph(JSON.stringify(board)).document;
  expect(back.nodes.map(({ configuration }) => configuration)).toEqual(
    document.nodes.map(({ configuration }) => configuration),
  );
});

test("an export names the fields, rounds and error edges that a board cannot say", () => {
  const repeat = { until: { value: inLoop("last"), is: "empty" } };
  const nodes = [generate("a", "x", { repeat }), compose("b", fieldIn("a", "message"))];
  const { warnings } = exportBoard(graphOf(nodes, { edges: [{ from: "a", to: "b", on: "error" }] }));
  expect(warnings.join()).toMatch(/error edge.*rounds.*"a › message"/);
});
