import { useSearchParams } from "next/navigation";
import type { RefObject } from "react";
import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";

export function useDebounced<T>(value: T, delayMs = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** For callbacks that are set up once and must see what is current. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

export function setSearchParams(values: Record<string, string | undefined>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/** State that lives in the address, so that a reload or a link keeps it. */
export function useSearchParam(name: string): [string | undefined, (value: string | undefined) => void] {
  return [useSearchParams().get(name) ?? undefined, (value) => setSearchParams({ [name]: value })];
}

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input:not([type=checkbox], [type=radio]), textarea, select"))
  );
}

export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  const latest = useLatest(listener);
  useEffect(() => {
    const listen = (event: DocumentEventMap[Type]): void => latest.current(event);
    document.addEventListener(type, listen);
    return () => document.removeEventListener(type, listen);
  }, [type, latest]);
}

/** Calls it when the component goes because another page has come. */
export function usePageLeft(listener: () => void): void {
  const latest = useLatest(listener);
  useEffect(() => {
    const { pathname } = location;
    return () => {
      if (location.pathname !== pathname) latest.current();
    };
  }, [latest]);
}

export function useAskBeforeLeaving(hasUnsaved: boolean): void {
  useEffect(() => {
    if (!hasUnsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasUnsaved]);
}

/** Back within the app unloads no page, so `beforeunload` misses it. A browser lets it be stopped once for each click or key. */
export function useInsteadOfGoingBack(act: (() => void) | undefined): void {
  const latest = useLatest(act);
  useEffect(() => {
    const { navigation } = window as { navigation?: EventTarget };
    const stop = (event: Event & { navigationType?: string }): void => {
      if (!latest.current || event.navigationType !== "traverse" || !event.cancelable) return;
      event.preventDefault();
      latest.current();
    };
    navigation?.addEventListener("navigate", stop);
    return () => navigation?.removeEventListener("navigate", stop);
  }, [latest]);
}

/** Every key that `current` has had, in the order in which they came, until it is dropped. */
export function useGrowingSet(
  current: readonly string[],
): [keys: string[], add: (key: string) => void, drop: (key: string) => void] {
  const [seen, setSeen] = useState([...current]);
  const keys = [...new Set([...seen, ...current])];
  if (keys.length > seen.length) setSeen(keys);
  return [
    keys,
    (key) => setSeen([...new Set([...keys, key])]),
    (key) => setSeen(keys.filter((other) => other !== key)),
  ];
}

const neverChanges = (): (() => void) => () => {};

/** False in what the server sends, until the page's scripts have taken it over. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
