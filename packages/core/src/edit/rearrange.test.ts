import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSlotworkError } from "../common/errors.ts";
import { checkDocument } from "../graph/check-document.ts";
import { byCurrentNames } from "../parameter/metadata.ts";
import { readGraph } from "../source/read-source.ts";
import { printChip } from "../template/chip.ts";
import { textOf } from "../template/content.ts";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  outputOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
  toolWith,
} from "../test-support/documents.ts";
import { editors, promptOf } from "../test-support/editors.ts";
import { simulate } from "../test-support/simulation.ts";
import { diffDocuments } from "./changes.ts";
import { copySteps, idsForPaste, pasteSteps } from "./clipboard.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { renameGraph, setScopeLayer } from "./layers.ts";
import { mergeNotices } from "./merge-notices.ts";
import { configureParameter, renameParameter, setAsset } from "./parameters.ts";
import { hasCycle } from "./reconcile.ts";
import { refreshCopied } from "./refresh-copied.ts";
import { configureStep, connectOnError, connectSteps, removeSteps, retitleStep } from "./steps.ts";
import { renameSubgraph } from "./subgraphs.ts";
import { pastEdit, undoEdit } from "./undo.ts";

const asset = (path) => printChip({ type: "asset", path });
const extract = (document, ...ids) =>
  extractSubgraph(document, "", new Set(ids), { subgraph: "sub", call: "call" }, "New");
/** It repeats every message, so that what a wire hands over shows in the output. */
const model = ({ messages, output }) => {
  const heard = messages.map(({ parts }) => textOf(parts));
  return output.type === "json" ? JSON.stringify({ heard }) : `<${heard.join("|")}>`;
};
const outputWith = (document, inputs = {}) => simulate(document, { model, inputs }).output;

function paste(target, copied) {
  let count = 0;
  // Through its text, as the clipboard holds it.
  const { document } = readGraph(JSON.stringify(copied));
  return pasteSteps(
    target,
    "",
    document,
    idsForPaste(target, "", document, () => `new${count++}`),
    { x: 0, y: 0 },
  );
}
const pasteAll = (from, target) => paste(target, copySteps(from, "", new Set(from.nodes.map(({ id }) => id))));

test("two steps that a third mentions are not extracted, nor a route's two branches", () => {
  const mentioned = graphOf([compose("a", "A"), compose("b", "B"), compose("c", `${outputOf("a")}-${outputOf("b")}`)]);
  expect(() => extract(mentioned, "a", "b")).toThrow('needs those of "a" and "b" apart. Select "c" too');
  const routed = graphOf([stepOf("route", "r", at("way")), compose("a", "A"), compose("b", "B")], {
    edges: [
      { from: "r", to: "a", route: "x" },
      { from: "r", to: "b", route: "*" },
    ],
  });
  expect(() => extract(routed, "a", "b")).toThrow(/A route decides whether "[ab]" runs/);
  for (const ids of [["a"], ["r", "a", "b"]])
    expect(["x", "y"].map((way) => outputWith(extract(routed, ...ids), { way }))).toEqual(["A", "B"]);
});

test("an extracted route still passes on what its wire hands over", () => {
  const edges = [
    { from: "a", to: "r" },
    { from: "r", to: "b", route: "*" },
  ];
  const document = graphOf([compose("a", "A"), stepOf("route", "r", "x"), compose("b", "")], { edges });
  expect(outputWith(extract(document, "r", "b"))).toBe("A\n\nx");
});

test("a first step that reads a published graph's context is not extracted", () => {
  const document = graphOf([generate("a", "Sum it up"), generate("b", outputOf("a"))]);
  const extractPublished = (id) =>
    extractSubgraph(document, "", new Set([id]), { subgraph: "sub", call: "call" }, "New", { isPublished: true });
  expect(() => extractPublished("a")).toThrow('"a" reads what this graph is called with');
  const inputs = { context: "A long report" };
  expect(outputWith(extractPublished("b"), inputs)).toContain("A long report");
});

