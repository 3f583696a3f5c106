import type { RunHeader } from "@slotwork/server/runs";
import { useMutation } from "@tanstack/react-query";
import { ListChecksIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { usePolicy } from "@/features/team/context-select";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { Button } from "@/ui/button";
import { Bullets, Notice } from "@/ui/display";
import { Input, Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Link } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import type { LiveRun } from "./use-run";

/** It leaves room for the number that a taken name gets. */
const LONGEST_NAME = 190;

interface SaveAsCaseProps {
  run: RunHeader;
  /** For a page that has the graph open already. */
  onOpen?: (name: string) => void;
}

function SaveDialog({ run, onOpen, onClose }: SaveAsCaseProps & { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const save = useMutation(api.cases.save.mutationOptions(SHOWS_OWN_ERROR));
  const context = usePolicy()?.contexts.find((one) => one.name === run.context);
  const saved = save.data;
  return (
    <Modal
      title="Save as a case"
      lead="It keeps this run's inputs, context, answers and tool results, in the graph's draft."
      onClose={onClose}
    >
      {saved ? (
        <>
          <Notice tone="good">
            “{saved.name}” is saved. It passes if its run succeeds, until you say what to expect.
          </Notice>
          {saved.notes.length > 0 && (
            <Notice tone="warn">
              <Bullets lines={saved.notes} />
            </Notice>
          )}
          {onOpen ? (
            <Button variant="primary" autoFocus onClick={() => onOpen(saved.name)}>
              Add expectations
            </Button>
          ) : (
            <Button variant="primary" asChild>
              <Link href={`/graphs/${saved.graphId}?case=${encodeURIComponent(saved.name)}`}>Add expectations</Link>
            </Button>
          )}
        </>
      ) : (
        <GuardedForm
          action="Save the case"
          disabled={name.trim() === ""}
          onSubmit={() => save.mutateAsync({ runId: run.id, name })}
        >
          <Labelled
            label="Name"
            mistake={name.length > LONGEST_NAME ? `Use at most ${LONGEST_NAME} characters.` : undefined}
            hint="Every member can read a case, and it is exported with the graph."
          >
            <Input autoFocus value={name} onChange={(event) => setName(event.target.value)} />
          </Labelled>
          {Boolean(context?.readers?.length || context?.inheritLists) && (
            <Notice tone="warn">
              Not everyone may read what happens in “{run.context}”. The case will show them this run's values.
            </Notice>
          )}
        </GuardedForm>
      )}
    </Modal>
  );
}

export function SaveAsCase({ small, ...props }: SaveAsCaseProps & { small?: boolean }): ReactNode {
  // The run on show can be another by the time that the name is typed.
  const [run, setRun] = useState<RunHeader>();
  return (
    <>
      <Button small={small} onClick={() => setRun(props.run)}>
        <ListChecksIcon />
        Save as a case
      </Button>
      {run && <SaveDialog {...props} run={run} onClose={() => setRun(undefined)} />}
    </>
  );
}

/** A case runs a whole graph. */
export function canBecomeCase({ run, origin }: LiveRun): boolean {
  return Boolean(run.graphId) && !run.caseName && !origin.scopeId && !origin.trialStepId;
}
