import type { TeamContext } from "@slotwork/core/team";

const derived = new WeakMap<TeamContext, Map<string, Promise<unknown>>>();

/** Keeps what is worked out from a context. Its object lasts as long as the team's configuration does not change. */
export function oncePerRevision<T>(context: TeamContext, key: string, derive: () => Promise<T>): Promise<T> {
  const known = derived.get(context) ?? new Map<string, Promise<unknown>>();
  derived.set(context, known);
  if (!known.has(key)) {
    const result = derive();
    known.set(key, result);
    result.catch(() => known.delete(key));
  }
  return known.get(key) as Promise<T>;
}
