import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeFields } from "../common/merge-fields.ts";
import { parametersOf } from "../graph/where-used.ts";
import {
  at,
  callStep,
  compose,
  fixedTo,
  graphOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
} from "../test-support/documents.ts";
import { editors, promptOf } from "../test-support/editors.ts";
import { currentClashes, theirsOf } from "./draft-copy.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { setScopeLayer } from "./layers.ts";
import { mergeText } from "./merge-text.ts";
import { configureParameter, removeParameter, renameParameter } from "./parameters.ts";
import { resumeEdits, unsentEdits } from "./resume-edits.ts";
import { addStep, configureStep, connectSteps, labelRoute, removeSteps, retitleStep } from "./steps.ts";
import { addSubgraph } from "./subgraphs.ts";

test.each([
  ["one two three", "ONE two three", "one two THREE", "ONE two THREE"],
  ["Say", "Say typing", "Say types", undefined],
  ["", "typing", "types", undefined],
  ["End.", "End. Keep it short", "End. Keep the tone", undefined],
  ["Say typ", "Say typing", "Say typ more", "Say typing more"],
  ["Say", "Say it", "Say it twice", "Say it twice"],
  ["one two three", "one 2 three", "one II three", undefined],
  ["one two three", "one two and three", "all is new", undefined],
  [at("a"), at("b"), at("c"), undefined],
])("%s, edited to %s and to %s, merges as %s", (base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs)).toBe(merged);
});

test("my text stays under my fingers in a clash, and theirs is shown as it is now", () => {
  const [syncAll, one, other] = editors(graphOf([compose("a", "old")]));
  other.write("a", () => "theirs").sync();
  one.write("a", () => "mine").sync();
  one.write("a", (text) => `${text} too`).sync();
  other.write("a", (text) => `${text} again`);
  expect(promptOf(syncAll(), "a")).toBe("theirs again");
  const clashes = currentClashes(one.copy);
  expect([promptOf(one.copy.document, "a"), clashes.length, theirsOf(one.copy, clashes[0])]).toEqual([
    "mine too",
    1,
    "theirs again",
  ]);
  other.write("a", (text) => `${text} and later`).sync();
  one.settle("mine");
  expect(promptOf(syncAll(), "a")).toBe("mine too again and later");
});

test("a step that was deleted while I typed in it can be brought back, after a reload too", () => {
  const [syncAll, one, other] = editors(graphOf([compose("a", "old")]));
  other.edit((document) => removeSteps(document, "", new Set(["a"]))).sync();
  one.write("a", () => "mine");
  syncAll();
  one.reload();
  one.settle("mine");
  expect(promptOf(syncAll(), "a")).toBe("mine");
});

test("keeping both repeats only what differs", () => {
  const [syncAll, one, other] = editors(graphOf([compose("a", "Pay 1 euro.")]));
  other.write("a", () => "Pay 2 euro.").sync();
  one.write("a", () => "Pay 3 euro.").sync();
  one.settle("both");
  expect(promptOf(syncAll(), "a")).toBe("Pay 2 3 euro.");
});

