import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { Json, JsonObject } from "@slotwork/core/common";
import { isSlotworkError, mapValues, messageOf, own, truncate } from "@slotwork/core/common";
import { connectPath } from "@slotwork/core/connection";
import { describeTools, readModelCall } from "@slotwork/core/declaration";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import { mayHoldFile } from "@slotwork/core/parameter";
import type { CallIntent } from "@slotwork/core/run";
import { checkCall, DEFAULT_TOKEN_BUDGET, describeNeededGrant } from "@slotwork/core/run";
import { stringList } from "@slotwork/core/schema";
import { graphField } from "@slotwork/core/signature";
import type { Rejected, Verdict } from "@slotwork/core/visibility";
import { admitCall, rejection } from "@slotwork/core/visibility";
import { callerOf } from "@slotwork/server/access";
import type { LoggedCall } from "@slotwork/server/calls";
import { countCall } from "@slotwork/server/calls";
import { mayOpenFilesIn } from "@slotwork/server/files";
import { startCallRun, startRun } from "@slotwork/server/runs";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import { mcpResultOfParts, mcpText, relayedResult } from "../tools/mcp-content.ts";
import { recordCall } from "../tools/record-call.ts";
import { jsonResult } from "../tools/result.ts";
import { entryOf, handToRun, logUnserved, logWrite } from "./call-entries.ts";
import type { ServedTool } from "./catalog.ts";
import { RUN_RESULT_TOOL } from "./catalog.ts";
import type { GatewayClient, McpRequest } from "./client.ts";
import { outsideCallerOf } from "./client.ts";
import { followRun, resumeRunCall } from "./follow-run.ts";
import { fitForClient } from "./output-schema.ts";
import { relayCall } from "./relay-call.ts";

/** A run's id, and mostly that of the request which the client was asked. */
const STATE = /^([\da-f-]{36})( [\da-f-]{36})?$/;

/** What became of a call at the gate: its result, or the run that goes on with it. */
type Served =
  | { verdict: Verdict; entryId?: string; result: CallToolResult; outcome: LoggedCall["outcome"] }
  | { runId: string; waitMs?: number };

function rejected(verdict: Rejected): Served {
  return { verdict, result: mcpText(verdict.message, true), outcome: "rejected" };
}

function overLimit(
  { services, config, context, actor }: GatewayClient,
  { declared }: ServedTool,
): Promise<Rejected | undefined> {
  return countCall(services.db, config, { context: context.name, toolId: declared.id, caller: callerOf(actor) });
}

function filesFromDataUrls({ tool, declared }: ServedTool, sent: JsonObject): JsonObject {
  return mapValues(sent, (value, name) => {
    const field = graphField(tool.signature, own(declared.names, name) ?? "");
    const read = (item: Json): Json => {
      const head = typeof item === "string" ? /^data:([\w/+.-]+);base64,/.exec(item) : null;
      return head ? { name, mediaType: head[1] ?? "", data: String(item).slice(head[0].length) } : item;
    };
    if (!field || !mayHoldFile(field.type)) return value;
    return field.list && Array.isArray(value) ? value.map(read) : read(value);
  });
}

async function startGraph(
  client: GatewayClient,
  served: ServedTool,
  start: NonNullable<ServedTool["start"]>,
  sent: JsonObject,
): Promise<Served> {
  const { services, actor, context } = client;
  const { arguments: read, readings } = readModelCall(served.tool, served.declared, sent);
  const inputs = filesFromDataUrls(served, read as JsonObject);
  const { names } = served.declared;
  const verdict = admitCall(
    served.tool,
    { arguments: inputs, by: "person", names, readings },
    { caller: callerOf(actor), canAsk: true, deferAll: true },
  );
  const refusal = verdict.outcome === "rejected" ? verdict : await overLimit(client, served);
  if (refusal) return rejected(refusal);
  const begin = (logEntry: string): Promise<{ id: string }> =>
    startRun(services.db, actor, {
      ...start,
      logEntry,
      source: "mcp",
      inputs,
      context: context.name,
      modelNames: names,
      unattended: true,
      onMissing: "ask",
      tokenBudget: DEFAULT_TOKEN_BUDGET,
    });
  return { runId: await handToRun(client, entryOf(client, served.declared.id, sent), verdict, begin) };
}

