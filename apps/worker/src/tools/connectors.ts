import type { ConnectedSource } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { describeMcpError } from "../mcp/describe-mcp-error.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { Finding, ProbeTarget } from "../services/probe.ts";
import { probeAddress } from "../services/probe.ts";
import type { UpstreamEnd } from "./call-upstream.ts";
import { callUpstream } from "./call-upstream.ts";
import { httpRequest } from "./http-request.ts";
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
    probe: ({ services, teamId, connection }) =>
      listUpstream(services, teamId, connection).then(
        (message) => ({ ok: true, message }),
        (error: unknown) => ({ ok: false, message: describeMcpError(error) }),
      ),
  },
  http: {
    call: httpRequest,
    relay: undefined,
    async probe({ services, connection, secret }) {
      const { status } = await probeAddress(services, connection.url ?? "", secret.headers);
      if (status === 401 || status === 403) return { ok: false, message: `It answered ${status}. Check its headers.` };
      return { ok: status < 500, message: `It answered ${status}.` };
    },
  },
};