describe.each(["move", "edit", "edit, and a reload", "move, and the writer's page closed"])(
  "with the %s saved first",
  (first) => {
    function merged(document, move, edit) {
      const [syncAll, mover, writer] = editors(document);
      mover.edit(move);
      writer.edit(edit);
      (first.startsWith("move") ? mover : writer).sync();
      if (first.endsWith("closed")) writer.reload();
      if (first.endsWith("reload")) mover.reload();
      const draft = syncAll();
      expect([mover.copy.clashes, writer.copy.clashes]).toEqual([[], []]);
      return draft;
    }

    test("a parameter's new settings follow its rename", () => {
      const { metadata } = merged(
        graphOf([compose("a", at("city"))], { parameters: { city: { title: "City", default: "Oslo" } } }),
        (document) => renameParameter(document, "", "city", "town"),
        (document) => configureParameter(document, "", "city", { default: "Lima" }),
      );
      expect(metadata.parameters).toEqual({ town: { title: "City", default: "Lima" } });
    });

    test("an unused parameter that is deleted while someone mentions it keeps its settings", () => {
      const parameters = { spare: { title: "spare", type: "number", default: 42, enabled: false } };
      const { metadata } = merged(
        graphOf([compose("a", "")], { parameters }),
        (document) => removeParameter(document, "", "spare"),
        (document) => configureStep(document, "", "a", { prompt: at("spare") }),
      );
      expect(metadata.parameters).toEqual(parameters);
    });

    test("a call's new argument follows its parameter's rename", () => {
      const { nodes } = merged(
        graphOf([callStep("c", "#s")], { graphs: { s: scopeWith([compose("a", at("n"))]) } }),
        (document) => renameParameter(document, "s", "n", "count"),
        (document) => configureStep(document, "", "c", { arguments: { n: 42 } }),
      );
      expect(nodes[0].configuration.arguments).toEqual({ count: 42 });
    });

    test("a step's new words follow it into a subgraph", () => {
      const { nodes, graphs } = merged(
        graphOf([compose("a", "x"), compose("b", "y")]),
        (document) => extractSubgraph(document, "", new Set(["b"]), { subgraph: "s", call: "c" }, "Part"),
        (document) => configureStep(document, "", "b", { prompt: "y too" }),
      );
      expect([nodes.map(({ id }) => id), promptOf(graphs.s, "b")]).toEqual([["a", "c"], "y too"]);
    });
  },
);

test("different settings of one new parameter, and different rules of one layer, merge", () => {
  const [syncAll, one, other] = editors(graphOf([compose("a", at("city"))]));
  one.edit((document) =>
    setScopeLayer(configureParameter(document, "", "city", { sample: "Oslo" }), "", rulesOf("t", { a: fixedTo(1) })),
  );
  other.edit((document) =>
    setScopeLayer(
      configureParameter(document, "", "city", { description: "Where" }),
      "",
      rulesOf("t", { b: fixedTo(2) }),
    ),
  );
  expect(syncAll().metadata).toEqual({
    parameters: { city: { title: "city", sample: "Oslo", description: "Where" } },
    layer: rulesOf("t", { a: fixedTo(1), b: fixedTo(2) }),
  });
});

test.each(["rename", "chip"])(
  "a chip that is added during a rename takes the new name, with the %s saved first",
  (first) => {
    const [syncAll, renamer, writer] = editors(graphOf([compose("a", at("city", "City")), compose("b", "")]));
    renamer.edit((document) => renameParameter(document, "", "city", "town"));
    writer.write("b", () => at("city", "City"));
    (first === "rename" ? renamer : writer).sync();
    (first === "rename" ? writer : renamer).sync();
    expect(parametersOf(syncAll(), "")).toMatchObject([{ field: { name: "town" }, usedIn: ["a", "b"] }]);
  },
);

test.each(["unsent", "saved with no reply"])("a chip of a closed page, %s, takes its parameter's new name", (state) => {
  const parameters = { city: { title: "City", enabled: false, default: "Oslo" } };
  const [syncAll, renamer, writer] = editors(
    graphOf([compose("a", at("city", "City")), compose("b", "")], { parameters }),
  );
  renamer.edit((document) => renameParameter(document, "", "city", "town")).sync();
  writer.write("b", () => at("city", "City"));
  if (state !== "unsent") writer.send();
  writer.reload();
  expect(parametersOf(syncAll(), "")).toMatchObject([{ field: { name: "town" }, usedIn: ["a", "b"] }]);
});

test("a parameter's first settings follow a rename of its chips", () => {
  const [syncAll, writer, renamer] = editors(graphOf([compose("a", at("city", "City"))]));
  writer.edit((document) => configureParameter(document, "", "city", { description: "Where" })).sync();
  renamer.edit((document) => renameParameter(document, "", "city", "town")).sync();
  expect(syncAll().metadata.parameters).toEqual({ town: { title: "City", description: "Where" } });
});

