import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, own } from "@slotwork/core/common";
import type { Answer, Refusals } from "@slotwork/core/run";
import { actionOnRequest } from "@slotwork/core/run";
import type { OpenRequest } from "@slotwork/server/runs";
import { useMutation } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import { CircleHelpIcon, MessageCircleQuestionIcon, PencilIcon, ShieldCheckIcon, UserIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { MemberSelect } from "@/features/team/member-select";
import { ArgumentList, PartsView } from "@/features/values/parts-view";
import { ValuesForm } from "@/features/values/values-form";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useKept } from "@/lib/kept";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { IconTile, Notice, Time } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { Popup } from "@/ui/overlay";
import { useSteadiness } from "./steady-requests";

type Answering = (answer: Pick<Answer, "values" | "decision" | "arguments">) => Promise<unknown>;

function Approval({
  request,
  answer,
}: {
  request: Extract<OpenRequest, { kind: "approval" }>;
  answer?: Answering;
}): ReactNode {
  const [edits, keepEdits] = useKept(request.id);
  const [editing, setEditing] = useState(false);
  const { effective, origins, fields, askedLater, notice } = request;
  // A default that the approver leaves alone stays the layer's, and is not turned into their own edit.
  const edited = (values: JsonObject): JsonObject =>
    filterKeys(values, (name) => own(origins, name)?.from === "caller" || !equal(values[name], own(effective, name)));
  // Left empty, it would take its default again, which is not what an empty field shows.
  const hasDefault = (name: string): boolean => Object.hasOwn(effective, name) && own(origins, name)?.from !== "caller";
  const editable = fields.map((field) => ({
    ...field,
    required: (field.required && !askedLater.includes(field.name)) || hasDefault(field.name),
  }));
  return (
    <>
      {notice && <Notice tone="warn">{notice}</Notice>}
      <ArgumentList values={effective} origins={origins} caller="from the caller" />
      {askedLater.length > 0 && <p className="text-muted">Asked for when needed: {askedLater.join(", ")}.</p>}
      {answer && (editing || edits) ? (
        <ValuesForm
          fields={editable}
          initial={effective}
          draftKey={request.id}
          action="Approve with these values"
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
          choices={[
            ["approve", "Approve"],
            ["deny", "Deny"],
          ]}
        >
          {fields.length > 0 && (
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

function Decisions({
  answer,
  choices,
  children,
}: {
  answer?: Answering;
  choices: [Answer["decision"], string][];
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
            busy={false}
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

function Assignment({
  request: { id, assignee, dueAt },
  disabled,
}: {
  request: OpenRequest;
  disabled: boolean;
}): ReactNode {
  const assign = useMutation(api.runs.assign.mutationOptions());
  return (
    <Popup
      label="Assign"
      trigger={
        <Button small variant="ghost" className="max-w-full" disabled={disabled}>
          <UserIcon className="size-3.5" />
          <span className="truncate">{assignee ?? "Assign"}</span>
          {dueAt && (
            <>
              · due <Time iso={dueAt} />
            </>
          )}
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        <Labelled label="Assignee">
          <MemberSelect
            acts
            value={assignee ?? ""}
            none="Choose…"
            onValue={(email) => email && assign.mutate({ requestId: id, assignee: email })}
          />
        </Labelled>
        <Labelled label="New deadline" hint="If nobody has answered by then, the run fails.">
          <Select
            acts
            value=""
            options={[["", "Choose…"], ...DEADLINES]}
            onValue={(minutes) => minutes && assign.mutate({ requestId: id, deadlineMinutes: Number(minutes) })}
          />
        </Labelled>
      </div>
    </Popup>
  );
}

export const DEADLINES = [
  ["15", "15 minutes"],
  ["60", "1 hour"],
  ["480", "8 hours"],
  ["1440", "1 day"],
  ["10080", "1 week"],
] as const;

export function RequestCard({
  request,
  refusals,
  source,
}: {
  request: OpenRequest;
  refusals: Refusals;
  source?: ReactNode;
}): ReactNode {
  const { onAnswered } = useSteadiness();
  const { mutateAsync } = useMutation(
    api.runs.answer.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: () => onAnswered(request.id) }),
  );
  const refusal = refusals[actionOnRequest(request)];
  const answer: Answering | undefined = refusal
    ? undefined
    : (given) => mutateAsync({ requestId: request.id, ...given });
  const title =
    request.kind === "parameters"
      ? request.step
      : request.kind === "approval"
        ? `Approve the call to ${request.tool}?`
        : `Did the call to ${request.tool} go through?`;
  return (
    <section aria-label={title} className="card flex flex-col gap-4 border-accent/40 p-5">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-1">
        <IconTile
          icon={
            { parameters: MessageCircleQuestionIcon, approval: ShieldCheckIcon, outcome: CircleHelpIcon }[request.kind]
          }
          tone={request.kind === "parameters" ? "accent" : "warn"}
          className="size-9"
        />
        <div className="min-w-40 flex-1">
          <h2 className="wrap-anywhere font-semibold">{title}</h2>
          <p className="text-muted text-xs">
            {source ??
              (request.kind === "parameters" ? "This step needs your answer to go on." : `In the step ${request.step}`)}
          </p>
        </div>
        <Assignment request={request} disabled={!answer} />
      </div>
      {useCan("run") && refusal && <Notice>{refusal}</Notice>}
      {request.kind === "parameters" && (
        <>
          {request.question && request.question.length > 0 && <PartsView parts={request.question} />}
          <ValuesForm
            fields={
              request.question
                ? request.fields.map((field) =>
                    field.name === "answer" && field.title === request.step
                      ? { ...field, title: "Your answer" }
                      : field,
                  )
                : request.fields
            }
            action="Continue"
            draftKey={request.id}
            takesFocus={!source}
            onSubmit={answer && ((values) => answer({ values }))}
          />
        </>
      )}
      {request.kind === "approval" && <Approval request={request} answer={answer} />}
      {request.kind === "outcome" && (
        <>
          <Notice tone="warn">
            Outcome unknown. {request.reason} Check with the other system before you decide: sending it again could do
            it twice.
          </Notice>
          <ArgumentList values={request.effective} caller="" />
          <Decisions
            answer={answer}
            choices={[
              ["skip", "Skip it and go on"],
              ["retry", "Send it again"],
            ]}
          />
        </>
      )}
    </section>
  );
}
