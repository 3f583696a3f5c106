import { expect, test } from "vitest";
import { parseDocument } from "../graph/parse-document.ts";
import { documentSignatures, scopeSignature } from "../graph/scope-signature.ts";
import { refName } from "../schema/walk.ts";
import { builtinSignature } from "../signature/builtins.ts";
import { signatureOfDefinition } from "../signature/from-json-schema.ts";
import { readGraph } from "../source/read-source.ts";
import { fixedTo, ruled, toolWith } from "../test-support/documents.ts";
import { exampleText } from "../test-support/files.ts";
import { refusalsOf } from "../test-support/provider-rules.ts";
import { admitCall } from "../visibility/gate.ts";
import { resolveTool } from "../visibility/resolve.ts";
import { declaredSchema, declareTools } from "./declare.ts";
import { DECLARATION_FORMATS } from "./formats.ts";
import { readModelCall } from "./read-call.ts";

const text = { type: "string" };
const declare = (tool, format = "openai", strict = false) => {
  const {
    declared: [declared],
    warnings,
  } = declareTools([tool], { format, strict });
  expect(refusalsOf(format, [declared.declaration])).toEqual([]);
  return {
    ...declared,
    schema: declaredSchema(declared.declaration),
    warnings: warnings.map(({ message }) => message).join(" "),
    gate: (sent) => admitCall(tool, readModelCall(tool, declared, sent)),
  };
};
const hidden = { enabled: false };

test("a subgraph's used parameters are its declaration", () => {
  const tool = resolveTool(scopeSignature(readGraph(exampleText("city-poems.json")).document, "poem"), []);
  expect(declare(tool, "anthropic").declaration).toEqual({
    name: "poem_writer",
    description: "Writes one short poem.",
    input_schema: {
      type: "object",
      properties: {
        style: { type: "string", enum: ["haiku", "limerick", "ballad"] },
        topic: { type: "string", description: "What the poem is about" },
      },
      required: ["style", "topic"],
      additionalProperties: false,
    },
  });
});

test("a definition that only a hidden parameter reaches goes with it", () => {
  const tool = toolWith(
    { cfg: { $ref: "#/$defs/Cfg" }, item: { $ref: "#/$defs/Item" } },
    { $defs: { Cfg: { type: "object" }, Item: text } },
  );
  expect(declare(ruled(tool, { cfg: hidden })).schema.$defs).toEqual({ Item: text });
});

test("a reference into a hidden parameter keeps its shape", () => {
  const { schema } = declare(
    ruled(toolWith({ secret: { type: "integer" }, b: { type: "array", items: { $ref: "#/properties/secret" } } }), {
      secret: hidden,
    }),
  );
  expect(schema.$defs[refName(schema.properties.b.items)]).toEqual({ type: "integer" });
  expect(JSON.stringify(schema)).not.toContain("secret");
});

test("a hidden name leaves required, branches, dependencies and examples", () => {
  const tool = toolWith(
    { secret: text, a: text },
    {
      required: ["secret"],
      allOf: [{ properties: { secret: { minLength: 1 } } }],
      dependencies: { a: ["secret"], secret: ["a"] },
      examples: [{ secret: "x", a: "y" }],
    },
  );
  for (const format of DECLARATION_FORMATS)
    expect(JSON.stringify(declare(ruled(tool, { secret: fixedTo("v") }), format).declaration)).not.toContain("secret");
});

test("any titles give distinct valid names that do not depend on order", () => {
  const titles = ["天气", "翻译", "describe_tools", `${"a".repeat(79)}1`, `${"a".repeat(79)}2`];
  const namesOf = (order) => {
    const document = parseDocument({
      nodes: [],
      graphs: Object.fromEntries(order.map((title) => [`id${titles.indexOf(title)}`, { title, nodes: [] }])),
    });
    const { declared } = declareTools(
      [...documentSignatures(document), builtinSignature("describe_tools")].map((tool) => resolveTool(tool, [])),
      { format: "gemini" },
    );
    expect(
      refusalsOf(
        "gemini",
        declared.map(({ declaration }) => declaration),
      ),
    ).toEqual([]);
    return Object.fromEntries(declared.map(({ id, name }) => [name, id]));
  };
  expect(Object.keys(namesOf(titles))).toHaveLength(7);
  expect(namesOf(titles.toReversed())).toEqual(namesOf(titles));
});