test("two new subgraphs get two names, and the later of two opposite wires is a clash", () => {
  const [syncAll, one, other] = editors(graphOf([compose("a", "A"), compose("b", "B")]));
  one.edit((document) => connectSteps(addSubgraph(document, "x", "New"), "", "a", "b"));
  other.edit((document) => connectSteps(addSubgraph(document, "y", "New"), "", "b", "a"));
  const { graphs, edges } = syncAll();
  expect([graphs.x.name, graphs.y.name, edges]).toEqual(["new", "new_2", [{ from: "a", to: "b" }]]);
  expect(other.copy.clashes).toMatchObject([{ isCyclic: true, change: { after: { from: "b", to: "a" } } }]);
  other.settle("mine");
  expect(syncAll().edges).toEqual([{ from: "b", to: "a" }]);
});

test.each([
  ["mine", "Say it in French"],
  ["theirs", "Say it in English"],
])("of two closed pages' words at one place, choosing %s keeps those alone", (choice, kept) => {
  const [syncAll, one, other] = editors(graphOf([compose("a", "Say it")]));
  one.write("a", (text) => `${text} in English`).reload();
  other.write("a", (text) => `${text} in French`);
  one.copy = resumeEdits(one.copy, { base: other.copy.saved, ...unsentEdits(other.copy) });
  other.open();
  one.sync().settle(choice);
  expect(promptOf(syncAll(), "a")).toBe(kept);
});

describe("new branches of one route", () => {
  const ruleFor = (route, to) => ({ route, when: { value: 1, is: "=", to } });
  const routing = (rules) =>
    graphOf([stepOf("route", "r", "", { by: "rule", rules }), compose("a", "A")], {
      edges: rules.map(({ route }) => ({ from: "r", to: "a", route })),
    });
  const branch = (id) => (document) => connectSteps(addStep(document, "", id, "compose", { x: 0, y: 0 }), "", "r", id);
  const ruled = (to) => (document) =>
    configureStep(document, "", "r", { rules: [...document.nodes[0].configuration.rules, ruleFor("Compose", to)] });
  const labelsOf = ({ edges }) => Object.fromEntries(edges.map(({ to, route }) => [to, route]));

  test("get labels of their own, though their steps began with one title", () => {
    const first = retitleStep(branch("x")(routing([ruleFor("big", 1)])), "", "x", "Pay");
    expect(labelsOf(branch("y")(first))).toEqual({ a: "big", x: "Compose", y: "Compose 2" });
  });

  test("that two people add at once stay apart, and the server never holds them as one", () => {
    const [syncAll, one, other] = editors(routing([ruleFor("big", 1)]));
    one.edit(branch("x")).edit(ruled(2)).sync();
    other.edit(branch("y")).send();
    expect(labelsOf(one.server.document)).toEqual({ a: "big", x: "Compose" });
    expect(labelsOf(syncAll())).toEqual({ a: "big", x: "Compose", y: "Compose 2" });
  });

  test("keep each its own rule", () => {
    const [syncAll, one, other] = editors(routing([ruleFor("big", 1)]));
    one.edit(branch("x")).edit(ruled(2));
    other.edit(branch("y")).edit(ruled(3));
    expect(syncAll().nodes[0].configuration.rules).toEqual([
      ruleFor("big", 1),
      ruleFor("Compose", 2),
      ruleFor("Compose 2", 3),
    ]);
  });

  test("do not both take everything", () => {
    const [syncAll, one, other] = editors(routing([]));
    one.edit(branch("x"));
    other.edit(branch("y"));
    expect(labelsOf(syncAll())).toEqual({ x: "*", y: "Compose" });
  });

  test("share a label that was there when it was given", () => {
    const [syncAll, one, other] = editors(routing([ruleFor("big", 1)]));
    one.write("a", () => "B");
    other.edit((document) => labelRoute(branch("y")(document), "", 1, "big"));
    expect(labelsOf(syncAll())).toEqual({ a: "big", y: "big" });
  });
});

