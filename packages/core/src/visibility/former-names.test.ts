import { expect, test } from "vitest";
import { planBatch } from "../batch/plan-batch.ts";
import { declareTools } from "../declaration/declare.ts";
import { breakingChanges } from "../edit/compare-versions.ts";
import { configureParameter, renameParameter } from "../edit/parameters.ts";
import { checkDocument } from "../graph/check-document.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import {
  at,
  callStep,
  compose,
  fixedTo,
  graphOf,
  layerOf,
  rulesOf,
  scopeWith,
  toolWith,
} from "../test-support/documents.ts";
import { simulate } from "../test-support/simulation.ts";
import { admitCall } from "./gate.ts";
import { resolveTool } from "./resolve.ts";

const before = graphOf([compose("a", at("account", "Account"))]);
const renamed = renameParameter(before, "", "account", "merchant", { isPublished: true });
const signature = scopeSignature(renamed, "");

test("callers and headings find a parameter by its former name, and nothing breaks", () => {
  expect(simulate(renamed, { inputs: { account: "x" } }).output).toBe("x");
  expect(() => simulate(renamed, { inputs: { account: "x", merchant: "y" } })).toThrow(/Unknown argument "account"/);
  expect(planBatch("ACCOUNT\nx", [{ ...signature.fields[0], title: "Other" }]).rows[0].inputs).toEqual({
    merchant: "x",
  });
  expect(breakingChanges(before, renamed)).toEqual([]);
  expect(renameParameter(before, "", "account", "merchant").formatVersion).toBe(1);
});

test.each(["graph/test", "graph/*"])("a parameter that %s hides stays hidden under both names", (key) => {
  const tool = resolveTool(signature, [layerOf("team", rulesOf(key, { account: fixedTo("ours") }))]);
  expect(JSON.stringify(declareTools([tool], { format: "mcp" }).declared)).not.toMatch(/account|merchant/);
  for (const name of ["account", "merchant"])
    expect(admitCall(tool, { by: "model", arguments: { [name]: "x" } })).toMatchObject({
      outcome: "rejected",
      hiddenAttempts: ["merchant"],
    });
  expect(admitCall(tool, { by: "model", arguments: {} }).effective).toEqual({ merchant: "ours" });
});

test("a binding to the former name gets the value", () => {
  const document = graphOf([compose("a", at("merchant")), callStep("b", "tool")], {
    parameters: { merchant: { formerNames: ["account"] } },
  });
  const layers = [layerOf("team", rulesOf("tool", { to: { enabled: false, bind: "param:account" } }))];
  const run = simulate(document, { tools: [toolWith({ to: { type: "string" } })], layers });
  expect(run.asked).toEqual([["merchant"]]);
  expect(run.fill({ merchant: "x" }).invoked).toEqual([{ to: "x" }]);
});

test("no other parameter may take a former name", () => {
  const taken = configureParameter(renamed, "", "account", { title: "New" });
  expect(checkDocument(taken)).toMatchObject([{ blocks: "run", message: expect.stringMatching(/former name/) }]);
});

test("a layer's enum holds for a list that a person is asked for", () => {
  const document = graphOf([compose("a", at("tags"))], { parameters: { tags: { list: true } } });
  const run = simulate(document, { layers: [layerOf("team", rulesOf("graph/test", { tags: { enum: ["a", "b"] } }))] });
  expect(() => run.fill({ tags: ["a", "z"] })).toThrow(/Item 2/);
  expect(() => run.fill({ tags: [] })).toThrow(/at least one/);
  expect(run.fill({ tags: ["b"] }).output).toBe('["b"]');
});

test("such a binding holds in a subgraph, and when a model starts the graph", () => {
  const scope = scopeWith([compose("a", at("merchant")), callStep("b", "tool")], {
    merchant: { formerNames: ["account"] },
  });
  const layer = rulesOf("tool", { to: { enabled: false, bind: "param:account" } });
  const tools = [toolWith({ to: { type: "string" } })];
  const calling = graphOf([callStep("c", "#sub", { merchant: "x" })], { graphs: { sub: scope } });
  expect(simulate(calling, { tools, layer }).invoked).toEqual([{ to: "x" }]);
  const options = {
    tools,
    layers: [layerOf("team", layer)],
    inputs: { merchant: "m" },
    modelNames: { merchant: "merchant" },
  };
  const run = simulate(graphOf(scope.nodes, scope.metadata), options).answer({ values: { merchant: "x" } });
  for (let moves = 0; run.due.length > 0 && moves < 50; moves++) run.advance();
  expect(run.invoked).toEqual([{ to: "x" }]);
});
