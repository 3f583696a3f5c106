import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutUndefined } from "../common/json.ts";
import { valuesAt } from "../common/pointer.ts";
import { adminLayers } from "../team/contexts.ts";
import { fixedTo, layerOf, rulesOf, SEEDED, toolWith } from "../test-support/documents.ts";
import { nestedCalls, nestedRules, nestedTools } from "../test-support/nested-rules.ts";
import { approvalOf } from "../visibility/approval.ts";
import { admitCall } from "../visibility/gate.ts";
import { resolveTool, whyUnavailable } from "../visibility/resolve.ts";
import { ruledParameters } from "../visibility/resolved-parameter.ts";
import { checkEdit, withPart } from "./check-policy.ts";
import { withManagedPaths } from "./managers.ts";

const admit = (tool, sent) => admitCall(tool, { arguments: sent, by: "model" });
const policyOf = (teamLayer, ...contexts) => ({ teamLayer, contexts, groups: { leads: ["a@example.com"] } });
const saved = (policy, part) => withPart(withManagedPaths(policy, part, true), part);
const errorsOf = (policy, part, tool) =>
  checkEdit(policy, part, [tool], { byManager: true }).errors.map(({ message }) => message);

/** Without what stands at these keys. */
function without(value, [key, ...below]) {
  if (Array.isArray(value)) return value.map((item) => without(item, below));
  if (value?.[key] === undefined) return value;
  return withoutUndefined({ ...value, [key]: below.length === 0 ? undefined : without(value[key], below) });
}

