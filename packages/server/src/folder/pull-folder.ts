import { filterKeys, isSlotworkError, SlotworkError } from "@slotwork/core/common";
import type { Digests, FolderFiles, Lock, ReadFolder } from "@slotwork/core/folder";
import {
  describeThing,
  joinFolders,
  LOCK_FILE,
  placeOf,
  printFolder,
  printLock,
  readFolder,
  splitLock,
  thingNames,
  withVariables,
} from "@slotwork/core/folder";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { APPLIES, appliesIn, baseOf, readApplied } from "./bases.ts";
import { digestsOfTeam, FolderDigests, secretKeyOf } from "./digests.ts";
import { completed, withFileContents, withFileRefs } from "./load-folder.ts";
import { Merger } from "./merger.ts";
import type { TeamAsFolder } from "./read-team.ts";
import { keyOf, readTeamAsFolder } from "./read-team.ts";

export interface PullInput {
  /** What the folder holds already. */
  files?: FolderFiles;
  /** Overwrites its edits too. */
  force?: boolean;
  promptFiles?: boolean;
  /** Counts what an earlier `apply` wrote as seen, so that an edit on top of that is no clash. */
  replaceApplied?: boolean;
}

export interface PulledFolder {
  /** All that the folder is to hold. */
  files: FolderFiles;
  /** The files of things that the team no longer has. */
  removed: string[];
  notes: string[];
}

function readEarlier({ files: given = {}, force }: PullInput): ReadFolder & { files: FolderFiles; lock: Lock } {
  try {
    const { files, lock } = splitLock(given);
    return { ...readFolder(files), files, lock };
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    if (force) return { ...readFolder({}), files: given, lock: {} };
    throw new SlotworkError(
      "invalid",
      `${error.message}\nNothing was pulled. Mend that, or overwrite the folder with --force.`,
    );
  }
}

/** A pull brings no secret, so one that was set by hand stays unseen, and an old variable cannot put the old one back. */
function baseAfterPull(
  team: TeamAsFolder,
  digests: FolderDigests,
  earlier: Digests = {},
  applied: Digests = {},
  notes: string[],
): Digests {
  const now = digestsOfTeam(team, digests);
  const unseen = filterKeys(earlier, (key) => team.hidden.has(key.replace(/^secrets\//, "")));
  for (const thing of thingNames(team.folder)) {
    const key = secretKeyOf(thing);
    const seen = earlier[key];
    if (!seen || !now[key] || [seen, applied[key]].includes(now[key])) continue;
    unseen[key] = seen;
    notes.push(
      `The secrets of ${describeThing(thing)} were saved on the server. If one is new, give its variable the new value.`,
    );
  }
  return { ...now, ...unseen, [APPLIES]: String(appliesIn(applied)) };
}

/** A team as files. An edit in the folder that has not been applied stays, unless the server has changed the same thing. */
export async function pullFolder(db: Database, actor: Actor, input: PullInput): Promise<PulledFolder> {
  const { teamId } = actor;
  const { lock, files: earlierFiles, folder: written, ...layout } = readEarlier(input);
  const team = await readTeamAsFolder(db, actor, written);
  const server = { digests: new FolderDigests(team.folder), whole: await withFileContents(db, teamId, team.folder) };
  const earlier = {
    digests: new FolderDigests(completed(await withFileRefs(db, actor, written), team, {})),
    whole: written,
  };
  const applied = await readApplied(db, teamId);
  // What a CI job has applied is no edit, though the lock cannot know of it.
  const bases = [lock[teamId] ?? {}, baseOf(lock[teamId], applied, true) ?? {}];
  const seen = lock[teamId] && baseOf(lock[teamId], applied, input.replaceApplied);
  const merger = new Merger(server, earlier);
  const notes = [...team.notes];
  const clashes: string[] = [];
  for (const thing of thingNames(joinFolders(written, team.folder))) {
    if (team.hidden.has(keyOf(thing))) {
      merger.take(thing, earlier);
      continue;
    }
    const [mine, theirs] = [earlier.digests.ofThing(thing), server.digests.ofThing(thing)];
    const isEdited =
      mine !== undefined && mine !== theirs && !input.force && !bases.some((base) => base[keyOf(thing)] === mine);
    if (isEdited && theirs !== seen?.[keyOf(thing)])
      clashes.push(
        `${placeOf(thing)}: ${lock[teamId] ? "It was changed both here and on the server." : "It differs, and this folder was never pulled from this team."}`,
      );
    else if (isEdited) notes.push(`Your edit of ${describeThing(thing)} stays. It is not applied yet.`);
    // Who set a context's fields is not compared, and is the server's to say.
    if (isEdited || (mine === theirs && thing.kind !== "contexts")) merger.take(thing, earlier);
    else if (theirs) merger.take(thing, server);
  }
  if (clashes.length > 0)
    throw new SlotworkError(
      "conflict",
      `${clashes.join("\n")}\nNothing was pulled. Commit your edits, then take the server's with --force. If a CI job applied your own earlier commits, give --replace-applied.`,
    );
  for (const [name, draft] of team.drafts)
    if (server.digests.ofDocument(draft) !== server.digests.ofDocument(team.folder.graphs.get(name)?.document ?? draft))
      notes.push(`The draft of "${name}" has changes that are not published. The folder has its live version.`);

  const folder = withVariables(merger.folder, written);
  for (const [name, { url }] of folder.connections)
    if (url?.includes("?"))
      notes.push(`The address of connection "${name}" has a query. If that is a secret, put a variable in its place.`);
  const files = printFolder(folder, { ...layout, promptFiles: input.promptFiles });
  // A file that would say the same keeps its comments and its spelling.
  const before = printFolder(written, layout);
  for (const [path, text] of Object.entries(files)) if (before[path] === text) files[path] = earlierFiles[path] ?? text;
  const base = baseAfterPull(team, server.digests, lock[teamId], applied, notes);
  const wasOurs = (path: string): boolean =>
    path in before || /^(graphs|versions|contexts|tools)\/[^/]+\.(json|toml)$/.test(path);
  return {
    files: { ...files, [LOCK_FILE]: printLock({ ...lock, [teamId]: base }) },
    removed: Object.keys(earlierFiles).filter((path) => !(path in files) && wasOurs(path)),
    notes,
  };
}
