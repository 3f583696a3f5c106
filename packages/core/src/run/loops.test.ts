import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDocument } from "../graph/check-document.ts";
import { isSerious } from "../graph/problems.ts";
import {
  at,
  build,
  callStep,
  compose,
  fieldIn,
  generate,
  graphOf,
  inLoop,
  layerOf,
  outputOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
  toolWith,
} from "../test-support/documents.ts";
import { Simulation, simulate } from "../test-support/simulation.ts";
import { buildTrace } from "./trace.ts";

const ITEM = inLoop("item");
const tools = [toolWith({ n: {} })];
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
const sending = (list, each = {}) => callStep("send", "tool", { n: ITEM }, { each: { in: list, ...each } });
const sent = (run) => run.invoked.map(({ n }) => n);
const traceOf = (run) =>
  buildTrace(
    [],
    run.events.map((event, seq) => ({ seq, time: 1, event })),
    "succeeded",
  ).steps;
const failingOn =
  (bad) =>
  ({ n }) =>
    bad.includes(n) ? new Error(`No ${n}.`) : n;

test("results keep the order of the input and are not flattened, whatever order the items finish in", () => {
  const tool = ({ n }) => [n, n];
  const run = new Simulation(graphOf([sending(upTo(20), { concurrency: 8 })]), { tools, tool });
  let mostAtOnce = 0;
  while (run.due.length > 0) {
    const other = run.due.findIndex(({ kind }) => kind !== "invoke");
    if (other < 0) mostAtOnce = Math.max(mostAtOnce, run.due.length);
    run.advance(other < 0 ? run.due.length - 1 : other);
  }
  expect(mostAtOnce).toBe(8);
  expect(sent(run)).not.toEqual(upTo(20));
  expect(run.json).toEqual(upTo(20).map((n) => [n, n]));
  expect(simulate(graphOf([sending(upTo(20), { concurrency: 1 })]), { tools, tool }).output).toBe(run.output);
});

test("two lists side by side, one with a list inside, show each item once under its own step", () => {
  const inner = scopeWith([build("in", `${at("row")}${ITEM}`, { each: { in: ["x", "y"] } })]);
  const nodes = [
    callStep("outer", "#inner", { row: ITEM }, { each: { in: ["a", "b"] } }),
    build("beside", inLoop("number"), { each: { in: [7, 8, 9] } }),
  ];
  const run = simulate(graphOf(nodes, { graphs: { inner } }));
  expect(run.output).toBe('[["ax","ay"],["bx","by"]]\n\n[1,2,3]');
  const [outer, beside] = traceOf(run).toSorted((one, other) => one.at.localeCompare(other.at));
  const titles = ({ children }) => children.map(({ title }) => title);
  expect([titles(outer), titles(beside)]).toEqual([
    ["Item 1", "Item 2"],
    ["Item 1", "Item 2", "Item 3"],
  ]);
  expect(outer.children.map((item) => titles(item.children[0].children[0]))).toEqual([
    ["Item 1", "Item 2"],
    ["Item 1", "Item 2"],
  ]);
});

test("an empty list gives an empty list, and what is no list or too long fails before any item runs", () => {
  const over = (value) =>
    simulate(graphOf([sending(at("l"))], { parameters: { l: { type: "any" } } }), { tools, inputs: { l: value } });
  expect(over([]).json).toEqual([]);
  expect(sent(over("[1, 2]"))).toEqual([1, 2]);
  expect(over({ lines: [] }).error.message).toBe('"l" is not a list. Its fields are: "lines".');
  expect(over(upTo(10_001))).toMatchObject({
    invoked: [],
    error: { message: expect.stringMatching(/at most 10,000/) },
  });
});

test("a parameter of the step is asked for once", () => {
  const run = simulate(graphOf([build("a", `${at("word")}${ITEM}`, { each: { in: [1, 2] } })]));
  expect(run.asked).toEqual([["word"]]);
  expect(run.fill({ word: "w" }).json).toEqual(["w1", "w2"]);
});

test("each item passes the gate, and one that waits for a person lets the rest go on", () => {
  const layers = [layerOf("team", rulesOf("tool", {}, { approval: true }))];
  const run = simulate(graphOf([sending([1, 2, 3], { concurrency: 1 })]), { tools, layers });
  expect(run.open.map(({ request }) => request.step)).toEqual(["send (item 1)", "send (item 2)", "send (item 3)"]);
  run.answer({ decision: "approve" }, 2).settle().restart();
  expect(sent(run)).toEqual([3]);
  run.answer({ decision: "approve" }).answer({ decision: "approve" });
  while (!run.due.some(({ kind }) => kind === "invoke")) run.advance();
  expect(run.due).toHaveLength(1);
  expect(run.settle().json).toHaveLength(3);
});

