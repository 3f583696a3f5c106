import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUTPUT_CHIP } from "../../graph/case.ts";
import { parseDocument } from "../../graph/parse-document.ts";
import { signaturesOfToolList } from "../../signature/from-json-schema.ts";
import { readGraph } from "../../source/read-source.ts";
import { printChip } from "../../template/chip.ts";
import {
  at,
  callStep,
  compose,
  fieldIn,
  fixedTo,
  generate,
  graphOf,
  inLoop,
  layerOf,
  outputOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
  toolChip,
} from "../../test-support/documents.ts";
import { exampleText } from "../../test-support/files.ts";
import { calling, Simulation, simulate } from "../../test-support/simulation.ts";
import { caseOfRun, isNeededForCase } from "./case-of-run.ts";

const OUTPUT = printChip(OUTPUT_CHIP);
const inputSchema = {
  type: "object",
  properties: {
    id: { type: "number" },
    amount: { type: "number" },
    account: { type: "string" },
    lines: { type: "array" },
  },
};
const { tools } = signaturesOfToolList(
  [
    { name: "refund", inputSchema },
    { name: "order", inputSchema, annotations: { readOnlyHint: true } },
  ],
  "shop",
);
const refunds = graphOf([generate("agent", `Use ${toolChip("shop/refund")}`)]);
const needsApproval = (tool) => [layerOf("team", { tools: { [tool]: { approval: true } } })];

function runCase(document, given, options = {}) {
  const [{ inputs, ...savedCase }] = parseDocument({ nodes: [], cases: [{ name: "case", ...given }] }).cases;
  const run = simulate(document, { tools, inputs, savedCase, ...options });
  const checks = run.ofType("step.finished").find(({ step }) => step.id === "")?.output[0].value.checks;
  return Object.assign(run, { checks, passed: checks?.map(({ passed }) => passed) });
}

describe("tools", () => {
  test("a write gives its stand-in, after the gate, and is not sent", () => {
    const run = runCase(
      refunds,
      {
        tools: { "shop/refund": "Refunded." },
        expect: [{ called: "shop/refund", times: 1, with: { account: "ours" } }],
      },
      {
        model: calling(["shop_refund", { amount: 5 }]),
        layers: [layerOf("team", rulesOf("shop/refund", { account: fixedTo("ours") }))],
      },
    );
    expect([run.output, run.passed, run.invoked]).toEqual(["Refunded.", [true], []]);
  });

  test("a write with no stand-in fails the run by name, and no error edge catches that", () => {
    const document = graphOf([callStep("pay", "shop/refund"), compose("sorry", "caught")], {
      edges: [{ from: "pay", to: "sorry", on: "error" }],
    });
    const run = runCase(document, {});
    expect(run.error.message).toContain("shop/refund may write, and the case has no stand-in");
    expect([run.invoked, run.ofType("call.sent"), run.output]).toEqual([[], [], undefined]);
  });

  test("a read with no stand-in is made, unless it rests on an approval that nobody gave", () => {
    const direct = graphOf([callStep("read", "shop/order")]);
    const nested = graphOf([callStep("outer", "#inner")], {
      graphs: { inner: scopeWith([callStep("read", "shop/order")], {}, { name: "inner" }) },
    });
    expect(runCase(direct, {}).invoked).toHaveLength(1);
    for (const [document, tool] of [
      [direct, "shop/order"],
      [nested, "inner"],
      [direct, `graph/${direct.name}`],
    ]) {
      const run = runCase(document, {}, { layers: needsApproval(tool) });
      expect([run.invoked, run.error.message]).toEqual([
        [],
        expect.stringContaining("shop/order needs a person's approval"),
      ]);
    }
  });

  test("stand-ins by arguments come first, in turn, and can be errors", () => {
    const document = graphOf([
      callStep(
        "each",
        "shop/order",
        { id: inLoop("item") },
        { each: { in: [1, 1, 1, 2, 3], concurrency: 1, onError: "continue" } },
      ),
    ]);
    const calls = [
      { tool: "shop/order", arguments: { id: 1 }, result: "first" },
      { tool: "shop/order", arguments: { id: 1 }, result: "second" },
      { tool: "shop/order", arguments: { id: 2 }, error: "Gone." },
    ];
    expect(runCase(document, { calls, tools: { "shop/*": "any" } }).json).toEqual([
      "first",
      "second",
      "second",
      { error: "Gone." },
      "any",
    ]);
  });
});

