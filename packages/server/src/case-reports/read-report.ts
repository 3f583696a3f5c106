import type { Database, Prisma } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";
import { wholeTeam } from "../access/run-access.ts";
import { found, requireUuid } from "../common/found.ts";
import { digestOfDocument } from "../snapshots/digests.ts";
import { readStoredDocument } from "../snapshots/snapshots.ts";
import type { CaseOutcome, SettledResult } from "./outcomes.ts";
import { failedOutcome, readResults } from "./outcomes.ts";

/** What the cases were run on. */
export interface CaseSide {
  /** Null for the draft, or for a file. */
  version: number | null;
  digest: string;
  /** Set where these took the place of the steps' models, or of the cases' contexts. */
  model?: string;
  context?: string;
  /** By name, the digests of the files that took the place of graphs that it calls. */
  called?: Record<string, string>;
}

/** The runs of one case on one side. */
export interface CaseTally {
  /** It has passed if every run has. */
  status: "running" | "passed" | "failed";
  passes: number;
  ended: number;
  /** The means of those that have ended. */
  tokens: number;
  ms: number;
  /** The first run that failed, or else the first. */
  shown?: CaseOutcome & { runId: string | null };
}

export interface CaseReport {
  id: string;
  graphId: string | null;
  title: string;
  startedBy: string;
  createdAt: string;
  sides: CaseSide[];
  times: number;
  isDone: boolean;
  /** Each has a tally for each side. */
  rows: { name: string; tallies: CaseTally[] }[];
}

const CLOSED = "It ran in a context that you may not read.";

function tallyOf(results: readonly SettledResult[], closed: readonly string[]): CaseTally {
  const ended = results.flatMap(({ outcome, runId, context }) => (outcome ? { ...outcome, runId, context } : []));
  const passes = ended.filter(({ passed }) => passed).length;
  const mean = (key: "tokens" | "ms"): number =>
    Math.round(ended.reduce((sum, one) => sum + one[key], 0) / (ended.length || 1));
  const { context, ...shown } = ended.find(({ passed }) => !passed) ?? ended[0] ?? {};
  const status = ended.length < results.length ? "running" : passes === ended.length ? "passed" : "failed";
  const tally = { status, passes, ended: ended.length, tokens: mean("tokens"), ms: mean("ms") } as const;
  if (ended.length === 0) return tally;
  const hidden = { ...failedOutcome(CLOSED), passed: passes === ended.length, runId: null };
  return { ...tally, shown: closed.includes(context ?? "") ? hidden : (shown as CaseTally["shown"]) };
}

/** Of a case that ran in one of the `closed` contexts, it tells only whether it passed. */
export async function reportOf(
  db: Database,
  row: Prisma.CaseReportModel,
  closed: readonly string[] = [],
): Promise<CaseReport> {
  const { id, graphId, title, startedBy, times } = row;
  const sides = (JSON.parse(row.sides) as CaseSide[]).map((side) =>
    closed.includes(side.context ?? "") ? { ...side, context: "a closed context" } : side,
  );
  const byCase = new Map<string, SettledResult[]>();
  const results = await readResults(db, row.teamId, id);
  for (const result of results) byCase.set(result.caseName, [...(byCase.get(result.caseName) ?? []), result]);
  const rows = [...byCase].map(([name, ofCase]) => ({
    name,
    tallies: sides.map((_side, index) =>
      tallyOf(
        ofCase.filter(({ side }) => side === index),
        closed,
      ),
    ),
  }));
  const isDone = results.every(({ outcome }) => outcome);
  return { id, graphId, title, startedBy, createdAt: row.createdAt.toISOString(), sides, times, isDone, rows };
}

export async function findReport(db: Database, actor: Actor, id: string): Promise<Prisma.CaseReportModel> {
  const where = { ...wholeTeam(actor), id: requireUuid(id, "report") };
  return found(await db.prisma.caseReport.findFirst({ where }), "report");
}

export async function getCaseReport(db: Database, actor: Actor, id: string): Promise<CaseReport> {
  return reportOf(db, await findReport(db, actor, id), await closedTo(db, actor));
}

/** A graph's newest report, and the digest of its draft as it is now. A side with another is out of date. */
export async function latestCaseReport(
  db: Database,
  actor: Actor,
  graphId: string,
): Promise<{ report: CaseReport | null; draftDigest: string }> {
  const { teamId } = wholeTeam(actor);
  const where = { teamId, id: requireUuid(graphId, "graph") };
  const { draft } = found(await db.prisma.graph.findFirst({ where, select: { draft: true } }), "graph");
  const row = await db.prisma.caseReport.findFirst({ where: { teamId, graphId }, orderBy: { createdAt: "desc" } });
  return {
    report: row && (await reportOf(db, row, await closedTo(db, actor))),
    draftDigest: await digestOfDocument(db, teamId, readStoredDocument(draft)),
  };
}
