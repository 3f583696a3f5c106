import { quoteList, truncate } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import { caseKey } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import { digestOfDocument, liveDigest } from "../snapshots/digests.ts";
import type { CaseReport, CaseSide, CaseTally } from "./read-report.ts";
import { reportOf } from "./read-report.ts";

/** What is known of a document's cases. The lists hold their names. */
export interface CaseStanding {
  count: number;
  /** The newest run of all of them on this very content, whether in the editor or by `slotwork test`. */
  latest?: {
    id: string;
    createdAt: string;
    isDone: boolean;
    rehearsed: boolean;
    failed: string[];
    /** Those that pass less often than on the live version. Missing if that has no result to compare with. */
    worse?: string[];
  };
  /** Those that the live version has, and this one does not. */
  removed: string[];
}

const REPORTS_LOOKED_AT = 50;

/** One that ran files in place of called graphs counts once those are live. */
async function newestReport(db: Database, teamId: string, digest: string): Promise<CaseReport | undefined> {
  const rows = await db.prisma.caseReport.findMany({
    where: { teamId, digest },
    orderBy: { createdAt: "desc" },
    take: REPORTS_LOOKED_AT,
  });
  for (const row of rows) {
    const [{ called = {} }]: [CaseSide] = JSON.parse(row.sides);
    const areLive = Object.entries(called).map(async ([name, tried]) => tried === (await liveDigest(db, teamId, name)));
    if ((await Promise.all(areLive)).every(Boolean)) return reportOf(db, row);
  }
  return undefined;
}

const talliesOn = ({ rows }: CaseReport, side: number): Map<string, CaseTally | undefined> =>
  new Map(rows.map(({ name, tallies }) => [name, tallies[side]]));

/** From the same report if it ran the live version too, or else from when that was a draft. */
async function liveTallies(
  db: Database,
  teamId: string,
  report: CaseReport,
  live: GraphDocument,
): Promise<ReturnType<typeof talliesOn> | undefined> {
  const digest = await digestOfDocument(db, teamId, live);
  const side = report.sides.findIndex((one) => one.digest === digest && !one.model && !one.context);
  if (side >= 0) return talliesOn(report, side);
  const earlier = await newestReport(db, teamId, digest);
  return earlier && talliesOn(earlier, 0);
}

export async function caseStanding(
  db: Database,
  teamId: string,
  document: GraphDocument,
  live?: GraphDocument,
): Promise<CaseStanding> {
  const names = new Set(document.cases?.map(({ name }) => name));
  const keys = new Set(document.cases?.map(caseKey));
  const standing = {
    count: names.size,
    removed: live?.cases?.flatMap((old) => (names.has(old.name) || keys.has(caseKey(old)) ? [] : old.name)) ?? [],
  };
  const report = names.size > 0 && (await newestReport(db, teamId, await digestOfDocument(db, teamId, document)));
  if (!report) return standing;
  const own = [...talliesOn(report, 0)];
  const failed = own.filter(([, tally]) => tally?.status === "failed");
  const before = live && (await liveTallies(db, teamId, report, live));
  const rateOf = (tally?: CaseTally): number => (tally?.ended ? tally.passes / tally.ended : 0);
  const latest = {
    id: report.id,
    createdAt: report.createdAt,
    isDone: own.every(([, tally]) => tally?.status !== "running"),
    rehearsed: own.some(([, tally]) => tally?.shown?.rehearsed),
    failed: failed.map(([name]) => name),
    worse: before && failed.flatMap(([name, tally]) => (rateOf(tally) < rateOf(before.get(name)) ? name : [])),
  };
  return { ...standing, latest };
}

/** Why a graph that requires a pass cannot be published. */
export function whyNoPass({ count, latest }: CaseStanding): string | undefined {
  const lead = "This graph's owners require its cases to pass";
  if (count === 0) return `${lead}, and it has none.`;
  if (!latest) return `${lead}, and they have not all been run on it as it is now.`;
  if (latest.failed.length > 0) return `${lead}, and these failed: ${truncate(quoteList(latest.failed), 500)}.`;
  return latest.isDone ? undefined : `${lead}, and they are still running.`;
}
