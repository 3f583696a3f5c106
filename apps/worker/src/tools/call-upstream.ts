import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  SdkHttpError,
  type Tool,
} from "@modelcontextprotocol/client";
import {
  exceedsBytes,
  isSlotworkError,
  mapValues,
  nestsTooDeep,
  SlotworkError,
  stringifyJson,
  TOO_DEEP,
} from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import type { ToolQuestions } from "@slotwork/core/run";
import { fieldsOfElicitation } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { describeMcpError } from "../mcp/describe-mcp-error.ts";
import type { CallInFlight, Elicitation } from "../mcp/older-questions.ts";
import type { Upstream } from "../mcp/upstreams.ts";
import { rootCause, wasNeverSent } from "../outbound/client.ts";
import { RateLimited } from "../outbound/rate-limited.ts";
import { redact, redactValue } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { callingOf } from "../services/outside-caller.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { maxBytesOf, textResult, tooLargeResult, unusableResult } from "./result.ts";

export type UpstreamEnd = ToolEnd | { type: "mcp.result"; result: CallToolResult };

/** The SDK's own limit, kept above any that a layer can set. */
const SDK_TIMEOUT_MS = 3_700_000;

function questionOf(
  key: string,
  { message, requestedSchema = { type: "object" } }: Elicitation,
): ToolQuestions["questions"][number] {
  return { key, message, fields: fieldsOfElicitation(requestedSchema) };
}

function pauseFor({ inputRequests = {}, requestState }: InputRequiredResult): ToolEnd {
  const requests = Object.entries(inputRequests);
  if (requests.some(([, { method }]) => method !== "elicitation/create"))
    return textResult("The tool asked for something other than a person's answer, which Slotwork does not give.", true);
  return {
    type: "call.paused",
    state: requestState,
    questions: requests.map(([key, { params }]) => questionOf(key, params as Elicitation)),
  };
}

async function send(
  { client, questions }: Upstream,
  { config, signal, onProgress }: OutsideCaller,
  name: string,
  { tool, arguments: given, resume }: ToolCall,
): Promise<UpstreamEnd> {
  const isModern = client.getProtocolEra() === "modern";
  const answered = isModern &&
    resume && {
      inputResponses: mapValues(resume.answers, (content) => ({ action: "accept", content })),
      requestState: resume.state,
    };
  const call: CallInFlight = {
    asked: 0,
    answers: resume && !isModern ? [...JSON.parse(resume.state ?? "[]"), ...Object.values(resume.answers)] : [],
  };
  // The definition lets the SDK mirror marked arguments into headers, injected ones too. Checking output is the caller's business.
  const toolDefinition = { name, inputSchema: config.definitions.get(tool.toolId)?.inputSchema } as Tool;
  const result = await questions
    .during(call, () =>
      client.callTool(
        { name, arguments: given, ...answered },
        { signal, onprogress: onProgress, toolDefinition, allowInputRequired: true, timeout: SDK_TIMEOUT_MS },
      ),
    )
    .catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw error;
      return { isError: true, content: [{ type: "text" as const, text: error.message }] };
    });
  if (call.unanswered) {
    const message = `${call.unanswered.message}\n\nThe call will be made again, with your answer.`;
    return {
      type: "call.paused",
      state: JSON.stringify(call.answers),
      questions: [questionOf("question", { ...call.unanswered, message })],
    };
  }
  return isInputRequiredResult(result) ? pauseFor(result) : { type: "mcp.result", result };
}

/** Whether the server turned the request away at its door, as after a restart that lost our session. */
function wasTurnedAway(error: unknown): boolean {
  return error instanceof SdkHttpError && [400, 401, 403, 404, 405, 413].includes(error.status);
}

/** Whether a rate limit, or the want of a token, kept the request from having any effect. */
function wasHeldBack(error: unknown): boolean {
  return rootCause(error) instanceof RateLimited || isSlotworkError(rootCause(error));
}

/** A result without the bytes of its files, which have a limit of their own. */
function textsOf({ content = [], structuredContent, _meta }: CallToolResult): string {
  const blocks = content
    .filter(({ type }) => type !== "image" && type !== "audio")
    .map((block) => (block.type === "resource" ? { ...block.resource, blob: undefined } : block));
  return stringifyJson([blocks, structuredContent, _meta]);
}

function checked(end: UpstreamEnd, call: ToolCall, secret: ConnectionSecret): UpstreamEnd {
  if (end.type === "call.paused") return { ...end, questions: redactValue(end.questions, secret) };
  if (end.type !== "mcp.result") return end;
  if (nestsTooDeep(end.result)) return unusableResult(call, TOO_DEEP);
  const texts = textsOf(end.result);
  // Structured content is usually repeated as text.
  if (exceedsBytes(texts, maxBytesOf(call) * (end.result.structuredContent === undefined ? 1 : 2)))
    return tooLargeResult(call);
  return redact(texts, secret) === texts ? end : { type: "mcp.result", result: redactValue(end.result, secret) };
}

export async function callUpstream(
  outside: OutsideCaller,
  connection: ConnectionConfig,
  call: ToolCall,
): Promise<UpstreamEnd> {
  const { upstreams, grants } = outside.services;
  const calling = callingOf(outside, connection);
  const secret = (): ConnectionSecret => grants.secretOf(calling);
  const notSent = (error: unknown): never => {
    if (wasHeldBack(error)) throw rootCause(error);
    throw new SlotworkError("unavailable", redact(`${connection.name}: ${describeMcpError(error)}`, secret()));
  };
  const onProgress: OutsideCaller["onProgress"] = (progress) =>
    outside.onProgress?.({ ...progress, message: progress.message && redact(progress.message, secret()) });
  for (let isLastTry = false; ; isLastTry = true) {
    const connecting = upstreams.get(calling);
    const upstream = await connecting.catch(notSent);
    try {
      return checked(
        await send(upstream, { ...outside, onProgress }, call.tool.toolId.slice(connection.name.length + 1), call),
        call,
        secret(),
      );
    } catch (error) {
      if (outside.signal.aborted) throw error;
      if (wasHeldBack(error)) notSent(error);
      upstreams.drop(calling, connecting);
      const hadNoEffect = wasTurnedAway(error) || wasNeverSent(error);
      if (isLastTry && hadNoEffect) notSent(error);
      if (isLastTry || !(hadNoEffect || call.tool.repeatable)) throw error;
    }
  }
}
