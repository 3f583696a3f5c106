import fc from "fast-check";
import { expect, test } from "vitest";
import { isSlotworkError } from "../common/errors.ts";
import { checkDocument } from "../graph/check-document.ts";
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
import { simulate } from "../test-support/simulation.ts";
import { copySteps, idsForPaste, pasteSteps } from "./clipboard.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { renameParameter } from "./parameters.ts";
import { removeSteps } from "./steps.ts";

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
    return run.output ?? run.error ?? run.asked;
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
