import { expect, test } from "vitest";
import { at, callStep, compose, fixedTo, graphOf, layerOf, rulesOf, toolWith } from "../test-support/documents.ts";
import { Simulation, simulate } from "../test-support/simulation.ts";
import { buildTrace } from "./trace.ts";

const send = { ...toolWith({ account: { type: "string" } }), id: "mail/send" };
const team = (...layers) => layers.map((layer) => layerOf("team", layer));
const greeting = graphOf([compose("a", at("name"))]);

test.each([
  ["a person", {}],
  ["a model", { modelNames: {} }],
])("a binding to a parameter takes the value that a layer fixed, when %s starts the run", (_who, options) => {
  const run = simulate(graphOf([compose("a", at("tenant")), callStep("c", "mail/send")]), {
    tools: [send],
    layers: team(
      rulesOf("graph/test", { tenant: fixedTo("acme") }),
      rulesOf("mail/send", { account: { enabled: false, bind: "param:tenant" } }),
    ),
    ...options,
  });
  expect(run).toMatchObject({ open: [], invoked: [{ account: "acme" }] });
});

test("a batch's row meets the rules as they are when it begins", () => {
  const begin = (layer) => {
    const run = new Simulation(greeting, {
      recheckStart: true,
      layers: team(rulesOf("graph/test", { name: fixedTo("old") })),
    });
    run.layers = team(layer);
    return run.settle();
  };
  const { output, events } = begin(rulesOf("graph/test", { name: fixedTo("new") }));
  const stored = events.map((event) => ({ event, time: 0 }));
  expect([output, buildTrace([], stored, "succeeded").steps[0]]).toMatchObject([
    "new",
    { title: "Start", call: { effective: { name: "new" } } },
  ]);
  expect(begin(rulesOf("graph/test", {}, { enabled: false })).error.message).toBe("This tool is not available.");
});

test("an unattended run waits for no optional parameter, even after an approval", () => {
  const run = simulate(graphOf([compose("a", `Hi${at("name")}`)], { parameters: { name: { required: false } } }), {
    unattended: true,
    layers: team(rulesOf("graph/test", {}, { approval: true })),
  });
  expect(run.answer({ decision: "approve" }).settle().output).toBe("Hi");
});

test("a caller who may not read the rules is not told which one refused the start", () => {
  const layers = [layerOf("context", rulesOf("graph/test", {}, { enabled: false }), "secret")];
  expect(() => simulate(greeting, { layers })).toThrow(/secret/);
  expect(() => simulate(greeting, { layers, hideRules: true })).toThrow(/^This tool is not available\.$/);
});
