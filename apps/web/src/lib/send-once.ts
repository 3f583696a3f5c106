import { newId } from "./new-id";

export const REQUEST_HEADER = "slotwork-request";

/** Whether a procedure makes something, or uses something up. Any other can be repeated as it is. */
export function isSentOnce(procedure = ""): boolean {
  return /\.(create|createTeam|import|duplicate|start|again|save|invite|answer|correctRow)$/.test(procedure);
}

let unanswered: { request: string; id: string } | undefined;

/** A request whose reply was lost has the same id when it is sent again, so the server gives that reply and makes nothing twice. */
export const fetchOnce: typeof fetch = async (target, init) => {
  if (!isSentOnce(String(target).split("?")[0])) return fetch(target, init);
  const request = `${target} ${init?.body}`;
  // The id is long because the stored reply is sealed with it.
  if (unanswered?.request !== request) unanswered = { request, id: Array.from({ length: 4 }, newId).join("") };
  const headers = new Headers(init?.headers);
  headers.set(REQUEST_HEADER, unanswered.id);
  const response = await fetch(target, { ...init, headers });
  const whole = new Response(await response.blob(), response);
  if (response.status < 500 && unanswered?.request === request) unanswered = undefined;
  return whole;
};
