import { expect, test } from "vitest";
import { declareTools } from "../declaration/declare.ts";
import { withFormatVersion } from "../layer/layer-format.ts";
import { parseLayerText } from "../layer/layer-text.ts";
import { rulesForLostParameters, settleOrphanedRule } from "../policy/drifted-rules.ts";
import { signaturesOfToolList } from "../signature/from-json-schema.ts";
import { compose, fixedTo, graphOf, layerOf, ruled, rulesOf, toolWith } from "../test-support/documents.ts";
import { approvalOf } from "./approval.ts";
import { checkLayer } from "./check-layer.ts";
import { explainTool } from "./explain.ts";
import { admitCall } from "./gate.ts";
import { resolveTool } from "./resolve.ts";
import { visibleSchema } from "./visible-schema.ts";

const [text, number] = [{ type: "string" }, { type: "number" }];
const admit = (tool, sent, bindings) => admitCall(tool, { arguments: sent, by: "model" }, bindings);
const refund = toolWith({
  amount: number,
  to: text,
  lines: { type: "array", items: { type: "object", properties: { price: number } } },
});
const over = (argument, to) => ({ argument, is: ">", to });
const under = (...rules) =>
  resolveTool(
    refund,
    rules.map((rule, index) => layerOf("context", { tools: { tool: rule } }, `c${index}`)),
  );
const asks = (tool, sent) => approvalOf(tool, admit(tool, sent)).needed;

test("a condition is judged on the effective arguments, and one that cannot be decided asks", () => {
  const tool = under({ approval: over("amount", 50) });
  expect([{ amount: 50 }, { amount: 50.01 }, {}].map((sent) => asks(tool, sent))).toEqual([false, true, true]);
  expect(approvalOf(tool, admit(tool, {})).reason).toMatch(/amount > 50, which cannot be told/);
  expect(asks(under({ approval: over("amount", 50), parameters: { amount: fixedTo(90) } }), {})).toBe(true);
  expect(admit(tool, { amount: 1, Amount: 9000 }).outcome).toBe("rejected");
  const lines = under({ approval: over("/lines/*/price", 5) });
  expect([[], [{ price: 1 }], [{ price: 1 }, { price: 6 }]].map((items) => asks(lines, { lines: items }))).toEqual([
    false,
    false,
    true,
  ]);
  expect(admit(lines, { lines: [{ price: 1, Price: 6 }] }).outcome).toBe("rejected");
});

test("of several layers' conditions any one asks; only a `false` that no lock refuses lifts them", () => {
  const [big, abroad] = [{ approval: over("amount", 50) }, { approval: { argument: "to", is: "!=", to: "home" } }];
  const calls = [
    { amount: 1, to: "home" },
    { amount: 99, to: "home" },
    { amount: 1, to: "away" },
  ];
  const askedUnder = (...rules) => calls.map((sent) => asks(under(...rules), sent));
  expect(askedUnder(big, abroad)).toEqual([false, true, true]);
  expect(askedUnder({ ...big, locked: true }, abroad)).toEqual([false, true, true]);
  expect(askedUnder(big, abroad, { approval: false })).toEqual([false, false, false]);
  expect(askedUnder({ ...big, locked: true }, { approval: true }, { approval: false })).toEqual([true, true, true]);
  expect(askedUnder({ approval: true }, big)).toEqual([true, true, true]);
  expect(explainTool(under({ approval: true }, big)).warnings[0]).toMatch(/has no effect under that of context "c0"/);
});

test.each([
  [{ approval: over("amout", 1) }, /Did you mean "amount"/],
  [{ approval: over("amount", "many") }, /number/],
  [{ approval: { argument: "amount", is: ">" } }, /Say what to compare/],
  [{ approval: { any: [] } }, /Add a comparison/],
  [{ parameters: { amount: { pattern: "a" } } }, /is not text/],
  [{ parameters: { to: { maxItems: 1 } } }, /is not a list/],
  [{ parameters: { to: { under: [] } } }, /to nothing/],
  [{ parameters: { to: { under: ["/a"], default: "/b" } } }, /does not fit/],
])("%j is a mistake", (rule, message) => {
  expect(checkLayer([layerOf("team", { tools: { tool: rule } })], [refund]).errors[0].message).toMatch(message);
});

test.each([
  ['approval = {value = "amount", is = ">", to = 1}', /Unknown key "value"/],
  ['approval = "yes"', /true, false, or a condition/],
  ['rename = "two words"', /letters from A to Z/],
  ['parameters.a.pattern = "(?=a)"', /no lookaround/],
  ['parameters.a.under = "/srv"', /Give a list/],
  ['parameters.a.under = ["/srv/../.."]', /Give a folder/],
])("%s cannot be read", (line, message) => expect(() => parseLayerText(`[tools.t]\n${line}`)).toThrow(message));

test("a renamed argument does not slip out of a pattern's condition", () => {
  const layer = { tools: { "bank/*": { approval: over("amount", 50) } } };
  const [orphan] = rulesForLostParameters([layerOf("team", layer)], "bank/pay", ["amount"]);
  expect(settleOrphanedRule(layer, "bank/pay", orphan, "total").tools["bank/pay"]).toEqual({
    approval: over("total", 50),
  });
});

