import { expect, test } from "vitest";
import { formatIssue } from "../common/errors.ts";
import { declareTools } from "../declaration/declare.ts";
import { parseLayerText, printLayerText } from "../layer/layer-text.ts";
import { adminLayers, contextChain } from "../team/contexts.ts";
import { fixedTo, layerOf, ruled, rulesOf, toolWith } from "../test-support/documents.ts";
import { exampleText } from "../test-support/files.ts";
import { checkLayer } from "./check-layer.ts";
import { explainTool } from "./explain.ts";
import { admitCall } from "./gate.ts";
import { resolveTool } from "./resolve.ts";
import { visibleSchema } from "./visible-schema.ts";

const text = { type: "string" };
const issues = toolWith({ owner: text, repo: text, limit: { type: "integer" } }, { required: ["owner"] });
const admit = (tool, sent, bindings) => admitCall(tool, { arguments: sent, by: "model" }, bindings);
const stack = (...layers) =>
  resolveTool(
    issues,
    layers.map(([kind, rules]) => layerOf(kind, rulesOf("tool", rules))),
  );
const errorsOf = (...layers) => checkLayer(layers, [issues]).errors.map(formatIssue).join("\n");

test("a hidden parameter's default is injected, with its origin", () => {
  expect(admit(ruled(issues, { owner: fixedTo("acme") }), { repo: "r" })).toMatchObject({
    supplied: { repo: "r" },
    effective: { repo: "r", owner: "acme" },
    origins: { owner: { from: "default", layer: { name: "c0" } } },
  });
});

test.each(["other", "acme", null])(
  "supplying it as %j is rejected, in the words used for a name that never existed",
  (value) => {
    const tool = ruled(issues, { owner: fixedTo("acme") });
    const verdict = admit(tool, { owner: value });
    expect(verdict).toMatchObject({
      outcome: "rejected",
      hiddenAttempts: ["owner"],
      reason: expect.stringContaining('context "c0"'),
    });
    expect(verdict.message).toBe(admit(tool, { never: value }).message.replace("never", "owner"));
  },
);

test("an error names neither a hidden parameter nor its value", () => {
  const { message } = admit(ruled(issues, { owner: fixedTo("CANARY") }), { limit: "x" });
  expect(message).toContain("limit");
  expect(message).not.toMatch(/owner|CANARY/);
});

test("a ruled tool rejects every undeclared argument, and one with no rule passes through", () => {
  expect(admit(ruled(issues, { owner: fixedTo("acme") }), { Owner: "x" }).outcome).toBe("rejected");
  expect(admit(ruled(issues), { owner: "a", extra: 1 }).effective).toEqual({ owner: "a", extra: 1 });
});

test("an outside schema's own default is not filled in, and a layer's is", () => {
  const tool = toolWith({ a: { ...text, default: "own" }, b: text, c: { ...text, default: "own" } });
  expect(admit(ruled(tool, { b: { default: "" }, c: { enabled: false } }), {}).effective).toEqual({ b: "" });
});

test("later layers win, and a wildcard comes before an exact id", () => {
  const layer = {
    tools: {
      tool: { parameters: { owner: fixedTo("exact") } },
      "*": { parameters: { owner: fixedTo("wild"), absent: { enabled: false } } },
    },
  };
  expect(
    admit(
      resolveTool(issues, [layerOf("graph", rulesOf("tool", { owner: fixedTo("graph") })), layerOf("team", layer)]),
      {},
    ).effective,
  ).toEqual({ owner: "exact" });
});

test("an author cannot give the value of what an admin hid", () => {
  expect(
    admit(stack(["step", { repo: { default: "mine" } }], ["team", { repo: { enabled: false } }]), { owner: "a" })
      .effective,
  ).toEqual({ owner: "a" });
});

