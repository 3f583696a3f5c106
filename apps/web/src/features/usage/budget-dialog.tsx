import { counted, isField, parseWith } from "@slotwork/core/common";
import type { BudgetTarget } from "@slotwork/core/usage";
import { budgetDollarsSchema, budgetKey, printDollars } from "@slotwork/core/usage";
import type { BudgetSummary, Resumed } from "@slotwork/server/usage";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { usePolicy } from "@/features/team/context-select";
import { NumberEditor } from "@/features/values/value-editor";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { FieldClashes } from "@/ui/field-clashes";
import { Checkbox, Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { useMergedDraft } from "@/ui/use-merged-draft";

export function tellResumed({ resumed, refused }: Resumed): void {
  if (resumed > 0) toast.success(`${counted(resumed, "run")} went back in the queue.`);
  if (refused > 0)
    toast.warning(`${counted(refused, "run")} stayed stopped: the key, the person or the context is gone.`);
}

type Choice = BudgetTarget & { label: string };

function useTargets(): Choice[] {
  const contexts = usePolicy()?.contexts ?? [];
  const keys = useQuery(api.keys.list.queryOptions()).data ?? [];
  return [
    { kind: "team", subject: "", label: "The whole team" },
    ...contexts.map(({ name }): Choice => ({ kind: "context", subject: name, label: `Context: ${name}` })),
    ...keys.map(({ id, name, owner }): Choice => ({ kind: "key", subject: id, label: `Key: ${name} (${owner})` })),
  ];
}

interface BudgetDialogProps {
  /** As they are now. */
  budgets: BudgetSummary[];
  /** Missing for a new one. */
  opened?: BudgetSummary;
  onClose: () => void;
}

function BudgetForm({ budgets, opened, onClose }: BudgetDialogProps): ReactNode {
  const [taken] = useState(() => new Set(budgets.map(budgetKey)));
  const targets = useTargets().filter((choice) => !taken.has(budgetKey(choice)));
  const [chosenKey, setChosenKey] = useState(taken.has("team:") ? "" : "team:");
  const target = opened ?? targets.find((choice) => budgetKey(choice) === chosenKey);
  const stored = target && budgets.find((budget) => budgetKey(budget) === budgetKey(target));
  const from = stored?.dollars ?? null;
  const edit = useMergedDraft({ dollars: from }, isField);
  const { dollars } = edit.draft;
  const [resume, setResume] = useState(true);
  const save = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: () => {
      if (!target) throw new Error("Choose what the budget is for.");
      const amount = opened && dollars === null ? null : parseWith(budgetDollarsSchema, dollars);
      const { kind, subject } = target;
      return client.budgets.save.mutate({
        kind,
        subject,
        from,
        dollars: amount,
        resume: resume && Boolean(stored?.stoppedRuns),
      });
    },
    onSuccess: ({ warnings, ...resumed }) => {
      for (const warning of warnings) toast.warning(warning, { duration: 20_000 });
      tellResumed(resumed);
      onClose();
    },
  });
  const hasRoom = dollars === null || dollars > (stored?.spent ?? 0);
  return (
    <GuardedForm
      action={opened && dollars === null ? "Remove the budget" : "Save"}
      isUnsaved={edit.isEdited}
      onSubmit={edit.sending(save.mutateAsync)}
    >
      <FieldClashes of={edit} />
      {!opened && (
        <Labelled
          label="For"
          hint={
            target?.kind === "context" &&
            "It covers only the runs in this very context, not those in another or in none."
          }
        >
          <Select
            value={chosenKey}
            onValue={setChosenKey}
            options={[["", "Choose…"], ...targets.map((choice) => [budgetKey(choice), choice.label] as const)]}
          />
        </Labelled>
      )}
      <NumberEditor
        label="US dollars a month"
        bounds={{ minimum: 0 }}
        hint={
          stored
            ? `${printDollars(stored.spent)} is used this month. Empty it to remove the budget.`
            : "What was used earlier this month counts. A model with no price is stopped."
        }
        value={dollars ?? undefined}
        onValue={(typed) => edit.patch({ dollars: typed ?? null })}
      />
      {stored && stored.stoppedRuns > 0 && hasRoom && (
        <Checkbox
          label={`Let the ${counted(stored.stoppedRuns, "run")} that it stopped go on`}
          checked={resume}
          onChecked={setResume}
        />
      )}
    </GuardedForm>
  );
}

export function BudgetDialog(props: BudgetDialogProps): ReactNode {
  return (
    <Modal title={props.opened ? `The budget of ${props.opened.title}` : "New monthly budget"} onClose={props.onClose}>
      <BudgetForm {...props} />
    </Modal>
  );
}