test("every layer's text and list limits hold together, and a list's items are narrowed one by one", () => {
  const tool = ruled(
    toolWith({ repo: text, paths: { type: "array", items: text } }),
    { repo: { pattern: "^sandbox-", maxLength: 12 }, paths: { under: ["/srv"], maxItems: 2 } },
    { repo: { pattern: "\\d$", maxLength: 99 }, paths: { under: ["/srv/pub", "/etc"] } },
  );
  const good = { repo: "sandbox-😀😀😀1", paths: ["/srv/pub/a"] };
  expect(admit(tool, good).outcome).toBe("admitted");
  for (const bad of [
    { repo: "live-1" },
    { repo: "sandbox-a" },
    { repo: "sandbox-12345" },
    { paths: [] },
    { paths: ["/srv/pub", "/etc/a"] },
    { paths: Array(3).fill("/srv/pub") },
  ])
    expect(admit(tool, { ...good, ...bad }).message, JSON.stringify(bad)).toMatch(/^Invalid arguments/);
  expect(visibleSchema(tool).properties).toMatchObject({
    repo: { maxLength: 12, pattern: "\\d$", description: "It must match ^sandbox-." },
    paths: { maxItems: 2, items: { description: 'It must be inside "/srv/pub".' } },
  });
  expect(explainTool(tool).warnings).toEqual([
    expect.stringMatching(
      /"maxLength" of "repo" in context "c1" has no effect under that of context "c0", which is 12/,
    ),
    expect.stringMatching(/"under" of "paths" in context "c1" has no effect beyond/),
    expect.stringMatching(/cannot see links on the tool's disk/),
  ]);
});

test("a value that is too long to check against its pattern is rejected", () => {
  const tool = ruled(toolWith({ q: text }), { q: { pattern: "^[a-z]{0,900}" } });
  expect(admit(tool, { q: "a".repeat(5000) }).message).toMatch(/too long to be checked/);
});

test("a pattern with more literal characters applies later, and a renamed tool has that name in every format", () => {
  const names = ["delete_user", "delete_old_notes", "read_notes", "undelete_user"];
  const { tools } = signaturesOfToolList(
    names.map((name) => ({ name, inputSchema: { type: "object" } })),
    "memory",
  );
  const rules = {
    "memory/delete_*_notes": { enabled: true },
    "memory/delete_*": { enabled: false },
    "memory/*": { enabled: true },
    "memory/read_notes": { rename: "recall" },
  };
  const resolved = tools.map((tool) => resolveTool(tool, [layerOf("team", { tools: rules })]));
  for (const format of ["openai", "mcp"])
    expect(declareTools(resolved, { format }).declared.map(({ name }) => name)).toEqual([
      "memory_delete_old_notes",
      "recall",
      "memory_undelete_user",
    ]);
  const errorsOf = (given) =>
    checkLayer([layerOf("team", { tools: given })], tools).errors.map(({ message }) => message);
  expect(errorsOf({ "memory/drop_*": { enabled: false } })).toEqual(['No tool matches "memory/drop_*".']);
  expect(errorsOf({ "memory/*": { rename: "a" } })).toEqual(["Only one tool can have a name. Give its id."]);
  expect(errorsOf({ "memory/read_notes": { rename: "a" }, "memory/delete_user": { rename: "a" } })).toEqual([
    "memory/read_notes has this name already.",
  ]);
});

test("a time binding is a date in the run's zone, and in UTC if it has none", () => {
  const tool = ruled(toolWith({ day: text }), { day: { enabled: false, bind: "time:yesterday" } });
  const now = new Date("2027-01-01T02:00:00Z");
  expect([undefined, "America/New_York"].map((timeZone) => admit(tool, {}, { now, timeZone }).effective.day)).toEqual([
    "2026-12-31",
    "2026-12-30",
  ]);
});

test.each([
  [rulesOf("up/*", { a: fixedTo(1) }, { approval: true }), 1],
  [rulesOf("up/a*", {}), 2],
  [rulesOf("t", { "/a/b": fixedTo(1) }), 2],
  [rulesOf("t", { a: { maxItems: 1 } }), 2],
  [rulesOf("t", { a: { bind: "time:today" } }), 2],
  [rulesOf("t", {}, { rename: "u" }), 2],
  [rulesOf("t", {}, { approval: over("a", 1) }), 2],
])("%j is of format %i, and so is a graph that has it", (layer, version) => {
  expect(withFormatVersion({ ...layer, formatVersion: 2 }).formatVersion ?? 1).toBe(version);
  expect(graphOf([compose("a", "x")], { layer }).formatVersion).toBe(version);
});

test("a condition sees the tool's own default, and each item of a list", () => {
  const signature = toolWith({ force: { type: "boolean", default: true }, to: { type: "array", items: text } });
  const asksWhen = (approval, sent) =>
    asks(resolveTool(signature, [layerOf("team", { tools: { tool: { approval } } })]), sent);
  expect([{}, { force: false }].map((sent) => asksWhen({ argument: "force", is: "=", to: true }, sent))).toEqual([
    true,
    false,
  ]);
  for (const condition of [
    { is: "=", to: "a@example.org" },
    { is: "contains", to: ".org" },
  ])
    expect(
      [["b@example.com"], ["b@example.com", "a@example.org"]].map((to) =>
        asksWhen({ argument: "to", ...condition }, { to }),
      ),
    ).toEqual([false, true]);
});

test("a condition that leaving its argument out would escape says so", () => {
  const approval = { argument: "to", is: "=", to: "abroad" };
  expect(explainTool(under({ approval })).warnings).toEqual([
    expect.stringMatching(/leaves "to" out needs no approval/),
  ]);
  expect(explainTool(under({ approval: { any: [approval, { argument: "to", is: "empty" }] } })).warnings).toEqual([]);
  expect(explainTool(under({ approval, parameters: { to: { default: "home" } } })).warnings).toEqual([]);
});
