import { describe, expect, test } from "vitest";
import { declaredSchema, declareTools } from "../declaration/declare.ts";
import { describeTools } from "../declaration/describe-tools.ts";
import { DECLARATION_FORMATS } from "../declaration/formats.ts";
import { readModelCall } from "../declaration/read-call.ts";
import { parseLayerText } from "../layer/layer-text.ts";
import { toolChanges } from "../signature/drift.ts";
import { fixedTo, layerOf, ruled, rulesOf, toolWith } from "../test-support/documents.ts";
import { danglingRefs } from "../test-support/provider-rules.ts";
import { checkLayer } from "./check-layer.ts";
import { explainTool } from "./explain.ts";
import { admitCall } from "./gate.ts";
import { resolveTool, whyUnavailable } from "./resolve.ts";
import { visibleSchema } from "./visible-schema.ts";

const text = { type: "string" };
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const FILTER = object({ owner: text, state: text });
const admit = (tool, sent, bindings) => admitCall(tool, { arguments: sent, by: "model" }, bindings);
const MODES = DECLARATION_FORMATS.flatMap((format) => [{ format }, { format, strict: true }]);

describe.each([
  ["in place", { filter: FILTER }],
  ["behind a reference", { filter: { $ref: "#/$defs/Filter" } }],
  ["in a nullable choice", { filter: { anyOf: [{ $ref: "#/$defs/Filter" }, { type: "null" }] } }],
  ["in one of two objects", { filter: { oneOf: [FILTER, object({ id: text }, { required: ["id"] })] } }],
  ["in a sum", { filter: { allOf: [object({ owner: text }), object({ state: text })] } }],
  ["beside an example", { filter: { ...FILTER, examples: [{ owner: "me" }], default: { owner: "me" } } }],
  ["in a branch of the root", {}, { anyOf: [{ properties: { filter: FILTER } }, { required: ["id"] }] }],
  [
    "in a condition of the root",
    { filter: FILTER },
    { not: { required: ["filter"], properties: { filter: object({ owner: { const: "x" } }) } } },
  ],
])("a fixed parameter %s", (_where, properties, rest = {}) => {
  const tool = ruled(toolWith(properties, { $defs: { Filter: FILTER }, ...rest }), {
    "/filter/owner": fixedTo("CANARY"),
  });

  test.each(MODES)("is nowhere in what a model is told, in %o", (mode) => {
    const [declared] = declareTools([tool], mode).declared;
    expect(JSON.stringify([declared, describeTools([declared.name], [{ tool, declared }])])).not.toMatch(
      /owner|CANARY/,
    );
    expect(danglingRefs(declaredSchema(declared.declaration))).toEqual([]);
  });

  test("is injected, also where its parent is left out or null", () => {
    expect(admit(tool, { filter: { state: "open" } })).toMatchObject({
      supplied: { filter: { state: "open" } },
      effective: { filter: { state: "open", owner: "CANARY" } },
      origins: { "/filter/owner": { from: "default" } },
    });
    const [declared] = declareTools([tool], { format: "openai" }).declared;
    for (const sent of [{}, { filter: null }])
      expect(admitCall(tool, readModelCall(tool, declared, sent)).effective).toEqual({ filter: { owner: "CANARY" } });
  });

  test("is rejected in the words for a key that never existed, however it is sent", () => {
    const never = admit(tool, { filter: { other: "x" } }).message;
    for (const owner of ["x", "CANARY", null])
      expect(admit(tool, { filter: { owner } })).toMatchObject({
        message: never.replace('"other"', '"owner"'),
        hiddenAttempts: ["/filter/owner"],
      });
    for (const filter of [{ Owner: "x" }, '{"owner":"x"}', [{ owner: "x" }]])
      expect(admit(tool, { filter }).outcome).toBe("rejected");
  });
});

test("a definition that two places share is changed only for the one that is ruled, and explain names the other", () => {
  const shared = { $ref: "#/$defs/Filter" };
  const tool = ruled(toolWith({ from: shared, to: shared }, { $defs: { Filter: FILTER } }), {
    "/from/owner": { enabled: false },
  });
  expect(visibleSchema(tool)).toMatchObject({ properties: { to: shared }, $defs: { Filter: FILTER } });
  expect(admit(tool, { to: { owner: "x" } }).outcome).toBe("admitted");
  expect(admit(tool, { from: { owner: "x" } }).outcome).toBe("rejected");
  expect(explainTool(tool).warnings).toEqual(['"/from/owner" is hidden, but the model can still set "/to/owner".']);
  const top = ruled(toolWith({ owner: text, filter: FILTER }), { owner: fixedTo("a") });
  expect(explainTool(top).warnings).toEqual(['"owner" is hidden, but the model can still set "/filter/owner".']);
});

