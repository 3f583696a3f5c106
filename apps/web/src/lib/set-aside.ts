import { useRef } from "react";

/**
 * For a choice that clears the settings that belong to it. What this gives sets those of `choice` aside, and returns the
 * ones that `next` had, so that a look at another option loses nothing.
 */
export function useSetAside<Choice, Settings>(
  choice: Choice,
  settings: Settings,
): (next: Choice) => Settings | undefined {
  const byChoice = useRef(new Map<Choice, Settings>());
  return (next) => byChoice.current.set(choice, settings).get(next);
}
