import {
  type CallToolResult,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { JsonObject } from "@slotwork/core/common";
import { isSlotworkError, mapValues, messageOf, nestsTooDeep, own, truncate } from "@slotwork/core/common";
import { describeTools, readModelCall } from "@slotwork/core/declaration";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import { mayHoldFile } from "@slotwork/core/parameter";
import type { CallIntent, ToolQuestions } from "@slotwork/core/run";
import { checkCall, DEFAULT_TOKEN_BUDGET } from "@slotwork/core/run";
import { stringList } from "@slotwork/core/schema";
import { graphField } from "@slotwork/core/signature";
import type { Rejected, Verdict } from "@slotwork/core/visibility";
import { admitCall } from "@slotwork/core/visibility";
import { callerOf } from "@slotwork/server/access";
import type { LoggedCall } from "@slotwork/server/calls";
import { startCallRun, startRun } from "@slotwork/server/runs";
import type { UpstreamEnd } from "../tools/call-upstream.ts";
import { relayToTool } from "../tools/invoke-tool.ts";
import { mcpResultOfParts, mcpText } from "../tools/mcp-content.ts";
import { recordCall } from "../tools/record-call.ts";
import { jsonResult } from "../tools/result.ts";
import type { ServedTool } from "./catalog.ts";
import { RUN_RESULT_TOOL } from "./catalog.ts";
import type { GatewayClient, McpRequest } from "./client.ts";
import { followRun, resumeRunCall } from "./follow-run.ts";

/** What became of a call at the gate: its result, or the run that goes on with it. */
type Served = { verdict: Verdict } & ({ result: CallToolResult; outcome: LoggedCall["outcome"] } | { runId: string });

function rejected(verdict: Rejected): Served {
  return { verdict, result: mcpText(verdict.message, true), outcome: "rejected" };
}

function filesFromDataUrls({ tool, declared }: ServedTool, sent: JsonObject): JsonObject {
  return mapValues(sent, (value, name) => {
    const field = graphField(tool.signature, own(declared.names, name) ?? "");
    const head =
      typeof value === "string" && field && mayHoldFile(field.type) ? /^data:([\w/+.-]+);base64,/.exec(value) : null;
    return head ? { name, mediaType: head[1] ?? "", data: String(value).slice(head[0].length) } : value;
  });
}

async function startGraph(
  { services, actor, context }: GatewayClient,
  served: ServedTool,
  start: NonNullable<ServedTool["start"]>,
  sent: JsonObject,
): Promise<Served> {
  const inputs = filesFromDataUrls(served, sent);
  const { names } = served.declared;
  const verdict = admitCall(
    served.tool,
    { arguments: inputs, by: "person", names },
    { caller: callerOf(actor), canAsk: true, deferAll: true },
  );
  if (verdict.outcome === "rejected") return rejected(verdict);
  const { id } = await startRun(services.db, actor, {
    ...start,
    inputs,
    context: context.name,
    modelNames: names,
    unattended: true,
    onMissing: "ask",
    tokenBudget: DEFAULT_TOKEN_BUDGET,
  });
  return { verdict, runId: id };
}

async function passOn(
  client: GatewayClient,
  served: ServedTool,
  sent: JsonObject,
  signal: AbortSignal,
): Promise<Served> {
  const { services, actor, config, context, catalog } = client;
  const { id, name, names, nullable } = served.declared;
  const { verdict, tool } = checkCall(served.tool, readModelCall(served.tool, served.declared, sent), {
    caller: callerOf(actor),
    canAsk: true,
  });
  if (verdict.outcome === "rejected") return rejected(verdict);
  const asRun = async (asked?: ToolQuestions): Promise<Served> => {
    const intent: CallIntent = {
      ref: { path: id },
      name,
      stored: sent,
      by: "model",
      declared: { names, nullable },
      asked,
    };
    return { verdict, runId: (await startCallRun(services.db, actor, context.name, tool, intent)).id };
  };
  if (verdict.outcome === "incomplete" || tool.approval) return asRun();

  const outside = { services, config, signal };
  const call = { tool, arguments: verdict.effective, resume: undefined };
  const end: UpstreamEnd =
    id === DESCRIBE_TOOLS
      ? jsonResult(describeTools(stringList(verdict.effective.tools), [...catalog.byName.values()]))
      : await relayToTool(outside, call);
  if (end.type === "call.paused") return asRun(end);
  if (end.type === "call.lost")
    return {
      verdict,
      outcome: "unknown",
      result: mcpText(
        "The call was sent and no result came. It may have taken effect: check before you repeat it.",
        true,
      ),
    };
  const result =
    end.type === "mcp.result"
      ? { content: end.result.content, structuredContent: end.result.structuredContent, isError: end.result.isError }
      : await mcpResultOfParts(outside, end.parts, end.isError);
  return { verdict, result, outcome: result.isError ? "error" : "ok" };
}

async function admitAndServe(
  client: GatewayClient,
  served: ServedTool,
  sent: JsonObject,
  request: McpRequest,
): Promise<CallToolResult | InputRequiredResult> {
  const { services, actor, context } = client;
  const began = performance.now();
  const done = await (served.start
    ? startGraph(client, served, served.start, sent)
    : passOn(client, served, sent, request.signal));
  const { result, outcome } = "runId" in done ? await followRun(client, done.runId, request) : done;
  const durationMs = performance.now() - began;
  const stored = nestsTooDeep(sent) ? null : sent;
  recordCall(
    services,
    {
      teamId: actor.teamId,
      context: context.name,
      caller: actor.email,
      tool: served.declared.id,
      stored,
      outcome,
      durationMs,
      runId: "runId" in done ? done.runId : undefined,
    },
    done.verdict,
  );
  services.metrics.gatewaySeconds.observe({ outcome }, durationMs / 1000);
  return result;
}

export async function serveCall(
  client: GatewayClient,
  name: string,
  sent: JsonObject,
  request: McpRequest,
): Promise<CallToolResult | InputRequiredResult> {
  const served = client.catalog.byName.get(name);
  if (!served && name !== RUN_RESULT_TOOL.name)
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${truncate(name, 128)}".`);
  try {
    const resumed = request.requestState<string>();
    if (served && resumed === undefined) return await admitAndServe(client, served, sent, request);
    return await resumeRunCall(client, String(resumed ?? sent.run_id), request);
  } catch (error) {
    if (isSlotworkError(error)) return mcpText(error.message, true);
    client.services.log.error({ context: client.context.name }, messageOf(error));
    return mcpText("Slotwork met an internal error.", true);
  }
}