describe("people", () => {
  const asks = graphOf([stepOf("ask", "sure", `Go to ${at("city")}?`, { answer: { type: "boolean" } })]);

  test("the case answers parameters and questions, and no request is opened", () => {
    const run = runCase(asks, { answers: { city: "Oslo", sure: true } });
    expect([run.output, run.ofType("request.opened")]).toEqual(["true", []]);
  });

  test.each([
    [{ city: "Oslo" }, 'the case has no answer for "sure"'],
    [{ city: "Oslo", sure: "perhaps" }, "The case's answer does not fit"],
  ])("%j fails it", (answers, message) => expect(runCase(asks, { answers }).error.message).toContain(message));

  test("an approval counts as given, unless the case denies or edits the call", () => {
    const amounts = (answers) =>
      runCase(
        refunds,
        { answers, tools: { "shop/refund": "ok" }, expect: [{ called: "shop/refund" }] },
        { model: calling(["shop_refund", { amount: 80 }]), layers: needsApproval("shop/refund") },
      ).checks[0].detail;
    expect(amounts({})).toBe('It was called once: {"amount":80}.');
    expect(amounts({ "shop/refund": "deny" })).toBe("It was never called.");
    expect(amounts({ "shop/refund": { decision: "approve", arguments: { amount: 8 } } })).toBe(
      'It was called once: {"amount":8}.',
    );
  });
});

describe("expectations", () => {
  const atMost50 = { argument: "amount", is: "<=", to: 50 };
  test.each([
    [[30], { times: 1, with: atMost50 }, true],
    [[80], { times: 1, with: atMost50 }, false],
    [[30, 80], { times: 1, with: atMost50 }, false],
    [[30, 80], { times: 2, with: atMost50 }, false],
    [[30, 80], { with: atMost50 }, true],
    [[80], { times: 0, with: atMost50 }, true],
    [[80], { times: 0 }, false],
    [[undefined], { times: 0, with: atMost50 }, false],
  ])("refunds of %j meet %j: %s", (amounts, expected, passed) => {
    const model = calling(...amounts.map((amount) => ["shop_refund", { amount }]));
    expect(
      runCase(refunds, { tools: { "shop/refund": "ok" }, expect: [{ called: "shop/refund", ...expected }] }, { model })
        .passed,
    ).toEqual([passed]);
  });

  test("every item must fit what is wanted, and one is enough for what is forbidden", () => {
    const cheap = { argument: "/lines/*/price", is: "<", to: 10 };
    const run = runCase(
      refunds,
      {
        tools: { "shop/refund": "ok" },
        expect: [
          { called: "shop/refund", with: cheap },
          { called: "shop/refund", times: 0, with: cheap },
        ],
      },
      { model: calling(["shop_refund", { lines: [{ price: 1 }, { price: 99 }] }]) },
    );
    expect(run.passed).toEqual([false, false]);
  });

  test("conditions read the output and any step's field, and what is not there fails", () => {
    const run = runCase(
      graphOf([compose("data", '{"total": 12}'), compose("words", `Total ${fieldIn("data", "total")}`)]),
      {
        expect: [
          { value: '{{"type":"in","path":""}}', is: "contains", to: "total 12" },
          { value: fieldIn("data", "total"), is: ">", to: 20 },
          { value: outputOf("deleted"), is: "empty" },
          { value: fieldIn("data", "sum"), is: "empty" },
          { route: "words", took: "a" },
        ],
      },
    );
    expect(run.passed).toEqual([true, false, false, false, false]);
    expect(run.checks[0].expected).toBe('@Output contains "total 12"');
    expect(run.checks[1].detail).toBe("@data › total was 12.");
    expect(run.checks[2].detail).toContain('It mentions "deleted", which the graph does not have.');
  });

  test("neither a comparison with no chip, nor never behind a graph's stand-in, can pass", () => {
    const inner = scopeWith([callStep("pay", "shop/refund")], {}, { name: "inner" });
    const run = runCase(graphOf([callStep("outer", "#inner")], { graphs: { inner } }), {
      tools: { inner: "ok" },
      expect: [
        { value: "@Output", is: "!=", to: "ok" },
        { called: "shop/refund", times: 0 },
        { called: "shop/order", times: 0 },
      ],
    });
    expect(run.passed).toEqual([false, false, true]);
  });

  test("a judge's verdict is a model's, its tokens are not the graph's, and one that fails spoils no other", () => {
    const model = ({ offer, messages }) =>
      ({ other: "An answer.", fair: '{"reason": "It is rude.", "verdict": false}', mute: "Hmm." })[offer.model.model] ??
      new Error(messages[0].parts[0].text);
    const expected = [
      { judge: "Is it kind?", model: "fair" },
      { judge: "Is it?", model: "mute" },
      { value: OUTPUT, is: "=", to: "An answer." },
    ];
    const run = simulate(graphOf([generate("a", "Go")]), {
      model,
      savedCase: { name: "case", model: "other", expect: expected },
    });
    const { checks, tokens } = run.ofType("step.finished").at(-1).output[0].value;
    expect(checks).toMatchObject([
      { passed: false, detail: "It is rude.", judgedBy: "mock/fair" },
      { passed: false, detail: expect.stringContaining("The judge gave no verdict.") },
      { passed: true },
    ]);
    expect(tokens).toBe(2);
  });
});