test("a value that a layer asks of a person is asked for each item, without holding the others up", () => {
  const layers = [layerOf("team", rulesOf("tool", { n: { enabled: false, bind: "ask" } }))];
  const nodes = [callStep("send", "tool", {}, { each: { in: [1, 2], concurrency: 1 } })];
  expect(simulate(graphOf(nodes), { tools, layers }).asked).toEqual([["n"], ["n"]]);
});

test("a failed item is named, and a retry sends no finished one again", () => {
  const run = simulate(graphOf([sending(upTo(4), { concurrency: 1 })]), { tools, tool: failingOn([3]) });
  expect(run.error).toMatchObject({ step: "send", message: "In item 3: No 3." });
  run.tool = failingOn([]);
  expect(run.restart().settle().json).toEqual([1, 2, 3, 4]);
  expect(sent(run)).toEqual([1, 2, 3, 3, 4]);
});

test("with onError continue, a failed item leaves its error in its place", () => {
  const run = simulate(graphOf([sending(upTo(3), { onError: "continue" })]), { tools, tool: failingOn([2]) });
  expect(run.json).toEqual([1, { error: "No 2." }, 3]);
  const [step] = traceOf(run);
  expect([step.status, step.warnings, step.children.map(({ status }) => status)]).toEqual([
    "succeeded",
    [expect.stringMatching(/^1 of 3 items failed/)],
    ["succeeded", "failed", "succeeded"],
  ]);
});

const until = (to) => ({ value: inLoop("last"), is: "contains", to });
const growing = (repeat) => graphOf([build("a", `${inLoop("last")}<${inLoop("number")}>`, { repeat })]);

test("a step repeats on its last round until the condition holds", () => {
  const run = simulate(growing({ until: until("3"), max: 5 }));
  expect(run.output).toBe("<1><2><3>");
  expect(traceOf(run)[0].children.map(({ title, compared }) => [title, compared[0].holds])).toEqual([
    ["Round 1", false],
    ["Round 2", false],
    ["Round 3", true],
  ]);
});

test("at its maximum it fails or goes on with a warning, and no retry takes it past 100 rounds", () => {
  expect(simulate(growing({ until: until("9"), max: 2, atMax: "continue" })).output).toBe("<1><2>");
  const run = simulate(growing({ until: until("3"), max: 2 }));
  expect(run.error.message).toBe("Its condition did not hold after 2 rounds.");
  expect(run.restart().settle().output).toBe("<1><2><3>");
  const endless = simulate(growing({ until: until("x"), max: 60 }))
    .restart()
    .settle()
    .restart()
    .settle();
  expect(endless.ofType("step.finished")).toHaveLength(100);
  expect(() => growing({ until: until("x"), max: 101 })).toThrow(/at most 100/);
});

test("a loop's mistakes are found before it runs", () => {
  const messages = (...nodes) =>
    checkDocument(graphOf(nodes))
      .map(({ message }) => message)
      .join();
  expect(messages(compose("a", ITEM))).toMatch(/"Item", and does not repeat/);
  expect(messages(build("a", 1, { each: { in: "one, two" } }))).toMatch(/one chip that is a list/);
  expect(messages(build("n", { n: 1 }), build("a", 1, { each: { in: fieldIn("n", "n") } }))).toMatch(/is not a list/);
  expect(messages(build("a", 1, { each: { in: [] }, repeat: { until: until("x") } }))).toMatch(
    /both a list and rounds/,
  );
});

const onError = (from, to) => ({ from, to, on: "error" });
const call = (id, n) => callStep(id, "tool", { n });

test("an error edge is taken in place of the step's other edges and chips, and gets its message", () => {
  const nodes = [
    call("a", at("n")),
    compose("next", `ok ${outputOf("a")}`),
    compose("handle", `bad ${fieldIn("a", "message")}`),
  ];
  const outputFor = (n, some = nodes) =>
    simulate(graphOf(some, { edges: [onError("a", "handle")] }), { tools, tool: failingOn(["2"]), inputs: { n } })
      .output;
  expect([outputFor("1"), outputFor("2")]).toEqual(["ok 1", "bad No 2."]);
  const alone = [nodes[0], nodes[2]];
  expect([outputFor("1", alone), outputFor("2", alone)]).toEqual(["1", "bad No 2."]);
});

