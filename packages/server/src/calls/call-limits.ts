import { callLimitsOn, PERIOD_SECONDS, printCallLimit } from "@slotwork/core/team";
import type { Caller, Rejected } from "@slotwork/core/visibility";
import { rejection } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { sha256 } from "../common/tokens.ts";
import type { TeamConfig } from "../config/team-config.ts";

function limiterOf({ pool }: Database, points: number, duration: number): RateLimiterPostgres {
  return new RateLimiterPostgres({
    storeClient: pool,
    storeType: "pool",
    tableName: "CallCount",
    tableCreated: true,
    clearExpiredByTimeout: false,
    points,
    duration,
  });
}

function printWait(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds <= 120) return `${seconds} s`;
  return seconds <= 7200 ? `${Math.ceil(seconds / 60)} min` : `${Math.ceil(seconds / 3600)} h`;
}

/** Counts a call against each of its context's limits, in the database, so that all workers share the count. */
export async function countCall(
  db: Database,
  { teamId, policy }: TeamConfig,
  call: { context: string | undefined; toolId: string; caller: Caller },
): Promise<Rejected | undefined> {
  const counted: (() => Promise<unknown>)[] = [];
  for (const limit of callLimitsOn(policy, call.context, call.toolId)) {
    const { context, pattern, calls, per } = limit;
    const limiter = limiterOf(db, calls, PERIOD_SECONDS[per]);
    const key = sha256(JSON.stringify([teamId, context, pattern, per, call.caller.id]));
    counted.push(() => limiter.reward(key));
    try {
      await limiter.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      // A call that is not made uses up nothing, so a limit that is raised has room at once.
      for (const giveBack of counted) await giveBack();
      const wait = `The call was not made. Try again in ${printWait(refusal.msBeforeNext)}.`;
      return rejection(
        `The limit of ${printCallLimit(limit)} is reached. ${wait}`,
        `The context "${context}" allows each caller ${printCallLimit(limit)} of ${pattern}. ${wait}`,
      );
    }
  }
  return undefined;
}

export async function deleteOldCallCounts(db: Database): Promise<void> {
  await db.prisma.callCount.deleteMany({ where: { expire: { lt: Date.now() } } });
}
