import type { PastCall } from "@slotwork/core/policy";
import { hasRight } from "@slotwork/core/team";
import type { Period } from "@slotwork/core/usage";
import { boundsOf } from "@slotwork/core/usage";
import type { Database, Prisma } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { found } from "../common/found.ts";
import { containing } from "../common/page.ts";
import { takeTurn } from "../sharing/turns.ts";
import type { LoggedCall } from "./call-log.ts";
import { looksCut } from "./call-log.ts";

export interface CallFilter extends Period {
  tool?: string;
  context?: string;
  caller?: string;
  outcome?: LoggedCall["outcome"];
  apiKeyId?: string;
  hiddenOnly?: boolean;
  cursor?: number | null;
}

export interface CallEntry extends LoggedCall {
  id: number;
  createdAt: string;
  /** The key's name, if it is not revoked and the reader may see it. */
  keyName?: string;
}

const PAGE_SIZE = 50;

function entryOf({ id, detail, createdAt, ...columns }: Prisma.CallLogModel): CallEntry {
  return { ...columns, ...JSON.parse(detail), id: Number(id), createdAt: createdAt.toISOString() };
}

async function withKeyNames(db: Database, { teamId, userId, role }: Actor, calls: CallEntry[]): Promise<CallEntry[]> {
  const keys = await db.prisma.apiKey.findMany({
    where: {
      teamId,
      id: { in: calls.flatMap(({ apiKeyId }) => apiKeyId ?? []) },
      userId: hasRight(role, "administer") ? undefined : userId,
    },
    select: { id: true, name: true },
  });
  return calls.map((call) => ({ ...call, keyName: keys.find(({ id }) => id === call.apiKeyId)?.name }));
}

export async function getCall(db: Database, actor: Actor, id: number): Promise<CallEntry> {
  const row = await db.prisma.callLog.findFirst({
    where: { teamId: actor.teamId, id, ...(await readableRows(db, actor)) },
  });
  return (await withKeyNames(db, actor, [entryOf(found(row, "call"))]))[0] as CallEntry;
}

async function whereOf(
  db: Database,
  actor: Actor,
  { tool, context, caller, apiKeyId, outcome, from, to }: CallFilter,
): Promise<Prisma.CallLogWhereInput> {
  return {
    teamId: actor.teamId,
    ...(await readableRows(db, actor)),
    context: context === undefined ? undefined : { equals: containing(context).contains, mode: "insensitive" },
    outcome,
    apiKeyId: apiKeyId && storable(apiKeyId),
    tool: tool ? containing(tool) : undefined,
    caller: caller ? containing(caller) : undefined,
    createdAt: boundsOf({ from, to }),
  };
}

const ON_HIDDEN = { hiddenAttempts: { gt: 0 } };

export async function pageOfCalls(
  db: Database,
  actor: Actor,
  filter: CallFilter,
  size = PAGE_SIZE,
): Promise<{ calls: CallEntry[]; nextCursor: number | null }> {
  const { cursor, hiddenOnly } = filter;
  const rows = await db.prisma.callLog.findMany({
    where: {
      ...(await whereOf(db, actor, filter)),
      ...(hiddenOnly && ON_HIDDEN),
      id: cursor ? { lt: cursor } : undefined,
    },
    orderBy: { id: "desc" },
    take: size,
  });
  const calls = await withKeyNames(db, actor, rows.map(entryOf));
  return { calls, nextCursor: rows.length === size ? (calls.at(-1)?.id ?? null) : null };
}

export async function listCalls(
  db: Database,
  actor: Actor,
  filter: CallFilter,
): Promise<{ calls: CallEntry[]; hiddenAttempts: number; nextCursor: number | null }> {
  const { _sum: sums } = await db.prisma.callLog.aggregate({
    where: { ...(await whereOf(db, actor, filter)), ...ON_HIDDEN },
    _sum: { hiddenAttempts: true },
  });
  return { ...(await pageOfCalls(db, actor, filter)), hiddenAttempts: sums.hiddenAttempts ?? 0 };
}

const MOST_RECENT = 1000;
const READ_AT_ONCE = 200;

/** The newest calls that the actor may see in these contexts. With none named, in the whole team. */
export async function recentCalls(db: Database, actor: Actor, contexts?: string[]): Promise<PastCall[]> {
  const where = { teamId: actor.teamId, ...(await readableRows(db, actor)), context: contexts && { in: contexts } };
  const calls: PastCall[] = [];
  for (let isMore = true; isMore && calls.length < MOST_RECENT; ) {
    await takeTurn(actor.teamId);
    const rows = await db.prisma.callLog.findMany({
      where: { ...where, id: { lt: calls.at(-1)?.id } },
      orderBy: { id: "desc" },
      take: READ_AT_ONCE,
    });
    for (const call of rows.map(entryOf)) {
      const { stored, supplied, effective, runId, viaEndpoint = !runId } = call;
      // Arguments that were too many are kept as the beginning of their JSON.
      const isCut = looksCut([stored, supplied, effective]) || typeof effective === "string";
      calls.push({ ...call, viaEndpoint, isCut });
    }
    isMore = rows.length === READ_AT_ONCE;
  }
  return calls;
}

/** The graphs of the newest runs, each once for a context. A start is in the call log only if it came through an endpoint. */
export async function recentStarts(
  db: Database,
  actor: Actor,
  contexts?: string[],
): Promise<{ tool: string; context: string | null }[]> {
  const runs = await db.prisma.run.findMany({
    where: { teamId: actor.teamId, ...(await readableRows(db, actor)), context: contexts && { in: contexts } },
    select: { context: true, graph: { select: { name: true } } },
    orderBy: { createdAt: "desc" },
    take: MOST_RECENT,
  });
  const starts = runs.flatMap(({ graph, context }) => (graph ? { tool: `graph/${graph.name}`, context } : []));
  return [...new Map(starts.map((start) => [`${start.tool} ${start.context}`, start])).values()];
}
