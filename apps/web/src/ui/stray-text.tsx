import type { ReactNode } from "react";
import { keyUnder, useKept, useKeptForms } from "@/lib/kept";
import { Button } from "./button";
import { Notice } from "./display";
import { holdsForm } from "./holds";
import { useKeysOnShow } from "./use-typing";

function Stray({ fieldKey, place }: { fieldKey: string; place: string }): ReactNode {
  const [typed, keep] = useKept<{ text: string }>(fieldKey);
  return (
    <div {...holdsForm("mistake")}>
      <Notice tone="warn">
        You typed "{typed?.text}" in {place}. It has a mistake, and its field has gone.
        <Button small className="mt-2 flex" onClick={() => keep(undefined)}>
          Drop it
        </Button>
      </Notice>
    </div>
  );
}

/** A mistake that is kept under this key holds its form back, so it is shown even once its field is not. */
export function StrayText({ under }: { under: string }): ReactNode {
  const [start, onShow] = [keyUnder(under, ""), useKeysOnShow()];
  return useKeptForms()
    .endsAfter(start)
    .filter((end) => !onShow.includes(start + end))
    .map((end) => <Stray key={end} fieldKey={start + end} place={end.split("\n").filter(Boolean).join(" › ")} />);
}
