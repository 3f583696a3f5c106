import { documentSignatures } from "@slotwork/core/graph";
import type { Layer } from "@slotwork/core/layer";
import { matchesTool } from "@slotwork/core/layer";
import { whyContextIsStuck, whyStarterCannotRun } from "@slotwork/core/run";
import { BUILTIN_SIGNATURES } from "@slotwork/core/signature";
import type { Policy } from "@slotwork/core/team";
import {
  contextInForce,
  contextsInForce,
  hasRight,
  isAmong,
  isAtLeast,
  mayRunIn,
  PEOPLE_LISTS,
  unknownGroups,
  withGroupMembers,
} from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import type { Fault } from "./fault.ts";
import { graphsInUse } from "./graph-faults.ts";
import type { KeyState, TeamState } from "./team-state.ts";

function lostGroups(people: string[], { groups }: Policy): string[] {
  return [...new Set(unknownGroups(people, groups))].map(
    (name) => `It names the group "${name}", which does not exist.`,
  );
}

export function ownerFaults({ owned, members, config: { policy } }: TeamState): Fault[] {
  return owned.flatMap(({ id, title, owners }) => {
    const people = withGroupMembers(owners, policy.groups);
    const hasEditor = members.some((member) => hasRight(member.role, "edit") && isAmong(people, member));
    return [...lostGroups(owners, policy), ...(hasEditor ? [] : ["None of its owners may edit it."])].map(
      (message): Fault => ({ kind: "graph", id, title, message }),
    );
  });
}

export async function policyFaults(db: Database, state: TeamState): Promise<Fault[]> {
  const { policy, connectionTools } = state.config;
  const documents = (await graphsInUse(db, state)).flatMap(({ draft, published }) =>
    published ? [published, draft] : draft,
  );
  const ids = new Set([
    ...connectionTools.keys(),
    ...[...BUILTIN_SIGNATURES, ...documents.flatMap(documentSignatures)].map(({ id }) => id),
  ]);
  const allIds = [...ids];
  const unmatched = (patterns: string[]): string[] =>
    patterns.filter((pattern) => !ids.has(pattern) && !allIds.some((id) => matchesTool(pattern, id)));
  const idleRules = ({ tools = {} }: Layer): string[] =>
    unmatched(Object.keys(tools)).map((key) => `Its rules for "${key}" match no tool.`);
  return [
    ...idleRules(policy.teamLayer).map(
      (message): Fault => ({ kind: "team layer", id: "", title: "Team layer", message }),
    ),
    ...contextsInForce(policy).flatMap((context) =>
      [
        whyContextIsStuck(context, state.members) ?? [],
        unmatched(context.tools ?? []).map((pattern) => `It offers "${pattern}", which matches no tool.`),
        idleRules(context.layer),
        lostGroups(
          PEOPLE_LISTS.flatMap((list) => context[list] ?? []),
          policy,
        ),
      ]
        .flat()
        .map((message): Fault => ({ kind: "context", id: context.name, title: context.name, message })),
    ),
  ];
}

function keyProblem({ members, config }: TeamState, key: KeyState): string | undefined {
  const owner = members.find(({ userId }) => userId === key.userId);
  if (!owner) return undefined;
  if (key.expiresAt && key.expiresAt <= new Date()) return "It has expired.";
  if (!isAtLeast(owner.role, key.role)) return `It has only the ${owner.role} role, as its owner has.`;
  if (!key.context) return undefined;
  const context = contextInForce(config.policy, key.context);
  return context && hasRight(key.role, "run") && mayRunIn(context, { ...owner, role: key.role })
    ? undefined
    : `It may not run in its context, "${key.context}".`;
}

export function keyFaults(state: TeamState): Fault[] {
  return state.keys.flatMap((key) => {
    const message = keyProblem(state, key);
    return message ? { kind: "key", id: key.id, title: key.name, message } : [];
  });
}

export function runFaults({ waiting, members, config: { policy } }: TeamState): Fault[] {
  return waiting.flatMap((run) => {
    const starter = members.find(({ email }) => email === run.startedBy);
    const message = whyStarterCannotRun({
      actor: starter ?? { email: run.startedBy, role: "viewer" },
      run,
      policy,
      starter,
    });
    const title = `${run.count.toLocaleString("en")} waiting ${run.count === 1 ? "run" : "runs"} of ${run.startedBy}`;
    return message ? { kind: "runs", id: `${run.startedBy} ${run.context}`, title, message } : [];
  });
}
