import { expect, test } from "vitest";
import { mergeFields } from "../common/merge-fields.ts";
import { checkDocument } from "../graph/check-document.ts";
import { at, build, compose, generate, graphOf, stepOf } from "../test-support/index.ts";
import { describeChangePath } from "./compare-versions.ts";
import { receiveDraft, settleClash } from "./draft-copy.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { followEarlierRenames } from "./parameter-renames.ts";

const withCase = (parts) => graphOf([compose("a", "Hi")], { cases: [{ name: "One", ...parts }] });
const expecting = (...words) => ({ expect: words.map((judge) => ({ judge })) });

test.each([
  [
    { inputs: { amount: 1 } },
    { inputs: { amount: 50, city: "Milan" } },
    { inputs: { amount: 70, note: "B" } },
    { inputs: { amount: 50, city: "Milan", note: "B" } },
    { inputs: { amount: 70, city: "Milan", note: "B" } },
  ],
  [
    expecting("a", "b", "c"),
    expecting("mine", "b", "C"),
    expecting("theirs", "B", "c"),
    expecting("mine", "B", "C"),
    expecting("theirs", "B", "C"),
  ],
])("settling a clash in a case keeps both people's other edits: %j", (base, mine, theirs, ifMine, ifTheirs) => {
  const edited = { saved: withCase(base), revision: 1, document: withCase(mine), clashes: [] };
  const copy = receiveDraft(edited, { document: withCase(theirs), revision: 2 });
  expect(copy.clashes).toHaveLength(1);
  expect(["mine", "theirs"].map((choice) => settleClash(copy, 0, choice).document.cases[0])).toMatchObject([
    ifMine,
    ifTheirs,
  ]);
});

const withPrompt = (prompt, parameters = {}) => graphOf([compose("a", prompt)], { parameters });
const promptOf = ({ document }) => document.nodes.at(-1).configuration.prompt;
const edited = (saved, document) => ({ saved, document, revision: 1, clashes: [] });

test("settling a clash in a prompt chooses only between the words that both changed", () => {
  const text = (amount, language, name) =>
    withPrompt(`Refund up to ${amount} euros. Answer in ${language}. Sign as ${name}.`);
  const copy = receiveDraft(edited(text(50, "English", "Bob"), text(50, "French", "Ann")), {
    document: text(20, "English", "Eve"),
    revision: 2,
  });
  expect(["mine", "theirs", "both"].map((choice) => promptOf(settleClash(copy, 0, choice)))).toEqual(
    ["Ann", "Eve", "Eve Ann"].map((name) => promptOf({ document: text(20, "French", name) })),
  );
});

test("an open clash follows a parameter's new name", () => {
  const hello = (name, end) => withPrompt(`Hello ${at(name, "City")} ${end}`);
  const clashed = receiveDraft(edited(hello("city", "end"), hello("city", "mine")), {
    document: hello("city", "theirs"),
    revision: 2,
  });
  const renamed = receiveDraft(clashed, { document: hello("place", "theirs"), revision: 3 });
  expect(promptOf(settleClash(renamed, 0, "both"))).toBe(`Hello ${at("place", "City")} theirs mine`);
});

test("a parameter that gets a new name and a new title is known by its settings", () => {
  const graph = (name, title, second) =>
    graphOf([compose("a", at(name, title)), compose("b", second)], {
      parameters: { [name]: { title, default: "Oslo" } },
    });
  const copy = edited(graph("city", "City", "In"), graph("city", "City", `In ${at("city", "City")}`));
  expect(promptOf(receiveDraft(copy, { document: graph("place", "Place", "In"), revision: 2 }))).toContain(
    '"path":"place"',
  );
});

test("a rule that one removes while the other changes it clashes whole", () => {
  const rules = (fixed) => ({ refund: { order: { enabled: false, default: fixed }, approval: true } });
  const settled = (choice) =>
    mergeFields(rules("A-1"), rules("A-2"), {}, { isWhole: () => false, choose: () => choice });
  expect(settled(undefined).clashes).toEqual([{ path: ["refund"], mine: rules("A-2").refund, theirs: undefined }]);
  expect([settled("mine").merged, settled("theirs").merged]).toEqual([rules("A-2"), {}]);
});

