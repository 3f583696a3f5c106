import { counted } from "@slotwork/core/common";
import { REHEARSAL } from "@slotwork/core/connection";
import type { Message, ModelRef, ModelTurn, ReplyPart, TraceNode, TraceTurn } from "@slotwork/core/run";
import { textPart } from "@slotwork/core/template";
import { isUncounted, printDollars } from "@slotwork/core/usage";
import { useQuery } from "@tanstack/react-query";
import { DramaIcon } from "lucide-react";
import type { ReactNode } from "react";
import { FileView } from "@/features/values/file-view";
import { PartsView } from "@/features/values/parts-view";
import { client } from "@/lib/api";
import { duration } from "@/lib/format";
import { Badge, Code, Folded, Notice } from "@/ui/display";
import { Loaded } from "@/ui/page";

export function ModelBadge({ model: { connection, model } }: { model: ModelRef }): ReactNode {
  const isRehearsal = connection === REHEARSAL;
  return (
    <Badge icon={isRehearsal ? DramaIcon : undefined}>
      {isRehearsal ? "Rehearsal, not a real model" : `${connection} · ${model}`}
    </Badge>
  );
}

function figuresOf({ usage, cost, knownCost, tries = 1, ms, failure }: TraceTurn): string {
  const tokens = (count: number, way: string, part: number | undefined, kind: string): string =>
    `${count.toLocaleString("en")} ${way}${part ? ` (${part.toLocaleString("en")} ${kind})` : ""}`;
  return [
    failure && (failure.budget && !usage ? "not sent" : "failed"),
    usage &&
      !isUncounted(usage) &&
      `${tokens(usage.input, "tokens in", usage.cached, "cached")}, ${tokens(usage.output, "out", usage.reasoning, "reasoning")}`,
    usage &&
      (typeof cost === "number"
        ? printDollars(cost)
        : knownCost
          ? `at least ${printDollars(knownCost)}`
          : "cost unknown"),
    tries > 1 && `${tries} tries`,
    ms !== undefined && duration(ms),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Said({ by, children }: { by: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex min-w-0 flex-col gap-1.5 px-3 py-2">
      <p className="wrap-anywhere font-medium text-muted text-xs">{by}</p>
      {children}
    </li>
  );
}

function ReplyParts({ content }: { content: ReplyPart[] }): ReactNode {
  return [...content.entries()].map(([position, part]) =>
    part.type === "file" ? (
      <FileView key={position} file={part.file} />
    ) : part.type === "call" ? (
      <Code key={position} label={`Call of ${part.name}`} value={`${part.name} ${part.input}`} />
    ) : part.type === "reasoning" ? (
      <p key={position} className="wrap-anywhere whitespace-pre-wrap border-l-2 pl-2 text-muted">
        Thinking: {part.text.trim() || "the provider does not show it."}
      </p>
    ) : (
      <PartsView key={position} plain parts={[textPart(part.text)]} />
    ),
  );
}

function MessageView({ message }: { message: Message }): ReactNode {
  if (message.role === "tool")
    return [...message.results.entries()].map(([position, { call, parts, isError }]) => (
      <Said key={position} by={`${isError ? "Error" : "Result"} of ${call.name}`}>
        <PartsView plain parts={parts} />
      </Said>
    ));
  return (
    <Said by={message.role === "user" ? "User" : "Model"}>
      {message.role === "user" ? <PartsView plain parts={message.parts} /> : <ReplyParts content={message.content} />}
    </Said>
  );
}

function WholeTurn({ runId, at, isOpen }: { runId: string; at: string; isOpen: boolean }): ReactNode {
  const query = useQuery({
    // It is fetched again when its reply has come.
    queryKey: [["runs", "turn"], runId, at, isOpen],
    queryFn: () => client.runs.turn.query({ id: runId, at }) as Promise<ModelTurn>,
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ model, system, messages, reply, failure, declarations, settings, output }) => (
        <>
          <div className="flex flex-wrap items-center gap-1.5">
            {model && <ModelBadge model={model} />}
            {Object.entries({ ...settings, output: output.type }).map(([name, value]) => (
              <Badge key={name}>{`${name}: ${value}`}</Badge>
            ))}
          </div>
          <ol aria-label="Messages" className="divide-y rounded-lg border">
            {system && (
              <Said by="System">
                <PartsView plain parts={[textPart(system)]} />
              </Said>
            )}
            {[...messages.entries()].map(([position, message]) => (
              <MessageView key={position} message={message} />
            ))}
            {reply && (
              <Said by="Reply">
                <ReplyParts content={reply} />
              </Said>
            )}
          </ol>
          {failure && <Notice tone="bad">{failure.detail ?? failure.message}</Notice>}
          {declarations.length > 0 && (
            <Folded title={`${counted(declarations.length, "tool")} declared`}>
              <Code label="Tools declared" value={declarations} />
            </Folded>
          )}
        </>
      )}
    </Loaded>
  );
}

/** Each turn's messages are fetched when it is opened. */
export function ModelTurns({ runId, node: { turns = [], openTurn } }: { runId: string; node: TraceNode }): ReactNode {
  const all = turns.map((turn) => ({ at: turn.at, figures: figuresOf(turn), isOpen: false }));
  if (openTurn) all.push({ at: openTurn.at, figures: "no reply", isOpen: true });
  return all.map(({ at, figures, isOpen }, index) => (
    <Folded
      key={at}
      title={
        <span>
          Model turn {index + 1} <span className="ml-1 font-normal">{figures}</span>
        </span>
      }
    >
      <WholeTurn runId={runId} at={at} isOpen={isOpen} />
    </Folded>
  ));
}
