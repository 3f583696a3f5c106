import type { ReactNode } from "react";
import { useState } from "react";
import { ClashChoice } from "./field-clashes";

interface ReplacedMeanwhileProps {
  /** Such as "Its secret". */
  what: string;
  /** Changes whenever it is saved. */
  stamp: string | null | undefined;
  /** What is about to replace it, if anything. */
  mine: string | undefined;
  isSaving: boolean;
  onKeep?: () => void;
  onGiveUp: () => void;
}

/** For what a form replaces without showing it, and so cannot merge: asks, if a colleague has replaced it first. */
export function ReplacedMeanwhile({
  what,
  stamp,
  mine,
  isSaving,
  onKeep,
  onGiveUp,
}: ReplacedMeanwhileProps): ReactNode {
  // Nothing shows a colleague's save, so it counts from when the form opened, not from the first key.
  const [replaced, setReplaced] = useState(stamp);
  if (mine === undefined || replaced === stamp || isSaving) return null;
  return (
    <ClashChoice
      question={`${what} was saved anew since you opened this. Which should stay?`}
      theirs="What is stored now"
      mine={mine}
      onChoose={(choice) => {
        setReplaced(stamp);
        if (choice === "theirs") onGiveUp();
        else onKeep?.();
      }}
    />
  );
}