test("editors that type, lose replies and reload end equal, with every word in the draft or in an open clash", () => {
  const actions = fc.record({
    who: fc.nat(2),
    what: fc.constantFrom(
      "add",
      "add",
      "add",
      "replace",
      "send",
      "send",
      "hear",
      "hear",
      "lose",
      "reload",
      "wire",
      "subgraph",
    ),
    id: fc.constantFrom("a", "b"),
    place: fc.nat(8),
  });
  let clashed = 0;
  fc.assert(
    fc.property(fc.array(actions, { minLength: 10, maxLength: 40 }), (script) => {
      const [syncAll, ...clients] = editors(graphOf([compose("a", "one two"), compose("b", "")]), 3);
      const typed = new Set();
      for (const [count, { who, what, id, place }] of script.entries()) {
        const client = clients[who];
        if (what === "add" || what === "replace")
          client.write(id, (text) => {
            const words = text.split(" ").filter(Boolean);
            // Only a word that its remover has seen may be missing in the end.
            for (const removed of words.splice(place % (words.length + 1), Number(what === "replace"), `w${count}x`))
              typed.delete(removed);
            typed.add(`w${count}x`);
            return words.join(" ");
          });
        else if (what === "wire" && client.copy.document.edges.length === 0)
          client.edit((document) => connectSteps(document, "", id, id === "a" ? "b" : "a"));
        else if (what === "subgraph") client.edit((document) => addSubgraph(document, `g${count}`, "New"));
        else if (what === "reload") client.reload({ hasBase: place > 1 });
        else if (what === "lose") client.reply = undefined;
        else client[what]?.();
      }
      const draft = syncAll();
      const kept = JSON.stringify([
        draft,
        clients.map(({ copy }) => currentClashes(copy).map(({ change }) => change.after)),
      ]);
      expect([...typed].filter((word) => !new RegExp(`\\b${word}\\b`).test(kept))).toEqual([]);
      for (const { copy } of clients) expect(copy.saved).toEqual(draft);
      for (const client of clients) {
        clashed += client.copy.clashes.length;
        while (client.copy.clashes.length > 0) client.settle("theirs");
        client.sync();
      }
      // "Keep theirs" keeps the draft's words, and beside them my edits that clashed with nothing.
      const wordsIn = (document) => JSON.stringify(document).match(/\bw\d+x\b/g) ?? [];
      const settled = syncAll();
      for (const { copy } of clients) if (copy.clashes.length === 0) expect(copy.document).toEqual(settled);
      expect(wordsIn(settled)).toEqual(expect.arrayContaining(wordsIn(draft).filter((word) => typed.has(word))));
      const repeats = (document) => wordsIn(document).length - new Set(wordsIn(document)).size;
      expect(repeats(settled)).toBeLessThanOrEqual(repeats(draft));
    }),
    { ...SEEDED, numRuns: 500 },
  );
  expect(clashed).toBeGreaterThan(50);
});

test("a record merges field by field, and a clash stays until it is settled", () => {
  const rules = { isWhole: (path) => path[0] === "file" };
  const base = { limit: { max: 1 }, people: ["a", "b"], file: { id: 1, name: "x" } };
  const mine = { limit: { max: 2 }, people: ["a"], file: { id: 2, name: "x" } };
  const theirs = { limit: { max: 1, min: 0 }, people: ["b"], file: { id: 1, name: "y" }, off: true };
  const first = mergeFields(base, mine, theirs, rules);
  expect(first.merged).toEqual({ ...mine, limit: { max: 2, min: 0 }, off: true });
  const again = mergeFields(first.base, first.merged, theirs, {
    ...rules,
    choose: ([key]) => (key === "people" ? "theirs" : undefined),
  });
  expect([again.merged.people, again.clashes.map(({ path }) => path)]).toEqual([["b"], [["file"]]]);
});
