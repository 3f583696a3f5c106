import type { Json } from "@slotwork/core/common";
import { refuse } from "@slotwork/core/common";
import type { ConnectionInput, HeaderChanges } from "@slotwork/core/connection";
import { originOf } from "@slotwork/core/connection";
import type { FolderConnection, Variables } from "@slotwork/core/folder";
import { connectionInputOf, isOperatorServer, mapSecrets, valueOfVariable, variableName } from "@slotwork/core/folder";
import type { ApiOutline } from "@slotwork/core/openapi";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { readApiDocument, saveOutline } from "../connections/api-document.ts";
import { createConnection } from "../connections/connections.ts";
import { saveListing } from "../connections/listings.ts";
import { pickOperations } from "../connections/operations.ts";
import { sealedAfter } from "../connections/secret.ts";
import { updateConnection } from "../connections/update-connection.ts";
import { askWorker } from "../replies/errands.ts";
import { requireVariable } from "./load-folder.ts";
import type { Plan } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";

/** A connection's settings with their secrets, and what its server lists under them. */
export interface TriedConnection {
  settings: ConnectionInput;
  /** Missing if it lists no tools, or if someone must sign in first. */
  tools?: Json[];
  outline?: ApiOutline;
}

/** Where a connection's secrets are sent. */
const addressesOf = ({ url, auth }: FolderConnection): unknown => [url, auth?.tokenUrl, auth?.issuer].map(originOf);

/** A secret whose variable is not set stays as it is stored, unless it would then be sent somewhere new. */
export function settingsOf({ team, wanted }: Plan, name: string, variables: Variables): ConnectionInput {
  const connection = wanted.folder.connections.get(name) as FolderConnection;
  const before = team.folder.connections.get(name);
  if (isOperatorServer(connection) || (before && isOperatorServer(before)))
    refuse("An MCP server with no address is the operator's to define, in the file that SLOTWORK_MCP_SERVERS names.");
  if (connection.url && variableName(connection.url)) requireVariable(variables, connection.url);
  const hasMoved = !before || !equal(addressesOf(before), addressesOf(connection));
  const stored = hasMoved ? undefined : team.secrets.get(keyOf({ kind: "connections", name }))?.values;
  const withValues = mapSecrets(
    connection,
    (reference, place) =>
      valueOfVariable(variables, reference) || stored?.get(place.join(".")) || requireVariable(variables, reference),
  );
  return connectionInputOf(name, withValues);
}

/** Has a worker list a connection's tools, before anything is stored. */
export async function tryConnection(db: Database, teamId: string, settings: ConnectionInput): Promise<TriedConnection> {
  if (settings.kind !== "openapi" && (settings.kind !== "mcp" || settings.auth)) return { settings };
  const specUrl = (settings.kind === "openapi" && settings.specUrl) || null;
  const unsaved = { name: settings.name, url: settings.url, specUrl, sealedSecret: sealedAfter(db, teamId, settings) };
  if (settings.kind !== "openapi") return { settings, tools: await askWorker(db, teamId, "listTools", unsaved) };
  const spec = specUrl ? await askWorker(db, teamId, "fetchSpec", unsaved) : settings.spec;
  if (spec === undefined) return { settings };
  const { definitions, outline } = await readApiDocument(teamId, spec);
  return { settings, tools: definitions as unknown as Json[], outline };
}

const removals = (before: object = {}): HeaderChanges =>
  Object.fromEntries(Object.keys(before).map((name) => [name, null]));

/** Gives its id. */
export async function applyConnection(
  db: Database,
  actor: Actor,
  { team, wanted }: Plan,
  { settings, tools, outline }: TriedConnection,
): Promise<string> {
  const { teamId } = actor;
  const { name } = settings;
  const [before, after] = [team.folder, wanted.folder].map(({ connections }) => connections.get(name));
  const known = team.ids.get(keyOf({ kind: "connections", name }));
  const id = known ?? (await createConnection(db, actor, settings)).id;
  if (outline) await saveOutline(db, teamId, id, outline);
  if (known) {
    // A save keeps the secrets that it does not mention.
    const whole =
      "defaultModel" in settings
        ? settings
        : {
            headers: {},
            ...settings,
            ...(settings.kind === "openapi" && {
              credentials: { ...removals(before?.credentials), ...settings.credentials },
            }),
          };
    await updateConnection(db, actor, { id, settings: whole as ConnectionInput });
  }
  const listing = tools ?? (known ? undefined : wanted.folder.listings.get(name));
  if (listing) await saveListing(db, teamId, id, listing);
  if (!equal(before?.operations, after?.operations))
    await pickOperations(db, actor, { id, operations: after?.operations ?? null });
  return id;
}

/**
 * The folder's rules were written for the tools in its list. Where a new connection's server has others, that counts as a
 * change, so a tool that could slip past a rule is held back until an admin accepts it.
 */
export async function holdUnreviewedTools(
  db: Database,
  teamId: string,
  id: string,
  reviewed: Json[],
  listed: Json[],
): Promise<void> {
  await changeTeamConfig(db, teamId, (client) =>
    client.connection.update({
      where: { teamId, id },
      data: { tools: JSON.stringify(reviewed), drift: "[]" },
      select: { id: true },
    }),
  );
  await saveListing(db, teamId, id, listed);
}