test("a pasted step keeps its own asset, parameter and subgraph where the target's differ", () => {
  const graph = (name, value, type, inner) =>
    graphOf([callStep(`${name}1`, "sub"), compose(`${name}2`, asset("text") + at("n") + outputOf(`${name}1`))], {
      name,
      assets: { text: { value } },
      parameters: { n: { type } },
      graphs: { sub: scopeWith([compose("s", inner + asset("text"))]) },
    });
  const pasted = pasteAll(graph("refunds", "Policy", "text", "!"), graph("prices", "List", "number", "?"));
  expect(checkDocument(pasted)).toEqual([]);
  expect(outputWith(pasted, { n: 1, n_2: "one" })).toBe("List1?List\n\nPolicyone!Policy");
});

test("a pasted asset or subgraph that differs from the target's has another title too", () => {
  const graph = (name, value) =>
    graphOf([callStep(`${name}1`, "#sub"), compose(`${name}2`, asset("text"))], {
      name,
      assets: { text: { title: "Policy", value } },
      graphs: { sub: { ...scopeWith([compose("s", value)]), title: "Helper" } },
    });
  const { assets, graphs } = pasteAll(graph("one", "30 days"), graph("other", "14 days"));
  const titles = [assets, graphs].flatMap((things) => Object.values(things).map(({ title }) => title));
  expect(titles.sort()).toEqual(["Helper", "Helper 2", "Policy", "Policy 2"]);
});

describe("steps that are cut, and pasted after an edit, are as if they had stayed", () => {
  const document = graphOf(
    [
      compose("a", "A"),
      callStep("b", "#sub", { word: "hi" }, { layer: rulesOf("sub", { word: { maxLength: 9 } }) }),
      compose("c", printChip({ type: "asset", path: "text", title: "Policy" }) + at("city", "City")),
    ],
    {
      edges: [{ from: "a", to: "c" }],
      assets: { text: { title: "Policy", value: "30 days" } },
      parameters: { city: { title: "City", default: "Oslo" } },
      graphs: { sub: scopeWith([compose("s", at("word", "Word"))]) },
      layer: rulesOf("graph/test/sub", { word: { maxLength: 20 } }),
    },
  );
  const cut = new Set(["b", "c"]);
  const retitled = (graph) => configureParameter(graph, "", "city", { title: "Town" });
  test.each([
    ["the graph's name", (graph) => renameGraph(graph, "other")],
    ["an asset", (graph) => setAsset(graph, "text", { title: "Terms", value: "14 days" })],
    ["a subgraph's step", (graph) => configureStep(graph, "sub", "s", { prompt: `${at("word", "Word")}!` })],
    ["a subgraph's name", (graph) => renameSubgraph(graph, "sub", "helper")],
    ["a subgraph's parameter", (graph) => renameParameter(graph, "sub", "word", "text")],
    ["a default", (graph) => configureParameter(graph, "", "city", { default: "Lima" })],
    ["a parameter's name", (graph) => renameParameter(graph, "", "city", "town")],
    [
      "a published name and title",
      (graph) => renameParameter(retitled(graph), "", "city", "town", { isPublished: true }),
    ],
    ["a rule", (graph) => setScopeLayer(graph, "", {})],
  ])("of %s", (_what, edit) => {
    const left = edit(removeSteps(document, "", cut));
    const pasted = paste(left, refreshCopied(copySteps(document, "", cut, "id"), left, "id"));
    const isLook = ({ path }) => path[0] === "nodes" && path[2] === "metadata";
    expect(diffDocuments(edit(document), pasted).filter((change) => !isLook(change))).toEqual([]);
  });

  test("but not in another graph of the same name", () => {
    const other = graphOf([compose("a", "theirs")]);
    expect(paste(other, refreshCopied(copySteps(document, "", cut, "id"), other, "other id")).edges).toEqual([]);
  });
});

test("a value under a former name is kept apart from one under the present name", () => {
  const fields = [{ name: "city", formerNames: ["dest"] }];
  expect(byCurrentNames(fields, { dest: "Lima", city: "Oslo" })).toEqual({ dest: "Lima", city: "Oslo" });
});

test("a second paste shares what the first brought", () => {
  const source = graphOf([compose("a", asset("text") + at("n"))], {
    name: "source",
    assets: { text: { value: "mine" } },
  });
  const target = graphOf([compose("t", at("n"))], {
    assets: { text: { value: "theirs" } },
    parameters: { n: { type: "number" } },
  });
  const twice = pasteAll(source, pasteAll(source, target));
  expect([Object.keys(twice.assets).sort(), Object.keys(twice.metadata.parameters)]).toEqual([
    ["text", "text_2"],
    ["n", "n_2"],
  ]);
});

