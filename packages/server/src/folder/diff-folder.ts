import type { Json } from "@slotwork/core/common";
import { isSlotworkError, quoteList, truncate } from "@slotwork/core/common";
import type { TeamFolder, ThingName } from "@slotwork/core/folder";
import {
  describeEffects,
  describeGraphChange,
  describeSettings,
  describeThing,
  joinFolders,
  listingFile,
  placeOf,
  thingNames,
  variableName,
} from "@slotwork/core/folder";
import type { GraphDocument } from "@slotwork/core/graph";
import { pinKey, pinsOf, withPins } from "@slotwork/core/graph";
import { toolChanges } from "@slotwork/core/signature";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readApiDocument } from "../connections/api-document.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import type { FolderInput, LoadedFolder, Plan, PlannedChange } from "./plan-changes.ts";
import { loadFolder, planChanges } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";

export interface FolderChange extends ThingName, Pick<PlannedChange, "action" | "conflict"> {
  /** Such as `graph "triage"`. */
  title: string;
  lines: string[];
}

export interface FolderDiff {
  changes: FolderChange[];
  /** What they mean for callers and for models. */
  effects: string[];
  /** What differs, and is not for `apply` to change. */
  notes: string[];
}

/** The server's pins are given the folder's numbers first, so that only other content shows as a change. */
function graphLines({ server, wanted }: Plan, before: GraphDocument, after: GraphDocument): string[] {
  const numbers = new Map(pinsOf(after).map((pin) => [wanted.ofPin(pin), pin.version]));
  const old = withPins(before, (pin) => ({ version: numbers.get(server.ofPin(pin)) ?? pin.version }));
  const [had, has] = [new Set(pinsOf(old).map(pinKey)), new Set(pinsOf(before).map((pin) => server.ofPin(pin)))];
  const replaced = pinsOf(after).filter((pin) => had.has(pinKey(pin)) && !has.has(wanted.ofPin(pin)));
  return [
    ...describeGraphChange(
      old,
      withPins(after, (pin) => pin),
    ),
    ...replaced.map(({ graph, version }) => `Its pin of version ${version} of "${graph}" is to other content`),
  ];
}

function linesOf(plan: Plan, written: TeamFolder, change: PlannedChange): string[] {
  if (change.action === "remove") return [];
  const [before, after] = [plan.server, plan.wanted].map(({ folder }) =>
    change.kind === "graphs" ? folder.graphs.get(change.name) : undefined,
  );
  const secrets = change.secrets.map((place) => `${place}: its variable has another value`);
  const variable = change.kind === "connections" && variableName(written.connections.get(change.name)?.url);
  // An address that comes from a variable may hold a token.
  const shown = (line: string): string =>
    variable && line.startsWith("url: ") ? `url: the value of ${variable}` : line;
  if (!after)
    return [
      ...describeSettings(plan.server.essenceOf(change) ?? {}, plan.wanted.essenceOf(change)).map(shown),
      ...secrets,
    ];
  const settings = describeSettings(
    { ...before, document: null, draft: null },
    { ...after, document: null, draft: null },
  );
  const publishing = after.draft ? ["It stays a draft."] : before?.draft ? ["It is published for the first time."] : [];
  return [...(before ? graphLines(plan, before.document, after.document) : []), ...settings, ...publishing];
}

function listingNotes(served: ReadonlyMap<string, Json[]>, written: ReadonlyMap<string, Json[]>): string[] {
  return [...written].flatMap(([name, listing]) => {
    const names = toolChanges(name, listing, served.get(name) ?? listing, [], []).map((change) => change.name);
    return names.length === 0
      ? []
      : `${listingFile(name)}: The server has other definitions of ${truncate(quoteList(names), 300)}. Pull brings them.`;
  });
}

/** A server lists its own tools, and a document in the folder says what its are. */
async function listingsAfter(teamId: string, { team, wanted }: Plan): Promise<TeamFolder["listings"]> {
  const listings = new Map([...wanted.folder.listings, ...team.folder.listings]);
  for (const [name, { spec }] of wanted.folder.connections)
    if (spec && spec !== team.folder.connections.get(name)?.spec)
      listings.set(name, (await readApiDocument(teamId, spec)).definitions as unknown as Json[]);
  return listings;
}

export async function describePlan(teamId: string, plan: Plan, { written }: LoadedFolder): Promise<FolderDiff> {
  const { team, wanted } = plan;
  const changes = plan.changes.map((change) => {
    const { kind, name, action, conflict } = change;
    return { kind, name, action, conflict, title: describeThing(change), lines: linesOf(plan, written, change) };
  });
  const unread = thingNames(wanted.folder).filter((thing) => team.hidden.has(keyOf(thing)));
  const notes = [
    ...unread.map((thing) => `${placeOf(thing)}: You may not read it on the server, so it is passed over.`),
    ...listingNotes(team.folder.listings, wanted.folder.listings),
  ];
  try {
    const after = { ...joinFolders(team.folder, wanted.folder), listings: await listingsAfter(teamId, plan) };
    const effects =
      changes.length > 0 ? await withSandboxedChecks(teamId, () => describeEffects(team.folder, after)) : [];
    return { changes, effects, notes };
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return { changes, effects: [`What models would see cannot be worked out. ${error.message}`], notes };
  }
}

/** How a folder differs from the team. It changes nothing. */
export async function diffFolder(db: Database, actor: Actor, input: FolderInput): Promise<FolderDiff> {
  const loaded = await loadFolder(db, actor, input);
  return describePlan(actor.teamId, await planChanges(db, actor, loaded), loaded);
}
