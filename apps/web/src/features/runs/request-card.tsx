import type { Refusals } from "@slotwork/core/run";
import { actionOnRequest, neededGrantOf } from "@slotwork/core/run";
import type { OpenRequest } from "@slotwork/server/runs";
import { useMutation } from "@tanstack/react-query";
import { CircleHelpIcon, MessageCircleQuestionIcon, ShieldCheckIcon, UserIcon } from "lucide-react";
import type { ReactNode } from "react";
import { MemberSelect } from "@/features/team/member-select";
import { ArgumentList, PartsView } from "@/features/values/parts-view";
import { ValuesForm } from "@/features/values/values-form";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { IconTile, Notice, Time } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { Popup } from "@/ui/overlay";
import { ConnectRequest } from "./connect-request";
import type { Answering } from "./decisions";
import { Approval, Decisions } from "./decisions";
import { useSteadiness } from "./steady-requests";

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
            onValue={(email) =>
              email && assign.mutate({ requestId: id, assignee: email, from: { assignee: assignee ?? null } })
            }
          />
        </Labelled>
        <Labelled label="New deadline" hint="If nobody has answered by then, the run fails.">
          <Select
            acts
            value=""
            options={[["", "Choose…"], ...DEADLINES]}
            onValue={(minutes) =>
              minutes &&
              assign.mutate({ requestId: id, deadlineMinutes: Number(minutes), from: { dueAt: dueAt ?? null } })
            }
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
  const { onAnswered, hasJustMoved } = useSteadiness();
  const { mutateAsync } = useMutation(
    api.runs.answer.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: () => onAnswered(request.id) }),
  );
  const refusal = refusals[actionOnRequest(request)];
  const answer: Answering | undefined = refusal
    ? undefined
    : (given) => mutateAsync({ requestId: request.id, ...given });
  const needed = neededGrantOf(request);
  const title =
    request.kind === "parameters"
      ? needed
        ? `Connect ${needed.connection}`
        : request.step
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
              (request.kind === "parameters" && !needed
                ? "This step needs your answer to go on."
                : `In the step ${request.step}`)}
          </p>
        </div>
        <Assignment request={request} disabled={!answer} />
      </div>
      {useCan("run") && refusal && <Notice>{refusal}</Notice>}
      {needed && <ConnectRequest needed={needed} />}
      {request.kind === "parameters" && !needed && (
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
            disabled={hasJustMoved}
            onSubmit={answer && ((values) => answer({ values }))}
          />
        </>
      )}
      {request.kind === "approval" && <Approval request={request} answer={answer} whyNotApprove={refusals.approve} />}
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