test("a pasted chip does not take the output of another graph's step of the same id", () => {
  const source = graphOf([compose("a", "mine"), compose("b", outputOf("a"))], { name: "source" });
  const pasted = paste(graphOf([compose("a", "theirs")]), copySteps(source, "", new Set(["b"])));
  expect(checkDocument(pasted)).toMatchObject([{ message: expect.stringContaining("does not exist") }]);
});

test("what the old graph's layer fixed stays fixed in the new one", () => {
  const source = graphOf([callStep("c", "tool")], { name: "source", layer: rulesOf("*", { owner: fixedTo("acme") }) });
  const tools = [toolWith({ owner: { type: "string" } })];
  expect(simulate(pasteAll(source, graphOf([])), { tools }).invoked).toEqual([{ owner: "acme" }]);
});

const COUNT = 6;
const few = fc.subarray([...Array(COUNT).keys()], { maxLength: 2 });
const plans = fc.array(
  fc.record({
    type: fc.constantFrom("compose", "compose", "generate", "json", "route", "relay"),
    chips: few,
    wires: few,
    usesCity: fc.boolean(),
  }),
  { minLength: COUNT, maxLength: COUNT },
);
const graphs = fc
  .tuple(plans, fc.shuffledSubarray([...Array(COUNT).keys()], { minLength: COUNT }))
  .map(([steps, order]) => {
    const earlier = (list, index) => list.filter((other) => other < index);
    const edges = steps.flatMap(({ wires }, index) =>
      earlier(wires, index).map((from) => ({ from: `s${from}`, to: `s${index}` })),
    );
    const nodes = steps.map(({ type, chips, usesCity }, index) => {
      const id = `s${index}`;
      const prompt = `${id}(${earlier(chips, index).map((other) => outputOf(`s${other}`))}${usesCity ? at("city") : ""})`;
      const branches = edges.filter(({ from }) => from === id);
      if (type === "route" && branches.length > 0) {
        for (const [place, edge] of branches.entries()) edge.route = ["*", "x", "y"][place % 3];
        return stepOf("route", id, at("way"));
      }
      if (type === "relay" && edges.some(({ to }) => to === id)) return compose(id, "");
      return type === "generate" || type === "json"
        ? generate(id, prompt, { output: type === "json" ? "json" : "text" })
        : compose(id, prompt);
    });
    return graphOf(
      order.map((index) => nodes[index]),
      { edges },
    );
  });
const selections = fc.subarray(
  [...Array(COUNT).keys()].map((index) => `s${index}`),
  { minLength: 1 },
);
const outputsOf = (document, city = "city") =>
  ["x", "y", "z"].map((way) => {
    const text = JSON.stringify(document);
    const inputs = Object.fromEntries(
      Object.entries({ way, [city]: "Oslo" }).filter(([name]) => text.includes(`\\"${name}\\"`)),
    );
    const run = simulate(document, { model, inputs });
    return run.output ?? run.error?.message ?? run.asked;
  });

test("an extraction leaves every output as it was, or is refused with the reason", () => {
  const tally = { done: 0, refused: 0 };
  fc.assert(
    fc.property(graphs, selections, (document, ids) => {
      let extracted;
      try {
        extracted = extract(document, ...ids);
      } catch (error) {
        if (!isSlotworkError(error)) throw error;
        tally.refused++;
        return;
      }
      tally.done++;
      expect(outputsOf(extracted)).toEqual(outputsOf(document));
    }),
    { ...SEEDED, numRuns: 600 },
  );
  expect(Math.min(tally.done, tally.refused)).toBeGreaterThan(100);
});

test("cutting and pasting back, pasting all into another graph, and renaming leave every output as it was", () => {
  fc.assert(
    fc.property(graphs, selections, (document, ids) => {
      const putBack = paste(removeSteps(document, "", new Set(ids)), copySteps(document, "", new Set(ids)));
      const before = outputsOf(document);
      expect(outputsOf(putBack)).toEqual(before);
      expect(outputsOf(pasteAll(document, graphOf([], { name: "other" })))).toEqual(before);
      expect(outputsOf(renameParameter(document, "", "city", "town"), "town")).toEqual(before);
    }),
    SEEDED,
  );
});

