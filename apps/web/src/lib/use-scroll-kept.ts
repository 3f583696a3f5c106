import { useEffect, useLayoutEffect } from "react";

let left: { entry: string; top: number } | undefined;

/** The place in the tab's history. Without the Navigation API, two visits to one address look the same. */
function currentEntry(): string {
  return (window as { navigation?: { currentEntry?: { key: string } } }).navigation?.currentEntry?.key ?? location.href;
}

/** Back returns to where the reader was in a list. The browser restores only the window, and pages scroll inside `main`. */
export function useScrollKept(isLoaded: boolean): void {
  useLayoutEffect(() => {
    if (isLoaded && left?.entry === currentEntry()) document.querySelector("main")?.scrollTo({ top: left.top });
  }, [isLoaded]);
  useEffect(() => {
    const remember = (): void => {
      left = { entry: currentEntry(), top: document.querySelector("main")?.scrollTop ?? 0 };
    };
    document.addEventListener("click", remember, true);
    return () => document.removeEventListener("click", remember, true);
  }, []);
}