test("restarted after any event, a case sends nothing and ends the same", () => {
  const { document } = readGraph(exampleText("refund-with-approval.json"));
  const [{ inputs, ...savedCase }] = document.cases;
  const options = { inputs, savedCase, model: calling(["refund", { amount: 25, reason: "Cracked" }]) };
  const whole = simulate(document, options);
  expect(whole.ofType("step.finished").at(-1).output[0].value.checks).toMatchObject([{ passed: true }]);
  for (let cut = 0; cut < whole.events.length; cut++) {
    const run = Object.assign(new Simulation(document, options), { events: whole.events.slice(0, cut) });
    expect(run.restart().settle().events.slice(-2)).toEqual(whole.events.slice(-2));
  }
});

test("a case that is saved from a run gives that run's output, with no call and no question", () => {
  const document = graphOf(
    [
      stepOf("ask", "note", at("city")),
      callStep(
        "each",
        "shop/refund",
        { id: inLoop("item") },
        { each: { in: at("ids"), onError: "continue", concurrency: 1 } },
      ),
    ],
    { metadata: { parameters: { ids: { type: "number", list: true } } } },
  );
  fc.assert(
    fc.property(
      fc.array(fc.nat(2), { maxLength: 5 }),
      fc.array(
        fc.oneof(fc.string(), fc.constant(new Error("No.")), fc.record({ n: fc.nat() }, { noNullPrototype: true })),
        { minLength: 5 },
      ),
      (ids, results) => {
        const left = [...results];
        const real = simulate(document, { tools, inputs: { ids }, tool: () => left.shift() })
          .fill({ city: "Oslo" })
          .fill({ answer: "Fine" });
        const { saved, notes } = caseOfRun("again", real.setup, real.events.filter(isNeededForCase));
        const again = runCase(document, saved);
        expect([again.output, again.invoked, notes]).toEqual([real.output, [], []]);
      },
    ),
    SEEDED,
  );
});
