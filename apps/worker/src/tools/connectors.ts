import type { ConnectedSource } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { describeMcpError } from "../mcp/describe-mcp-error.ts";
import { GrantNeeded, withBearer } from "../oauth/grants.ts";
import { rootCause } from "../outbound/client.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { Finding, ProbeTarget } from "../services/probe.ts";
import { PROBE_MS } from "../services/probe.ts";
import { callOperation } from "./call-operation.ts";
import type { UpstreamEnd } from "./call-upstream.ts";
import { callUpstream } from "./call-upstream.ts";
import { httpRequest } from "./http-request.ts";
import { listOperations } from "./list-operations.ts";
import { listUpstream } from "./list-upstream.ts";
import { partsOfMcpResult } from "./mcp-content.ts";
import type { ToolCall, ToolEnd } from "./result.ts";

type Send<End> = (outside: OutsideCaller, connection: ConnectionConfig, call: ToolCall) => Promise<End>;

interface Connector {
  /** Sends a call, and gives its result as a run keeps it. */
  call: Send<ToolEnd>;
  /** Sends an MCP client's call, for a source whose results can go back to that client as they are. */
  relay: Send<UpstreamEnd> | undefined;
  /** Tries the connection, and stores its listing if it has one. */
  probe(target: ProbeTarget): Promise<Finding>;
}

/** How the worker talks to each source of tools that is a connection. */
export const CONNECTORS: Record<ConnectedSource, Connector> = {
  mcp: {
    async call(outside, connection, call) {
      const end = await callUpstream(outside, connection, call);
      return end.type === "mcp.result" ? partsOfMcpResult(outside, end.result) : end;
    },
    relay: callUpstream,
    probe: ({ services, teamId, connection, userId }) =>
      listUpstream(services, { teamId, connection, userId }).then(
        (message) => ({ ok: true, message }),
        (error: unknown) => {
          if (rootCause(error) instanceof GrantNeeded) throw rootCause(error);
          return { ok: false, message: describeMcpError(error) };
        },
      ),
  },
  openapi: { call: callOperation, relay: undefined, probe: listOperations },
  http: {
    call: httpRequest,
    relay: undefined,
    async probe({ services, secret, ...calling }) {
      const { status, body } = await services.grants.send(calling, (token) =>
        services.outbound(calling.connection.url ?? "", {
          headers: withBearer(secret.headers, token),
          redirect: "manual",
          signal: AbortSignal.timeout(PROBE_MS),
        }),
      );
      await body?.cancel();
      if (status === 401 || status === 403) return { ok: false, message: `It answered ${status}. Check its headers.` };
      return { ok: status < 500, message: `It answered ${status}.` };
    },
  },
};
