import type { ServerContext } from "@modelcontextprotocol/server";
import type { TeamContext } from "@slotwork/core/team";
import type { Actor } from "@slotwork/server/access";
import { callerOf } from "@slotwork/server/access";
import type { TeamConfig } from "@slotwork/server/config";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { Services } from "../services/services.ts";
import { Throttle } from "../services/throttle.ts";
import type { Catalog } from "./catalog.ts";

/** An MCP client, once its key and its right to use the context have been checked. */
export interface GatewayClient {
  services: Services;
  actor: Actor;
  config: TeamConfig;
  context: TeamContext;
  catalog: Catalog;
  /** The id that an older client was given when it began. */
  session: string | undefined;
}

export type McpRequest = ServerContext["mcpReq"] & {
  /** Sends a request of ours on this one's stream, and waits for no answer. */
  ask(id: string, method: string, params: Record<string, unknown>): Promise<void>;
};

/** Most clients give up on a call after a minute, unless progress keeps it alive. */
export const PATIENCE_MS = { silent: 50_000, withProgress: 600_000 };

export function outsideCallerOf(
  { services, config, context, actor }: GatewayClient,
  signal: AbortSignal,
): OutsideCaller {
  return {
    services,
    config,
    context: context.name,
    caller: callerOf(actor),
    signal,
    throttle: new Throttle(services.pauses, config.teamId),
  };
}