test("resolving one context changes nothing for the next", () => {
  const hides = () => visibleSchema(ruled(issues, { owner: fixedTo("acme") }));
  const first = structuredClone(hides());
  expect(Object.keys(visibleSchema(ruled(issues, { owner: { enabled: true } })).properties)).toEqual([
    "owner",
    "repo",
    "limit",
  ]);
  expect(hides()).toEqual(first);
});

test("narrowing adds up over layers, and makes the parameter required", () => {
  const tool = ruled(
    issues,
    { repo: { enum: ["a", "b"] }, limit: { maximum: 10, default: 5 } },
    { repo: { enum: ["b", "c"] }, limit: { maximum: 50, minimum: 2 } },
  );
  expect(visibleSchema(tool)).toMatchObject({
    properties: { repo: { enum: ["b"] }, limit: { minimum: 2, maximum: 10 } },
    required: ["owner", "repo"],
  });
  expect(
    [{}, { repo: "c" }, { repo: "b", limit: 11 }, { repo: "b" }].map(
      (sent) => admit(tool, { owner: "o", ...sent }).outcome,
    ),
  ).toEqual(["rejected", "rejected", "rejected", "admitted"]);
});

test("a rename holds for the model only, and the old name is rejected", () => {
  const tool = ruled(issues, { owner: { rename: "org" } });
  expect(admit(tool, { org: "a" }).effective).toEqual({ owner: "a" });
  expect(admit(tool, { owner: "a" }).outcome).toBe("rejected");
  expect(admitCall(tool, { arguments: { owner: "a" }, by: "step" }).outcome).toBe("admitted");
});

test("bindings take the caller, need a person, or reject when nobody can be asked", () => {
  const bound = (bind) => ruled(issues, { owner: fixedTo("earlier") }, { owner: { bind } });
  expect(admit(bound("caller:email"), {}, { caller: { id: "1", email: "a@example.com" } }).effective).toEqual({
    owner: "a@example.com",
  });
  expect(admit(bound("param:org"), {}, { canAsk: true }).needs).toMatchObject([
    { from: "outermost", field: { name: "org" } },
  ]);
  expect(admit(bound("ask"), {}).outcome).toBe("rejected");
});

test("a lock wins, explain shows what it overrode, and later contexts may still narrow", () => {
  const tool = ruled(
    issues,
    { owner: { ...fixedTo("acme"), locked: true }, repo: { locked: true } },
    { owner: { enabled: true }, repo: { enum: ["a"] } },
  );
  expect(admit(tool, { repo: "a" }).effective).toEqual({ repo: "a", owner: "acme" });
  expect(explainTool(tool).parameters[0]).toMatchObject({
    state: "fixed",
    locked: true,
    settings: expect.arrayContaining([expect.objectContaining({ field: "enabled", value: true, outcome: "refused" })]),
  });
  expect(
    errorsOf(
      layerOf("team", rulesOf("tool", { owner: { ...fixedTo("acme"), locked: true } })),
      layerOf("context", rulesOf("tool", { owner: { default: "x" } })),
    ),
  ).toMatch(/locked by the team layer/);
});

test("contexts apply after those that they extend, and a circle is refused", () => {
  const contexts = [
    { name: "a", layer: {} },
    { name: "b", extends: ["a"], layer: {} },
    { name: "c", extends: ["b", "a"], layer: {} },
  ];
  expect(adminLayers({ teamLayer: {}, contexts }, "c").map(({ name }) => name)).toEqual(["team", "a", "b", "c"]);
  expect(() => contextChain([{ name: "a", extends: ["a"], layer: {} }], "a")).toThrow(/circle/);
});

test.each([
  [rulesOf("tool", { owner: { enabled: false } }), /owner.enabled: "owner" is required and hidden/],
  [rulesOf("tool", { limit: { default: "x" } }), /limit.default: .*does not fit/],
  [rulesOf("tool", { limit: { minimum: 5, maximum: 1 } }), /narrows "limit" to nothing/],
  [rulesOf("tool", { onwer: { enabled: true } }), /Did you mean "owner"/],
  [rulesOf("tol", {}), /No tool matches "tol". Did you mean "tool"/],
  [rulesOf("*", { absent: { enabled: false } }), /No tool that matches/],
  [rulesOf("tool", {}, { options: { timeout: 1 } }), /options.timeout: Unknown key/],
])("a mistake in a layer is found: %j", (layer, message) => {
  expect(errorsOf(layerOf("team", layer))).toMatch(message);
});

