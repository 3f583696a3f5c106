import { counted } from "@slotwork/core/common";
import type { PublishPreview } from "@slotwork/server/graphs";
import type { ReactNode } from "react";
import { Bullets, Notice, Time } from "@/ui/display";

/** What is known of the cases of the draft that is about to be published. */
export function PublishCases({
  cases: { count, latest, removed },
  onOpen,
}: {
  cases: PublishPreview["cases"];
  onOpen: () => void;
}): ReactNode {
  if (count + removed.length === 0) return null;
  const { failed = [], worse = [], isDone } = latest ?? {};
  const lines = [
    ...failed.map((name) =>
      worse.includes(name) ? `“${name}” got worse: it does better on the live version.` : `“${name}” failed.`,
    ),
    ...removed.map((name) => `The live version's case “${name}” is gone.`),
  ];
  return (
    <Notice tone={isDone && lines.length === 0 ? "good" : "warn"}>
      <b className="font-semibold">
        {count === 0
          ? "It has no cases."
          : !latest
            ? `Its ${counted(count, "case")} ${count === 1 ? "has" : "have"} not been run on this draft.`
            : isDone
              ? `${count - failed.length} of ${counted(count, "case")} passed on this draft.`
              : "Its cases are still running."}
      </b>{" "}
      {latest && (
        <>
          Run <Time iso={latest.createdAt} />
          {latest.rehearsed ? ", on the rehearsal model. " : ". "}
        </>
      )}
      <button type="button" className="link" onClick={onOpen}>
        Open the cases
      </button>
      {lines.length > 0 && <Bullets lines={lines} />}
    </Notice>
  );
}
