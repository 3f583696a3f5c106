import type { Jobs } from "@slotwork/db/queue";
import { deferJob } from "@slotwork/db/queue";
import { DELIVERY_ATTEMPTS, pendingDelivery, recordAttempt } from "@slotwork/server/endpoints";
import { Webhook } from "standardwebhooks";
import { rootCause } from "../outbound/client.ts";
import type { Services } from "../services/services.ts";

const DELIVERY_MS = 15_000;
const GONE = 410;

/** From under 3 seconds to 6 hours, as the queue spaces its own tries. */
const waitAfterMs = (attempt: number): number => 1000 * Math.exp(Math.min(attempt, 10));

/** Sends one report, signed as Standard Webhooks describes, and queues the next try if it is not taken. */
export async function deliver({ db, outbound }: Services, job: Jobs["deliver"], attempt: number): Promise<void> {
  const delivery = await pendingDelivery(db, job);
  if (!delivery) return;
  const { url, secret, body } = delivery;
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "webhook-id": job.id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(job.id, now, body),
  };
  const { status, result } = await outbound(url, {
    method: "POST",
    headers,
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(DELIVERY_MS),
  }).then(
    async (response) => {
      await response.body?.cancel();
      return { status: response.status, result: `HTTP ${response.status}` };
    },
    (error: unknown) => ({ status: 0, result: rootCause(error).message }),
  );
  const outcome =
    status >= 200 && status < 300
      ? "delivered"
      : status === GONE || attempt >= DELIVERY_ATTEMPTS
        ? "failed"
        : "pending";
  await recordAttempt(db, job, outcome, result);
  if (outcome === "pending")
    await deferJob(db, "deliver", { ...job, triesBefore: attempt, deferrals: 0 }, waitAfterMs(attempt));
}
