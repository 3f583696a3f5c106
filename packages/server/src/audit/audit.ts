import { truncate } from "@slotwork/core/common";
import type { Database, Transaction } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";

export interface AuditEntry {
  /** `<area>.<what happened>`, such as `key.revoked`. */
  action: string;
  subject: string;
  detail?: string;
}

const PAGE_SIZE = 50;

/** Takes the change's own transaction, so that neither exists without the other. */
export async function audit(
  client: Transaction,
  actor: Pick<Actor, "teamId" | "email">,
  { action, subject, detail = "" }: AuditEntry,
): Promise<void> {
  await client.auditEntry.create({
    data: {
      teamId: actor.teamId,
      actor: actor.email,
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

export async function listAudit(
  db: Database,
  actor: Actor,
  { area, cursor }: { area?: string; cursor?: number | null },
): Promise<{
  entries: (Required<AuditEntry> & { id: number; actor: string; createdAt: string })[];
  nextCursor: number | null;
}> {
  const rows = await db.prisma.auditEntry.findMany({
    where: {
      teamId: actor.teamId,
      action: area ? { startsWith: `${storable(area)}.` } : undefined,
      id: cursor ? { lt: cursor } : undefined,
    },
    omit: { teamId: true },
    orderBy: { id: "desc" },
    take: PAGE_SIZE,
  });
  const entries = rows.map((row) => ({ ...row, id: Number(row.id), createdAt: row.createdAt.toISOString() }));
  return { entries, nextCursor: rows.length === PAGE_SIZE ? (entries.at(-1)?.id ?? null) : null };
}
