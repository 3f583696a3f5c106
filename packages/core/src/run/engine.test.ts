import { expect, test } from "vitest";
import { checkDocument } from "../graph/check-document.ts";
import { refuseProblems } from "../graph/problems.ts";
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
  scopeWith,
  stepOf,
  toolChip,
  toolWith,
} from "../test-support/documents.ts";
import { calling, simulate } from "../test-support/simulation.ts";

const greeter = scopeWith([compose("hello", `Hello ${at("city")}`)]);
const send = { ...toolWith({ to: { type: "string" }, key: { type: "string" } }), id: "mail/send" };
const usesSend = graphOf([generate("g", toolChip("mail/send"))]);
const team = (layer) => [layerOf("team", layer)];
const approve = { decision: "approve" };

test("a step's missing parameters come in one form, in order of mention, when the step is about to run", () => {
  const run = simulate(
    graphOf([compose("a", at("z") + at("y") + at("given")), compose("b", outputOf("a") + at("z") + at("x"))], {
      parameters: { z: { sample: "never used" } },
    }),
    { inputs: { given: "" } },
  );
  expect(run.asked).toEqual([["z", "y"]]);
  expect(run.fill({ z: "Z", y: "Y" }).asked).toEqual([["x"]]);
  expect(run.fill({ x: "X" }).output).toBe("ZYZX");
});

test("steps side by side raise one question, and a branch not taken raises none", () => {
  const edges = [
    { from: "r", to: "yes", route: "yes" },
    { from: "r", to: "no", route: "*" },
  ];
  const run = simulate(
    graphOf(
      [
        compose("a", at("city")),
        compose("b", at("city")),
        stepOf("route", "r", "Yes"),
        compose("yes", "taken"),
        compose("no", at("never")),
        compose("after", outputOf("no")),
        compose("join", outputOf("yes") + outputOf("after")),
      ],
      { edges },
    ),
  );
  expect(run.asked).toEqual([["city"]]);
  expect(run.fill({ city: "Oslo" }).output).toBe("Oslo\n\nOslo\n\ntaken");
  expect(run.ofType("step.skipped").map(({ step }) => step.id)).toEqual(["no", "after"]);
});

test("0, false and empty text are values, and a skipped optional parameter is not asked again", () => {
  const parameters = { n: { type: "number", default: 0 }, b: { type: "boolean" }, note: { required: false } };
  const run = simulate(
    graphOf(
      [compose("a", `${at("n")} ${at("b")} [${at("note")}]`), compose("c", outputOf("a") + at("note") + at("b"))],
      { parameters },
    ),
  );
  expect(run.fill({ b: false }).output).toBe("0 false []false");
});

test("with onMissing fail, a required parameter is named and an optional one fills as nothing", () => {
  const document = graphOf([compose("a", `${at("city")}${at("note")}`)], { parameters: { note: { required: false } } });
  expect(simulate(document, { onMissing: "fail" }).error).toMatchObject({
    step: "a",
    message: 'No value was given for "city".',
  });
  expect(simulate(document, { onMissing: "fail", inputs: { city: "x" } }).output).toBe("x");
});

test("each call of a subgraph has its own values, and a model's omission asks nobody", () => {
  const run = simulate(graphOf([generate("g", at("city") + toolChip("#sub"))], { graphs: { sub: greeter } }), {
    inputs: { city: "Parent" },
    model: calling(["sub", { city: "A" }], ["sub", { city: "B" }], ["sub", {}]),
  });
  expect(run.output).toBe("Hello A | Hello B | Invalid arguments. city: A value is required.");
});

test("a call step's omission asks a person, and a subgraph with no parameters takes context", () => {
  expect(simulate(graphOf([callStep("c", "#sub")], { graphs: { sub: greeter } })).fill({ city: "Lima" }).output).toBe(
    "Hello Lima",
  );
  expect(
    simulate(graphOf([callStep("c", "#sub", { context: "said" })], { graphs: { sub: scopeWith([compose("s", "")]) } }))
      .output,
  ).toBe("said");
});

test("starting a graph passes the gate", () => {
  const layers = team(rulesOf("graph/test", { city: fixedTo("Oslo") }));
  expect(simulate(graphOf(greeter.nodes), { layers }).output).toBe("Hello Oslo");
  expect(() => simulate(graphOf(greeter.nodes), { layers, inputs: { city: "Oslo" } })).toThrow(
    /Unknown argument "city"/,
  );
});

test("an admin's binding never takes a value that a model supplied", () => {
  const document = graphOf([generate("g", toolChip("#sub"))], {
    graphs: { sub: scopeWith([compose("s", at("account")), callStep("c", "mail/send")]) },
  });
  const run = simulate(document, {
    tools: [send],
    layers: team(rulesOf("mail/send", { key: { enabled: false, bind: "param:account" } })),
    model: calling(["sub", { account: "model's" }]),
  });
  expect(run.fill({ account: "person's" }).invoked).toEqual([{ key: "person's" }]);
});

test("an edit at approval passes the gate again", () => {
  const run = simulate(usesSend, {
    tools: [send],
    layers: team(rulesOf("mail/send", { key: fixedTo("K") }, { approval: true })),
    model: calling(["mail_send", { to: "a" }]),
  });
  expect(run.open[0].request).toMatchObject({
    kind: "approval",
    effective: { to: "a", key: "K" },
    origins: { to: { from: "caller" }, key: { from: "default" } },
  });
  expect(() => run.answer({ ...approve, arguments: { key: "mine" } })).toThrow(/key/);
  expect(run.answer({ ...approve, arguments: { to: "b" } }).settle().invoked).toEqual([{ to: "b", key: "K" }]);
});

