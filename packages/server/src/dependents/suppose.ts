import { filterKeys } from "@slotwork/core/common";
import type { Policy, Role } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { found, requireUuid } from "../common/found.ts";
import { loadGraphVersion } from "../snapshots/snapshots.ts";
import type { TeamState } from "./team-state.ts";

/** A change that someone is about to make. Each has the name and the input of the procedure that makes it. */
export type PlannedChange =
  | {
      action: "connections.delete" | "endpoints.delete" | "keys.revoke" | "graphs.archive" | "graphs.publish";
      id: string;
    }
  | { action: "connections.pickOperations"; id: string; operations: string[] | null }
  | { action: "contexts.delete" | "groups.delete"; name: string }
  | { action: "groups.save"; name: string; members: string[] }
  | { action: "contexts.setDefault"; name: string | null }
  | { action: "contexts.require"; required: boolean }
  | { action: "members.remove"; userId: string }
  | { action: "members.setRole"; userId: string; role: Role };

/** Of its tools, only those that are named in `kept` stay. */
function withoutConnection(state: TeamState, id: string, kept: readonly string[] = []): TeamState {
  const { connections, connectionTools, providers } = state.config;
  const { name } = found(
    connections.find((connection) => connection.id === id),
    "connection",
  );
  const stays = (toolId: string): boolean =>
    !toolId.startsWith(`${name}/`) || kept.includes(toolId.slice(name.length + 1));
  const present = providers.present.filter((other) => other !== name);
  const config = {
    ...state.config,
    connectionTools: new Map([...connectionTools].filter(([toolId]) => stays(toolId))),
    providers: {
      present,
      deleted: providers.present.includes(name) ? [...providers.deleted, name] : providers.deleted,
    },
  };
  return { ...state, config };
}

async function withGraph(db: Database, state: TeamState, graphId: string, isArchived: boolean): Promise<TeamState> {
  const {
    snapshot,
    document: { name },
    archived,
  } = await loadGraphVersion(db, state.config.teamId, graphId, "draft");
  if (archived) return state;
  const [published, drafts] = [new Map(state.config.published), new Map(state.drafts)];
  if (isArchived) {
    published.delete(name);
    drafts.delete(graphId);
  } else {
    const versions = published.get(name) ?? [];
    published.set(name, [...versions, { graphId, version: versions.length + 1, snapshot }]);
  }
  return { ...state, drafts, config: { ...state.config, published } };
}

function withMember(state: TeamState, userId: string, role: Role | undefined): TeamState {
  const member = found(
    state.members.find((other) => other.userId === userId),
    "member",
  );
  const isOthers = (owned: { userId: string }): boolean => owned.userId !== userId;
  const members = state.members.filter(isOthers);
  if (role) return { ...state, members: [...members, { ...member, role }] };
  return { ...state, members, keys: state.keys.filter(isOthers), jobs: state.jobs.filter(isOthers) };
}

/** The team as it would be after a change. */
export async function suppose(db: Database, state: TeamState, change: PlannedChange): Promise<TeamState> {
  const { teamId, policy } = state.config;
  const withPolicy = (changed: Partial<Policy>): TeamState => ({
    ...state,
    config: { ...state.config, policy: { ...policy, ...changed } },
  });
  switch (change.action) {
    case "connections.delete":
      return withoutConnection(state, change.id);
    case "connections.pickOperations":
      return change.operations ? withoutConnection(state, change.id, change.operations) : state;
    case "graphs.archive":
    case "graphs.publish":
      return withGraph(db, state, change.id, change.action === "graphs.archive");
    case "members.remove":
      return withMember(state, change.userId, undefined);
    case "members.setRole":
      return withMember(state, change.userId, change.role);
    case "keys.revoke":
      return { ...state, keys: state.keys.filter(({ id }) => id !== change.id) };
    case "endpoints.delete": {
      const { name } = found(
        await db.prisma.endpoint.findFirst({ where: { teamId, id: requireUuid(change.id, "endpoint") } }),
        "endpoint",
      );
      return { ...state, endpoints: state.endpoints.filter((other) => other !== name) };
    }
    case "contexts.delete": {
      const isKept = (name: string): boolean => name !== change.name;
      const contexts = policy.contexts
        .filter(({ name }) => isKept(name))
        .map((context) => ({ ...context, extends: context.extends?.filter(isKept) }));
      return withPolicy({ contexts });
    }
    case "groups.delete":
      return withPolicy({ groups: filterKeys(policy.groups ?? {}, (name) => name !== change.name) });
    case "groups.save":
      return withPolicy({ groups: { ...policy.groups, [change.name]: change.members } });
    case "contexts.require":
      return withPolicy({ requireContext: change.required });
    case "contexts.setDefault": {
      const jobs = state.jobs.map((job) => ({ ...job, context: job.settings.context || change.name }));
      return { ...withPolicy({ defaultContext: change.name ?? undefined }), jobs };
    }
  }
}
