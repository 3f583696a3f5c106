import type { Step } from "@slotwork/core/graph";
import { useGraphEditor } from "./store";

/** `useSetAside` for a step's settings. It lasts as long as the editor is open, whatever the panel shows meanwhile. */
export function useStepSetAside<Choice extends string, Settings>(
  step: Step,
  setting: string,
  choice: Choice,
  settings: Settings,
): (next: Choice) => Settings | undefined {
  const editor = useGraphEditor();
  const keyOf = (option: Choice): string => JSON.stringify([editor.state.scopeId, step.id, setting, option]);
  return (next) => editor.setAside.set(keyOf(choice), settings).get(keyOf(next)) as Settings | undefined;
}
