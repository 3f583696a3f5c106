import { SlotworkError } from "@slotwork/core/common";
import type { ConnectionInput, HeaderChanges } from "@slotwork/core/connection";
import { isListedSource } from "@slotwork/core/signature";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { requireRevision } from "../common/revision.ts";
import { checkApiSettings, requireDocument, storedOutline } from "./api-document.ts";
import { columnsOf } from "./columns.ts";
import { changeConnection, refuseOperatorServer, requestProbe, UNTRIED } from "./connections.ts";
import { sealedAfter } from "./secret.ts";

interface ConnectionUpdate {
  id: string;
  settings: ConnectionInput;
  revision?: number;
  headerChanges?: HeaderChanges;
}

export async function updateConnection(
  db: Database,
  actor: Actor,
  { id, settings, revision, headerChanges }: ConnectionUpdate,
): Promise<void> {
  const { teamId } = actor;
  await checkApiSettings(teamId, settings, await storedOutline(db, teamId, id));
  return changeConnection(db, actor, id, "changed", async (client, before) => {
    refuseOperatorServer(before);
    requireRevision(revision, before.revision, `the connection "${before.name}"`);
    if (before.name !== settings.name || before.kind !== settings.kind)
      throw new SlotworkError("invalid", "A connection keeps its name and kind: graphs and layers refer to them.");
    const auth = JSON.parse(before.auth ?? "null");
    const sealedSecret = sealedAfter(db, teamId, settings, { ...before, auth }, headerChanges);
    // Another key or address may have another limit.
    const saved = await client.connection.update({
      where: { id },
      data: {
        ...columnsOf(settings),
        sealedSecret,
        revision: { increment: 1 },
        probe: JSON.stringify(UNTRIED),
        pausedUntil: null,
      },
      select: { url: true, auth: true, specUrl: true, specStamp: true, prices: true },
    });
    if (settings.kind === "openapi") requireDocument({ ...saved, spec: saved.specStamp });
    // People gave their grants for one address, on one set of terms.
    if (saved.url !== before.url || !equal(JSON.parse(saved.auth ?? "null"), auth))
      await client.connection.update({
        where: { id },
        data: { sealedClient: null, grants: { deleteMany: {} }, signIns: { deleteMany: {} } },
        select: { id: true },
      });
    await notify(client, ["pauses:all"]);
    if (isListedSource(settings.kind)) await requestProbe(client, teamId, id);
    return saved.prices === before.prices ? undefined : `prices: ${before.prices} → ${saved.prices}`;
  });
}
