import { truncate } from "@slotwork/core/common";
import type { Refusals } from "@slotwork/core/run";
import { contextsInForce, hasRight, isToldOfApprovals } from "@slotwork/core/team";
import type { Database, Prisma } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { loadRefusals, wholeTeam } from "../access/run-access.ts";
import { found, requireUuid } from "../common/found.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { CONNECT_BODY } from "../runs/connect-requests.ts";
import type { OpenRequest } from "../runs/read-runs.ts";
import { openRequestOf } from "../runs/read-runs.ts";

interface BatchRowLabel {
  batchId: string;
  batch: string;
  line: number;
  /** The beginning of its cells. */
  excerpt: string;
}

const EXCERPT_LENGTH = 80;

export interface Inbox {
  requests: (OpenRequest & { title: string; startedBy: string; refusals: Refusals; batchRow: BatchRowLabel | null })[];
  /** Failures that this person is to know of. */
  notices: { id: string; message: string; runId: string | null; link: string; createdAt: string }[];
}

/** Counting stops here, so that the badge costs the same however full the inbox is. */
const MOST_COUNTED = 100;

async function noticesOf(db: Database, actor: Actor): Promise<Prisma.NoticeWhereInput> {
  const { teamId, email } = actor;
  const run = await readableRows(db, actor);
  return { teamId, email, inInbox: true, ...(run.AND && { OR: [{ runId: null }, { run }] }) };
}

async function requestsFor(db: Database, actor: Actor): Promise<Prisma.RequestWhereInput> {
  const run = await readableRows(db, actor);
  return { ...wholeTeam(actor), status: "open", ...(run.AND && { run }) };
}

/** What is assigned to a person, and the calls that wait for them as an approver or for the team's grant. */
async function addressedTo(db: Database, actor: Actor): Promise<Prisma.RequestWhereInput[]> {
  const { policy } = await loadTeamConfig(db, actor.teamId);
  const approvals = contextsInForce(policy)
    .filter((context) => isToldOfApprovals(context, actor))
    .map(({ name, selfApproval }) => ({
      body: { startsWith: '{"kind":"approval"' },
      run: { context: name, ...(!selfApproval && { startedBy: { not: actor.email } }) },
    }));
  const teamGrants = { body: { startsWith: CONNECT_BODY, not: { contains: '"person":' } } };
  return [{ assignee: actor.email }, ...approvals, ...(hasRight(actor.role, "administer") ? [teamGrants] : [])];
}

export async function countInbox(db: Database, actor: Actor): Promise<number> {
  const requests = await db.prisma.request.count({
    where: await requestsFor(db, actor),
    take: MOST_COUNTED,
    orderBy: { createdAt: "desc" },
  });
  return requests + (await db.prisma.notice.count({ where: await noticesOf(db, actor) }));
}

export async function readInbox(
  db: Database,
  actor: Actor,
  { limit, mine }: { limit: number; mine?: boolean },
): Promise<Inbox> {
  const rows = await db.prisma.request.findMany({
    where: { ...(await requestsFor(db, actor)), OR: mine ? await addressedTo(db, actor) : undefined },
    include: {
      run: {
        select: {
          title: true,
          startedBy: true,
          apiKeyId: true,
          context: true,
          batchRow: { include: { batch: { select: { name: true } } } },
        },
      },
    },
    orderBy: { createdAt: "desc" },
    take: limit,
  });
  const notices = await db.prisma.notice.findMany({
    where: await noticesOf(db, actor),
    orderBy: { createdAt: "desc" },
    take: limit,
  });
  const refusalsOn = await loadRefusals(
    db,
    actor,
    rows.map(({ run }) => run),
  );
  return {
    requests: rows.map(({ run, ...row }) => ({
      ...openRequestOf(row),
      title: run.title,
      startedBy: run.startedBy,
      refusals: refusalsOn(run),
      batchRow: run.batchRow && {
        batchId: run.batchRow.batchId,
        batch: run.batchRow.batch.name,
        line: run.batchRow.line,
        excerpt: truncate(JSON.parse(run.batchRow.cells).filter(Boolean).join(", "), EXCERPT_LENGTH),
      },
    })),
    notices: notices.map(({ id, key, message, runId, createdAt }) => ({
      link: runId ? `/runs/${runId}` : key.startsWith("budget ") ? "/usage" : "/jobs/schedules",
      id,
      message,
      runId,
      createdAt: createdAt.toISOString(),
    })),
  };
}

export async function dismissNotice(db: Database, actor: Actor, id: string): Promise<void> {
  const { count } = await db.prisma.notice.updateMany({
    where: { ...(await noticesOf(db, actor)), id: requireUuid(id, "notice") },
    data: { inInbox: false },
  });
  found(count || undefined, "notice");
  await notify(db.prisma, [`team:${actor.teamId}`]);
}
