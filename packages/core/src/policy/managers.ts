// A manager may only tighten a context. Its rules are held to that whenever they are applied, by `Settings`.

import equal from "fast-deep-equal";
import type { Issue } from "../common/errors.ts";
import { own } from "../common/json.ts";
import type { Layer } from "../layer/layer.ts";
import { isWildcard, matchesTool } from "../layer/tool-id.ts";
import { approversOf } from "../team/context-rights.ts";
import type { Policy, TeamContext } from "../team/contexts.ts";
import { contextInForce, contextsUnder } from "../team/contexts.ts";
import { addsOffers } from "../team/offers.ts";
import type { Role } from "../team/roles.ts";
import { isAtLeast, ROLES } from "../team/roles.ts";
import { layerChanges } from "./policy-changes.ts";

/**
 * The policy, knowing whose each field of this layer is. A manager who changes an admin's field takes over all the
 * others, since what an admin opened may have been safe only with it.
 */
export function withManagedPaths(
  policy: Policy,
  { name, layer }: { name?: string; layer: Layer },
  byManager: boolean,
): Policy {
  if (name === undefined) return policy;
  const earlier = new Set(own(policy.managed, name));
  const changes = layerChanges(policy.contexts.find((context) => context.name === name)?.layer, layer);
  const changed = new Set(changes.map(({ path }) => path));
  const takesOver = byManager && changes.some(({ path, before }) => before !== undefined && !earlier.has(path));
  const paths = layerChanges(undefined, layer)
    .map(({ path }) => path)
    .filter((path) => takesOver || (changed.has(path) ? byManager : earlier.has(path)));
  return { ...policy, managed: { ...policy.managed, [name]: paths } };
}

const isRole = (entry: string): entry is Role => ROLES.some((role) => role === entry);

function addsPeople(before: readonly string[] = [], after: readonly string[] = []): boolean {
  const isCovered = (entry: string): boolean =>
    before.some(
      (other) => other === entry || other === "viewer" || (isRole(entry) && isRole(other) && isAtLeast(entry, other)),
    );
  return before.length > 0 && (after.length === 0 || !after.every(isCovered));
}

function addsTools(before: readonly string[] = [], after: readonly string[] = []): boolean {
  // A bare name stands for subgraphs of any graph, so only the same entry covers it.
  const covers = (entry: string, other: string): boolean =>
    other === entry ||
    other === "*" ||
    (entry.includes("/") && (isWildcard(other) || !isWildcard(entry)) && matchesTool(other, entry));
  return !after.every((entry) => before.some((other) => covers(entry, other)));
}

function raisesLimits({ callLimits: before = {} }: TeamContext, { callLimits: after }: TeamContext): boolean {
  return Object.entries(before).some(([pattern, { calls, per }]) => {
    const now = own(after, pattern);
    return !now || now.calls > calls || now.per !== per;
  });
}

const LOOSENINGS: [keyof TeamContext, string, (before: TeamContext, after: TeamContext) => boolean][] = [
  ["tools", "add a tool to its list", (before, after) => addsTools(before.tools, after.tools)],
  ["resources", "offer more resources", (before, after) => addsOffers(before.resources, after.resources)],
  ["prompts", "offer more prompts", (before, after) => addsOffers(before.prompts, after.prompts)],
  ["runners", "let more people run", (before, after) => addsPeople(before.runners, after.runners)],
  ["approvers", "let more people approve", (before, after) => addsPeople(approversOf(before), approversOf(after))],
  ["readers", "let more people read", (before, after) => addsPeople(before.readers, after.readers)],
  ["callLimits", "raise or remove a limit on calls, or change its period", raisesLimits],
  [
    "selfApproval",
    "let people approve their own calls",
    (before, after) => !before.selfApproval && Boolean(after.selfApproval),
  ],
  [
    "onlyListedTools",
    "allow unlisted tools",
    (before, after) => Boolean(before.onlyListedTools) && !after.onlyListedTools,
  ],
];

/** What a manager's edit would loosen beside the rules, in the context or in one that takes its lists. */
export function loosenedSettings(before: Policy, after: Policy, edited: TeamContext): Issue[] {
  const stored = before.contexts.find(({ name }) => name === edited.name);
  const fixed = (["extends", "managers"] as const)
    .filter((list) => !equal(stored?.[list] ?? [], edited[list] ?? []))
    .map((list) => ({ path: [list], message: "Only an admin may change this." }));
  if (fixed.length > 0) return fixed;
  const pairs = contextsUnder(before, edited.name).map(
    (name) => [contextInForce(before, name), contextInForce(after, name)] as [TeamContext, TeamContext],
  );
  return LOOSENINGS.filter(([, , loosens]) => pairs.some((pair) => loosens(...pair))).map(([setting, what]) => ({
    path: [setting],
    message: `A manager may only tighten, so only an admin may ${what}.`,
  }));
}
