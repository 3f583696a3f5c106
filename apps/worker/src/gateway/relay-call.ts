import type { Progress } from "@modelcontextprotocol/client";
import type { AwaitedResult } from "@slotwork/core/run";
import { Postponed } from "../services/throttle.ts";
import { leaveResult } from "../tools/call-under-way.ts";
import type { UpstreamEnd } from "../tools/call-upstream.ts";
import { relayToTool } from "../tools/invoke-tool.ts";
import type { ToolCall } from "../tools/result.ts";
import { textResult } from "../tools/result.ts";
import type { GatewayClient, McpRequest } from "./client.ts";
import { outsideCallerOf, PATIENCE_MS } from "./client.ts";

function asPaused(error: unknown): UpstreamEnd {
  if (!(error instanceof Postponed)) throw error;
  const seconds = Math.ceil((Date.parse(error.pause.until) - Date.now()) / 1000);
  return textResult(`The tool has asked for a pause, so the call was not made. Try again in ${seconds} s.`, true);
}

/** Makes a client's call, and passes its progress and a cancellation on. One that takes too long goes on without the client. */
export async function relayCall(
  client: GatewayClient,
  call: ToolCall,
  request: McpRequest,
): Promise<UpstreamEnd | { type: "under way"; result: AwaitedResult | undefined }> {
  const calling = new AbortController();
  const cancel = (): void => calling.abort();
  const began = Date.now();
  let timer: NodeJS.Timeout | undefined;
  let progressToken = request._meta?.progressToken;
  const onProgress = ({ progress, total, message }: Progress): void => {
    if (progressToken === undefined) return;
    if (Date.now() - began + PATIENCE_MS.silent < PATIENCE_MS.withProgress) timer?.refresh();
    request
      .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
      .catch(() => {});
  };
  const outside = { ...outsideCallerOf(client, calling.signal), onProgress };
  request.signal.throwIfAborted();
  request.signal.addEventListener("abort", cancel);
  const ending = relayToTool(outside, call).catch(asPaused);
  const impatience = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS.silent, undefined);
  });
  try {
    return (
      (await Promise.race([ending, impatience])) ?? {
        type: "under way",
        result: await leaveResult(outside, call, ending).catch(() => undefined),
      }
    );
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener("abort", cancel);
    progressToken = undefined;
  }
}