const merged = (base, mine, theirs) => receiveDraft(edited(base, mine), { document: theirs, revision: 2 });
const building = (value) => graphOf([build("a", value)]);
const settingsOf = ({ document }) => document.nodes[0].configuration;

test.each([
  [
    { x: "one A", y: "two" },
    { x: "one", y: "two B" },
    { x: "one A", y: "two B" },
  ],
  [
    { x: "one", y: "two", z: "new" },
    { x: "one", y: "two B" },
    { x: "one", y: "two B", z: "new" },
  ],
  [
    { x: "one A", y: "two" },
    { x: "one", w: "two" },
    { x: "one A", w: "two" },
  ],
])("edits of different fields of built JSON both stay: %j and %j", (mine, theirs, both) => {
  const copy = merged(building({ x: "one", y: "two" }), building(mine), building(theirs));
  expect([copy.clashes, JSON.stringify(settingsOf(copy).value)]).toEqual([[], JSON.stringify(both)]);
});

test("in a clash on one field of built JSON, my text stays on show and their other field stays", () => {
  const copy = merged(
    ...[
      { x: "1", y: "2" },
      { x: "mine", y: "2" },
      { x: "theirs", y: "B" },
    ].map(building),
  );
  expect([copy.clashes.length, settingsOf(copy).value]).toEqual([1, { x: "mine", y: "B" }]);
  expect(settingsOf(settleClash(copy, 0, "theirs")).value).toEqual({ x: "theirs", y: "B" });
});

const TEXT = { type: "string" };
const giving = (properties) =>
  graphOf([
    generate("a", "Go", {
      output: { type: "json", schema: { type: "object", properties, required: Object.keys(properties) } },
    }),
  ]);

test("two people add and describe a model's output fields at once", () => {
  const described = { ...TEXT, description: "Theirs" };
  const copy = merged(giving({ x: TEXT }), giving({ x: TEXT, mine: TEXT }), giving({ x: described, theirs: TEXT }));
  expect([copy.clashes, settingsOf(copy)]).toEqual([
    [],
    settingsOf({ document: giving({ x: described, theirs: TEXT, mine: TEXT }) }),
  ]);
});

test("a field's choices are not put on another type", () => {
  const copy = merged(...[TEXT, { ...TEXT, enum: ["a"] }, { type: "number" }].map((x) => giving({ x })));
  expect(settingsOf(settleClash(copy, 0, "mine")).output.schema.properties).toEqual({ x: { ...TEXT, enum: ["a"] } });
});

test.each([0, 1])("a parameter's settings reach the subgraph that the other has extracted (side %i)", (side) => {
  const limit = (settings) => withPrompt(`Limit ${at("limit")}`, { limit: { type: "number", ...settings } });
  const base = limit({ default: 100 });
  const extracted = extractSubgraph(base, "", new Set(["a"]), { subgraph: "sub", call: "call" }, "Sub");
  const sides = [limit({ required: false }), extracted];
  const { clashes, document } = merged(base, sides[side], sides[1 - side]);
  expect([clashes, document.graphs.sub.metadata.parameters.limit]).toEqual([
    [],
    { title: "limit", type: "number", required: false },
  ]);
});

const DATE = { ...TEXT, format: "date" };
const withFields = (properties, required) =>
  graphOf([generate("a", "Go", { output: { type: "json", schema: { type: "object", properties, required } } })]);