test("a rule that no longer fits makes the tool unavailable, and un-hides nothing", () => {
  const tool = ruled(toolWith({ org: text }), { owner: fixedTo("acme") });
  expect(declareTools([tool], { format: "mcp" })).toMatchObject({
    declared: [],
    omitted: [{ id: "tool", message: expect.stringContaining("owner") }],
  });
  expect(admit(tool, { org: "x" }).message).toBe("This tool is not available.");
});

test("unique items are told apart whatever the order of their keys", () => {
  const tool = ruled(toolWith({ list: { type: "array", uniqueItems: true } }));
  expect(
    [
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
      [1, "1", [1]],
    ].map((list) => admit(tool, { list }).message),
  ).toEqual(["Invalid arguments. list: The value must not have duplicate items.", undefined]);
});

test("options reach no declaration, and explain warns of a description that gives a hidden name away", () => {
  const tool = resolveTool(toolWith({ owner: text, repo: { ...text, description: "A repo of the owner." } }), [
    layerOf("team", rulesOf("tool", { owner: { enabled: false } }, { options: { timeoutSeconds: 77 } })),
  ]);
  expect(JSON.stringify(declareTools([tool], { format: "openai" }))).not.toContain("77");
  expect(explainTool(tool)).toMatchObject({
    options: { timeoutSeconds: 77 },
    warnings: ['The description of "repo" still mentions the hidden "owner".'],
  });
});

test("a layer file may have a BOM and CRLF, and its mistakes are named", () => {
  const toml = exampleText("house-style.toml");
  expect(parseLayerText(`\uFEFF${toml.replaceAll("\n", "\r\n")}`)).toEqual(
    rulesOf("poem_writer", { style: fixedTo("haiku") }),
  );
  expect(parseLayerText(printLayerText(parseLayerText(toml)))).toEqual(parseLayerText(toml));
  expect(() => parseLayerText("[tools.a.parameters.b]\nenable = false")).toThrow(
    'tools.a.parameters.b.enable: Unknown key "enable". Did you mean "enabled"?',
  );
  expect(() => parseLayerText("[tools.a.parameters.b.properties.c]\nenabled = false")).toThrow(
    /tools.a.parameters.b.properties.c.enabled: "enabled" belongs on a top-level/,
  );
  expect(() => parseLayerText("[tools.github/*]")).toThrow(/line 1.*needs quotes/);
  for (const pasted of ["[tools.“github/*”]", "[tools.a]\ndescription = ‘b’"])
    expect(() => parseLayerText(pasted)).toThrow(/curly quotes/);
  expect(() => parseLayerText("formatVersion = 3")).toThrow(/Upgrade/);
});

test("an admin's binding is not lost by showing a parameter that only its author hid", () => {
  const layers = [
    ["author", { repo: { enabled: false } }],
    ["team", { repo: { bind: "caller:email" } }],
    ["context", { repo: { enabled: true } }],
  ];
  expect(stack(...layers.slice(0, 2)).problems).toEqual([]);
  expect(stack(...layers).problems).toMatchObject([
    { message: expect.stringMatching(/is bound by .* cannot be shown/) },
  ]);
  expect(admit(stack(...layers), { owner: "o", repo: "mine" }).outcome).toBe("rejected");
});

test("a keyword that is not understood cannot carry a hidden name to the model", () => {
  const tool = toolWith(
    { owner: text, repo: text },
    { discriminator: { propertyName: "owner" }, "x-order": ["owner", "repo"] },
  );
  expect(JSON.stringify(visibleSchema(ruled(tool, { owner: fixedTo("acme") })))).not.toContain("owner");
});