async function passOn(
  client: GatewayClient,
  served: ServedTool,
  sent: JsonObject,
  request: McpRequest,
): Promise<Served> {
  const { services, actor, context, catalog } = client;
  const { id, name, names, nullable } = served.declared;
  const { verdict, tool } = await withSandboxedChecks(actor.teamId, () =>
    checkCall(served.tool, readModelCall(served.tool, served.declared, sent), {
      caller: callerOf(actor),
      canAsk: true,
    }),
  );
  if (verdict.outcome === "rejected") return rejected(verdict);
  // A stored file's id is exchanged for its contents on the way out.
  if (!(await mayOpenFilesIn(services.db, actor, sent)))
    return rejected(rejection("A file that it names is not among this team's files."));
  const refusal = await overLimit(client, served);
  if (refusal) return rejected(refusal);
  const entry = entryOf(client, id, sent);
  const asRun = async (
    begun?: Pick<CallIntent, "asked" | "underWay">,
    entryId?: string,
  ): Promise<{ runId: string }> => {
    const intent: CallIntent = {
      ref: { path: id },
      name,
      stored: sent,
      by: "model",
      declared: { names, nullable },
      ...begun,
    };
    const begin = (logEntry: string): Promise<{ id: string }> =>
      startCallRun(services.db, actor, context.name, tool, intent, logEntry);
    return { runId: await handToRun(client, entry, verdict, begin, entryId) };
  };
  if (verdict.outcome === "incomplete" || tool.approval) return asRun();

  const { effective } = verdict;
  const entryId = tool.repeatable ? undefined : await logWrite(client, entry, verdict);
  const done = (result: CallToolResult, outcome: LoggedCall["outcome"]): Served => ({
    verdict,
    entryId,
    result,
    outcome,
  });

  const end =
    id === DESCRIBE_TOOLS
      ? jsonResult(describeTools(stringList(effective.tools), [...catalog.byName.values()]))
      : await relayCall(client, { tool, arguments: effective, resume: undefined }, request);
  const unknown = (): Served =>
    done(
      mcpText("The call was sent and no result came. It may have taken effect: check before you repeat it.", true),
      "unknown",
    );
  if (end.type === "under way") {
    const underWay = end.result && { verdict, tool, result: end.result };
    return underWay ? asRun({ underWay }, entryId).then((run) => ({ ...run, waitMs: 0 }), unknown) : unknown();
  }
  if (end.type === "call.paused" && end.connect) {
    const link = services.mail.origin + connectPath(end.connect.connectionId);
    return done(
      mcpText(`${describeNeededGrant(end.connect)} The call was not made. Connect at ${link} and make it again.`, true),
      "error",
    );
  }
  if (end.type === "call.paused") return asRun({ asked: end }, entryId);
  if (end.type === "call.lost") return unknown();
  const result =
    end.type === "mcp.result"
      ? relayedResult(end.result)
      : await mcpResultOfParts(outsideCallerOf(client, request.signal), end.parts, end.isError);
  return done(result, result.isError ? "error" : "ok");
}

async function admitAndServe(
  client: GatewayClient,
  served: ServedTool,
  sent: JsonObject,
  request: McpRequest,
): Promise<CallToolResult | InputRequiredResult> {
  const { services } = client;
  const began = performance.now();
  const done = await (served.start
    ? startGraph(client, served, served.start, sent)
    : passOn(client, served, sent, request));
  const { result, outcome } =
    "runId" in done ? await followRun(client, done.runId, request, { waitMs: done.waitMs }) : done;
  const durationMs = performance.now() - began;
  if ("verdict" in done)
    recordCall(
      services,
      { ...entryOf(client, served.declared.id, sent), outcome, durationMs },
      done.verdict,
      done.entryId,
    );
  services.traces?.addCall({
    ...entryOf(client, served.declared.id, sent),
    outcome,
    durationMs,
    runId: "runId" in done ? done.runId : undefined,
    result,
    traceparent: request._meta?.traceparent,
  });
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
  if (!served && name !== RUN_RESULT_TOOL.name) {
    logUnserved(client, name, sent);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${truncate(name, 128)}".`);
  }
  const state = request.requestState<string>();
  const resumed = state === undefined ? undefined : STATE.exec(state)?.[1];
  if (state !== undefined && !resumed)
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, "This requestState was not given here.");
  try {
    const result = await (served && resumed === undefined
      ? admitAndServe(client, served, sent, request)
      : resumeRunCall(client, String(resumed ?? sent.run_id), request));
    return served && !isInputRequiredResult(result) ? await fitForClient(client, served, result) : result;
  } catch (error) {
    if (isSlotworkError(error)) return mcpText(error.message, true);
    client.services.log.error({ context: client.context.name }, messageOf(error));
    return mcpText("Slotwork met an internal error.", true);
  }
}
