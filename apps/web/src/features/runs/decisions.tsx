import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, own } from "@slotwork/core/common";
import type { Answer } from "@slotwork/core/run";
import { answerInputSchema, suppliedIn } from "@slotwork/core/run";
import type { OpenRequest } from "@slotwork/server/runs";
import { useMutation } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import { PencilIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ArgumentList } from "@/features/values/parts-view";
import { ValuesForm } from "@/features/values/values-form";
import { useKept } from "@/lib/kept";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Labelled, Textarea } from "@/ui/form";
import { commentKey, useSteadiness } from "./steady-requests";

export type Answering = (answer: Pick<Answer, "values" | "decision" | "arguments" | "comment">) => Promise<unknown>;

export function Approval({
  request,
  answer: send,
  whyNotApprove,
}: {
  request: Extract<OpenRequest, { kind: "approval" }>;
  answer?: Answering;
  /** Someone who may deny a call may not always approve it. */
  whyNotApprove?: string;
}): ReactNode {
  const [comment, keepComment] = useKept<string>(commentKey(request.id));
  const [isSending, setSending] = useState(false);
  const answer: Answering | undefined =
    send &&
    (async (given) => {
      setSending(true);
      await send({ ...given, comment }).finally(() => setSending(false));
      keepComment(undefined);
    });
  const [edits, keepEdits] = useKept(request.id);
  const [editing, setEditing] = useState(request.refusedEdit !== undefined);
  const { hasJustMoved } = useSteadiness();
  const { effective, origins, fields, askedLater, notice, reason, refusedEdit } = request;
  // What the layers put inside a value is not the approver's to edit.
  const defaults = fields.flatMap((field) => (field.default === undefined ? [] : [[field.name, field.default]]));
  const shown: JsonObject = { ...effective, ...Object.fromEntries(defaults), ...suppliedIn(request) };
  const isMadeByLayers = (name: string): boolean => !own(origins, name);
  const initial = filterKeys(shown, (name) => !isMadeByLayers(name));
  // A default that the approver leaves alone stays the layer's, and is not turned into their own edit.
  const edited = (values: JsonObject): JsonObject =>
    filterKeys(values, (name) => own(origins, name)?.from === "caller" || !equal(values[name], own(initial, name)));
  // Left empty, it would take its default again, which is not what an empty field shows.
  const hasDefault = (name: string): boolean => Object.hasOwn(initial, name) && own(origins, name)?.from !== "caller";
  const editable = fields.map((field) => ({
    ...field,
    required: (field.required && !askedLater.includes(field.name)) || hasDefault(field.name),
  }));
  return (
    <>
      {notice && <Notice tone="warn">{notice}</Notice>}
      {reason && <p className="wrap-anywhere text-muted">{reason}</p>}
      <ArgumentList values={effective} origins={origins} caller="from the caller" />
      {askedLater.length > 0 && <p className="text-muted">Asked for when needed: {askedLater.join(", ")}.</p>}
      {answer && whyNotApprove && <Notice>{whyNotApprove}</Notice>}
      {answer && (
        <Labelled
          label="Comment"
          error={answerInputSchema.shape.comment.safeParse(comment).error?.issues[0]?.message}
          hint="Optional. It goes into the audit log, and if you deny the call the model is told it."
        >
          <Textarea
            disabled={isSending}
            value={comment ?? ""}
            onChange={({ target }) => keepComment(target.value || undefined)}
          />
        </Labelled>
      )}
      {answer && !whyNotApprove && (editing || edits) ? (
        <ValuesForm
          fields={editable}
          initial={{ ...initial, ...refusedEdit }}
          draftKey={request.id}
          action="Approve with these values"
          disabled={hasJustMoved}
          onSubmit={(values) => answer({ decision: "approve", arguments: edited(values) })}
        >
          <Button
            variant="ghost"
            onClick={() => {
              keepEdits(undefined);
              setEditing(false);
            }}
          >
            Discard the edits
          </Button>
        </ValuesForm>
      ) : (
        <Decisions
          answer={answer}
          choices={[...(whyNotApprove ? [] : [["approve", "Approve"] as const]), ["deny", "Deny"]]}
        >
          {fields.length > 0 && !whyNotApprove && (
            <Button variant="ghost" onClick={() => setEditing(true)}>
              <PencilIcon />
              Edit arguments
            </Button>
          )}
        </Decisions>
      )}
    </>
  );
}

export function Decisions({
  answer,
  choices,
  children,
}: {
  answer?: Answering;
  choices: (readonly [Answer["decision"], string])[];
  children?: ReactNode;
}): ReactNode {
  const decide = useMutation({ mutationFn: async (decision: Answer["decision"]) => answer?.({ decision }) });
  const { hasJustMoved } = useSteadiness();
  return (
    answer && (
      <div className="flex flex-wrap gap-2">
        {choices.map(([decision, label]) => (
          <Button
            key={decision}
            variant={decision === "approve" ? "primary" : "secondary"}
            disabled={decide.isPending || decide.isSuccess || hasJustMoved}
            onClick={() => decide.mutate(decision)}
          >
            {label}
          </Button>
        ))}
        {children}
      </div>
    )
  );
}