test("a step that handles two others runs if either fails", () => {
  const document = graphOf(
    [call("a", 1), call("b", 2), compose("handle", `${fieldIn("a", "message")}${fieldIn("b", "message")}`)],
    {
      edges: [onError("a", "handle"), onError("b", "handle")],
    },
  );
  const outputs = [[], [1], [2]].map((bad) => simulate(document, { tools, tool: failingOn(bad) }).output);
  expect(outputs).toEqual(["1\n\n2", "2\n\nNo 1.", "1\n\nNo 2."]);
});

const guarded = (step, rest = {}) =>
  graphOf([step, compose("handle", "handled")], { edges: [onError(step.id, "handle")], ...rest });

test("an error edge catches neither a spent budget nor a limit", () => {
  const thinking = generate("a", "x", { repeat: { until: until("never"), max: 9 } });
  expect(simulate(guarded(thinking)).output).toBe("handled");
  expect(simulate(guarded(thinking), { tokenBudget: 3 }).error.message).toMatch(/budget/);
  const long = compose("a", at("t").repeat(3));
  expect(simulate(guarded(long), { inputs: { t: "x".repeat(1_000_000) } }).error.message).toMatch(/limit for one text/);
  const graphs = { self: scopeWith([callStep("again", "#self")]) };
  expect(simulate(guarded(callStep("a", "#self"), { graphs })).error.message).toMatch(/levels deep/);
});

test("a failure is caught only once the writes beside it are known, and not at all if one is lost", () => {
  const start = () => {
    const run = new Simulation(guarded(sending([1, 2])), { tools, tool: failingOn([2]) });
    const isSlow = (work) => work.kind === "invoke" && work.arguments.n === 1;
    while (!run.due.every(isSlow)) run.advance(run.due.findIndex((work) => !isSlow(work)));
    return run;
  };
  const run = start();
  expect(run.output).toBeUndefined();
  expect(run.settle().output).toBe("handled");
  const lost = start().restart().settle();
  expect([lost.output, lost.error.message]).toEqual([undefined, "In item 2: No 2."]);
  lost.tool = failingOn([]);
  expect(lost.restart().settle().open[0].request.kind).toBe("outcome");
});

test("the fallback takes over a conversation, and no tool is called again", () => {
  const model = ({ offer, messages }) => {
    if (offer.model.model === "spare") return `spare saw ${messages.length}`;
    return messages.length === 1 ? [["tool", { n: 1 }]] : new Error("Overloaded.");
  };
  const run = simulate(
    graphOf([generate("a", '{{"type":"tool","path":"tool"}}', { fallback: "spare", temperature: 0 })]),
    { tools, model },
  );
  expect([run.output, sent(run), run.turns.at(-1).settings]).toEqual(["spare saw 3", [1], { temperature: 0 }]);
  expect(traceOf(run)[0].warnings).toEqual(["The fallback, mock/spare, took over. mock/mock failed. Overloaded."]);
  const both = simulate(graphOf([generate("a", "x", { fallback: "spare" })]), { model: () => new Error("Down.") });
  expect([both.error.message, both.turns.length]).toEqual(["Down.", 2]);
});

