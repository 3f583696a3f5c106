import { useEffect, useRef } from "react";

/**
 * For a choice that clears the settings that belong to it. What this gives returns the settings that a choice last had,
 * so that a look at another option loses nothing.
 */
export function useSetAside<Choice, Settings>(
  choice: Choice,
  settings: Settings,
): (next: Choice) => Settings | undefined {
  const byChoice = useRef(new Map<Choice, Settings>());
  useEffect(() => void byChoice.current.set(choice, settings));
  return (next) => byChoice.current.get(next);
}
