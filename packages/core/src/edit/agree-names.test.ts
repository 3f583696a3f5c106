import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSlotworkError } from "../common/errors.ts";
import { mapKeys } from "../common/json.ts";
import { chipsOf } from "../graph/mentions.ts";
import { parametersOf } from "../graph/where-used.ts";
import { at, build, compose, fieldIn, generate, graphOf, SEEDED } from "../test-support/documents.ts";
import { editors, promptOf } from "../test-support/editors.ts";
import { describeChanges } from "./compare-versions.ts";
import { renameFieldInChips } from "./fields.ts";
import { followEarlierRenames, parameterRenames } from "./parameter-renames.ts";
import { configureParameter, newParameterName, removeParameter, renameParameter } from "./parameters.ts";
import { configureStep } from "./steps.ts";
import { pastEdit, undoEdit } from "./undo.ts";

const GREETING = graphOf([compose("a", `${at("who", "Who")} ${at("note", "Note")}`), compose("b", "Then")], {
  parameters: { who: { title: "Who", default: "Who" }, note: { title: "Note", default: "Note" } },
});
const renames =
  (...pairs) =>
  (document) =>
    pairs.reduce((result, [from, to]) => renameParameter(result, "", from, to), document);
const adds = (chip) => (document) => configureStep(document, "", "b", { prompt: `${promptOf(document, "b")} ${chip}` });
const SHIFT = renames(["who", "person"], ["note", "who"]);
const SWAP = renames(["who", "x"], ["note", "who"], ["x", "note"]);

const namesByTitle = (document) =>
  Object.fromEntries(parametersOf(document, "").map(({ field }) => [field.title, field.name]));
/** The chips that now stand for another parameter than the one that was picked. */
const strayChips = (document) =>
  document.nodes.flatMap(chipsOf).filter(({ path, title }) => namesByTitle(document)[title] !== path);

describe.each(["online", "with a reload"])("the later of two people, %s", (how) => {
  function merged(document, theirs, mine) {
    const [syncAll, first, later] = editors(document);
    first.edit(theirs).sync();
    later.edit(mine);
    if (how !== "online") later.reload();
    const draft = syncAll();
    expect([first.copy.clashes, later.copy.clashes]).toEqual([[], []]);
    return draft;
  }

  test.each([
    ["one name for two", renames(["note", "text"]), renames(["who", "text"]), { Who: "text_2", Note: "text" }],
    ["two names for one", renames(["who", "x"]), renames(["who", "y"]), { Who: "x", Note: "note" }],
    ["a new one's name", renames(["note", "sum"]), adds(at("sum", "Sum")), { Who: "who", Note: "sum", Sum: "sum_2" }],
    ["its name", adds(at("sum", "Sum")), renames(["note", "sum"]), { Who: "who", Note: "sum_2", Sum: "sum" }],
    ["a name that they reuse", SHIFT, adds(at("who", "Who")), { Who: "person", Note: "who" }],
    ["a name that I reuse", adds(at("who", "Who")), SHIFT, { Who: "person", Note: "who" }],
    ["swapped names", SWAP, adds(at("who", "Who")), { Who: "note", Note: "who" }],
    ["one new title", adds(at("sum", "Sum")), adds(at("sum", "Sum")), { Who: "who", Note: "note", Sum: "sum" }],
  ])("keeps each parameter itself: %s", (_what, theirs, mine, names) => {
    const draft = merged(GREETING, theirs, mine);
    expect([namesByTitle(draft), strayChips(draft)]).toEqual([names, []]);
    expect(draft.metadata.parameters).toEqual({
      [names.Who]: GREETING.metadata.parameters.who,
      [names.Note]: GREETING.metadata.parameters.note,
    });
  });

  test("keeps a parameter whose name they gave to another after deleting it", () => {
    const base = configureParameter(GREETING, "", "spare", { title: "Spare", default: 7 });
    const reuse = (document) => renames(["note", "spare"])(removeParameter(document, "", "spare"));
    const draft = merged(base, reuse, adds(at("spare", "Spare")));
    expect([draft.metadata.parameters.spare_2, strayChips(draft)]).toEqual([{ title: "Spare", default: 7 }, []]);
    expect(namesByTitle(merged(base, adds("more"), reuse))).toEqual({ Who: "who", Note: "spare" });
  });

  describe.each([
    ["built", (fields) => build("a", fields), ({ value }) => value],
    [
      "output",
      (fields) => {
        const properties = Object.fromEntries(Object.entries(fields).map(([name, title]) => [name, { title }]));
        return generate("a", "Go", { output: { type: "json", schema: { properties, required: Object.keys(fields) } } });
      },
      ({ output: { schema } }) =>
        Object.fromEntries(schema.required.map((name) => [name, schema.properties[name].title])),
    ],
  ])("keeps each %s field itself", (_kind, stepWith, fieldsOf) => {
    const BILL = graphOf([
      stepWith({ total: "100", tax: "20" }),
      compose("b", `${fieldIn("a", "total")} ${fieldIn("a", "tax")}`),
    ]);
    const changesFields = (change) => (document) =>
      configureStep(document, "", "a", stepWith(change(fieldsOf(document.nodes[0].configuration))).configuration);
    const renamesField = (from, to) => (document) =>
      changesFields((fields) => mapKeys(fields, (name) => (name === from ? to : name)))(
        renameFieldInChips(document, { scopeId: "", stepId: "a", field: [from] }, to),
      );
    const shift = (document) => renamesField("tax", "total")(renamesField("total", "net")(document));
    const addsField = (document) => adds(fieldIn("a", "sum"))(changesFields((old) => ({ ...old, sum: "7" }))(document));

    test.each([
      ["one name for two", renamesField("tax", "sum"), renamesField("total", "sum"), ["100", "20"]],
      ["a new one's name", renamesField("total", "sum"), addsField, ["100", "20", "7"]],
      ["a name that they reuse", shift, adds(fieldIn("a", "total")), ["100", "20", "100"]],
      ["a name that I reuse", adds(fieldIn("a", "total")), shift, ["100", "20", "100"]],
    ])("%s", (_what, theirs, mine, read) => {
      const [made, reader] = merged(BILL, theirs, mine).nodes;
      expect(chipsOf(reader).map(({ field }) => fieldsOf(made.configuration)[field[0]])).toEqual(read);
    });
  });
});