test("a narrowed parameter is required with all that holds it, and in every item of a list", () => {
  const lines = { type: "array", items: object({ price: { type: "number" }, currency: text }) };
  const tool = ruled(toolWith({ order: object({ lines }) }), {
    "/order/lines/*/price": { maximum: 50 },
    "/order/lines/*/currency": fixedTo("EUR"),
  });
  const order = (...items) => ({ order: { lines: items } });
  for (const sent of [{}, { order: {} }, { order: null }, order(), order({}), order({ price: 1 }, { price: 51 })])
    expect(admit(tool, sent), JSON.stringify(sent)).toMatchObject({
      outcome: "rejected",
      message: expect.stringMatching(/^Invalid arguments/),
    });
  expect(admit(tool, order({ price: 1 }, { price: 50 })).effective).toEqual(
    order({ price: 1, currency: "EUR" }, { price: 50, currency: "EUR" }),
  );
  expect(admit(tool, order({ price: 1 }, { price: 1, currency: "USD" })).message).toMatch(
    /"currency" in order.lines\[1\]/,
  );
});

test("a nested name changes for the model alone", () => {
  const tool = ruled(toolWith({ filter: FILTER }), { "/filter/state": { rename: "status", enum: ["open"] } });
  expect(Object.keys(visibleSchema(tool).properties.filter.properties)).toEqual(["owner", "status"]);
  expect(admit(tool, { filter: { status: "open" } }).effective).toEqual({ filter: { state: "open" } });
  expect(admit(tool, { filter: { status: "shut" } }).message).toMatch(/filter.status: Expected one of/);
  expect(admit(tool, { filter: { state: "open" } }).outcome).toBe("rejected");
  expect(admitCall(tool, { arguments: { filter: { state: "open" } }, by: "step" }).outcome).toBe("admitted");
});

test("a nested binding is asked for or taken from the caller, and not asked where no item needs it", () => {
  const signature = toolWith({ filter: FILTER, lines: { type: "array", items: object({ by: text }) } });
  const tool = ruled(signature, {
    "/filter/owner": { enabled: false, bind: "caller:email" },
    "/lines/*/by": { enabled: false, bind: "ask" },
  });
  const bindings = { caller: { id: "1", email: "a@example.com" }, canAsk: true };
  expect(admit(tool, {}, bindings).effective).toEqual({ filter: { owner: "a@example.com" } });
  expect(admit(tool, { lines: [{}] }, bindings).needs).toMatchObject([
    { argument: "/lines/*/by", field: { type: "text" } },
  ]);
});

describe("a parent's value is no way round a rule inside it, nor the reverse", () => {
  const signature = toolWith({ filter: FILTER });
  const effectiveOf = (...layers) =>
    admit(
      resolveTool(
        signature,
        layers.map(([kind, rules], index) => layerOf(kind, rulesOf("tool", rules), `l${index}`)),
      ),
      {},
    ).effective;
  const theirs = { owner: "theirs", state: "open" };

  test.each([
    [
      [
        ["step", { filter: fixedTo(theirs) }],
        ["team", { "/filter/owner": fixedTo("acme") }],
      ],
      { owner: "acme", state: "open" },
    ],
    [
      [
        ["step", { filter: { default: theirs } }],
        ["team", { "/filter/owner": { enabled: false } }],
      ],
      { state: "open" },
    ],
    [
      [
        ["step", { "/filter/owner": fixedTo("theirs") }],
        ["team", { filter: fixedTo({ state: "open" }) }],
      ],
      { state: "open" },
    ],
    [
      [
        ["step", { "/filter/owner": { enabled: false } }],
        ["team", { filter: fixedTo({ owner: "acme" }) }],
      ],
      { owner: "acme" },
    ],
    [
      [
        ["team", { filter: { ...fixedTo({ owner: "acme" }), locked: true } }],
        ["context", { "/filter/owner": fixedTo("theirs") }],
      ],
      { owner: "acme" },
    ],
    [
      [
        ["team", { "/filter/owner": { ...fixedTo("acme"), locked: true } }],
        ["context", { filter: fixedTo(theirs) }],
      ],
      { owner: "acme", state: "open" },
    ],
  ])("%j", (layers, filter) => expect(effectiveOf(...layers)).toEqual({ filter }));

  test("a visible default shows nothing that is hidden inside it", () => {
    const tool = ruled(signature, { filter: { default: theirs }, "/filter/owner": fixedTo("acme") });
    expect(visibleSchema(tool).properties.filter.default).toEqual({ state: "open" });
  });
});

test("a top-level parameter of a pointer's very name comes first", () => {
  const tool = ruled(toolWith({ "/filter/owner": text, filter: FILTER }), { "/filter/owner": { enabled: false } });
  expect(admit(tool, { filter: { owner: "x" } }).outcome).toBe("admitted");
  expect(admit(tool, { "/filter/owner": "x" }).outcome).toBe("rejected");
});

