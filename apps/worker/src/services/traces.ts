import type { LoggedCall } from "@slotwork/server/calls";

export interface EndedRun {
  teamId: string;
  runId: string;
  /** Its ending event, since a retry can add more before the trace is sent. A cancelled run has none. */
  lastSeq?: number;
}

export interface GatewayCall extends LoggedCall {
  result?: unknown;
  /** The team has no such tool, so its name is the caller's own words. */
  isUnknownTool?: boolean;
  /** The client's own span, as MCP's `_meta` names it. */
  traceparent?: unknown;
}

/** Where ended runs and gateway calls go to become OpenTelemetry traces. Adding one neither waits nor fails. */
export interface Traces {
  addRun(run: EndedRun): void;
  addCall(call: GatewayCall): void;
  close(): Promise<void>;
}
