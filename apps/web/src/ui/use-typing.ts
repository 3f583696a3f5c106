import type { MergeRules } from "@slotwork/core/common";
import { mergeFields } from "@slotwork/core/common";
import equal from "fast-deep-equal";
import type { RefObject } from "react";
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { createStore, useStore } from "zustand";
import { afterClick } from "@/lib/after-click";
import { useAskBeforeLeaving, useLatest } from "@/lib/hooks";
import { useKept } from "@/lib/kept";

interface Typed<Draft, Value> {
  draft: Draft;
  text: string;
  /** What the text stands for. The stored value can have other people's changes on top. */
  value: Value;
  /** The line that was typed in last. */
  line: number;
  /** The value before typing began in that line. */
  before: Value;
  /** The caret has gone to another field. */
  isLeft?: boolean;
  problem?: string;
}

interface TypingOptions<Draft, Value> {
  value: Value;
  print: (value: Value) => Draft;
  read: (draft: Draft) => { value: Value; problem?: undefined } | { problem: string };
  /** When this changes, what was typed means something else, and is read again. */
  readAs?: string;
  textOf: (draft: Draft) => string;
  onValue: (value: Value) => void;
  /** What cannot be read is kept under this key until it is mended. */
  keptAs?: string;
  /** For a value that can be merged by field. */
  isWhole?: MergeRules["isWhole"];
}

/** Fields in it can go away with a mistake that has held back no Save button, so they say when something is dropped. */
export const WarnsIfDropped = createContext(false);

/** `reason` is why what a field holds has not been handed on, if it has not. */
export function useWarnIfDropped(reason: string | undefined): RefObject<string | undefined> {
  const latest = useLatest(useContext(WarnsIfDropped) ? reason : undefined);
  useEffect(
    () => () => void (latest.current && toast.error(`What you typed was not saved. ${latest.current}`)),
    [latest],
  );
  return latest;
}

const mistakes = createStore(() => ({ count: 0 }));
const unfinished = createStore(() => ({ count: 0 }));

/** Counts a field for as long as it holds what it has not handed on, and asks before the page is left meanwhile. */
function useCounted(counter: typeof mistakes, isCounted: boolean): void {
  useAskBeforeLeaving(isCounted);
  useEffect(() => {
    if (!isCounted) return;
    counter.setState(({ count }) => ({ count: count + 1 }));
    return () => counter.setState(({ count }) => ({ count: count - 1 }));
  }, [counter, isCounted]);
}

/** For text that waits for Enter, and a file that is on its way. */
export function useUnfinishedInput(isUnfinished: boolean): void {
  useCounted(unfinished, isUnfinished);
}

/** For a file that did not arrive. */
export function useMistake(isMistaken: boolean): void {
  useCounted(mistakes, isMistaken);
}

export function useHasUnfinishedInput(): boolean {
  return useStore(unfinished, ({ count }) => count > 0);
}

/** Whether some field of the page holds text that it could not hand on. */
export function useHasMistakes(): boolean {
  return useStore(mistakes, ({ count }) => count > 0);
}

/**
 * Text that cannot be read yet is an edit of what its field held when it was typed. Whoever takes in other people's changes
 * waits for this, or the mended text would undo them.
 */
export function mistakesMended(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (mistakes.getState().count > 0) return;
      stop();
      resolve();
    };
    const stop = mistakes.subscribe(check);
    check();
  });
}

const onShow = createStore(() => ({ keys: [] as string[] }));

function useShownAs(key: string | undefined): void {
  useLayoutEffect(() => {
    if (key === undefined) return;
    onShow.setState(({ keys }) => ({ keys: [...keys, key] }));
    return () => onShow.setState(({ keys }) => ({ keys: keys.toSpliced(keys.indexOf(key), 1) }));
  }, [key]);
}

/** The keys of the kept mistakes that some field shows. */
export function useKeysOnShow(): string[] {
  return useStore(onShow).keys;
}

function firstChangedLine(before: string, after: string): number {
  const old = before.split("\n");
  const lines = after.split("\n");
  const changed = lines.findIndex((line, index) => line !== old[index]);
  return changed < 0 ? lines.length - 1 : changed;
}

const BEHIND = "This has changed since you began typing. Leave the field to see it as it is now.";

interface Typing<Draft> {
  draft: Draft;
  problem: string | undefined;
  /** Says that the value has a change which the text does not show. */
  notice: string | undefined;
  type: (draft: Draft) => void;
  /** Call it when the field is entered. */
  resume: () => void;
  /** Call it when the field is left. */
  finish: () => void;
}

/**
 * What is typed for a value. While it cannot be read, the value is what it was before typing began in that line: on the way to
 * `1,000` it was 1, which nobody meant. Lines that were finished stay in force.
 */
export function useTyping<Draft, Value>({
  value,
  print,
  read,
  readAs,
  textOf,
  onValue,
  keptAs,
  isWhole,
}: TypingOptions<Draft, Value>): Typing<Draft> {
  const [local, setLocal] = useState<Typed<Draft, Value>>();
  const [unread, keepUnread] = useKept<Typed<Draft, Value>>(keptAs);
  const isCurrent = local && equal(print(local.value), print(value));
  // Printed anew, its lines could move or be spelled another way, and the next key would land in the wrong place.
  const isUnderCaret =
    local && !local.isLeft && (isWhole || (local.text.includes("\n") && !equal(local.draft, print(local.value))));
  const typed = unread ?? (local?.problem || isCurrent || isUnderCaret ? local : undefined);
  const isBehind = typed && !equal(typed.value, value) && !equal(print(typed.value), print(value));
  useCounted(mistakes, typed?.problem !== undefined);
  useShownAs(unread && keptAs);
  useWarnIfDropped(keptAs ? undefined : typed?.problem);
  const withTheirs = (mine: Value): Value => {
    if (!isBehind) return mine;
    const { merged, clashes } = mergeFields(typed.value, mine, value, { isWhole: isWhole ?? (() => true) });
    if (clashes.length > 0) toast("This was changed while you typed. Yours replaces that change.");
    return merged;
  };
  const type = (draft: Draft): void => {
    const result = read(draft);
    const text = textOf(draft);
    const line = firstChangedLine(textOf(typed ? typed.draft : print(value)), text);
    const before = typed ? (typed.line === line ? typed.before : typed.value) : value;
    const meant = result.problem === undefined ? result.value : before;
    const next = { draft, text, line, before, value: meant, problem: result.problem };
    setLocal(next);
    keepUnread(next.problem ? next : undefined);
    const handed = withTheirs(meant);
    if (!equal(handed, value)) onValue(handed);
  };
  const lastReadAs = useRef(readAs);
  useEffect(() => {
    if (typed && lastReadAs.current !== readAs) type(typed.draft);
    lastReadAs.current = readAs;
  });
  const finish = (): void => {
    setLocal((last) => last && { ...last, before: last.value });
    // In a window that has lost the focus, the caret waits where it was.
    if (document.hasFocus()) afterClick(() => setLocal((last) => last && { ...last, isLeft: true }));
  };
  return {
    draft: typed ? typed.draft : print(value),
    problem: typed?.problem,
    notice: isBehind ? BEHIND : undefined,
    type,
    resume: () => setLocal((last) => (last && typed ? { ...last, isLeft: false } : undefined)),
    finish,
  };
}
