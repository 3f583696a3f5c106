import type { Issue, JsonObject } from "@slotwork/core/common";
import { filterKeys, isObject, shortHash, tryParseJson } from "@slotwork/core/common";
import { toast } from "sonner";
import { newId } from "./new-id";
import { createTabStore } from "./tab-store";

export const REQUEST_HEADER = "slotwork-request";

/** Whether a procedure makes something, or uses something up. Any other can be repeated as it is. */
export function isSentOnce(procedure = ""): boolean {
  return /\.(create|createTeam|acceptInvitation|import|duplicate|start|again|retry|save|update|invite|answer|correctRow|acceptChange|renewAddress|redeliver)$/.test(
    procedure,
  );
}

/** A request that is changed after this long is taken for another act. */
const SAME_ACT_MS = 300_000;

/** Requests that were sent with one id and have had no reply. A body can hold a secret, so only its hash is kept. */
interface Unanswered {
  target: string;
  hashes: string[];
  /** Until when another body is taken for the same act. */
  sameUntil: number;
}

/** By id. It outlasts a reload, which is what people try when a page cannot be reached. */
const [unanswered, replace] = createTabStore<Record<string, Unanswered>>("slotwork unanswered requests", {});
const underWay = new Set<string>();

function remember(id: string, request: Unanswered | undefined): void {
  replace((all) => (request ? { ...all, [id]: request } : filterKeys(all, (other) => other !== id)));
}

/** What a request is about, and whether another body for that can be the same act. */
function actOf(address: string, body: string): { target: string; mayDiffer: boolean } {
  const parsed = tryParseJson(body);
  const { id, requestId, runId, line, revision, from } = isObject(parsed) ? parsed : ({} as JsonObject);
  // A save that names the stored state that it builds on makes nothing twice, however it is changed.
  const buildsOnStored = /\.(save|update)(\?|$)/.test(address) && (Boolean(revision) || from !== undefined);
  return { target: JSON.stringify([address, id, requestId, runId, line]), mayDiffer: !buildsOnStored };
}

function earlierTry(target: string, hash: string, mayDiffer: boolean): [string, Unanswered] | undefined {
  const lost = Object.entries(unanswered.getState()).filter(([id, one]) => one.target === target && !underWay.has(id));
  return (
    lost.find(([, one]) => one.hashes.includes(hash)) ?? lost.find(([, one]) => mayDiffer && Date.now() < one.sameUntil)
  );
}

/** What a refusal says of an earlier try: that it was for `other` values, that something was `deleted` since, or that it is `open`. */
export function earlierOutcome(issues: readonly Issue[] = []): string | number | undefined {
  return issues.find(({ path }) => path[0] === "earlierTry")?.path[1];
}

/** What is still unanswered after a refusal. The lost request stays known, since it may be sent again after this one. */
function afterRefusal(body: string, hash: string, earlier: Unanswered | undefined): Unanswered | undefined {
  const reply = tryParseJson(body) as { error?: { data?: { issues?: Issue[] } } } | undefined;
  const outcome = earlierOutcome(reply?.error?.data?.issues);
  if (!earlier || outcome === "deleted") return undefined;
  return outcome === "other"
    ? { ...earlier, hashes: earlier.hashes.filter((other) => other !== hash), sameUntil: 0 }
    : earlier;
}

/** After a lost reply, the next request of that procedure has the same id, so the server knows whether it was done already. */
export const fetchOnce: typeof fetch = async (address, init) => {
  if (!isSentOnce(String(address).split("?")[0])) return fetch(address, init);
  const { target, mayDiffer } = actOf(String(address), String(init?.body));
  const hash = shortHash(String(init?.body));
  // The id is long because the stored reply is sealed with it.
  const [id, earlier] = earlierTry(target, hash, mayDiffer) ?? [Array.from({ length: 4 }, newId).join("")];
  const hashes = [...new Set(earlier?.hashes).add(hash)];
  const asLost = (): Unanswered => ({ target, hashes, sameUntil: mayDiffer ? Date.now() + SAME_ACT_MS : 0 });
  remember(id, asLost());
  underWay.add(id);
  const headers = new Headers(init?.headers);
  headers.set(REQUEST_HEADER, id);
  try {
    const response = await fetch(address, { ...init, headers });
    const body = await response.blob();
    if (response.ok) remember(id, undefined);
    else remember(id, response.status < 500 ? afterRefusal(await body.text(), hash, earlier) : asLost());
    // It can be days old, and the press may have been meant as a new one.
    if (response.headers.has("idempotent-replayed")) toast("Your earlier try did work. This is its result.");
    return new Response(body, response);
  } catch (error) {
    remember(id, asLost());
    throw error;
  } finally {
    underWay.delete(id);
  }
};
