import type { Issue } from "../common/errors.ts";
import { formatIssue, isSlotworkError, SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Pin } from "../graph/pins.ts";
import { pinsOf } from "../graph/pins.ts";
import type { Layer } from "../layer/layer.ts";
import type { Policy, TeamContext } from "../team/contexts.ts";
import type { FolderConnection } from "./connections.ts";
import type { FolderJob } from "./jobs.ts";

/** The text of each file, by its path in the folder, with `/` between the parts. */
export type FolderFiles = Record<string, string>;

export interface TeamSettings {
  layer: Layer;
  defaultContext?: string;
  requireContext?: boolean;
  defaultProvider?: string;
}

export interface GraphSettings {
  /** It has never been published, and `apply` does not publish it. */
  draft?: boolean;
  owners?: string[];
  requirePass?: boolean;
}

export interface Things {
  groups: string[];
  connections: FolderConnection;
  endpoints: { url: string };
  graphs: GraphSettings & { document: GraphDocument };
  team: TeamSettings;
  /** `managed` are the fields that a manager set, which loosen nothing wherever they are applied. */
  contexts: TeamContext & { managed?: string[] };
  schedules: FolderJob;
  webhooks: FolderJob;
}
export type ThingKind = keyof Things;

/** The name of the one thing of the kind `team`. */
export const SETTINGS = "settings";

/** Each kind, after those that it can name. */
export const THING_KINDS: Record<ThingKind, { title: string; fileOf(name: string): string }> = {
  groups: { title: "group", fileOf: () => "team.toml" },
  connections: { title: "connection", fileOf: () => "connections.toml" },
  endpoints: { title: "endpoint", fileOf: () => "jobs.toml" },
  graphs: { title: "graph", fileOf: (name) => `graphs/${name}.json` },
  team: { title: "team", fileOf: () => "team.toml" },
  contexts: { title: "context", fileOf: (name) => `contexts/${name}.toml` },
  schedules: { title: "schedule", fileOf: () => "jobs.toml" },
  webhooks: { title: "webhook", fileOf: () => "jobs.toml" },
};
export const KINDS = Object.keys(THING_KINDS) as ThingKind[];

export interface ThingName {
  kind: ThingKind;
  name: string;
}

/** A team's things by their names, whether they come from files or from a server. */
export type TeamFolder = { [Kind in ThingKind]: Map<string, Things[Kind]> } & {
  /** The pinned versions, by `<graph>@<version>`. */
  versions: Map<string, GraphDocument>;
  /** Each connection's tools, as last accepted. */
  listings: Map<string, Json[]>;
};

export const versionFile = (key: string): string => `versions/${key}.json`;
export const listingFile = (connection: string): string => `tools/${connection}.json`;

/** All that these folders have. Of two things with one name, the later folder's. */
export function joinFolders(...folders: TeamFolder[]): TeamFolder {
  const parts = [...KINDS, "versions", "listings"] as const;
  return Object.fromEntries(
    parts.map((part) => [part, new Map(folders.flatMap((folder) => [...(folder[part] as Map<string, unknown>)]))]),
  ) as TeamFolder;
}

export function thingNames(folder: TeamFolder): ThingName[] {
  return KINDS.flatMap((kind) => [...folder[kind].keys()].sort().map((name) => ({ kind, name })));
}

export const describeThing = ({ kind, name }: ThingName): string =>
  kind === "team" ? "the team layer and defaults" : `${THING_KINDS[kind].title} "${name}"`;

/** A thing's file, and the thing too if others share that file. */
export function placeOf({ kind, name }: ThingName): string {
  const file = THING_KINDS[kind].fileOf(name);
  return kind === "team" || file.includes("/") ? file : `${file}: ${describeThing({ kind, name })}`;
}

export const placed = (place: string, issues: readonly Issue[]): string[] =>
  issues.map((issue) => `${place}: ${formatIssue(issue)}`);

/** The same error, with a place before each line. */
export function errorAt(place: string, error: unknown): unknown {
  return isSlotworkError(error)
    ? new SlotworkError(
        error.code,
        error.message.replace(/^/gm, () => `${place}: `),
      )
    : error;
}

/** Gives nothing if `attempt` refuses its input, and adds the reason to `errors`. */
export function collecting<T>(errors: string[], place: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    errors.push((errorAt(place, error) as Error).message);
    return undefined;
  }
}

export const pinOfJob = ({ graph, version }: FolderJob): Pin | undefined => (version ? { graph, version } : undefined);

export function pinsOfThing(folder: TeamFolder, { kind, name }: ThingName): Pin[] {
  const graph = kind === "graphs" ? folder.graphs.get(name) : undefined;
  const job = kind === "schedules" || kind === "webhooks" ? folder[kind].get(name) : undefined;
  return graph ? pinsOf(graph.document) : [(job && pinOfJob(job)) ?? []].flat();
}

export function policyOf({ team, contexts, groups }: TeamFolder): Policy {
  const { layer = {}, defaultContext, requireContext } = team.get(SETTINGS) ?? {};
  return {
    teamLayer: layer,
    defaultContext,
    requireContext,
    contexts: [...contexts.values()].map(({ managed: _managed, ...context }) => context),
    managed: Object.fromEntries([...contexts].map(([name, { managed = [] }]) => [name, managed])),
    groups: Object.fromEntries(groups),
  };
}
