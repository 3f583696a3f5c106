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
import type { Actor } from "../access/actor.ts";
import { takeTurn } from "../sharing/turns.ts";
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
}

/** Only someone who could replace a secret learns whether a value is that secret. */
function secretsThatDiffer(
  actor: Actor,
  { folder }: FolderDigests,
  team: TeamAsFolder,
  thing: ThingName,
  variables: Variables,
): string[] {
  const { kind, name } = thing;
  if (!hasRight(actor.role, kind === "webhooks" ? "edit" : "administer")) return [];
  const connection = kind === "connections" && folder.connections.get(name);
  const references = connection
    ? [...secretsOf(connection)]
    : [
        kind === "endpoints"
          ? ["url", folder.endpoints.get(name)?.url]
          : ["verify.secret", kind === "webhooks" ? folder.webhooks.get(name)?.verify?.secret : undefined],
      ];
  const stored = team.secrets.get(keyOf(thing))?.values;
  return references.flatMap(([place = "", reference]) => {
    const value = valueOfVariable(variables, reference);
    return value === undefined || value === stored?.get(place) ? [] : place;
  });
}

/** Whether it is as a new team has it. */
function isUntouched(server: FolderDigests, { kind, name }: ThingName): boolean {
  const graph = kind === "graphs" && server.folder.graphs.get(name);
  if (graph) return Boolean(graph.draft) && server.ofDocument(graph.document) === server.ofDocument(exampleGraph());
  const { layer, defaultContext, requireContext } = server.folder.team.get(SETTINGS) ?? {};
  return kind === "team" && !layer?.tools && !defaultContext && !requireContext;
}

function conflictOf(
  change: PlannedChange,
  plan: Omit<Plan, "changes">,
  now: Digests,
  bases: Digests[],
): string | undefined {
  const isSeen = (key: string): boolean =>
    (bases.length > 0 ? bases : [{}]).some((base: Digests) => base[key] === now[key]);
  if (bases.length === 0 && (change.action === "remove" || isUntouched(plan.server, change))) return undefined;
  if (!isSeen(keyOf(change))) {
    if (bases.length === 0) return "The server has its own, and this folder was never pulled from there.";
    const verb = change.action === "add" ? "deleted" : bases.some((base) => keyOf(change) in base) ? "changed" : "made";
    return `It was ${verb} on the server since the pull.`;
  }
  if (change.secrets.length > 0 && !isSeen(secretKeyOf(change)))
    return `Its secret was changed on the server since the pull: ${quoteList(change.secrets)}.`;
  const draft = change.kind === "graphs" && plan.team.drafts.get(change.name);
  const [live, next] = [plan.server, plan.wanted].map(({ folder }) => folder.graphs.get(change.name)?.document);
  if (!draft || !live || !next || plan.server.ofDrawing(live) === plan.wanted.ofDrawing(next)) return undefined;
  const kept = [plan.server.ofDocument(live), plan.wanted.ofDocument(next)].includes(plan.server.ofDocument(draft));
  return kept ? undefined : "Its draft on the server has changes that are not published.";
}

export async function readApplied(db: Database, teamId: string): Promise<Digests | undefined> {
  const row = await db.prisma.appliedFolder.findUnique({ where: { teamId } });
  return row ? JSON.parse(row.digests) : undefined;
}

/** How the team differs from a folder. With no lock for this team, what the last `apply` left stands in for it. */
export async function planChanges(
  db: Database,
  actor: Actor,
  { withRefs, variables, lock, replaceApplied }: LoadedFolder,
): Promise<Plan> {
  const team = await readTeamAsFolder(db, actor);
  const server = new FolderDigests(team.folder);
  const wanted = new FolderDigests(completed(withRefs, team.folder, variables));
  const pulled = lock[actor.teamId];
  const applied = pulled && !replaceApplied ? undefined : await readApplied(db, actor.teamId);
  const bases = [pulled ?? [], applied ?? []].flat();
  const now = digestsOfTeam(team, server);
  const changes: PlannedChange[] = [];
  for (const thing of thingNames(joinFolders(team.folder, wanted.folder))) {
    await takeTurn(actor.teamId);
    const [before, after] = [server.ofThing(thing), wanted.ofThing(thing)];
    const secrets = before && after ? secretsThatDiffer(actor, wanted, team, thing, variables) : [];
    // The team's own settings cannot be removed, so a folder without them leaves them alone.
    if ((before === after && secrets.length === 0) || (thing.kind === "team" && !after)) continue;
    const change: PlannedChange = { ...thing, action: before ? (after ? "change" : "remove") : "add", secrets };
    changes.push({ ...change, conflict: conflictOf(change, { team, server, wanted }, now, bases) });
  }
  return { team, server, wanted, changes };
}
