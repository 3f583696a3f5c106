import type { JsonObject } from "@slotwork/core/common";
import { truncate } from "@slotwork/core/common";
import type { Database, Transaction } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";

export interface AuditEntry {
  /** `<area>.<what happened>`, such as `key.revoked`. `replies/removals.ts` must know the ending of one that takes a thing away. */
  action: string;
  subject: string;
  detail?: string;
  runId?: string;
}

/** A person's decision on a call. */
export interface CallDecision {
  tool: string;
  context: string | null;
  /** Who started the run, and the name of the key that they used. */
  askedBy: string;
  askedWithKey?: string;
  /** The effective arguments as they were shown, and with the approver's edit. */
  before: JsonObject;
  after?: JsonObject;
  comment?: string;
}

/** A key that has gone meanwhile is named by its id. */
export async function keyNameOf(
  client: Transaction,
  teamId: string,
  id: string | null | undefined,
): Promise<string | undefined> {
  if (!id) return undefined;
  return (await client.apiKey.findFirst({ where: { teamId, id }, select: { name: true } }))?.name ?? id;
}

/** Takes the change's own transaction, so that neither exists without the other. */
export async function audit(
  client: Transaction,
  actor: Pick<Actor, "teamId" | "email" | "apiKeyId">,
  { action, subject, detail = "", runId }: AuditEntry,
): Promise<void> {
  await client.auditEntry.create({
    data: {
      teamId: actor.teamId,
      actor: actor.email,
      keyName: await keyNameOf(client, actor.teamId, actor.apiKeyId),
      runId,
      action,
      subject: storable(subject),
      detail: storable(truncate(detail, 20_000)),
    },
  });
}

export function audited<T>(
  db: Database,
  actor: Actor,
  entry: AuditEntry,
  change: (client: Transaction) => Promise<T>,
): Promise<T> {
  return db.prisma.$transaction(async (client) => {
    await audit(client, actor, entry);
    return change(client);
  });
}
