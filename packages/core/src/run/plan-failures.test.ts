import { expect, test } from "vitest";
import { textOf } from "../template/content.ts";
import {
  callStep,
  generate,
  graphOf,
  layerOf,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
  toolWith,
} from "../test-support/documents.ts";
import { Simulation, simulate } from "../test-support/simulation.ts";

const send = { ...toolWith({}), id: "mail/send", title: "Send" };
const planning = (nodes) =>
  graphOf([stepOf("plan", "p", toolChip("#sub"), { strategy: "sequential" })], { graphs: { sub: scopeWith(nodes) } });

/** Plans two tasks, of which the second calls the subgraph. A step whose prompt is "boom" fails. */
function model(work) {
  if (work.purpose === "plan") return '{"todo":[{"task":"one"},{"task":"two"}]}';
  const text = textOf(work.messages.at(-1).parts ?? []);
  if (text === "boom") return new Error("Boom.");
  return text.endsWith("two") ? [["sub", {}]] : "fine";
}

/** Does all the work but writes, and fails the step "boom" last. */
function failMidway(options) {
  const run = new Simulation(planning([generate("g", "boom"), callStep("c", "mail/send")]), {
    tools: [send],
    model,
    ...options,
  });
  const isBoom = (work) => work.messages && model(work) instanceof Error;
  for (const wanted of [(work) => !isBoom(work), () => true]) {
    const next = () => run.due.findIndex((work) => work.kind !== "invoke" && wanted(work));
    while (next() >= 0) run.advance(next());
  }
  return run.settle();
}

test("a task that fails while its write is under way says that the write may have taken effect", () => {
  expect(failMidway().output).toMatch(/"two" failed: .* was sent and has no result\. It may have taken effect\.$/);
});

test("a task that fails while its write waits for approval says that it was not made", () => {
  const run = failMidway({ layers: [layerOf("team", rulesOf("mail/send", {}, { approval: true }))] });
  expect(run).toMatchObject({
    invoked: [],
    output: expect.stringMatching(/was waiting for approval, and was not made\.$/),
  });
});

test("a spent budget, or a value that may not be asked for, fails the run and not just a task", () => {
  expect(simulate(planning([generate("g", "x")]), { model, tokenBudget: 4 }).error.message).toMatch(
    /budget of 4 tokens/,
  );
  const asking = simulate(planning([stepOf("ask", "q", "Which?")]), { model, onMissing: "fail" });
  expect([asking.output, asking.error.fix]).toEqual([undefined, expect.stringContaining("onMissing")]);
});
