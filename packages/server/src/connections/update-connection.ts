import { filterKeys, invalidInput, SlotworkError } from "@slotwork/core/common";
import type { ConnectionInput, HeaderChanges } from "@slotwork/core/connection";
import { isListedSource } from "@slotwork/core/signature";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { requireRevision } from "../common/revision.ts";
import {
  changeConnection,
  columnsOf,
  readableHeaders,
  refuseOperatorServer,
  requestProbe,
  UNTRIED,
} from "./connections.ts";

interface ConnectionUpdate {
  id: string;
  settings: ConnectionInput;
  revision?: number;
  headerChanges?: HeaderChanges;
}

const originOf = (url: string | null | undefined): string => (url ? new URL(url).origin : "");

function untouchedHeaders(stored: Record<string, string>, changes: HeaderChanges): Record<string, string> {
  const changed = new Set(Object.keys(changes).map((name) => name.toLowerCase()));
  return filterKeys(stored, (name) => !changed.has(name.toLowerCase()));
}

/** A secret that is left out stays, unless the origin changes: it would then be sent somewhere new. */
export function updateConnection(
  db: Database,
  actor: Actor,
  { id, settings, revision, headerChanges }: ConnectionUpdate,
): Promise<void> {
  const { teamId } = actor;
  return changeConnection(db, actor, id, "changed", async (client, before) => {
    refuseOperatorServer(before);
    requireRevision(revision, before.revision, `the connection "${before.name}"`);
    if (before.name !== settings.name || before.kind !== settings.kind)
      throw new SlotworkError("invalid", "A connection keeps its name and kind: graphs and layers refer to them.");
    let data = columnsOf(db, teamId, settings);
    let keepsSecret = before.sealedSecret !== null && !data.sealedSecret;
    if (headerChanges && !("defaultModel" in settings)) {
      const kept = untouchedHeaders(
        settings.headers ?? readableHeaders(db, teamId, before.sealedSecret),
        headerChanges,
      );
      const given = filterKeys(headerChanges, (name) => headerChanges[name] !== null) as Record<string, string>;
      const headers = { ...kept, ...given };
      data =
        Object.keys(headers).length > 0
          ? columnsOf(db, teamId, { ...settings, headers })
          : { ...data, sealedSecret: null };
      keepsSecret &&= Object.keys(kept).length > 0;
    }
    if (keepsSecret && originOf(before.url) !== originOf(settings.url))
      throw invalidInput([
        {
          path: ["defaultModel" in settings ? "apiKey" : "headers"],
          message: "The address has changed, so enter the secret again.",
        },
      ]);
    // Another key or address may have another limit.
    await client.connection.update({
      where: { id },
      data: { ...data, revision: { increment: 1 }, probe: JSON.stringify(UNTRIED), pausedUntil: null },
    });
    await notify(client, ["pauses:all"]);
    if (isListedSource(settings.kind)) await requestProbe(client, teamId, id);
  });
}
