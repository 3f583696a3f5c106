import type { Attributes } from "@opentelemetry/api";
import { SpanKind } from "@opentelemetry/api";
import { truncate } from "@slotwork/core/common";
import { REHEARSAL } from "@slotwork/core/connection";
import type { Failure, ModelRef, TraceNode, TraceTurn } from "@slotwork/core/run";
import type { GatewayCall } from "../services/traces.ts";
import { shortJson, shortText } from "./messages.ts";
import type { Attempt } from "./read-attempt.ts";

export interface SpanPlan {
  name: string;
  kind?: SpanKind;
  attributes: Attributes;
  startedAt: number;
  endedAt: number;
  error?: { type: string; message?: string };
  children?: SpanPlan[];
}

/** By the API that a connection speaks. */
const PROVIDER_NAMES: Partial<Record<ModelRef["format"], string>> = { anthropic: "anthropic", gemini: "gcp.gemini" };

/** A message can quote a prompt or an argument. */
function errorOf({ content }: Attempt, type: string, failure?: Failure): SpanPlan["error"] {
  return { type: failure?.budget ? "budget" : type, message: content && (failure?.detail ?? failure?.message) };
}

function spanOfTurn(
  attempt: Attempt,
  { at, model, usage, cost, tries, ms = 0, endedAt, failure }: TraceTurn,
): SpanPlan {
  return {
    name: `chat ${model?.model ?? ""}`,
    kind: SpanKind.CLIENT,
    startedAt: endedAt - ms,
    endedAt,
    error: failure && errorOf(attempt, "model_failed", failure),
    attributes: {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name":
        model && (model.connection === REHEARSAL ? REHEARSAL : (PROVIDER_NAMES[model.format] ?? "openai")),
      "gen_ai.request.model": model?.model,
      "gen_ai.conversation.id": attempt.run.id,
      "gen_ai.usage.input_tokens": usage?.input,
      "gen_ai.usage.output_tokens": usage?.output,
      "gen_ai.usage.cache_read.input_tokens": usage?.cached,
      "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWritten,
      "gen_ai.usage.reasoning.output_tokens": usage?.reasoning,
      "slotwork.address": at,
      "slotwork.connection": model?.connection,
      "slotwork.cost": cost ?? undefined,
      "slotwork.tries": tries,
      ...attempt.content?.get(at),
    },
  };
}

function lookOf(
  { content }: Attempt,
  { kind, type, title, call, output }: TraceNode,
): Pick<SpanPlan, "name" | "attributes"> {
  // A task's title, and the name of a tool that does not exist, are a model's own words.
  if (!call)
    return {
      name: kind === "task" && !content ? kind : `${kind} ${title}`,
      attributes: { "slotwork.step.type": type },
    };
  const name = call.toolId ?? (content ? truncate(call.name, 100) : "unknown");
  return {
    name: `execute_tool ${name}`,
    attributes: {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": name,
      "gen_ai.tool.call.arguments": content && shortJson(call.stored),
      "gen_ai.tool.call.result": content && output && shortText(output),
    },
  };
}

/** Nothing if nothing happened in it during this attempt. */
function spanOfNode(attempt: Attempt, node: TraceNode): SpanPlan[] {
  const { at, status, startedAt, endedAt, turns = [], waits = [], call, failure } = node;
  const isNew = (time: number | undefined): boolean => time !== undefined && time > attempt.after;
  const children = [
    ...turns
      .filter((turn) => isNew(turn.endedAt) && (turn.tries || turn.usage))
      .map((turn) => spanOfTurn(attempt, turn)),
    ...waits
      .filter((wait) => isNew(wait.endedAt ?? wait.startedAt))
      .map((wait) => ({
        name: `wait ${wait.kind}`,
        attributes: { "slotwork.address": wait.at },
        startedAt: Math.max(wait.startedAt, attempt.startedAt),
        endedAt: wait.endedAt ?? attempt.endedAt,
      })),
    ...node.children.flatMap((child) => spanOfNode(attempt, child)),
  ];
  if (status === "skipped" || !(isNew(startedAt) || isNew(endedAt) || children.length > 0)) return [];
  const { name, attributes } = lookOf(attempt, node);
  const errorType = call ? (call.effective ? "tool_error" : "rejected") : "failed";
  return [
    {
      name,
      attributes: { ...attributes, "slotwork.address": at, "slotwork.status": status },
      startedAt: children.reduce(
        (first, child) => Math.min(first, child.startedAt),
        Math.max(startedAt ?? attempt.endedAt, attempt.startedAt),
      ),
      endedAt: endedAt ?? attempt.endedAt,
      error: status === "failed" ? errorOf(attempt, errorType, failure) : undefined,
      children,
    },
  ];
}

export function spanOfAttempt(attempt: Attempt): SpanPlan {
  const { run, status, steps, startedAt, endedAt } = attempt;
  return {
    name: `invoke_workflow ${run.title}`,
    startedAt,
    endedAt,
    error: status === "failed" ? { type: "failed" } : undefined,
    attributes: {
      "gen_ai.operation.name": "invoke_workflow",
      "gen_ai.workflow.name": run.title,
      "gen_ai.agent.name": run.title,
      "gen_ai.conversation.id": run.id,
      "slotwork.run.id": run.id,
      "slotwork.team.id": run.teamId,
      "slotwork.graph.id": run.graphId ?? undefined,
      "slotwork.graph.version": run.version ?? undefined,
      "slotwork.context": run.context ?? undefined,
      "slotwork.incomplete": attempt.isCut || undefined,
      "slotwork.source": run.source ?? undefined,
      "slotwork.status": status,
    },
    children: steps.flatMap((step) => spanOfNode(attempt, step)),
  };
}

export function spanOfGatewayCall(call: GatewayCall, withContent: boolean): SpanPlan {
  const { outcome } = call;
  const [tool, endedAt] = [call.isUnknownTool && !withContent ? "unknown" : truncate(call.tool, 200), Date.now()];
  return {
    name: `tools/call ${tool}`,
    kind: SpanKind.SERVER,
    startedAt: endedAt - call.durationMs,
    endedAt,
    error:
      outcome === "ok" || outcome === "waiting" ? undefined : { type: outcome === "error" ? "tool_error" : outcome },
    attributes: {
      "mcp.method.name": "tools/call",
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": tool,
      "gen_ai.tool.call.arguments": withContent ? shortJson(call.stored) : undefined,
      "gen_ai.tool.call.result": withContent && call.result ? shortJson(call.result) : undefined,
      "slotwork.team.id": call.teamId,
      "slotwork.context": call.context ?? undefined,
      "slotwork.run.id": call.runId ?? undefined,
      "slotwork.status": outcome,
    },
  };
}
