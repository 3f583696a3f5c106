import equal from "fast-deep-equal";
import { createContext, useContext, useEffect, useState } from "react";
import { toast } from "sonner";
import { createStore, useStore } from "zustand";
import { useAskBeforeLeaving, useLatest } from "@/lib/hooks";
import { useKept } from "@/lib/kept";

interface Typed<Draft, Value> {
  draft: Draft;
  /** The value that was handed on for it. */
  value: Value;
  /** The value before this typing began. */
  before: Value;
  problem?: string;
}

interface TypingOptions<Draft, Value> {
  value: Value;
  print: (value: Value) => Draft;
  read: (draft: Draft) => { value: Value; problem?: undefined } | { problem: string };
  onValue: (value: Value) => void;
  /** What cannot be read is kept under this key until it is mended. */
  keptAs?: string;
}

/** Fields in it have no Save button that a mistake could hold back, so they say when something is dropped. */
export const SavesByItself = createContext(false);

const mistakes = createStore(() => ({ count: 0 }));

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

/**
 * What is typed for a value. While it cannot be read, the value is what it was before the typing began: on the way to
 * `1,000` it was 1, which nobody meant.
 */
export function useTyping<Draft, Value>({
  value,
  print,
  read,
  onValue,
  keptAs,
}: TypingOptions<Draft, Value>): {
  draft: Draft;
  problem: string | undefined;
  type: (draft: Draft) => void;
  /** Call it when the field is left. */
  finish: () => void;
} {
  const [local, setLocal] = useState<Typed<Draft, Value>>();
  const [unread, keepUnread] = useKept<Typed<Draft, Value>>(keptAs);
  const typed = unread ?? (local && (local.problem || equal(print(local.value), print(value))) ? local : undefined);
  const hasMistake = typed?.problem !== undefined;
  useAskBeforeLeaving(hasMistake);
  useEffect(() => {
    if (!hasMistake) return;
    mistakes.setState(({ count }) => ({ count: count + 1 }));
    return () => mistakes.setState(({ count }) => ({ count: count - 1 }));
  }, [hasMistake]);
  const savesByItself = useContext(SavesByItself);
  const dropped = useLatest(savesByItself && !keptAs ? typed?.problem : undefined);
  useEffect(
    () => () => void (dropped.current && toast.error(`What you typed was not saved. ${dropped.current}`)),
    [dropped],
  );
  const type = (draft: Draft): void => {
    const result = read(draft);
    const before = typed && !hasMistake ? typed.before : value;
    const next = {
      draft,
      before,
      value: result.problem === undefined ? result.value : before,
      problem: result.problem,
    };
    if (savesByItself && unread && !equal(unread.value, value))
      toast("This was changed while your text had a mistake. Your text replaces that change, and Undo brings it back.");
    setLocal(next);
    keepUnread(next.problem ? next : undefined);
    if (!equal(next.value, value)) onValue(next.value);
  };
  const finish = (): void => setLocal((last) => last && { ...last, before: last.value });
  return { draft: typed ? typed.draft : print(value), problem: typed?.problem, type, finish };
}