test.each([
  ["renamed and made optional", ["x"], [{ y: TEXT }, ["y"]], [{ x: TEXT }, []]],
  ["renamed and made required", [], [{ y: TEXT }, []], [{ x: TEXT }, ["x"]]],
  ["removed and made required", [], [{}, []], [{ x: TEXT }, ["x"]]],
  ["made a date and a choice", [], [{ x: DATE }, []], [{ x: { ...TEXT, enum: ["a"] } }, []]],
  ["renamed twice", ["x"], [{ y: TEXT }, ["y"]], [{ z: TEXT }, ["z"]]],
  ["renamed and removed", ["x"], [{ y: TEXT }, ["y"]], [{}, []]],
])(
  "an output field that is %s clashes, and no choice requires a field that is not there",
  (_how, required, ...sides) => {
    for (const [mine, theirs] of [sides, sides.toReversed()]) {
      const copy = merged(withFields({ x: TEXT }, required), withFields(...mine), withFields(...theirs));
      expect(copy.clashes).toHaveLength(1);
      for (const choice of ["mine", "theirs"]) {
        const { schema } = settingsOf(settleClash(copy, 0, choice)).output;
        expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(schema.required));
      }
    }
  },
);

test("an output field that one renames while the other describes it is one field after either choice", () => {
  const sides = [{ net: { ...TEXT, description: "Before tax" } }, { total: TEXT }];
  for (const [mine, theirs] of [sides, sides.toReversed()]) {
    const copy = merged(giving({ net: TEXT }), giving(mine), giving(theirs));
    expect(["mine", "theirs"].map((choice) => settleClash(copy, 0, choice).document)).toEqual(
      [mine, theirs].map(giving),
    );
  }
});

test("two people edit different fields inside one list of groups", () => {
  const lines = (properties) =>
    withFields(
      { lines: { type: "array", items: { type: "object", properties, required: Object.keys(properties) } } },
      [],
    );
  const copy = merged(lines({ a: TEXT }), lines({ a: DATE }), lines({ a: TEXT, b: TEXT }));
  expect([copy.clashes, settingsOf(copy)]).toEqual([[], settingsOf({ document: lines({ a: DATE, b: TEXT }) })]);
});

test.each([[{ z: "1" }], [{}]])("a built field that I rename and they turn into %j clashes", (theirs) => {
  expect(merged(...[{ x: "1" }, { y: "1" }, theirs].map(building)).clashes).toHaveLength(1);
});

test("edits of two rules of a route both stay, and clash once the rules have moved", () => {
  const routing = (limits) =>
    graphOf([
      stepOf("route", "r", "", {
        by: "rule",
        rules: Object.entries(limits).map(([route, to]) => ({ route, when: { value: 1, is: ">", to } })),
      }),
    ]);
  const mergedWith = (theirs) => merged(...[{ a: 1, b: 2 }, { a: 5, b: 2 }, theirs].map(routing));
  expect(settingsOf(mergedWith({ a: 1, b: 7 }))).toEqual(settingsOf({ document: routing({ a: 5, b: 7 }) }));
  expect(mergedWith({ b: 2, a: 1 }).clashes).toHaveLength(1);
});

test("a branch's new label and a new condition for it both stay, and so do two branches' new labels", () => {
  const rulesOf = (limits) => Object.entries(limits).map(([route, to]) => ({ route, when: { value: 1, is: ">", to } }));
  const routing = (limits) => graphOf([stepOf("route", "r", "", { by: "rule", rules: rulesOf(limits) })]);
  const mergedWith = (theirs) => merged(...[{ a: 1, b: 2 }, { x: 1, b: 2 }, theirs].map(routing));
  expect(settingsOf(mergedWith({ a: 5, b: 2 })).rules).toEqual(rulesOf({ x: 5, b: 2 }));
  expect(settingsOf(mergedWith({ a: 1, y: 2 })).rules).toEqual(rulesOf({ x: 1, y: 2 }));
  for (const theirs of [
    { a: 1, x: 2 },
    { y: 5, b: 2 },
    { y: 1, b: 2 },
  ])
    expect(mergedWith(theirs).clashes).toHaveLength(1);
});

test("two edits that do not fit together both stay, and the draft names the misfit", () => {
  const limit = (settings) => withPrompt(at("limit"), { limit: { title: "limit", ...settings } });
  const { document } = merged(limit({}), limit({ default: "none" }), limit({ type: "number" }));
  expect(checkDocument(document)).toMatchObject([{ message: expect.stringContaining("does not fit its type") }]);
});

