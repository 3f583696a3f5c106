// An MCP client's call that outlasts the client's patience goes on where it is. A run is started to wait for its result.

import { messageOf } from "@slotwork/core/common";
import type { AwaitedResult } from "@slotwork/core/run";
import { LONGEST_TIMEOUT_SECONDS } from "@slotwork/core/signature";
import { retryOnOutage } from "@slotwork/db/client";
import { hasLiveWorker } from "@slotwork/db/queue";
import { expectReply, keepReply, readReply } from "@slotwork/server/replies";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { UpstreamEnd } from "./call-upstream.ts";
import { partsOfMcpResult } from "./mcp-content.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { textResult } from "./result.ts";

function lost({ tool }: ToolCall): ToolEnd {
  const reason = "The call was sent, and the worker that made it has no result.";
  return tool.repeatable ? textResult(reason, true) : { type: "call.lost", reason };
}

export async function leaveResult(
  outside: OutsideCaller,
  call: ToolCall,
  ending: Promise<UpstreamEnd>,
): Promise<AwaitedResult> {
  const { db, id: worker, log } = outside.services;
  const id = await expectReply(db);
  void ending
    .then((end) => (end.type === "mcp.result" ? partsOfMcpResult(outside, end.result) : end))
    .catch(() => lost(call))
    .then((end) => retryOnOutage(() => keepReply(db, outside.config.teamId, id, end)))
    .catch((error: unknown) => log.warn({ reply: id }, messageOf(error)));
  return { worker, id };
}

export async function awaitResult(
  { services, config, signal }: OutsideCaller,
  call: ToolCall,
  { worker, id }: AwaitedResult,
): Promise<ToolEnd> {
  const { db, notifications } = services;
  const deadline = Date.now() + LONGEST_TIMEOUT_SECONDS * 1000;
  for await (const _change of notifications.changes([`reply:${id}`], signal, 5000)) {
    // In this order, a worker that leaves its result and then ends is not taken for lost.
    const isAlive = await retryOnOutage(() => hasLiveWorker(db, worker));
    const end = await retryOnOutage(() => readReply<ToolEnd>(db, config.teamId, id));
    if (end || !isAlive || Date.now() > deadline) return end ?? lost(call);
  }
  throw signal.reason;
}
