import { expect, test } from "vitest";
import { checkDocument } from "../graph/check-document.ts";
import { checkDocumentTools } from "../graph/check-tools.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import { signatureOfDefinition } from "../signature/from-json-schema.ts";
import { printChip } from "../template/chip.ts";
import {
  at,
  build,
  callStep,
  compose,
  fieldIn,
  generate,
  graphOf,
  outputOf,
  scopeWith,
  stepOf,
} from "../test-support/documents.ts";
import { simulate } from "../test-support/simulation.ts";

const INVOICE = {
  type: "object",
  properties: {
    total: { type: "number" },
    note: { type: "string" },
    lines: { type: "array", items: { type: "object", properties: { sku: { type: "string" } }, required: ["sku"] } },
  },
  required: ["total", "lines"],
  additionalProperties: false,
};
const extract = generate("x", "Read", { output: { type: "json", schema: INVOICE } });
const model = () => '{"total": 9007199254740993, "lines": [{"sku": "a"}]}';
const toolGiving = (outputSchema) =>
  signatureOfDefinition({ name: "tool", inputSchema: { type: "object" }, outputSchema });
const blocks = (problems) => problems.map((problem) => problem.blocks);

test("a field keeps its type and every digit, and an optional one that is absent is left out", () => {
  const given = { total: fieldIn("x", "total"), sku: fieldIn("x", "lines", 0, "sku"), note: fieldIn("x", "note") };
  const run = simulate(graphOf([extract, build("b", { ...given, text: `<${fieldIn("x", "note")}>` })]), { model });
  expect(run.output).toBe('{"total":9007199254740993,"sku":"a","text":"<>"}');
});

test("any other absent field fails the step, and names the fields that are there", () => {
  const text = compose("t", '```json\n{"total": 5, "tax": 1}\n```');
  expect(simulate(graphOf([text, compose("b", fieldIn("t", "total"))])).output).toBe("5");
  expect(simulate(graphOf([text, compose("b", fieldIn("t", "sum"))])).error).toMatchObject({
    step: "b",
    message: '"t" has no "sum". Its fields are: "total", "tax".',
  });
  const failureOf = (nodes) => simulate(graphOf(nodes), { model }).error.message;
  expect(failureOf([extract, compose("b", fieldIn("x", "lines", 3, "sku"))])).toMatch(/no "#4". It is a list of 1/);
  expect(failureOf([compose("t", "plain"), compose("b", fieldIn("t", "a"))])).toMatch(/text that is not JSON/);
  expect(failureOf([compose("t", "{}"), compose("b", fieldIn("t", "constructor"))])).toMatch(/has no fields/);
});

test("a malformed field never gives the whole value", () => {
  const chip = '{{"type":"in","path":"t","field":"total"}}';
  expect(simulate(graphOf([compose("t", '{"total": 5}'), compose("b", chip)])).output).toBe("5");
});

test("a tool's outputSchema says which of its fields are optional, and which are ruled out", () => {
  const reading = (name) => graphOf([callStep("c", "tool"), compose("b", `<${fieldIn("c", name)}>`)]);
  const tool = () => ({ total: 1, lines: [] });
  expect(simulate(reading("note"), { tools: [toolGiving(INVOICE)], tool }).output).toBe("<>");
  expect(simulate(reading("note"), { tools: [toolGiving()], tool }).error.message).toMatch(/no "note"/);
  expect(blocks(checkDocumentTools(reading("sum"), () => toolGiving(INVOICE)))).toEqual(["publish"]);
});

test("a field that its schema rules out blocks publishing, and one that it only fails to list is a warning", () => {
  const problemsOf = (chip, parameters = {}) =>
    blocks(checkDocument(graphOf([extract, compose("b", chip)], { parameters })));
  expect(problemsOf(fieldIn("x", "lines", 0, "sku"))).toEqual([]);
  expect(problemsOf(fieldIn("x", "sum"))).toEqual(["publish"]);
  expect(problemsOf(fieldIn("x", "total", "cents"))).toEqual(["publish"]);
  expect(problemsOf(fieldIn("x", "lines", "sku"))).toEqual(["publish"]);
  expect(problemsOf(fieldIn("x", "lines", 0, "price"))).toEqual(["nothing"]);
  expect(problemsOf(printChip({ type: "param", path: "n", field: ["a"] }), { n: { type: "number" } })).toEqual([
    "publish",
  ]);
});

test("a subgraph's JSON stays JSON, and is declared", () => {
  const document = graphOf([callStep("c", "#sub"), compose("b", `${fieldIn("c", "total")}${fieldIn("c", "note")}`)], {
    graphs: { sub: scopeWith([extract]) },
  });
  expect(simulate(document, { model }).output).toBe("9007199254740993");
  expect(scopeSignature(document, "sub").outputSchema).toEqual(INVOICE);
});

