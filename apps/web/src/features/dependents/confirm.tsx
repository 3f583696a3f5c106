import type { Fault, PlannedChange } from "@slotwork/server/dependents";
import { useQuery } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useId, useState } from "react";
import { client } from "@/lib/api";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { FaultList } from "./faults";

export const DEPENDENTS_CHANGED =
  "What depends on it changed meanwhile, so nothing was done. This is the list as it is now.";

interface ConfirmProps<Seen> {
  label: string;
  title: string;
  lead: string;
  /** What depends on it is listed first. */
  change?: PlannedChange;
  /** The revision or value that it acts on. `onConfirm` gets the one that the dialog opened with. */
  seen?: Seen;
  /** What it throws is shown in the dialog. */
  onConfirm: (seen: Seen) => Promise<unknown>;
}

export function ConfirmDialog<Seen = undefined>({
  label,
  title,
  lead,
  change,
  seen,
  onConfirm,
  onClose,
}: ConfirmProps<Seen> & { onClose: () => void }): ReactNode {
  const [firstSeen] = useState(seen as Seen);
  // Read once, so that the list stays as it is while someone reads it.
  const query = useQuery({
    queryKey: ["dependents shown", useId()],
    queryFn: async (): Promise<Fault[]> => (change ? client.dependents.of.query(change) : []),
    staleTime: "static",
    gcTime: 0,
  });
  const [newer, setNewer] = useState<Fault[]>();
  const confirm = async (shown: Fault[]): Promise<void> => {
    const now = change ? await client.dependents.of.query(change) : [];
    if (!equal(now, shown)) {
      setNewer(now);
      throw new Error(DEPENDENTS_CHANGED);
    }
    await onConfirm(firstSeen);
    onClose();
  };
  return (
    <Modal title={title} lead={lead} onClose={onClose}>
      <Loaded query={{ ...query, data: newer ?? query.data }}>
        {(faults) => (
          <GuardedForm
            action={label}
            isDangerous
            onSubmit={() => confirm(faults)}
            buttons={<Button onClick={onClose}>Go back</Button>}
          >
            {faults.length > 0 ? (
              <Notice tone="warn">
                <p className="mb-1 font-semibold">These depend on it. If you go on:</p>
                <FaultList faults={faults} />
              </Notice>
            ) : (
              change && <Notice tone="good">Nothing in this team would break.</Notice>
            )}
          </GuardedForm>
        )}
      </Loaded>
    </Modal>
  );
}

/** For what cannot be undone, or breaks other things. */
export function ConfirmButton<Seen = undefined>(props: ConfirmProps<Seen>): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small variant="ghost" onClick={() => setAsking(true)}>
        {props.label}
      </Button>
      {asking && <ConfirmDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
