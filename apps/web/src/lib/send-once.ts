import { newId } from "./new-id";

export const REQUEST_HEADER = "slotwork-request";

/** Whether a procedure makes something, or uses something up. Any other can be repeated as it is. */
export function isSentOnce(procedure = ""): boolean {
  return /\.(create|createTeam|import|duplicate|start|again|save|update|invite|answer|correctRow|acceptChange)$/.test(
    procedure,
  );
}

const REMEMBERED_MS = 300_000;

let unanswered: { target: string; id: string; sentAt: number } | undefined;

/** After a lost reply, the next request of that procedure has the same id, so the server knows whether it was done already. */
export const fetchOnce: typeof fetch = async (address, init) => {
  const target = String(address);
  if (!isSentOnce(target.split("?")[0])) return fetch(address, init);
  const isRetry = unanswered?.target === target && Date.now() - unanswered.sentAt < REMEMBERED_MS;
  // The id is long because the stored reply is sealed with it.
  const id = (isRetry && unanswered?.id) || Array.from({ length: 4 }, newId).join("");
  unanswered = undefined;
  const headers = new Headers(init?.headers);
  headers.set(REQUEST_HEADER, id);
  let isAnswered = false;
  try {
    const response = await fetch(address, { ...init, headers });
    const whole = new Response(await response.blob(), response);
    isAnswered = response.status < 500;
    return whole;
  } finally {
    if (!isAnswered) unanswered = { target, id, sentAt: Date.now() };
  }
};