test("a call is shown again if the rules changed while it waited, and keeps no right that was taken away", () => {
  const under = (value, rest) => team(rulesOf("mail/send", { key: fixedTo(value) }, { approval: true, ...rest }));
  const run = simulate(usesSend, { tools: [send], layers: under("old"), model: calling(["mail_send", {}]) });
  run.layers = under("new");
  expect(run.answer(approve).settle().open[0].request).toMatchObject({
    effective: { key: "new" },
    notice: expect.stringContaining("changed"),
  });
  run.layers = under("new", { enabled: false });
  expect(run.answer(approve).settle()).toMatchObject({ invoked: [], output: "This tool is not available." });
  expect(run.turns[1].offer).toEqual(run.turns[0].offer);
});

test("a plan's failed task shows in its result, and tasks in order see the results before them", () => {
  const todo = ["one", "two", "three"].map((task) => ({ task, label: task }));
  const model = (work) => {
    const task = textOf(work.messages.at(-1).parts);
    return work.purpose === "plan"
      ? JSON.stringify({ todo })
      : task.endsWith("two")
        ? new Error("Boom.")
        : `${task} after ${work.messages.length - 2}`;
  };
  expect(simulate(graphOf([stepOf("plan", "p", "Go", { strategy: "sequential" })]), { model }).output).toBe(
    'Your task: one after 0\n\nThe task "two" failed: Boom.\n\nYour task: three after 2',
  );
});

test("an adaptive plan is revised after each task, and its planner is told only what is visible", () => {
  const plans = [["a", "dropped"], ["b"], []];
  const run = simulate(graphOf([stepOf("plan", "p", toolChip("mail/send"), { strategy: "adaptive" })]), {
    tools: [send],
    layers: team(rulesOf("mail/send", { key: fixedTo("K") })),
    model: (work) =>
      work.purpose === "answer"
        ? textOf(work.messages.at(-1).parts)
        : JSON.stringify({ todo: plans.shift().map((task) => ({ task })) }),
  });
  expect(run.output).toBe("Your task: a\n\nYour task: b");
  expect(run.turns[0].system).toContain('"to"');
  expect(run.turns[0].system).not.toContain('"key"');
});

test("JSON output is checked, and the model may mend it once", () => {
  const document = graphOf([
    generate("g", "x", { output: { type: "json", schema: { type: "object", required: ["a"] } } }),
  ]);
  const replies = ["{}", '```json\n{"a":1}\n```'];
  expect(simulate(document, { model: () => replies.shift() }).output).toBe('{"a":1}');
  expect(simulate(document, { model: () => "no" }).error.message).toMatch(/twice/);
});

test("rounds, depth and tokens each have a limit that is named", () => {
  expect(simulate(usesSend, { tools: [send], model: () => [["mail_send", {}]] }).error.message).toMatch(/25 rounds/);
  expect(simulate(usesSend, { tools: [send], tokenBudget: 4, model: () => [["mail_send", {}]] }).error.message).toMatch(
    /budget of 4 tokens/,
  );
  expect(
    simulate(graphOf([callStep("c", "#sub")], { graphs: { sub: scopeWith([callStep("again", "#sub")]) } })).error
      .detail,
  ).toMatch(/8 levels/);
});

test("an admin's binding cannot be left empty, even for an optional argument", () => {
  const options = {
    tools: [send],
    layers: team(rulesOf("mail/send", { key: { enabled: false, bind: "param:account" } })),
  };
  const document = graphOf([compose("a", at("account")), callStep("c", "mail/send")], {
    parameters: { account: { required: false } },
  });
  expect(simulate(document, options).fill({}).invoked).toEqual([]);
  expect(simulate(document, { ...options, onMissing: "fail" }).invoked).toEqual([]);
});

test("a person is asked for a binding once per call, and in a subgraph only when a step needs it", () => {
  const asks = { enabled: false, bind: "ask" };
  const direct = simulate(usesSend, {
    tools: [send],
    layers: team(rulesOf("mail/send", { key: asks, to: { enabled: false, bind: "caller:id" } })),
    model: calling(["mail_send", {}], ["mail_send", {}]),
  });
  expect(direct.fill({ key: "1" }).fill({ key: "2" }).invoked).toEqual([
    { key: "1", to: "u1" },
    { key: "2", to: "u1" },
  ]);
  const sub = scopeWith([stepOf("ask", "first", "?"), compose("then", outputOf("first") + at("city"))]);
  const nested = simulate(graphOf([callStep("c", "#sub")], { graphs: { sub } }), {
    layers: team(rulesOf("sub", { city: asks })),
  });
  expect([nested.asked, nested.fill({ answer: "a" }).asked]).toEqual([[["answer"]], [["city"]]]);
});

test("samples stand in only in a trial, and a text that doubles at each step meets its limit", () => {
  expect(
    simulate(graphOf(greeter.nodes, { parameters: { city: { sample: "Oslo" } } }), { useSamples: true }).output,
  ).toBe("Hello Oslo");
  const nodes = Array.from({ length: 60 }, (_, n) => compose(`s${n}`, n < 2 ? "x" : ""));
  const edges = nodes.slice(2).flatMap(({ id }, n) => [
    { from: `s${n}`, to: id },
    { from: `s${n + 1}`, to: id },
  ]);
  expect(simulate(graphOf(nodes, { edges })).error.message).toMatch(/over 2 MB/);
});

test("a cycle is refused on saving", () => {
  expect(() =>
    refuseProblems(checkDocument(graphOf([compose("a", outputOf("b")), compose("b", outputOf("a"))])), "save"),
  ).toThrow(/cycle: (a → b → a|b → a → b)/);
});