test("lists, rounds and error edges give one result, and send each write once, under any order and any restarts", () => {
  const body = scopeWith(
    [call("write", at("n")), compose("handle", "caught")],
    { n: { type: "number" } },
    { edges: [onError("write", "handle")] },
  );
  const nodes = [
    callStep("all", "#body", { n: ITEM }, { each: { in: upTo(6), concurrency: 3 } }),
    callStep("again", "tool", { n: `r${inLoop("number")}` }, { repeat: { until: until("r3") } }),
    sending([7, 8, 9], { onError: "continue", concurrency: 2 }),
  ];
  const document = graphOf(nodes, { graphs: { body } });
  const options = { tools, tool: failingOn([2, 5, 8]) };
  const expected = simulate(document, options);
  expect(expected.output).toBe('[1,"caught",3,4,"caught",6]\n\nr3\n\n[7,{"error":"No 8."},9]');
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(40)), (moves) => {
      const run = new Simulation(document, options);
      while (run.due.length > 0 || run.open.length > 0) {
        const move = moves.next().value;
        if (run.due.length === 0) run.answer({ decision: "retry" });
        else if (move === 7) run.restart();
        else run.advance(move % run.due.length);
      }
      expect(run.output).toBe(expected.output);
      expect(sent(run).toSorted()).toEqual(sent(expected).toSorted());
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("a step for a failure runs if and only if that failure was caught, whatever else it mentions", () => {
  const nodes = [
    stepOf("route", "r", "no"),
    call("charge", 1),
    compose("other", "other"),
    call("refund", outputOf("r")),
  ];
  const edges = [
    { from: "r", to: "charge", route: "yes" },
    { from: "r", to: "other", route: "no" },
    onError("charge", "refund"),
  ];
  expect(simulate(graphOf(nodes, { edges }), { tools }).invoked).toEqual([]);
  const crossed = [
    call("a", 1),
    call("b", 2),
    compose("ha", fieldIn("b", "message")),
    compose("hb", fieldIn("a", "message")),
  ];
  const run = simulate(graphOf(crossed, { edges: [onError("a", "ha"), onError("b", "hb")] }), {
    tools,
    tool: failingOn([1, 2]),
  });
  expect(run.output).toBe("No 2.\n\nNo 1.");
});

const overBody = (nodes, each, rest = {}) =>
  graphOf([callStep("all", "#body", { n: ITEM }, { each })], {
    graphs: { body: scopeWith(nodes, { n: { type: "number" } }, rest) },
  });

test("a caught item keeps its cause, and leaves no flow or question behind", () => {
  const nodes = [stepOf("ask", "q", "Sure?"), call("write", at("n")), compose("after", outputOf("write"))];
  const run = simulate(overBody(nodes, { in: [1, 2], onError: "continue" }), { tools, tool: failingOn([1, 2]) });
  expect(run.json).toEqual([{ error: '"write" failed. No 1.' }, { error: '"write" failed. No 2.' }]);
  expect(run.state.scheduler.openFlows).toBe(0);
  expect(run.events.flatMap(({ withdrawn = [] }) => withdrawn)).toEqual(run.open.map((request) => request.at));
});

test("an item with two questions holds no place while one of them is open", () => {
  const layers = [layerOf("team", rulesOf("tool", {}, { approval: true }))];
  const run = simulate(overBody([call("a", at("n")), call("b", at("n"))], { in: [1, 2], concurrency: 1 }), {
    tools,
    layers,
  });
  for (const index of [0, 1, 1]) run.answer({ decision: "approve" }, index).settle();
  expect(sent(run)).toEqual([1, 2, 2]);
});

test("a guarded write that fails while the run has failed is caught at the retry, and not sent again", () => {
  const document = graphOf([call("other", 1), call("pay", 2), compose("handle", "handled")], {
    edges: [onError("pay", "handle")],
  });
  const run = new Simulation(document, { tools, tool: failingOn([1, 2]) });
  const isSlow = (work) => work.kind === "invoke" && work.arguments.n === 2;
  while (!run.due.every(isSlow)) run.advance(run.due.findIndex((work) => !isSlow(work)));
  run.settle().tool = failingOn([2]);
  expect([run.restart().settle().output, sent(run)]).toEqual(["1\n\nhandled", [1, 2, 1]]);
});

test("a written list that is too long to fill is refused whole", () => {
  const run = simulate(graphOf([sending([at("t"), at("t"), at("t"), "last"])]), {
    tools,
    inputs: { t: "x".repeat(900_000) },
  });
  expect([run.invoked, run.error.message]).toEqual([[], expect.stringMatching(/over 2 MB/)]);
});

test("the same holds if its failure was being stored just as the run failed", () => {
  const document = graphOf([call("other", 1), call("pay", 2), compose("handle", "handled")], {
    edges: [onError("pay", "handle")],
  });
  const run = simulate(document, { tools, tool: failingOn([1, 2]) });
  run.tool = failingOn([2]);
  expect([run.restart().settle().output, sent(run)]).toEqual(["1\n\nhandled", [1, 2, 1]]);
});

test("a step that reads a failure which cannot reach it is pointed out", () => {
  const nodes = [
    generate("a", "Hello"),
    compose("handle", fieldIn("a", "message")),
    compose("left", fieldIn("a", "message")),
  ];
  const flagged = (edges) =>
    checkDocument(graphOf(nodes, { edges }))
      .filter(isSerious)
      .map(({ stepId }) => stepId);
  expect([flagged([onError("a", "handle")]), flagged([])]).toEqual([["left"], ["handle", "left"]]);
});