test("a new parameter in a text that clashes does not become one that gets its name", () => {
  const [syncAll, other, one] = editors(GREETING);
  other.write("b", () => "Theirs").sync();
  one.write("b", () => `Mine${at("sum", "Sum")}`).sync();
  other.edit(renames(["note", "sum"])).sync();
  one.sync().settle("mine");
  expect(namesByTitle(syncAll())).toEqual({ Who: "who", Note: "sum", Sum: "sum_2" });
});

test("a new title, and a new parameter with the old one, is no rename", () => {
  const retitled = configureParameter(GREETING, "", "who", { title: "Guest" });
  expect(parameterRenames(GREETING, adds(at("who_2", "Who"))(retitled))).toEqual([]);
});

test("names that are passed on are listed as renames", () => {
  expect(describeChanges(GREETING, SWAP(GREETING))).toEqual([
    'Renamed parameter "who" to "note"',
    'Renamed parameter "note" to "who"',
  ]);
});

test("a chip that comes back does not become the parameter that has its name now", () => {
  const now = SHIFT(GREETING);
  const back = followEarlierRenames(adds(at("who", "Who"))(now), now, parameterRenames(GREETING, now));
  expect(promptOf(back, "b")).toBe(`Then ${at("person", "Who")}`);
});

describe("the undo of a rename", () => {
  const renamed = renames(["who", "person"])(GREETING);
  const edit = pastEdit(GREETING, renamed);

  test.each([renames(["note", "who"]), adds(at("who", "Guest"))])("is refused once the name is taken (%#)", (take) => {
    expect(() => undoEdit(take(renamed), edit)).toThrow('Another parameter is named "who" by now');
  });

  test("takes the chips along that were added since", () => {
    expect(undoEdit(adds(at("person", "Who"))(renamed), edit).document).toEqual(adds(at("who", "Who"))(GREETING));
  });
});

test("whatever editors rename, add and undo, each chip stays the parameter that was picked", () => {
  const actions = fc.record({
    who: fc.nat(2),
    what: fc.constantFrom("rename", "rename", "chip", "new", "undo", "send", "send", "hear", "hear", "lose", "reload"),
    name: fc.constantFrom("who", "note", "x", "y"),
    pick: fc.nat(5),
  });
  fc.assert(
    fc.property(fc.array(actions, { minLength: 10, maxLength: 30 }), (script) => {
      const [syncAll, ...clients] = editors(GREETING, 3);
      const [lastEdits, seen] = [[], [[], [], []]];
      for (const [count, { who, what, name, pick }] of script.entries()) {
        const client = clients[who];
        const from = client.copy.document;
        const fields = parametersOf(from, "").map(({ field }) => field);
        const field = fields[pick % fields.length];
        const title = name + "!".repeat(count + 1);
        const edit = {
          rename: renames([field.name, name]),
          chip: adds(at(field.name, field.title)),
          new: adds(at(newParameterName(from, "", title), title)),
          undo: () => followEarlierRenames(undoEdit(from, lastEdits[who] ?? { changes: [] }).document, from, seen[who]),
        }[what];
        try {
          if (edit) lastEdits[who] = pastEdit(from, client.edit(edit).copy.document);
          else if (what === "lose") client.reply = undefined;
          else client[what]();
        } catch (error) {
          if (!isSlotworkError(error)) throw error;
        }
        seen[who].push(...parameterRenames(from, client.copy.document));
        expect(strayChips(client.copy.document)).toEqual([]);
      }
      syncAll();
      for (const client of clients) while (client.sync().copy.clashes.length > 0) client.settle("both");
      const draft = syncAll();
      const { Who, Note } = namesByTitle(draft);
      expect(strayChips(draft)).toEqual([]);
      expect(draft.metadata.parameters).toMatchObject({ [Who]: { default: "Who" }, [Note]: { default: "Note" } });
      expect(parametersOf(draft, "")).toHaveLength(Object.keys(namesByTitle(draft)).length);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});
