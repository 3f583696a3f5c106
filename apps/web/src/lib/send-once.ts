import { toast } from "sonner";
import { newId } from "./new-id";

export const REQUEST_HEADER = "slotwork-request";

/** Whether a procedure makes something, or uses something up. Any other can be repeated as it is. */
export function isSentOnce(procedure = ""): boolean {
  return /\.(create|createTeam|acceptInvitation|import|duplicate|start|again|save|update|invite|answer|correctRow|acceptChange|renewAddress|redeliver)$/.test(
    procedure,
  );
}

/** A request that is changed after this long is taken for another act. */
const SAME_ACT_MS = 300_000;

/** By address. */
const unanswered = new Map<string, { id: string; body: unknown; sentAt: number }>();

/** After a lost reply, the next request of that procedure has the same id, so the server knows whether it was done already. */
export const fetchOnce: typeof fetch = async (address, init) => {
  const [target, body] = [String(address), init?.body];
  if (!isSentOnce(target.split("?")[0])) return fetch(address, init);
  const earlier = unanswered.get(target);
  const isRetry = earlier && (earlier.body === body || Date.now() - earlier.sentAt < SAME_ACT_MS);
  // The id is long because the stored reply is sealed with it.
  const id = isRetry ? earlier.id : Array.from({ length: 4 }, newId).join("");
  unanswered.delete(target);
  const headers = new Headers(init?.headers);
  headers.set(REQUEST_HEADER, id);
  let isAnswered = false;
  try {
    const response = await fetch(address, { ...init, headers });
    const whole = new Response(await response.blob(), response);
    isAnswered = response.status < 500;
    // It can be days old, and the press may have been meant as a new one.
    if (response.headers.has("idempotent-replayed")) toast("Your earlier try did work. This is its result.");
    return whole;
  } finally {
    if (!isAnswered) unanswered.set(target, { id, body, sentAt: Date.now() });
  }
};
