import { counted, own } from "@slotwork/core/common";
import type { Compared } from "@slotwork/core/condition";
import { takesOperand } from "@slotwork/core/condition";
import type { TraceCall, TraceNode } from "@slotwork/core/run";
import { briefValue, changedNames } from "@slotwork/core/run";
import { textPart } from "@slotwork/core/template";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { OPERATOR_WORDS } from "@/features/values/operators";
import { ArgumentList, PartsView } from "@/features/values/parts-view";
import { client, errorText } from "@/lib/api";
import { Badge, Block, Code, Folded, Notice } from "@/ui/display";
import { ModelBadge, ModelTurns } from "./model-turns";

export function editsOf({ edit, effective = {} }: TraceCall): Record<string, string> {
  if (!edit) return {};
  const describe = (name: string): string => `changed by ${edit.by} from ${briefValue(own(edit.before, name))}`;
  return Object.fromEntries(changedNames(edit.before, effective).map((name) => [name, describe(name)]));
}

function CallDetails({ call }: { call: TraceCall }): ReactNode {
  return (
    <>
      {call.note && <Notice tone={call.effective ? "info" : "warn"}>{call.note}</Notice>}
      <Block title={`Stored arguments: what the ${call.byModel ? "model" : "step"} sent`}>
        <Code label="Stored arguments" value={call.stored} />
      </Block>
      {call.readings && (
        <Block title="How they were read">
          <ul className="wrap-anywhere list-inside list-disc">
            {[...new Set(call.readings)].map((reading) => (
              <li key={reading}>{reading}</li>
            ))}
          </ul>
        </Block>
      )}
      {call.effective && (
        <Block title="Effective arguments: what the tool got">
          <ArgumentList
            values={call.effective}
            origins={call.origins}
            edits={editsOf(call)}
            caller={call.byModel ? "from the model" : "from the step"}
          />
        </Block>
      )}
      {call.declaration && (
        <Folded title="Declaration offered">
          <Code label="Declaration offered" value={call.declaration} />
        </Folded>
      )}
    </>
  );
}

function Comparisons({ compared }: { compared: Compared[] }): ReactNode {
  return (
    <Block title="Compared">
      {[...compared.entries()].map(([position, { subject, left = "nothing", is, right = "nothing", holds }]) => (
        <p key={position} className="wrap-anywhere">
          <Badge tone={holds ? "good" : holds === false ? "neutral" : "bad"}>
            {holds ? "Yes" : holds === false ? "No" : "Undecided"}
          </Badge>{" "}
          <span className="text-muted">{subject}:</span> <code>{left}</code> {OPERATOR_WORDS[is]}{" "}
          {takesOperand(is) && <code>{right}</code>}
        </p>
      ))}
    </Block>
  );
}

function describeAnswer({ answer, by }: TraceNode["answers"][number]): string {
  if (answer.expired) return "No answer came by the deadline";
  const did = answer.decision
    ? {
        approve: answer.arguments ? "Edited and approved" : "Approved",
        deny: "Denied",
        retry: "Sent again",
        skip: "Skipped",
      }[answer.decision]
    : "Answered";
  return `${did} by ${by}${answer.comment ? `: ${answer.comment}` : ""}`;
}

export function NodeDetails({ runId, node: brief }: { runId: string; node: TraceNode }): ReactNode {
  const [wantsWhole, setWantsWhole] = useState(false);
  const whole = useQuery({
    // It is fetched again when the node moves on.
    queryKey: [["runs", "step"], runId, brief.at, brief.status, brief.endedAt],
    queryFn: () => client.runs.step.query({ id: runId, at: brief.at }) as Promise<TraceNode>,
    enabled: wantsWhole,
    staleTime: "static",
    gcTime: 0,
  });
  const node = whole.data ?? brief;
  const { failure, warnings, call, system, prompt, offer, thinking, answers, output, route } = node;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {failure && (
        <Notice tone="bad">
          {failure.detail ?? failure.message} {failure.fix}
        </Notice>
      )}
      {offer && !output && (
        <p>
          <ModelBadge model={offer.model} />
        </p>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {node.shortened && (
        <Notice tone={whole.error ? "bad" : "info"}>
          {whole.error ? errorText(whole.error) : "Only the beginning of its long values is shown."}{" "}
          {!whole.data && (
            <button
              type="button"
              className="link"
              disabled={whole.isFetching}
              onClick={() => (wantsWhole ? whole.refetch() : setWantsWhole(true))}
            >
              {whole.isFetching ? "Loading…" : "Show all"}
            </button>
          )}
        </Notice>
      )}
      {call && <CallDetails call={call} />}
      {system && (
        <Block title="System prompt">
          <PartsView plain parts={[textPart(system)]} />
        </Block>
      )}
      {prompt && prompt.length > 0 && (
        <Block title={node.kind === "task" ? "Task" : "Filled prompt"}>
          <PartsView plain parts={prompt} />
        </Block>
      )}
      {offer && offer.tools.length > 0 && (
        <Folded title={`${counted(offer.tools.length, "tool")} offered`}>
          <Code label="Tools offered" value={offer.tools.map(({ declaration }) => declaration)} />
        </Folded>
      )}
      <ModelTurns runId={runId} node={brief} />
      {thinking && (
        <Folded title="Thinking">
          <PartsView plain parts={thinking.map(textPart)} />
        </Folded>
      )}
      {[...answers.entries()].map(([position, given]) => (
        <Block key={position} title={describeAnswer(given)}>
          {given.answer.values && <ArgumentList values={given.answer.values} caller="" />}
        </Block>
      ))}
      {node.compared && <Comparisons compared={node.compared} />}
      {route !== undefined && (
        <p>
          Took the branch <Badge tone="accent">{route}</Badge>
        </p>
      )}
      {output && (
        <Block
          title={call && node.status === "failed" ? "What the caller was told" : "Output"}
          aside={offer && <ModelBadge model={offer.model} />}
        >
          <PartsView parts={output} />
        </Block>
      )}
    </div>
  );
}
