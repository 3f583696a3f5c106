import { isSlotworkError, LIMITS, SlotworkError } from "@slotwork/core/common";
import { CURRENT_TIME, FETCH_URL } from "@slotwork/core/layer";
import type { ConnectedSource } from "@slotwork/core/signature";
import { DEFAULT_TIMEOUT_SECONDS, isConnectedSource, LONGEST_TIMEOUT_SECONDS } from "@slotwork/core/signature";
import { retryOnOutage } from "@slotwork/db/client";
import type { ConnectionConfig } from "@slotwork/server/config";
import { bytesOfFiles, withFileContents } from "@slotwork/server/files";
import { Shares } from "@slotwork/server/sharing";
import { GrantNeeded } from "../oauth/grants.ts";
import { wasNeverSent, wasRefused } from "../outbound/client.ts";
import { describeError } from "../outbound/describe-error.ts";
import { RateLimited } from "../outbound/rate-limited.ts";
import { redact } from "../outbound/redact.ts";
import { base64Of } from "../services/encoded-files.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { callingOf, TimeLimitError, withTimeLimit } from "../services/outside-caller.ts";
import type { UpstreamEnd } from "./call-upstream.ts";
import { CONNECTORS } from "./connectors.ts";
import { currentTime } from "./current-time.ts";
import { fetchUrl } from "./fetch-url.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { failedResult, textResult, unusableResult } from "./result.ts";

/** The bytes of files that are being sent to tools. A call takes several times as much memory. */
const uploads = new Shares({ each: LIMITS.fileBytes, all: 3 * LIMITS.fileBytes });

type ToolConnection = ConnectionConfig & { kind: ConnectedSource };

export function connectionOfTool({ config }: OutsideCaller, toolId: string): ToolConnection | undefined {
  return config.connections.find(
    (connection): connection is ToolConnection =>
      isConnectedSource(connection.kind) && toolId.startsWith(`${connection.name}/`),
  );
}

/** Sends a call, and tells a failure that changed nothing from one whose effect nobody can know. It can throw `Postponed`. */
async function guardCall<T>(
  outside: OutsideCaller,
  call: ToolCall,
  send: (timed: OutsideCaller) => Promise<T>,
): Promise<T | ToolEnd> {
  const { tool } = call;
  const connection = connectionOfTool(outside, tool.toolId);
  if (connection) outside.throttle.requireOpen(connection);
  try {
    const { timeoutSeconds: set } = tool.options;
    const end = await withTimeLimit(outside, set ?? DEFAULT_TIMEOUT_SECONDS, send, set ?? LONGEST_TIMEOUT_SECONDS);
    if (connection) outside.throttle.answered(connection);
    return end;
  } catch (error) {
    if (connection && error instanceof RateLimited) {
      const reason = await outside.throttle.refused(connection, error.waitMs);
      return textResult(`The tool answered 429: too many requests. ${reason} The call had no effect.`, true);
    }
    if (connection && error instanceof GrantNeeded) {
      const person = connection.auth?.per === "person" ? outside.caller.email : undefined;
      return {
        type: "call.paused",
        questions: [],
        connect: { connectionId: connection.id, connection: connection.name, person },
      };
    }
    if (isSlotworkError(error) && error.code === "too_large") return unusableResult(call, error.message);
    if (isSlotworkError(error)) return failedResult("The tool could not be called.", error.message);
    const cause = redact(
      describeError(error),
      connection ? outside.services.grants.secretOf(callingOf(outside, connection)) : {},
    );
    if (wasRefused(error))
      return failedResult("The tool's address is private, and SLOTWORK_ALLOW_HOSTS does not list it.", cause);
    if (!tool.repeatable && !wasNeverSent(error))
      return { type: "call.lost", reason: `The call was sent, and no result came: ${cause}` };
    return error instanceof TimeLimitError
      ? textResult(error.message, true)
      : failedResult("The tool could not be reached.", cause);
  }
}

function callTool(outside: OutsideCaller, call: ToolCall): Promise<ToolEnd> {
  return guardCall(outside, call, async (timed) => {
    if (call.tool.toolId === CURRENT_TIME) return currentTime(call.arguments);
    if (call.tool.toolId === FETCH_URL) return fetchUrl(timed, call);
    const connection = connectionOfTool(outside, call.tool.toolId);
    if (!connection) throw new SlotworkError("not_found", "Its connection was deleted.");
    // A stored file's id would mean nothing to an outside tool.
    const sent = { ...call, arguments: await withFileContents(call.arguments, (id) => base64Of(outside, id)) };
    return CONNECTORS[connection.kind].call(timed, connection, sent);
  });
}

/** Calls a built-in or a connection's tool with arguments that the gate has admitted. */
export async function invokeTool(outside: OutsideCaller, call: ToolCall): Promise<ToolEnd> {
  const { teamId } = outside.config;
  const bytes = await retryOnOutage(() => bytesOfFiles(outside.services.db, teamId, call.arguments));
  return bytes === 0 ? callTool(outside, call) : uploads.use(teamId, bytes, () => callTool(outside, call));
}

/** The same for an MCP client. Where it can, it leaves the result as the tool gave it. */
export function relayToTool(outside: OutsideCaller, call: ToolCall): Promise<UpstreamEnd> {
  const connection = connectionOfTool(outside, call.tool.toolId);
  const relay = connection && CONNECTORS[connection.kind].relay;
  return relay ? guardCall(outside, call, (timed) => relay(timed, connection, call)) : invokeTool(outside, call);
}
