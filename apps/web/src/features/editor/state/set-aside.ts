import type { Step } from "@slotwork/core/graph";
import { toast } from "sonner";
import { useSetAside } from "@/lib/set-aside";
import { useGraphEditor } from "./store";

/**
 * `useSetAside` for a step's settings. It lasts as long as the editor is open, whatever the panel shows meanwhile. `notice` says
 * what leaving the present choice sets aside, if anything.
 */
export function useStepSetAside<Choice extends string, Settings>(
  step: Step,
  setting: string,
  choice: Choice,
  settings: Settings,
): (next: Choice, notice: string | false) => Settings | undefined {
  const editor = useGraphEditor();
  const keyOf = (option: Choice): string => JSON.stringify([editor.state.scopeId, step.id, setting, option]);
  const earlierFor = useSetAside(keyOf(choice), settings, editor.setAside as Map<string, Settings>);
  return (next, notice) => {
    toast.dismiss(keyOf(next));
    if (notice) toast(notice, { id: keyOf(choice) });
    return earlierFor(keyOf(next));
  };
}
