import { quoteList } from "@slotwork/core/common";
import type { Digests, FolderFiles, Lock, TeamFolder, ThingName, Variables } from "@slotwork/core/folder";
import {
  joinFolders,
  readFolder,
  SETTINGS,
  secretsOf,
  splitLock,
  thingNames,
  valueOfVariable,
} from "@slotwork/core/folder";
import { exampleGraph } from "@slotwork/core/source";
import { hasRight } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { takeTurn } from "../sharing/turns.ts";
import { baseOf, readApplied } from "./bases.ts";
import { digestsOfTeam, FolderDigests, secretKeyOf } from "./digests.ts";
import { completed, withFileRefs } from "./load-folder.ts";
import type { TeamAsFolder } from "./read-team.ts";
import { keyOf, readTeamAsFolder } from "./read-team.ts";

export interface FolderInput {
  files: FolderFiles;
  /** The values of the variables that the files name. */
  variables?: Variables;
  /** Counts what an earlier `apply` wrote as seen, as a CI job must whose checkout has an older lock. */
  replaceApplied?: boolean;
}

export interface LoadedFolder extends Omit<FolderInput, "files"> {
  /** As written, with its files' contents, and with references in their place. */
  written: TeamFolder;
  withRefs: TeamFolder;
  variables: Variables;
  lock: Lock;
}

export async function loadFolder(
  db: Database,
  actor: Actor,
  { files: given, variables = {}, replaceApplied }: FolderInput,
): Promise<LoadedFolder> {
  const { files, lock } = splitLock(given);
  const { folder: written } = readFolder(files);
  return { written, withRefs: await withFileRefs(db, actor, written), variables, lock, replaceApplied };
}

export interface PlannedChange extends ThingName {
  /** `remove` is for what only the server has. */
  action: "add" | "change" | "remove";
  /** The places of the secrets whose variables have another value than is stored. */
  secrets: string[];
  /** Why making it would undo someone's work on the server. */
  conflict?: string;
}

export interface Plan {
  team: TeamAsFolder;
  server: FolderDigests;
  wanted: FolderDigests;
  changes: PlannedChange[];
  /** The team's digests, and those that the folder's author has seen. */
  now: Digests;
  base: Digests | undefined;
  /** The things whose stored secrets are known to be those of their variables. */
  confirmed: Set<string>;
}

function secretReferences(
  folder: TeamFolder,
  { kind, name }: ThingName,
): [place: string, reference: string | undefined][] {
  const connection = kind === "connections" && folder.connections.get(name);
  if (connection) return [...secretsOf(connection)];
  if (kind === "endpoints") return [["url", folder.endpoints.get(name)?.url]];
  return kind === "webhooks" ? [["verify.secret", folder.webhooks.get(name)?.verify?.secret]] : [];
}

/** For each secret whose variable is set, whether the stored one differs. Only someone who could replace it learns that. */
function compareSecrets(
  actor: Actor,
  { team, wanted }: Plan,
  thing: ThingName,
  variables: Variables,
): { place: string; differs: boolean }[] {
  if (!hasRight(actor.role, thing.kind === "webhooks" ? "edit" : "administer")) return [];
  const stored = team.secrets.get(keyOf(thing))?.values;
  return secretReferences(wanted.folder, thing).flatMap(([place, reference]) => {
    const value = valueOfVariable(variables, reference);
    return value === undefined ? [] : { place, differs: value !== stored?.get(place) };
  });
}

/** Whether it is as a new team has it. */
function isUntouched(server: FolderDigests, { kind, name }: ThingName): boolean {
  const graph = kind === "graphs" && server.folder.graphs.get(name);
  if (graph) return Boolean(graph.draft) && server.ofDocument(graph.document) === server.ofDocument(exampleGraph());
  const { layer, defaultContext, requireContext } = server.folder.team.get(SETTINGS) ?? {};
  return kind === "team" && !layer?.tools && !defaultContext && !requireContext;
}

const HAS_UNPUBLISHED_EDITS = "Its draft on the server has changes that are not published.";

/** What replacing or archiving a graph would lose that no folder has. */
function graphConflict({ team, server, wanted }: Plan, name: string): string | undefined {
  const archived = team.archived.get(name);
  const [before, after] = [archived ?? team.folder.graphs.get(name), wanted.folder.graphs.get(name)];
  const draft = team.drafts.get(name);
  const isDraftKept = (...kept: string[]): boolean => !draft || kept.includes(server.ofDocument(draft));
  if (before && !after) return isDraftKept(server.ofDocument(before.document)) ? undefined : HAS_UNPUBLISHED_EDITS;
  if (!before || !after || server.ofDrawing(before.document) === wanted.ofDrawing(after.document)) return undefined;
  if (
    archived &&
    (archived.draft || !equal(archived.owners, after.owners) || archived.requirePass !== after.requirePass)
  )
    return "An archived graph has this name, with other content and settings.";
  return isDraftKept(server.ofDocument(before.document), wanted.ofDocument(after.document))
    ? undefined
    : HAS_UNPUBLISHED_EDITS;
}

function conflictOf(plan: Plan, change: PlannedChange): string | undefined {
  const { base, now } = plan;
  const isSeen = (key: string): boolean => base?.[key] === now[key];
  if (!base && (change.action === "remove" || isUntouched(plan.server, change))) return undefined;
  if (!isSeen(keyOf(change))) {
    if (!base) return "The server has its own, and this folder was never pulled from there.";
    const verb = change.action === "add" ? "deleted" : keyOf(change) in base ? "changed" : "made";
    return `It was ${verb} on the server since the pull.`;
  }
  if (change.secrets.length > 0 && !isSeen(secretKeyOf(change)))
    return `Its secret was changed on the server since the pull: ${quoteList(change.secrets)}. Set its variable to the new one, or unset it.`;
  return change.kind === "graphs" ? graphConflict(plan, change.name) : undefined;
}

/** How the team differs from a folder, in what the actor may read. */
export async function planChanges(
  db: Database,
  actor: Actor,
  { withRefs, variables, lock, replaceApplied }: LoadedFolder,
): Promise<Plan> {
  const team = await readTeamAsFolder(db, actor, withRefs);
  const server = new FolderDigests(team.folder);
  const wanted = new FolderDigests(completed(withRefs, team, variables));
  const base = baseOf(lock[actor.teamId], await readApplied(db, actor.teamId), replaceApplied);
  const plan: Plan = {
    team,
    server,
    wanted,
    base,
    now: digestsOfTeam(team, server),
    changes: [],
    confirmed: new Set(),
  };
  for (const thing of thingNames(joinFolders(team.folder, wanted.folder))) {
    await takeTurn(actor.teamId);
    const [before, after] = [server.ofThing(thing), wanted.ofThing(thing)];
    const compared = before && after ? compareSecrets(actor, plan, thing, variables) : [];
    const secrets = compared.flatMap(({ place, differs }) => (differs ? place : []));
    if (compared.length > 0 && secrets.length === 0) plan.confirmed.add(keyOf(thing));
    // The team's own settings cannot be removed, so a folder without them leaves them alone.
    const isPassedOver = team.hidden.has(keyOf(thing)) || (thing.kind === "team" && !after);
    if (isPassedOver || (before === after && secrets.length === 0)) continue;
    const change: PlannedChange = { ...thing, action: before ? (after ? "change" : "remove") : "add", secrets };
    plan.changes.push({ ...change, conflict: conflictOf(plan, change) });
  }
  return plan;
}