test.each([
  [{ "filter.owner": { enabled: false } }, /Write "\/filter\/owner"/],
  [{ "/tags/0": { maxLength: 1 } }, /Write "\/tags\/\*"/],
  [{ "/filter/ownr": { enabled: false } }, /Did you mean "\/filter\/owner"/],
  [{ "/tags/*": { enabled: false } }, /can only be narrowed/],
  [{ "/filter/id": { enabled: false } }, /required and hidden/],
  [{ "/filter/owner": { maximum: 1 } }, /is not a number/],
  [{ filter: { enabled: false }, "/filter/owner": { enum: ["a"] } }, /required and hidden/],
  [{ filter: fixedTo({ id: "1", owner: "b" }), "/filter/owner": { enum: ["a"] } }, /does not fit/],
])("%j is a mistake", (rules, message) => {
  const signature = toolWith({
    filter: object({ id: text, owner: text }, { required: ["id"] }),
    tags: { type: "array", items: text },
  });
  expect(checkLayer([layerOf("team", rulesOf("tool", rules))], [signature]).errors[0].message).toMatch(message);
  expect(whyUnavailable(ruled(signature, rules))).toMatch(message);
});

test("an `enabled` that is written as in a schema gives the pointer to use", () => {
  expect(() => parseLayerText("[tools.t.parameters.lines.items.properties.price]\nenabled = false")).toThrow(
    '"/lines/*/price"',
  );
});

test("a nested rename upstream holds the tool back, but only if a rule reaches that deep", () => {
  const listing = (key) => [{ name: "t", inputSchema: object({ q: text, filter: object({ [key]: text }) }) }];
  const changeUnder = (rules) => toolChanges("up", listing("owner"), listing("org"), [], [rulesOf("up/*", rules)])[0];
  expect(changeUnder({ "/filter/owner": fixedTo("a") })).toMatchObject({
    held: true,
    lost: ["/filter/owner"],
    gained: ["/filter/org"],
  });
  expect(changeUnder({ q: fixedTo("a") })).toMatchObject({ held: false, servedAsBefore: true });
});

test("a layer's value loses no key in silence when a rule closes the object around it", () => {
  const layers = [
    layerOf("run", rulesOf("tool", { "/filter/state": { description: "x" } })),
    layerOf("team", rulesOf("tool", { filter: fixedTo({ state: "open", tenant: "acme" }) })),
  ];
  const signature = toolWith({ filter: FILTER });
  for (const stack of [layers, layers.toReversed()])
    expect(checkLayer(stack, [signature]).errors[0].message).toMatch(/tenant: This key is not allowed/);
  expect(admit(resolveTool(signature, layers), {}).outcome).toBe("rejected");
  const bound = ruled(signature, { filter: { enabled: false, bind: "ask" }, "/filter/owner": fixedTo("acme") });
  expect(admit(bound, {}, { lookUp: () => ({ value: { Owner: "x" } }) }).outcome).toBe("rejected");
});

test("of a visible default and its parent's value the later holds, unless the earlier is locked", () => {
  const [inner, outer] = [{ "/filter/owner": { default: "inner" } }, { filter: fixedTo({ owner: "outer" }) }];
  const locked = { "/filter/owner": { default: "inner", locked: true } };
  const ownerUnder = (stack) => admit(ruled(toolWith({ filter: FILTER }), ...stack), {}).effective.filter.owner;
  expect(
    [
      [inner, outer],
      [outer, inner],
      [locked, outer],
    ].map(ownerUnder),
  ).toEqual(["outer", "inner", "inner"]);
});

test("a hidden key does not get through a list of anything, and a parameter named * is injected", () => {
  const tool = ruled(toolWith({ filter: { anyOf: [FILTER, { type: "array" }] }, "*": text }), {
    "/filter/owner": { enabled: false },
    "*": fixedTo("a"),
  });
  expect(admit(tool, { filter: [{ owner: "x" }] }).outcome).toBe("rejected");
  expect(admit(tool, {}).effective).toEqual({ "*": "a" });
});

test("a deep pointer through choices that recur does not multiply the declaration", () => {
  const next = { $ref: "#/$defs/Node" };
  const Node = { anyOf: [..."abcdef"].map((kind) => object({ [kind]: text, owner: text, next })) };
  const tool = ruled(toolWith({ next }, { $defs: { Node } }), { [`${"/next".repeat(6)}/owner`]: { enabled: false } });
  expect(JSON.stringify(visibleSchema(tool)).length).toBeLessThan(150_000);
  const nest = (depth) => (depth === 0 ? { owner: "x" } : { next: nest(depth - 1) });
  expect([5, 6, 7].map((depth) => admit(tool, nest(depth)).outcome)).toEqual(["admitted", "rejected", "admitted"]);
});
