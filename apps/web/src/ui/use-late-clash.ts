import { useEffect, useRef } from "react";
import { toast } from "sonner";
import { useLatest } from "@/lib/hooks";

/** Asks whose text should stay, when someone else changed a field while it was being typed in. The question ends with the field. */
export function useLateClash(value: string, onCommit: (value: string) => void): (mine: string) => void {
  const latest = useLatest({ value, onCommit });
  const open = useRef<{ id: string | number; mine: string }>(undefined);
  useEffect(
    () => () => {
      if (!open.current) return;
      toast.dismiss(open.current.id);
      toast.error(`"${open.current.mine}" was not saved. Someone else changed its field, which has now closed.`);
    },
    [],
  );
  const close = (): void => {
    if (open.current) toast.dismiss(open.current.id);
    open.current = undefined;
  };
  const ask = (mine: string): void => {
    close();
    const theirs = latest.current.value;
    const take = (): void => {
      close();
      if (latest.current.value === theirs) latest.current.onCommit(mine);
      else ask(mine);
    };
    const id = toast(`Someone else changed it to "${theirs}" while you typed "${mine}".`, {
      action: { label: "Use mine", onClick: take },
      cancel: { label: "Keep theirs", onClick: close },
      duration: Infinity,
    });
    open.current = { id, mine };
  };
  return ask;
}
