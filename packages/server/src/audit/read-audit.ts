import { csvHeader, csvLines } from "@slotwork/core/batch";
import { stringifyJson } from "@slotwork/core/common";
import type { Period } from "@slotwork/core/usage";
import { boundsOf } from "@slotwork/core/usage";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { containing, everyPage } from "../common/page.ts";
import type { AuditEntry, CallDecision } from "./audit.ts";

export interface AuditFilter extends Period {
  area?: string;
  /** A part of an e-mail address, or of a key's name. */
  actor?: string;
  /** A part of the subject, or of a tool's id. */
  subject?: string;
  cursor?: number | null;
}

export interface AuditRow extends Required<Omit<AuditEntry, "runId">> {
  id: number;
  actor: string;
  keyName: string | null;
  runId: string | null;
  decision: CallDecision | null;
  createdAt: string;
}

const PAGE_SIZE = 50;

export async function listAudit(
  db: Database,
  { teamId }: Actor,
  { area, actor, subject, cursor, ...period }: AuditFilter,
): Promise<{ entries: AuditRow[]; nextCursor: number | null }> {
  const rows = await db.prisma.auditEntry.findMany({
    where: {
      teamId,
      action: area ? { startsWith: `${storable(area)}.` } : undefined,
      AND: [
        actor ? { OR: [{ actor: containing(actor) }, { keyName: containing(actor) }] } : {},
        subject
          ? { OR: [{ subject: containing(subject) }, { runId: { not: null }, detail: containing(subject) }] }
          : {},
      ],
      createdAt: boundsOf(period),
      id: cursor ? { lt: cursor } : undefined,
    },
    omit: { teamId: true },
    orderBy: { id: "desc" },
    take: PAGE_SIZE,
  });
  const entries = rows.map((row) => ({
    ...row,
    id: Number(row.id),
    decision: JSON.parse(row.decision ?? "null"),
    createdAt: row.createdAt.toISOString(),
  }));
  return { entries, nextCursor: rows.length === PAGE_SIZE ? (entries.at(-1)?.id ?? null) : null };
}

const HEADINGS = [
  "time",
  "person",
  "key",
  "action",
  "subject",
  "detail",
  "tool",
  "context",
  "askedBy",
  "askedWithKey",
  "arguments",
  "editedArguments",
  "comment",
  "link",
];

/** Newest first. `origin` is the address of the pages. */
export async function* auditCsv(
  db: Database,
  actor: Actor,
  filter: AuditFilter,
  origin: string,
): AsyncGenerator<string> {
  yield csvHeader(HEADINGS);
  for await (const { entries } of everyPage((cursor) => listAudit(db, actor, { ...filter, cursor })))
    yield csvLines(
      entries.map(({ createdAt, actor: person, keyName, action, subject, detail, decision, runId }) =>
        [
          createdAt,
          person,
          keyName,
          action,
          subject,
          detail,
          decision?.tool,
          decision?.context,
          decision?.askedBy,
          decision?.askedWithKey,
          decision && stringifyJson(decision.before),
          decision?.after && stringifyJson(decision.after),
          decision?.comment,
          runId && `${origin}/runs/${runId}?team=${actor.teamId}`,
        ].map((cell) => cell ?? ""),
      ),
    );
}
