import { diffChars } from "diff";
import type { RefObject } from "react";
import { useLayoutEffect, useRef } from "react";

/** Where a place in a text is once the text has changed. */
function movedPlace(before: string, after: string, place: number): number {
  let [read, moved] = [0, place];
  for (const { added, removed, value } of diffChars(before, after, { maxEditLength: 1000 }) ?? []) {
    if (read >= place) break;
    if (added) moved += value.length;
    else {
      if (removed) moved -= Math.min(value.length, place - read);
      read += value.length;
    }
  }
  return moved;
}

/** A browser puts the caret at the end when someone else's edit changes the text. Call `note` when the text or the caret moves. */
export function useSteadyCaret(value: unknown): { ref: RefObject<HTMLTextAreaElement | null>; note: () => void } {
  const ref = useRef<HTMLTextAreaElement>(null);
  const last = useRef({ text: "", start: 0, end: 0 });
  const note = (): void => {
    const { value: text = "", selectionStart: start = 0, selectionEnd: end = 0 } = ref.current ?? {};
    last.current = { text, start, end };
  };
  useLayoutEffect(() => {
    const { text, start, end } = last.current;
    if (typeof value !== "string" || value === text || !ref.current || ref.current !== document.activeElement) return;
    last.current = { text: value, start: movedPlace(text, value, start), end: movedPlace(text, value, end) };
    ref.current.setSelectionRange(last.current.start, last.current.end);
  }, [value]);
  return { ref, note };
}
