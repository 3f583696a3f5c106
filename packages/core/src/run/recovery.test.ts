import fc from "fast-check";
import { expect, test } from "vitest";
import { textOf } from "../template/content.ts";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  layerOf,
  outputOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
  toolChip,
  toolWith,
} from "../test-support/documents.ts";
import { calling, Simulation, simulate } from "../test-support/simulation.ts";
import { eventKey } from "./events.ts";

const send = { ...toolWith({ to: { type: "string" }, key: { type: "string" } }), id: "mail/send" };
const team = (layer) => [layerOf("team", layer)];
test("a call that was admitted before a crash meets the rules as they are afterwards", () => {
  const run = new Simulation(graphOf([callStep("c", "mail/send")]), { tools: [send] });
  while (run.ofType("call.checked").length === 0) run.advance();
  run.layers = team(rulesOf("mail/send", {}, { enabled: false }));
  expect(run.restart().settle()).toMatchObject({ invoked: [], error: { message: "This tool is not available." } });
});

test("whenever a sibling fails, a write is sent once, under the rules of that moment, and is never called unknown", () => {
  const document = graphOf([generate("g", "x"), callStep("c", "mail/send")]);
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 30, maxLength: 30 }), (dice) => {
      const under = (value) => team(rulesOf("mail/send", { key: fixedTo(value) }));
      const run = new Simulation(document, { tools: [send], layers: under("old"), model: () => new Error("Boom.") });
      while (run.due.length > 0) run.advance(dice.pop() % run.due.length);
      const expected = run.invoked.length > 0 ? "old" : "new";
      Object.assign(run, { layers: under("new"), model: () => "fine" });
      expect(run.restart().settle()).toMatchObject({ open: [], invoked: [{ key: expected }], output: "fine\n\ndone" });
    }),
    SEEDED,
  );
});

test("a failed task tells the model no hidden value, and its open question still serves later steps", () => {
  const sub = scopeWith(
    [
      callStep("c", "mail/send"),
      generate("slow", "x"),
      stepOf("route", "r", outputOf("slow") + at("tenant")),
      compose("z", ""),
    ],
    { tenant: fixedTo("CANARY") },
    { edges: [{ from: "r", to: "z", route: "never" }] },
  );
  const model = (work) =>
    work.purpose === "plan"
      ? '{"todo":[{"task":"one"},{"task":"two"}]}'
      : textOf(work.messages.at(-1).parts ?? []).endsWith("one")
        ? [["sub", {}]]
        : "fine";
  const run = simulate(
    graphOf(
      [
        stepOf("plan", "p", toolChip("#sub"), { strategy: "sequential" }),
        compose("after", outputOf("p") + at("account")),
      ],
      { graphs: { sub } },
    ),
    { tools: [send], model, layers: team(rulesOf("mail/send", { key: { enabled: false, bind: "param:account" } })) },
  );
  expect(run.fill({ account: "A" }).output).toBe(
    'The task "one" failed: Its text matches none of its branches.\n\nfineA',
  );
  expect(JSON.stringify(run.turns)).not.toContain("CANARY");
});

test("over any graph, order of work and answers, and crashes: nothing is asked, finished or sent twice", () => {
  const steps = fc.array(
    fc.record({ kind: fc.nat(4), needs: fc.array(fc.nat(), { maxLength: 3 }), names: fc.subarray(["p", "q", "r"]) }),
    { minLength: 1, maxLength: 9 },
  );
  fc.assert(
    fc.property(steps, fc.array(fc.nat(99), { minLength: 20, maxLength: 60 }), (shapes, dice) => {
      const nodes = shapes.map(({ kind, needs, names }, index) => {
        const prompt = [
          ...names.map((name) => at(name)),
          ...(index > 0 ? needs.map((need) => outputOf(`s${need % index}`)) : []),
          ".",
        ].join("");
        const id = `s${index}`;
        return [
          compose(id, prompt),
          generate(id, prompt + toolChip("#sub")),
          stepOf("ask", id, prompt),
          stepOf("call", id, prompt, { tool: "mail/send", arguments: { to: id } }),
          stepOf("plan", id, prompt + toolChip("#sub")),
        ][kind];
      });
      const document = graphOf(nodes, { graphs: { sub: scopeWith([stepOf("ask", "inner", at("city"))]) } });
      const model = (work) =>
        work.purpose === "plan" ? '{"todo":[{"task":"a"},{"task":"b"}]}' : calling(["sub", { city: "x" }])(work);
      const drive = (roll) => {
        const run = new Simulation(document, { tools: [send], model });
        for (let moves = 0; run.output === undefined; moves++) {
          const die = roll(moves);
          if (die >= 85 && moves < 200) run.restart();
          const choice = die % (run.due.length + run.open.length);
          if (choice < run.due.length) run.advance(choice);
          else {
            const { request } = run.open[choice - run.due.length];
            run.answer(
              request.kind === "outcome"
                ? { decision: "retry" }
                : { values: Object.fromEntries(request.fields.map(({ name }) => [name, name])) },
              choice - run.due.length,
            );
          }
        }
        return run;
      };
      const run = drive((moves) => dice[moves % dice.length]);
      const repeats = (list) => list.length - new Set(list).size;
      expect(
        repeats(
          run
            .ofType("request.opened")
            .flatMap(({ request }) => (request.question ? [] : request.fields.map(({ name }) => name))),
        ),
      ).toBe(0);
      expect(repeats(run.events.map((event) => eventKey(event.type, event.at)))).toBe(0);
      expect(repeats(run.invoked.map(({ to }) => to))).toBe(0);
      expect(run.output).toBe(drive(() => 0).output);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});