test("JSON that is built from itself many times over has a schema of bounded size", () => {
  const wide = (chip) => Object.fromEntries(Array.from({ length: 50 }, (_, key) => [key, chip]));
  const nodes = Array.from({ length: 8 }, (_, step) => build(`s${step}`, wide(step ? outputOf(`s${step - 1}`) : 1)));
  expect(JSON.stringify(scopeSignature(graphOf(nodes), "").outputSchema).length).toBeLessThan(200_000);
});

test("what is only shaped like a file stays data", () => {
  const file = { id: "a".repeat(64), name: "a.png", mediaType: "image/png" };
  const [{ output }] = simulate(graphOf([build("j", { file }), compose("b", fieldIn("j", "file"))])).ofType(
    "run.succeeded",
  );
  expect(output).toEqual([{ type: "json", value: file }]);
});

const routeOn = (when, parameters) =>
  graphOf(
    [
      stepOf("route", "r", "", { by: "rule", rules: [{ route: "big", when }] }),
      compose("a", "big"),
      compose("b", "rest"),
    ],
    {
      parameters,
      edges: [
        { from: "r", to: "a", route: "big" },
        { from: "r", to: "b", route: "*" },
      ],
    },
  );

test("a route takes the first rule that holds, and stores what it compared", () => {
  const document = routeOn({ value: at("n"), is: ">", to: 1000 }, { n: { type: "number" } });
  const run = simulate(document, { inputs: { n: 1000.5 } });
  expect(run.output).toBe("big");
  expect(run.ofType("step.finished")[0].compared).toEqual([
    { subject: "@n", left: "1000.5", is: ">", right: "1000", holds: true },
  ]);
  expect(simulate(document, { inputs: { n: 999 } }).output).toBe("rest");
});

test("an order between values that have none fails the step, and only people are shown the values", () => {
  const { error } = simulate(routeOn({ value: at("n"), is: ">", to: 1000 }), { inputs: { n: "plenty" } });
  expect(error.message).toMatch(/cannot be decided.*text and a number/);
  expect(error.message).not.toContain("plenty");
  expect(error.detail).toContain('@n ("plenty") > 1000');
});

test("a route's mistakes are found before it runs", () => {
  const messages = (document) =>
    checkDocument(document)
      .map(({ message }) => message)
      .join();
  expect(messages(routeOn({ value: at("n"), is: ">", to: "1,000" }, { n: { type: "number" } }))).toMatch(
    /could mean 1000 or 1.000/,
  );
  expect(messages(routeOn({ value: at("n"), is: "matches", to: "(?=a)" }))).toMatch(/regular expression/);
  expect(messages(routeOn({ all: [] }))).toMatch(/Add a comparison/);
  const edges = [{ from: "r", to: "a", route: "> 1000" }];
  const labelled = (by) => graphOf([stepOf("route", "r", "5", { by }), compose("a", "x")], { edges });
  expect(messages(labelled("match"))).toMatch(/matched as words/);
  expect(messages(labelled("rule"))).toMatch(/has no rule/);
});

test("a document is format 2 only if it uses something of that format", () => {
  const plain = [compose("a", at("x"))];
  expect(graphOf(plain).formatVersion).toBe(1);
  const newer = [
    graphOf([extract, compose("b", fieldIn("x", "total"))]),
    graphOf([generate("a", "x", { temperature: 0 })]),
    graphOf(plain, { parameters: { x: { type: "date" } } }),
    graphOf([...plain, compose("b", "")], { edges: [{ from: "a", to: "b", on: "error" }] }),
  ];
  expect(newer.map(({ formatVersion }) => formatVersion)).toEqual([2, 2, 2, 2]);
});

test("a tool's optional field is optional through a subgraph too", () => {
  const document = graphOf([callStep("s", "#sub"), compose("b", `<${fieldIn("s", "note")}>`)], {
    graphs: { sub: scopeWith([callStep("c", "tool")]) },
  });
  expect(simulate(document, { tools: [toolGiving(INVOICE)], tool: () => ({ total: 1, lines: [] }) }).output).toBe("<>");
});

test("a declared result says nothing of a parameter but its type", () => {
  const parameters = { tier: { type: "choice", choices: ["secret"] }, cap: { type: "number", maximum: 77 } };
  const { outputSchema } = scopeSignature(
    graphOf([build("b", { plan: at("tier"), most: at("cap") })], { parameters }),
    "",
  );
  expect(outputSchema.properties).toEqual({ plan: { type: "string" }, most: { type: "number" } });
});

test("one step's comparisons share one budget", () => {
  const rule = { value: at("t"), is: "matches", to: "(a|b){30}" };
  const outcomeOf = (count) =>
    simulate(routeOn({ any: Array(count).fill(rule) }), { inputs: { t: "x".repeat(20_000) } });
  expect([outcomeOf(1).output, outcomeOf(20).error?.message]).toEqual(["rest", expect.stringMatching(/too long/)]);
});

test("yes or no is compared with nothing else", () => {
  const [problem] = checkDocument(routeOn({ value: at("ok"), is: "=", to: 1000 }, { ok: { type: "boolean" } }));
  expect(problem?.message).toMatch(/yes or no/);
});