test("no manager's edit admits a call that the layers before it reject, even when those change afterwards", () => {
  const approval = fc.constantFrom(undefined, undefined, true, false, { argument: "/filter/limit", is: ">", to: 1 });
  const layer = fc
    .tuple(
      fc.constantFrom("tool", "*", "t*"),
      nestedRules,
      approval,
      fc.constantFrom(...Array(6).fill(undefined), true, false),
    )
    .map(([key, rules, asks, enabled]) => rulesOf(key, rules, withoutUndefined({ approval: asks, enabled })));
  const unlocked = layer.map((given) =>
    JSON.parse(JSON.stringify(given, (key, value) => (key === "locked" ? undefined : value))),
  );
  const counts = { admitted: 0, refusedEdits: 0 };
  fc.assert(
    fc.property(
      nestedTools,
      unlocked,
      layer,
      layer,
      layer,
      fc.array(nestedCalls, { minLength: 12, maxLength: 12 }),
      (signature, author, team, parent, edit, calls) => {
        const policy = policyOf(
          team,
          { name: "parent", layer: parent },
          { name: "own", extends: ["parent"], layer: {} },
        );
        const part = { name: "own", extends: ["parent"], layer: edit };
        if (errorsOf(policy, part, signature).some((message) => /only tighten/.test(message))) counts.refusedEdits++;
        // It is applied even if saving would refuse it, as it is when the earlier layers change afterwards.
        const [before, after] = [policy, saved(policy, part)].map((state) =>
          resolveTool(signature, [layerOf("step", author), ...adminLayers(state, "own")]),
        );
        // A layer may leave a hidden value, or a mistake in one, for a later layer to settle.
        if (before.enabled && whyUnavailable(before)) return;
        const hidden = ruledParameters(before.parameters).flatMap(({ enabled, name, keys = [name] }) =>
          enabled ? [] : { keys },
        );
        for (const sent of [{}, ...calls]) {
          const verdict = admit(after, sent);
          if (verdict.outcome !== "admitted") continue;
          counts.admitted++;
          // The same call, with the manager's values sent by the model, must pass the earlier layers and reach the tool alike.
          const earlier = admit(
            before,
            hidden.reduce((values, { keys }) => without(values, keys), verdict.effective),
          );
          expect(earlier.outcome, earlier.reason).toBe("admitted");
          for (const { keys } of hidden)
            expect(valuesAt(verdict.effective, keys)).toEqual(valuesAt(earlier.effective, keys));
          expect(hidden.filter(({ keys }) => valuesAt(sent, keys).some((value) => value !== undefined))).toEqual([]);
          if (approvalOf(before, { ...earlier, effective: verdict.effective }).needed)
            expect(approvalOf(after, verdict).needed).toBe(true);
        }
      },
    ),
    { ...SEEDED, numRuns: 3000 },
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(300);
});

const tool = toolWith({ owner: { type: "string" }, amount: { type: "number" } });
const strict = rulesOf("tool", { owner: fixedTo("acme") }, { approval: true, options: { timeoutSeconds: 10 } });

test.each([
  [rulesOf("tool", { owner: { enabled: true } }), false],
  [rulesOf("*", { owner: { default: "other" } }), false],
  [rulesOf("tool", { owner: { bind: "ask" } }), false],
  [rulesOf("tool", {}, { approval: false }), false],
  [rulesOf("tool", {}, { options: { timeoutSeconds: 11 } }), false],
  [rulesOf("tool", { amount: fixedTo(5), owner: fixedTo("acme") }, { options: { timeoutSeconds: 9 } }), true],
  [{ tools: { "*": { enabled: false }, tool: { enabled: true } } }, true],
])("a manager's %j is taken: %s", (layer, isTaken) => {
  const errors = errorsOf(policyOf(strict, { name: "own", layer: {} }), { name: "own", layer }, tool);
  expect(errors).toEqual(
    isTaken ? [] : [expect.stringMatching(/undo what the team layer set. A manager may only tighten/)],
  );
});

test("what an admin opened in the context stays open only while the manager leaves the admin's rules alone", () => {
  const opened = { owner: { enabled: true, enum: ["acme", "beta"] } };
  const policy = policyOf(strict, { name: "own", layer: rulesOf("tool", opened) });
  expect(
    errorsOf(policy, { name: "own", layer: rulesOf("tool", { ...opened, amount: { maximum: 5 } }) }, tool),
  ).toEqual([]);
  expect(errorsOf(policy, { name: "own", layer: rulesOf("tool", { owner: { enabled: true } }) }, tool)).toHaveLength(1);
});

test("a manager's lock does not keep an admin's later context from tightening", () => {
  const policy = policyOf(
    {},
    { name: "own", layer: {} },
    { name: "child", extends: ["own"], layer: rulesOf("tool", {}, { approval: true }) },
  );
  const after = saved(policy, { name: "own", layer: rulesOf("tool", {}, { approval: false, locked: true }) });
  expect(resolveTool(tool, adminLayers(after, "child")).approval).toBe(true);
});

test.each([
  [{ runners: ["a@example.com"], tools: [], selfApproval: false }, true],
  [{ runners: ["admin"] }, true],
  [{ runners: [] }, false],
  [{ runners: ["runner"] }, false],
  [{ approvers: ["b@example.com"] }, false],
  [{ readers: ["b@example.com"] }, false],
  [{ tools: ["*"] }, false],
  [{ selfApproval: true }, false],
  [{ onlyListedTools: false }, false],
  [{ managers: [] }, false],
  [{ extends: ["heir"] }, false],
])("a manager's settings %j are taken: %s", (settings, isTaken) => {
  const stored = {
    name: "own",
    layer: {},
    tools: ["tool"],
    runners: ["group:leads", "editor"],
    managers: ["group:leads"],
    selfApproval: false,
    onlyListedTools: true,
  };
  // Its first readers would be added to those of a context that takes its lists.
  const heir = { name: "heir", extends: ["own"], inheritLists: true, readers: ["a@example.com"], layer: {} };
  expect(errorsOf(policyOf({}, stored, heir), { ...stored, ...settings }, tool).length === 0).toBe(isTaken);
});

test("a manager gives no value to what the team hid by agreeing with an author, and raises no unset option", () => {
  const rules = rulesOf("tool", { owner: { default: "x" } }, { options: { timeoutSeconds: 600 } });
  const policy = saved(policyOf(rulesOf("tool", { owner: { enabled: false } })), { name: "own", layer: rules });
  const resolved = resolveTool(tool, [
    layerOf("run", rulesOf("tool", { owner: { default: "x" } })),
    ...adminLayers(policy, "own"),
  ]);
  expect([admit(resolved, {}).effective, resolved.options.timeoutSeconds]).toEqual([{}, undefined]);
});
