import { useEffect, useLayoutEffect } from "react";

let left: { address: string; top: number } | undefined;
let hasGoneBack = false;

/** Back returns to where the reader was in a list. The browser restores only the window, and pages scroll inside `main`. */
export function useScrollKept(isLoaded: boolean): void {
  useLayoutEffect(() => {
    if (isLoaded && hasGoneBack && left?.address === location.href)
      document.querySelector("main")?.scrollTo({ top: left.top });
  }, [isLoaded]);
  useEffect(() => {
    const main = document.querySelector("main");
    const remember = (): void => {
      left = { address: location.href, top: main?.scrollTop ?? 0 };
      hasGoneBack = false;
      addEventListener("popstate", noteGoingBack, { once: true, capture: true });
    };
    main?.addEventListener("click", remember, true);
    return () => main?.removeEventListener("click", remember, true);
  }, []);
}

function noteGoingBack(): void {
  hasGoneBack = true;
}