test("a clash in built JSON names its field", () => {
  const { document, clashes } = merged(...["1", "mine", "theirs"].map((total) => building({ order: { total } })));
  expect(describeChangePath([document], clashes[0].change.path)).toBe('"order.total" in the value of step "a"');
});

test("a merge leaves a list of required fields as it was written", () => {
  const sides = [{}, { mine: TEXT }, { theirs: TEXT }];
  const requiredAfter = (required) =>
    settingsOf(merged(...sides.map((more) => withFields({ x: TEXT, y: TEXT, ...more }, required)))).output.schema
      .required;
  expect([requiredAfter(["y", "x"]), requiredAfter(undefined)]).toEqual([["y", "x"], undefined]);
});

test.each([
  ["output", giving, (text) => ({ ...TEXT, description: text })],
  ["built", building, (text) => text],
])("a clash on a renamed %s field is about that field alone", (_kind, graph, field) => {
  const table = (texts) => graph(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, field(text)])));
  const base = table({ id: "1", net: "2", tax: "3" });
  const renamed = table({ id: "A", total: "2", tax: "3" });
  const changed = table({ id: "1", net: "B", tax: "B" });
  const [ifRenamed, ifChanged] = [{ total: "2" }, { net: "B" }].map((kept) => table({ id: "A", ...kept, tax: "B" }));
  const choices = (copy) => ["mine", "theirs"].map((choice) => settleClash(copy, 0, choice).document);
  expect(choices(merged(base, renamed, changed))).toEqual([ifRenamed, ifChanged]);
  expect(choices(merged(base, changed, renamed))).toEqual([ifChanged, ifRenamed]);
});

test("a field that I rename to the name of their new one gets a name of its own", () => {
  const copy = merged(...[{ x: "1" }, { y: "1" }, { x: "1", y: "new" }].map(building));
  expect(settingsOf(copy).value).toEqual({ y_2: "1", y: "new" });
});

test("a chip that comes back follows its parameter's renames, and a namesake with another title does not", () => {
  const renames = [
    { scopeId: "", from: "a", to: "b" },
    { scopeId: "", from: "b", to: "c" },
  ];
  const holding = (prompt) => withPrompt(prompt, { c: { title: "City" } });
  const after = (chip, known) => promptOf({ document: followEarlierRenames(holding(chip), holding(""), known) });
  expect([after(at("a", "City"), renames), after(at("a", "Age"), renames), after(at("a", "City"), [])]).toEqual([
    at("c", "City"),
    at("a", "Age"),
    at("a", "City"),
  ]);
});

test("two ways to repeat one step clash, and either choice leaves one", () => {
  const [each, repeat] = [{ each: { in: ["a"] } }, { repeat: { until: { value: 1, is: "=", to: 1 } } }];
  const looping = (loop) => graphOf([stepOf("compose", "a", "x", loop)]);
  const copy = merged(looping({}), looping(each), looping(repeat));
  expect(describeChangePath([copy.document], copy.clashes[0].change.path)).toBe('the list of step "a"');
  expect(["mine", "theirs"].map((choice) => settleClash(copy, 0, choice).document)).toEqual(
    [each, repeat].map(looping),
  );
});

test("a field that both rename and move is one field", () => {
  const copy = merged(
    ...[
      { x: "1", k: "2" },
      { k: "2", y: "1" },
      { k: "2", z: "1" },
    ].map(building),
  );
  expect(settingsOf(settleClash(copy, 0, "mine")).value).toEqual({ k: "2", y: "1" });
});

test("a field that both rename is one field among many new ones", () => {
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`n${index}`, `new ${index}`]));
  const copy = merged(...[{ x: "1" }, { ...many, y: "1" }, { ...many, z: "1" }].map(building));
  expect(settingsOf(settleClash(copy, 0, "mine")).value).toEqual({ ...many, y: "1" });
});
