import { useEffect, useRef } from "react";

/**
 * For a choice that clears the settings that belong to it. What this gives returns the settings that a choice last had,
 * so that a look at another option loses nothing. They last as long as `keptIn`, or else the component.
 */
export function useSetAside<Choice, Settings>(
  choice: Choice,
  settings: Settings,
  keptIn?: Map<Choice, Settings>,
): (next: Choice) => Settings | undefined {
  const byChoice = useRef(keptIn ?? new Map<Choice, Settings>());
  useEffect(() => void byChoice.current.set(choice, settings));
  return (next) => byChoice.current.get(next);
}
