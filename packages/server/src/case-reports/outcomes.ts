import { truncate } from "@slotwork/core/common";
import { EXPECTATIONS_STEP } from "@slotwork/core/graph";
import type { CaseCheck, CaseVerdict, RunError, RunStatus } from "@slotwork/core/run";
import { hasEnded, isAddressOf } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { dataOfParts, textNamingFiles } from "@slotwork/core/template";
import type { Database, Prisma, Run } from "@slotwork/db/client";
import { EventReader } from "@slotwork/db/queue";
import { sha256 } from "../common/tokens.ts";
import { takeTurn } from "../sharing/turns.ts";

/** How one run of a case ended. */
export interface CaseOutcome {
  passed: boolean;
  /** Why it was not started, or did not get as far as its expectations. */
  error?: string;
  checks: CaseCheck[];
  /** The beginning of the output's text, and a hash of all of it. */
  output?: string;
  outputHash?: string;
  /** Of the graph itself, without its judges and its time in the queue. */
  tokens: number;
  ms: number;
  rehearsed?: boolean;
}

const LONGEST_OUTPUT = 5000;

export const failedOutcome = (error: string): CaseOutcome => ({
  passed: false,
  error: truncate(error, 2000),
  checks: [],
  tokens: 0,
  ms: 0,
});

async function readVerdict(db: Database, runId: string): Promise<{ verdict?: CaseVerdict; ms: number }> {
  const reader = new EventReader(db, runId);
  const times: { first?: number; last?: number; checked?: number } = {};
  let verdict: CaseVerdict | undefined;
  for (let [seq, hasMore] = [0, true]; hasMore; ) {
    const page = await reader.page(seq);
    for (const logged of page.events) {
      const { event, time } = logged;
      Object.assign(times, { first: times.first ?? time, last: time });
      if (!("step" in event) || event.step.id !== EXPECTATIONS_STEP.id || !isAddressOf(event.at, "step")) continue;
      times.checked ??= time;
      const whole = await reader.whole(logged);
      if (whole.type === "step.finished") verdict = dataOfParts(whole.output) as unknown as CaseVerdict;
    }
    [seq, hasMore] = [page.events.at(-1)?.seq ?? seq, page.hasMore];
  }
  return { verdict, ms: (times.checked ?? times.last ?? 0) - (times.first ?? 0) };
}

async function outcomeOf(
  db: Database,
  { id, status, result, tokens, rehearsed }: Omit<Run, "setup">,
): Promise<CaseOutcome> {
  if (status === "cancelled") return failedOutcome("It was cancelled.");
  const { verdict, ms } = await readVerdict(db, id);
  if (status === "failed" || !verdict) {
    const { step, message, detail = message }: RunError = JSON.parse(result ?? "{}");
    return { ...failedOutcome(`"${step}" failed: ${detail}`), tokens, ms, rehearsed };
  }
  const parts: Part[] = JSON.parse(result ?? "[]");
  const output = textNamingFiles(parts);
  return {
    ...verdict,
    passed: verdict.checks.every(({ passed }) => passed),
    output: truncate(output, LONGEST_OUTPUT),
    outputHash: sha256(result ?? "").slice(0, 16),
    ms,
    rehearsed,
  };
}

export type SettledResult = Omit<Prisma.CaseResultModel, "outcome"> & { outcome: CaseOutcome | undefined };

/** A report's results in order. A run that has ended is read once, and its outcome is then kept. */
export async function readResults(db: Database, teamId: string, reportId: string): Promise<SettledResult[]> {
  const rows = await db.prisma.caseResult.findMany({
    where: { reportId, report: { teamId } },
    orderBy: { position: "asc" },
  });
  const open = rows.flatMap(({ runId, outcome }) => (runId && !outcome ? runId : []));
  const runs = await db.prisma.run.findMany({
    where: { teamId, id: { in: open } },
    select: { id: true, status: true },
  });
  const going = new Set(runs.flatMap(({ id, status }) => (hasEnded(status as RunStatus) ? [] : id)));
  const results: SettledResult[] = [];
  for (const { outcome: stored, ...row } of rows) {
    let outcome: CaseOutcome | undefined = stored ? JSON.parse(stored) : undefined;
    if (!outcome && row.runId && !going.has(row.runId)) {
      await takeTurn(teamId);
      const run = await db.prisma.run.findFirst({ where: { teamId, id: row.runId }, omit: { setup: true } });
      outcome = run ? await outcomeOf(db, run) : failedOutcome("Its run was deleted.");
      await db.prisma.caseResult.updateMany({
        where: { reportId, position: row.position },
        data: { outcome: JSON.stringify(outcome) },
      });
    }
    results.push({ ...row, outcome });
  }
  return results;
}
