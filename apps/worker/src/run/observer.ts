import { REHEARSAL } from "@slotwork/core/connection";
import type { Address, EventOf, RunEvent, RunStatus } from "@slotwork/core/run";
import { parentAddress, START_ADDRESS } from "@slotwork/core/run";
import type { ClaimedRun, RunTotals } from "@slotwork/db/queue";
import type { Services } from "../services/services.ts";
import { recordCall } from "../tools/record-call.ts";

/** Turns a run's committed events into totals, metrics, hints and call log entries. The run never depends on it. */
export class RunObserver {
  readonly totals: RunTotals = { tokens: 0, rehearsed: false };
  private readonly checks = new Map<Address, { event: EventOf<"call.checked">; time: number }>();
  private readonly stepStarts = new Map<Address, number>();
  private hasEndedCall = false;

  constructor(
    private readonly services: Services,
    private readonly run: ClaimedRun,
  ) {}

  /** Takes in an event of an earlier worker, which has logged and counted it already. */
  recall(event: RunEvent): void {
    this.remember(event);
    this.forget(event);
  }

  observe(events: readonly RunEvent[]): void {
    const { updates, metrics } = this.services;
    for (const event of events) {
      this.remember(event);
      if (event.type === "step.started") this.stepStarts.set(event.at, performance.now());
      if (event.type === "step.finished")
        metrics.stepSeconds.observe(
          { type: event.step.type },
          (performance.now() - (this.stepStarts.get(event.at) ?? performance.now())) / 1000,
        );
      if (event.type === "call.finished" || event.type === "call.lost") this.logCall(event);
      if (event.type === "request.opened" || event.type === "offer.made" || "withdrawn" in event)
        updates.hint(`team:${this.run.lease.teamId}`);
      this.forget(event);
    }
    // A run's end announces itself.
    if (!/^run\.(succeeded|failed)$/.test(events.at(-1)?.type ?? "")) updates.hint(`run:${this.run.lease.runId}`);
  }

  released(status: RunStatus): void {
    const { lease, setup } = this.run;
    if (setup.logEntry && (status === "succeeded" || status === "failed")) {
      const outcome = status === "failed" ? "error" : "ok";
      this.services.updates.markCall({ ...lease, id: setup.logEntry, outcome }, setup.call !== undefined);
    }
    this.services.metrics.runs.inc({ status });
    this.services.log.info({ runId: this.run.lease.runId, teamId: this.run.lease.teamId, status }, `run ${status}`);
  }

  private remember(event: RunEvent): void {
    if ("usage" in event && event.usage) this.totals.tokens += event.usage.input + event.usage.output;
    if (event.type === "offer.made" && event.model.connection === REHEARSAL) this.totals.rehearsed = true;
    if (event.type === "call.checked") this.checks.set(parentAddress(event.at), { event, time: performance.now() });
  }

  private forget({ type, at }: RunEvent): void {
    if (type === "call.finished" || type === "call.lost") this.hasEndedCall = true;
    if (type === "call.finished") this.checks.delete(parentAddress(at));
    if (type === "step.finished") this.stepStarts.delete(at);
  }

  private logCall(end: EventOf<"call.finished" | "call.lost">): void {
    const check = this.checks.get(parentAddress(end.at));
    const { setup, lease } = this.run;
    // The MCP call that started the run has its entry already.
    if (!check || (setup.logEntry && parentAddress(end.at) === START_ADDRESS)) return;
    const { name, tool, stored, verdict } = check.event;
    // Rules are tried on the log, which is to hold only what really happened.
    const wentOut = tool?.outside && verdict.outcome === "admitted" && !("isStandIn" in end);
    if (setup.savedCase && !wentOut) return;
    const outcome = end.type === "call.lost" ? "unknown" : end.isError ? "error" : "ok";
    const call = {
      teamId: lease.teamId,
      runId: lease.runId,
      context: setup.context,
      caller: setup.caller.email,
      tool: tool?.toolId ?? name,
      stored,
      ...(setup.call && { viaEndpoint: true }),
    };
    recordCall(
      this.services,
      {
        ...call,
        outcome,
        durationMs: performance.now() - check.time,
        reason: end.type === "call.lost" ? end.reason : end.note,
      },
      verdict,
      setup.call && !this.hasEndedCall ? setup.logEntry : undefined,
    );
  }
}