test("a pasted parameter does not take the title of one that has another name", () => {
  const titled = (name) => graphOf([compose("a", at(name, "City"))], { parameters: { [name]: { title: "City" } } });
  const copied = copySteps(titled("city"), "", new Set(["a"]));
  const pasted = pasteSteps(titled("town"), "", copied, new Map([["a", "b"]]), { x: 0, y: 0 });
  expect(pasted.metadata.parameters).toMatchObject({ town: { title: "City" }, city: { title: "City 2" } });
});

/** The draft once two people's documents have been saved in this order, and what the later person is told. */
function crossed(base, theirs, mine) {
  const [syncAll, first, later] = editors(base);
  first.edit(() => theirs).sync();
  later.edit(() => mine);
  return { draft: syncAll(), clashes: later.copy.clashes, notices: mergeNotices({ base, mine, theirs }) };
}

test("an extraction that crosses a colleague's edit leaves the outputs as that edit made them, or says so", () => {
  const stepIds = fc.nat(COUNT - 1).map((index) => `s${index}`);
  const mention = (document, id, chip) => configureStep(document, "", id, { prompt: promptOf(document, id) + chip });
  const EDITS = {
    wire: (document, from, to) => connectSteps(document, "", from, to),
    chip: (document, from, to) => mention(document, to, outputOf(from)),
    unwire: (document) => ({ ...document, edges: document.edges.slice(1) }),
    remove: (document, id) => removeSteps(document, "", new Set([id])),
    retitle: (document, id) => retitleStep(document, "", id, "Other"),
    step: (document, id) => ({
      ...document,
      nodes: [...document.nodes, ...graphOf([compose("n", outputOf(id))]).nodes],
    }),
    city: (document, id) => mention(document, id, at("city")),
    tone: (document, id) => configureParameter(mention(document, id, at("tone")), "", "tone", { default: "dry" }),
  };
  const edits = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), stepIds, stepIds);
  let compared = 0;
  fc.assert(
    fc.property(graphs, selections, edits, fc.boolean(), (base, ids, [kind, ...ends], isExtractionLate) => {
      const edited = EDITS[kind](base, ...ends);
      let extracted;
      try {
        extracted = extract(base, ...ids);
      } catch {
        return;
      }
      if (hasCycle(edited) || checkDocument(edited).length > checkDocument(base).length) return;
      const { draft, clashes, notices } = crossed(
        base,
        ...(isExtractionLate ? [edited, extracted] : [extracted, edited]),
      );
      if (notices.length > 0) return;
      expect([clashes, outputsOf(draft)]).toEqual([[], outputsOf(edited)]);
      compared++;
    }),
    { ...SEEDED, numRuns: 500 },
  );
  expect(compared).toBeGreaterThan(50);
});

const PAIR = graphOf([compose("a", "A"), compose("b", "B")]);

test("an error edge that crosses an extraction starts at the call, and the later person is told", () => {
  const { draft, notices } = crossed(PAIR, connectOnError(PAIR, "", "a", "b"), extract(PAIR, "a"));
  expect(draft.edges).toEqual([{ from: "call", to: "b", on: "error" }]);
  expect(notices).toEqual([expect.stringMatching(/extraction of "New".*An error edge joins/)]);
});

test("whoever comes later is told of a wire that went with a deleted step", () => {
  const [wired, deleted] = [connectSteps(PAIR, "", "a", "b"), removeSteps(PAIR, "", new Set(["a"]))];
  expect([crossed(PAIR, wired, deleted).notices, crossed(PAIR, deleted, wired).notices]).toEqual([
    ['Someone else had just wired "a". Their wire went with it.'],
    ['Someone else took "a" away, and your wire went with it.'],
  ]);
});

test("an extraction is not undone once its call has a new wire", () => {
  const extracted = extract(PAIR, "a");
  expect(() => undoEdit(connectSteps(extracted, "", "call", "b"), pastEdit(PAIR, extracted))).toThrow(/wired since/);
});
