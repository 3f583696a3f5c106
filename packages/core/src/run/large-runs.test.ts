import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../common/limits.ts";
import { at, compose, generate, graphOf, outputOf, SEEDED } from "../test-support/documents.ts";
import { Simulation, simulate } from "../test-support/simulation.ts";
import { LARGE_VALUE, splitLargeValues, withValueAt } from "./large-values.ts";

const largeText = fc.string({ minLength: 1, unit: "binary" }).map((text) => text.repeat(LARGE_VALUE));
const value = fc.oneof(fc.jsonValue(), largeText, fc.record({ deep: fc.array(largeText, { maxLength: 2 }) }));
const byName = fc.dictionary(fc.constantFrom("a", "value", "tools", "values", "__proto__", "0"), value);
const event = fc.oneof(
  fc.record({ type: fc.constant("step.finished"), output: fc.array(fc.record({ value }), { maxLength: 3 }) }),
  fc.record({ type: fc.constant("request.answered"), answer: fc.record({ values: byName }) }),
  fc.record({ type: fc.constant("offer.made"), offer: fc.record({ tools: fc.array(value, { maxLength: 3 }) }) }),
);

test("an event that is stored apart from its large values comes back as it was", () => {
  fc.assert(
    fc.property(event, (whole) => {
      const { event: rest, values } = splitLargeValues(whole);
      const stored = JSON.parse(JSON.stringify(rest));
      const back = values.reduce((built, { path, json }) => withValueAt(built, path, JSON.parse(json)), stored);
      return JSON.stringify(back) === JSON.stringify(whole) && splitLargeValues(rest).values.length === 0;
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("a large value counts once, however many steps pass it on", () => {
  const text = "x".repeat(1_000_000);
  const chain = Array.from({ length: 50 }, (_, n) => compose(`s${n}`, n === 0 ? at("text") : outputOf(`s${n - 1}`)));
  const { state, output } = simulate(graphOf(chain), { inputs: { text } });
  expect([output === text, Math.floor(state.size.bytes / text.length)]).toEqual([true, 1]);
});

test("a run stops at its limit on events", () => {
  const run = new Simulation(graphOf([compose("a", "x"), compose("b", outputOf("a"))]));
  run.state.size.events = LIMITS.runEvents;
  expect(() => run.settle()).toThrow("It has stored more than 250,000 events, the limit for one run.");
});

test("a reply's stored verdict holds on replay, and its schema is not checked again", () => {
  const output = { type: "json", schema: { type: "number" } };
  const run = new Simulation(graphOf([generate("g", "x", { output })]), { model: () => '"no number"' });
  while (run.due[0].kind !== "model") run.advance();
  run.commit({ ...run.perform(run.due.shift()), jsonProblem: null });
  expect(run.restart().settle()).toMatchObject({ turns: { length: 1 }, error: undefined });
});

test("a run is no larger when it is replayed than when it was made", () => {
  const reply = JSON.stringify({ text: "x".repeat(LARGE_VALUE / 2) });
  const chain = Array.from({ length: 5 }, (_, n) => compose(`s${n}`, outputOf(n === 0 ? "g" : `s${n - 1}`)));
  const run = simulate(graphOf([generate("g", "x", { output: { type: "json" } }), ...chain]), { model: () => reply });
  expect(run.state.size.bytes).toBe(run.restart().state.size.bytes);
});
