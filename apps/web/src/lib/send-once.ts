import { filterKeys, shortHash } from "@slotwork/core/common";
import { toast } from "sonner";
import { createStore } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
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

/** A request that has had no reply. Its body can hold a secret, so only a hash of it is kept. */
interface Unanswered {
  target: string;
  hash: string;
  sentAt: number;
}

/** By id. It outlasts a reload, which is what people try when a page cannot be reached. */
const unanswered = createStore<Record<string, Unanswered>>()(
  persist(() => ({}), { name: "slotwork unanswered requests", storage: createJSONStorage(() => sessionStorage) }),
);
const underWay = new Set<string>();

function remember(id: string, request: Unanswered | undefined): void {
  const others = filterKeys(unanswered.getState(), (other) => other !== id);
  try {
    unanswered.setState(request ? { ...others, [id]: request } : others, true);
  } catch {
    // The browser's store is full. The page still has it.
  }
}

function earlierIdOf({ target, hash, sentAt }: Unanswered): string | undefined {
  const lost = Object.entries(unanswered.getState()).filter(([id, one]) => one.target === target && !underWay.has(id));
  const [id] =
    lost.find(([, one]) => one.hash === hash) ?? lost.find(([, one]) => sentAt - one.sentAt < SAME_ACT_MS) ?? [];
  return id;
}

/** After a lost reply, the next request of that procedure has the same id, so the server knows whether it was done already. */
export const fetchOnce: typeof fetch = async (address, init) => {
  const target = String(address);
  if (!isSentOnce(target.split("?")[0])) return fetch(address, init);
  const request = { target, hash: shortHash(String(init?.body)), sentAt: Date.now() };
  // The id is long because the stored reply is sealed with it.
  const id = earlierIdOf(request) ?? Array.from({ length: 4 }, newId).join("");
  remember(id, request);
  underWay.add(id);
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
    underWay.delete(id);
    remember(id, isAnswered ? undefined : { ...request, sentAt: Date.now() });
  }
};
