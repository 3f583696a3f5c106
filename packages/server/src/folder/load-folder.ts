import { refuse } from "@slotwork/core/common";
import type { TeamFolder, Things, Variables } from "@slotwork/core/folder";
import {
  errorAt,
  joinFolders,
  placeOf,
  SETTINGS,
  valueOfVariable,
  variableName,
  versionFile,
} from "@slotwork/core/folder";
import { parseDocument, withPins } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { inlineFiles, prepareFiles } from "../files/files.ts";
import type { TeamAsFolder } from "./read-team.ts";

/** The parts of a folder that can hold files. */
const WITH_FILES = ["graphs", "versions", "team", "contexts", "schedules", "webhooks"] as const;

export function inPlace<T>(place: string, attempt: () => Promise<T>): Promise<T> {
  return attempt().catch((error: unknown) => Promise.reject(errorAt(place, error)));
}

async function mapThings(folder: TeamFolder, map: <T>(thing: T) => Promise<T>): Promise<TeamFolder> {
  const mapped = joinFolders(folder);
  for (const kind of WITH_FILES)
    for (const [name, thing] of folder[kind]) {
      const place = kind === "versions" ? versionFile(name) : placeOf({ kind, name });
      (mapped[kind] as Map<string, unknown>).set(name, await inPlace(place, () => map(thing)));
    }
  return mapped;
}

/** With references in place of the files' contents, as a team's own things have. It stores nothing. */
export async function withFileRefs(db: Database, actor: Actor, folder: TeamFolder): Promise<TeamFolder> {
  const mapped = await mapThings(folder, async (thing) => (await prepareFiles(db, actor, thing)).value);
  // Parsing puts the keys in the order that a stored document has.
  for (const graph of mapped.graphs.keys()) {
    const { document, ...settings } = mapped.graphs.get(graph) as Things["graphs"];
    mapped.graphs.set(graph, { ...settings, document: parseDocument(document) });
  }
  return mapped;
}

export function withFileContents(db: Database, teamId: string, folder: TeamFolder): Promise<TeamFolder> {
  return mapThings(folder, (thing) => inlineFiles(db, teamId, thing));
}

/** Fills in what a folder leaves to the server, and the addresses that it takes from variables. */
export function completed(
  given: TeamFolder,
  { folder: server, archived }: TeamAsFolder,
  variables: Variables,
): TeamFolder {
  const folder = joinFolders(given);
  const [settings, stored] = [given.team.get(SETTINGS), server.team.get(SETTINGS)];
  const defaultProvider = settings?.defaultProvider ?? stored?.defaultProvider;
  if (settings && defaultProvider) folder.team.set(SETTINGS, { ...settings, defaultProvider });
  // With no team.toml, a folder says nothing of owners, and publishes only what it changes.
  for (const [name, { document }] of settings ? [] : given.graphs) {
    const { draft, document: stored, ...kept } = server.graphs.get(name) ?? archived.get(name) ?? {};
    folder.graphs.set(name, {
      ...kept,
      ...(draft &&
        equal(
          stored,
          withPins(document, (pin) => pin),
        ) && { draft }),
      document,
    });
  }
  for (const [name, connection] of given.connections) {
    const before = server.connections.get(name);
    const { url, auth, apiKey = before?.apiKey } = connection;
    const clientSecret =
      auth?.clientSecret ?? (auth?.clientId === before?.auth?.clientId ? before?.auth?.clientSecret : undefined);
    folder.connections.set(name, {
      ...connection,
      ...(variableName(url) && { url: valueOfVariable(variables, url) ?? before?.url ?? url }),
      ...(apiKey && { apiKey }),
      ...(auth && clientSecret && { auth: { ...auth, clientSecret } }),
    });
  }
  return folder;
}

/** Refuses a secret or an address that is needed, and that the environment lacks. */
export function requireVariable(variables: Variables, reference: string): string {
  const name = variableName(reference);
  return (
    valueOfVariable(variables, reference) ??
    refuse(name ? `Set the environment variable ${name}.` : "Name an environment variable for each of its secrets.")
  );
}