test("under OpenAI's strict mode an optional enum is nullable, and the null is removed before the gate", () => {
  const { schema, gate, declaration } = declare(
    ruled(toolWith({ size: { type: "string", enum: ["s"] } })),
    "openai-responses",
    true,
  );
  expect([declaration.strict, schema.required, schema.properties.size]).toEqual([
    true,
    ["size"],
    { type: ["string", "null"], enum: ["s", null] },
  ]);
  expect(gate({ size: null }).effective).toEqual({});
});

test.each(["openai-responses", "anthropic"])("a free-form map goes non-strict for %s, with a warning", (format) => {
  const { declaration, warnings } = declare(
    ruled(toolWith({ map: { type: "object", additionalProperties: text } })),
    format,
    true,
  );
  expect(declaration.strict ?? false).toBe(false);
  expect(warnings).toMatch(/non-strict.*free-form/);
});

test("a root oneOf is flattened, and still enforced", () => {
  const { schema, gate } = declare(
    ruled(
      toolWith(
        {},
        {
          oneOf: [
            { properties: { a: text }, required: ["a"] },
            { properties: { b: text }, required: ["b"] },
          ],
        },
      ),
    ),
  );
  expect(Object.keys(schema.properties)).toEqual(["a", "b"]);
  expect([{ a: "" }, { a: "", b: "" }, {}].map((sent) => gate(sent).outcome)).toEqual([
    "admitted",
    "rejected",
    "rejected",
  ]);
});

test("properties is present when there are none", () => {
  expect(declare(ruled(toolWith(undefined))).schema.properties).toEqual({});
  expect(declare(ruled(toolWith({ a: text }), { a: hidden })).schema.properties).toEqual({});
});

test("an alias is mapped back, and never lands on a hidden name", () => {
  const { schema, gate } = declare(
    ruled(toolWith({ "ids[]": text, ids: text }), { ids: fixedTo("fixed") }),
    "anthropic",
  );
  const [alias] = Object.keys(schema.properties);
  expect(gate({ [alias]: "x" }).effective).toEqual({ "ids[]": "x", ids: "fixed" });
  expect(gate({ ids: "x" }).outcome).toBe("rejected");
});

test("types in capitals are understood", () => {
  expect(declare(ruled(toolWith({ a: { type: "STRING" } }, { type: "OBJECT" }))).schema).toEqual({
    type: "object",
    properties: { a: text },
  });
});

test("older drafts keep their meaning", () => {
  const { schema, gate } = declare(
    ruled(
      toolWith({
        pair: { type: "array", items: [text, { type: "number" }] },
        n: { type: "number", minimum: 0, exclusiveMinimum: true },
      }),
    ),
    "anthropic",
  );
  expect(schema.properties).toMatchObject({
    pair: { prefixItems: [text, { type: "number" }] },
    n: { exclusiveMinimum: 0 },
  });
  expect([{ n: 0 }, { pair: [1] }, { n: 1, pair: ["a", 1] }].map((sent) => gate(sent).outcome)).toEqual([
    "rejected",
    "rejected",
    "admitted",
  ]);
});

test("a backtracking pattern and multiplying references come to an end", () => {
  expect(
    declare(ruled(toolWith({ a: { type: "string", pattern: "^(a+)+$" } }))).gate({ a: `${"a".repeat(200)}!` }).outcome,
  ).toBe("rejected");
  const $defs = Object.fromEntries(
    Array.from({ length: 50 }, (_, level) => [
      `d${level}`,
      level === 49 ? text : { allOf: [{ $ref: `#/$defs/d${level + 1}` }, { $ref: `#/$defs/d${level + 1}` }] },
    ]),
  );
  const tool = ruled(toolWith({ a: { $ref: "#/$defs/d0" } }, { $defs }));
  for (const format of DECLARATION_FORMATS)
    expect(
      declareTools([tool, ruled(builtinSignature("current_time"))], { format, strict: true }).declared.at(-1).name,
    ).toBe("current_time");
  expect(admitCall(tool, { arguments: { a: "x" }, by: "model" }).message).toMatch(/multiply/);
});

test("an MCP tool with no rule is passed through unchanged", () => {
  const inputSchema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties: { a: { $ref: "#/definitions/A" } },
    definitions: { A: text },
  };
  expect(declare(ruled(signatureOfDefinition({ name: "t", inputSchema })), "mcp").schema).toEqual(inputSchema);
});

test("a strict model's null gives way to a layer's default, even where the tool takes null", () => {
  const tool = ruled(toolWith({ label: { type: ["string", "null"] } }), { label: { default: "triage" } });
  expect(declare(tool, "openai", true).gate({ label: null }).effective).toEqual({ label: "triage" });
});
