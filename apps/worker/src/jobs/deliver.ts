import type { Jobs } from "@slotwork/db/queue";
import { deferJob } from "@slotwork/db/queue";
import { pendingDelivery, recordAttempt, turnOffEndpoint, waitBeforeNextTryMs } from "@slotwork/server/endpoints";
import { Webhook } from "standardwebhooks";
import { describeError } from "../outbound/describe-error.ts";
import { retryAfterMs } from "../outbound/rate-limited.ts";
import type { Services } from "../services/services.ts";

const DELIVERY_MS = 15_000;
const GONE = 410;

/** Sends one report, signed as Standard Webhooks describes, and queues the next try if it is not taken. */
export async function deliver({ db, outbound }: Services, job: Jobs["deliver"], attempt: number): Promise<void> {
  const delivery = await pendingDelivery(db, job);
  if (!delivery) return;
  const { url, secret, body, endpointId } = delivery;
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "webhook-id": job.id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(job.id, now, body),
  };
  const { status, result, askedMs } = await outbound(url, {
    method: "POST",
    headers,
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(DELIVERY_MS),
  }).then(
    async (response) => {
      await response.body?.cancel();
      const askedMs = retryAfterMs((name) => response.headers.get(name));
      return { status: response.status, result: `HTTP ${response.status}`, askedMs };
    },
    (error: unknown) => ({ status: 0, result: describeError(error), askedMs: undefined }),
  );
  const isTaken = status >= 200 && status < 300;
  const waitMs = isTaken || status === GONE ? undefined : waitBeforeNextTryMs(attempt, askedMs);
  await recordAttempt(db, job, isTaken ? "delivered" : waitMs === undefined ? "failed" : "pending", result, waitMs);
  if (status === GONE) await turnOffEndpoint(db, job.teamId, endpointId);
  if (waitMs !== undefined) await deferJob(db, "deliver", { ...job, triesBefore: attempt, deferrals: 0 }, waitMs);
}
