import { expect, test } from "vitest";
import { checkDocument } from "../graph/check-document.ts";
import { parseDocument } from "../graph/parse-document.ts";
import { readGraph } from "../source/read-source.ts";
import { at, compose, generate, graphOf, outputOf } from "../test-support/documents.ts";
import { exampleText } from "../test-support/files.ts";
import { applyChanges } from "./apply-changes.ts";
import { addCases, configureCase, removeCase } from "./cases.ts";
import { diffDocuments, invertChanges } from "./changes.ts";
import { describeChanges } from "./compare-versions.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { renameFieldInChips } from "./fields.ts";
import { mergeDocuments } from "./merge-documents.ts";
import { renameParameter } from "./parameters.ts";
import { moveSteps, removeSteps } from "./steps.ts";
import { renameSubgraph } from "./subgraphs.ts";

const plain = graphOf([compose("a", at("city"))]);
const example = (name) => readGraph(exampleText(`${name}.json`)).document;

test("only a graph that has cases is of format 2 for them", () => {
  expect(parseDocument({ ...plain, cases: [] })).toEqual(plain);
  expect(parseDocument(addCases(plain, [{ name: "x" }])).formatVersion).toBe(2);
});

test("two people's first cases both stay, and an undo takes away only its own", () => {
  const [mine, theirs] = ["mine", "theirs"].map((name) => addCases(plain, [{ name }]));
  const changes = diffDocuments(plain, mine);
  const { document, clashes } = applyChanges(theirs, changes);
  expect([document.cases.map(({ name }) => name).sort(), clashes]).toEqual([["mine", "theirs"], []]);
  expect(applyChanges(document, invertChanges(changes)).document).toEqual(theirs);
  expect(applyChanges(mine, invertChanges(changes)).document).toEqual(plain);
  expect(removeCase(mine, "mine")).toEqual(plain);
});

test("edits to different values of one case merge, and to one value clash", () => {
  const base = addCases(plain, [{ name: "x", inputs: { city: "Oslo", day: "Monday" } }]);
  const edited = (inputs) => configureCase(base, "x", { inputs: { ...base.cases[0].inputs, ...inputs } });
  const changes = diffDocuments(base, edited({ city: "Rome" }));
  expect(applyChanges(edited({ day: "Friday" }), changes).document.cases[0].inputs).toEqual({
    city: "Rome",
    day: "Friday",
  });
  expect(applyChanges(edited({ city: "Paris" }), changes).clashes).toHaveLength(1);
});

test("cases follow a renamed parameter, subgraph and field, and an extracted step", () => {
  const refund = example("refund-with-approval");
  expect(renameParameter(refund, "", "complaint", "message").cases[0].inputs).toHaveProperty("message");
  expect(renameParameter(refund, "refund", "amount", "sum").cases[0].expect[0].with.all[0].argument).toBe("sum");
  expect(renameSubgraph(refund, "refund", "pay back").cases[1]).toMatchObject({
    answers: { pay_back: "deny" },
    expect: [{ called: "pay_back" }],
  });
  const triage = renameFieldInChips(
    example("ticket-triage"),
    { scopeId: "", stepId: "classify", field: ["topic"] },
    "area",
  );
  expect(triage.cases[0].expect[0].value).toContain('"field":["area"]');
  const checked = addCases(plain, [{ name: "x", expect: [{ value: outputOf("a"), is: "not empty" }] }]);
  expect(checkDocument(extractSubgraph(checked, "", new Set(["a"]), { subgraph: "s", call: "c" }, "Part"))).toEqual([]);
});

test("a case that mentions a deleted step is a problem that blocks nothing", () => {
  const document = removeSteps(example("ticket-triage"), "", new Set(["reply"]));
  expect(checkDocument(document).filter(({ caseName }) => caseName)).toContainEqual(
    expect.objectContaining({ blocks: "nothing", message: expect.stringContaining('It mentions "Draft a reply"') }),
  );
});

test("a change in detail has chips by their titles, and marks the words", () => {
  const [before, after] = ["short", "long"].map((word) =>
    graphOf([generate("a", `Write a ${word} poem on ${at("city", "City")}.`)]),
  );
  expect(describeChanges(before, after, { inDetail: true })).toEqual([
    'Changed the prompt of step "a": Write a [-short-]{+long+} poem on @City.',
  ]);
});

test("a format 1 file keeps a key named cases that holds none", () => {
  expect(parseDocument({ ...plain, cases: ["billing"] }).metadata.cases).toEqual(["billing"]);
  expect(() => parseDocument({ ...plain, cases: [{ nmae: "x" }] })).toThrow('Did you mean "name"');
});

const merged = (base, mine, theirs) => {
  const { document, clashes } = mergeDocuments(base, mine, theirs);
  return clashes.length > 0 ? "clash" : document.cases;
};

test("a rename merges with an edit, and two new cases of one name both stay", () => {
  const base = addCases(plain, [{ name: "One", inputs: { city: "Oslo" } }]);
  const [renamed, edited] = [{ name: "Uno" }, { inputs: { city: "Paris" } }].map((patch) =>
    configureCase(base, "One", patch),
  );
  for (const sides of [
    [renamed, edited],
    [edited, renamed],
  ])
    expect(merged(base, ...sides)).toMatchObject([{ name: "Uno", inputs: { city: "Paris" } }]);
  const [mine, theirs] = ["a", "b"].map((id) => addCases(plain, [{ name: "New case", id }]));
  expect(
    merged(plain, mine, theirs)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["New case", "New case 2"]);
  expect(applyChanges(renamed, diffDocuments(renamed, base))).toEqual({ document: base, clashes: [] });
  expect(checkDocument(addCases(renamed, [{ name: "One" }]))).toEqual([]);
});

test.each([
  [
    ["a", "b"],
    ["A", "b"],
    ["a", "B"],
    ["A", "B"],
  ],
  [["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"]],
  [[], ["mine"], ["theirs"], ["theirs", "mine"]],
  [["a"], ["A"], [], "clash"],
  [["a"], ["A"], ["AA"], "clash"],
])("expectations %j, edited to %j and to %j, give %j", (...lists) => {
  const [base, mine, theirs] = lists
    .slice(0, 3)
    .map((list) => configureCase(addCases(plain, [{ name: "x" }]), "x", { expect: list.map((judge) => ({ judge })) }));
  const result = merged(base, mine, theirs);
  expect(result[0].expect?.map(({ judge }) => judge) ?? result).toEqual(lists[3]);
});

test("clearing the last answer merges with giving another", () => {
  const base = addCases(plain, [{ name: "x", answers: { q1: "x" } }]);
  const [mine, theirs] = [{ q1: "x", q2: "mine" }, {}].map((answers) => configureCase(base, "x", { answers }));
  expect(merged(base, mine, theirs)[0].answers).toEqual({ q2: "mine" });
});

test("undoing my drag leaves a colleague's later one", () => {
  const moved = (x) => moveSteps(plain, "", new Map([["a", { x, y: 0 }]]));
  const undone = applyChanges(moved(2), invertChanges(diffDocuments(plain, moved(1))), { isUndo: true });
  expect([undone.document, undone.clashes.length]).toEqual([moved(2), 1]);
});
