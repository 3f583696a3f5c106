import { expect, test } from "vitest";
import { parseWith } from "../common/parse-with.ts";
import { declareTools } from "../declaration/declare.ts";
import { DECLARATION_FORMATS } from "../declaration/formats.ts";
import { newParameterName } from "../edit/parameters.ts";
import { formsOf } from "../graph/forms.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import { parametersOf } from "../graph/where-used.ts";
import { readGraph } from "../source/read-source.ts";
import { at, compose, graphOf, outputOf, scopeWith } from "../test-support/documents.ts";
import { exampleText, PHOTO } from "../test-support/files.ts";
import { refusalsOf } from "../test-support/provider-rules.ts";
import { resolveTool } from "../visibility/resolve.ts";
import { fieldOf } from "./metadata.ts";
import { readTextOfFile, readTypedText } from "./typed-text.ts";
import { answerSchema } from "./values.ts";

const used = (document, scopeId = "") =>
  parametersOf(document, scopeId).map(({ field, usedIn }) => [field.name, field.type, usedIn]);

test("a mention creates a text parameter, and where-used lists each step once", () => {
  const document = graphOf(
    [compose("a", at("city") + at("city")), compose("b", at("city")), compose("c", at("city"))],
    { parameters: { old: { type: "number" } } },
  );
  expect(used(document)).toEqual([
    ["city", "text", ["a", "b", "c"]],
    ["old", "number", []],
  ]);
});

test("a binding counts as a use", () => {
  expect(used(readGraph(exampleText("every-step.json")).document)).toContainEqual(["account", "text", ["pay"]]);
});

test("a subgraph's parameter shares no metadata with its namesake outside", () => {
  const document = graphOf([compose("a", at("city"))], {
    parameters: { city: { type: "number" } },
    graphs: { sub: scopeWith([compose("s", at("city"))]) },
  });
  expect([used(document), used(document, "sub")]).toEqual([[["city", "number", ["a"]]], [["city", "text", ["s"]]]]);
});

test("names keep any script, and composed and decomposed spellings are one name", () => {
  const names = ["質問", "город", "Größe", "Größe".normalize("NFD")].map((title) =>
    newParameterName(graphOf([]), "", title),
  );
  expect(names).toEqual(["質問", "город", "größe", "größe"]);
  const document = graphOf([compose("a", [...names, "größe".normalize("NFD")].map((name) => at(name)).join(""))]);
  expect(used(document)).toHaveLength(3);
  const tool = resolveTool(scopeSignature(document, ""), []);
  for (const format of DECLARATION_FORMATS) {
    const { declared } = declareTools([tool], { format });
    expect(refusalsOf(format, [declared[0].declaration])).toEqual([]);
    expect(Object.values(declared[0].names)).toEqual(names.slice(0, 3));
  }
});

test("the forms of a run follow the order in which steps run", () => {
  const document = graphOf(
    [compose("late", outputOf("early") + at("b") + at("a")), compose("early", at("a") + at("fixed"))],
    { parameters: { fixed: { default: "" } } },
  );
  expect(formsOf(document, "").map(({ step, fields }) => [step.id, fields.map(({ name }) => name)])).toEqual([
    ["early", ["a"]],
    ["late", ["b"]],
  ]);
});

test.each([
  ["number", " 1,5 ", { value: 1.5 }],
  ["number", "0", { value: 0 }],
  ["number", "1,234.5", { value: 1234.5 }],
  ["number", "−1.234,5", { value: -1234.5 }],
  ["number", "1\u202f234", { value: 1234 }],
  ["number", "1.500", { value: 1.5 }],
  ["number", "１２", { value: 12 }],
  ["boolean", "NO", { value: false }],
  ["choice", " Red", { value: "red" }],
  ["json", "[1]", { value: [1] }],
  ["number", "1,500", { problem: '"1,500" could mean 1500 or 1.500. Write one of those.' }],
  ["number", "x", { problem: "Expected a number." }],
  ["choice", "blue", { problem: 'Expected one of: "red".' }],
])("a typed %s %j is read", (type, text, read) => {
  expect(readTypedText(fieldOf("x", { type, choices: ["red"] }), text)).toEqual(read);
});

test("a wrong answer names its field", () => {
  const schema = answerSchema([fieldOf("age", { type: "number" }), fieldOf("photo", { type: "image" })]);
  expect(() => parseWith(schema, { age: "1", photo: { ...PHOTO, mediaType: "text/plain" }, agee: 1 })).toThrow(
    /agee: .*Did you mean "age"[\s\S]*age: Expected a number[\s\S]*photo: Expected an image/,
  );
});

test.each([
  ["2.400", [2400, 2.4]],
  ["2.125", [2125, 2.125]],
  ["2,125", [2125, 2.125]],
])("a file's %s is refused, and each spelling that is offered is taken", (text, meanings) => {
  const read = (typed) => readTextOfFile(fieldOf("n", { type: "number" }), typed);
  const offered = /could mean (\S+) or (\S+)\. Write/.exec(read(text).problem).slice(1);
  expect(offered.map((typed) => read(typed).value)).toEqual(meanings);
});
