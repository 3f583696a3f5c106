import type { RunSetup } from "@slotwork/core/run";
import type { Jobs } from "@slotwork/db/queue";
import { runForWorker } from "@slotwork/server/access";
import { noteSentWrites, readSentWrites, runsThatWrote } from "@slotwork/server/runs";
import type { Services } from "../services/services.ts";
import { recordCall } from "../tools/record-call.ts";

/** A cancel fences a run's worker at once, so the writes that it had under way are logged here. */
export async function closeCancelled(services: Services, { teamId, runIds }: Jobs["close_cancelled"]): Promise<void> {
  const { db, traces } = services;
  for (const runId of await runsThatWrote(db, teamId, runIds)) {
    const run = await runForWorker(db, teamId, runId);
    const writes = run ? await readSentWrites(db, run) : [];
    if (!run || writes.length === 0 || !(await noteSentWrites(db, run, writes))) continue;
    const { context, caller, call, logEntry }: RunSetup = JSON.parse(run.setup);
    for (const { check, sentAt } of writes.filter(({ end }) => !end))
      recordCall(
        services,
        {
          teamId,
          runId,
          context,
          caller: caller.email,
          tool: check.tool?.toolId ?? check.name,
          stored: check.stored,
          viaEndpoint: call && true,
          outcome: "unknown",
          durationMs: Math.max(0, Number(run.endedAt) - sentAt),
          reason: "The call was sent, and its run was cancelled before a result came.",
        },
        check.verdict,
        call && logEntry,
      );
  }
  for (const runId of runIds) traces?.addRun({ teamId, runId });
}
