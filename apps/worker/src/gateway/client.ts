import type { ServerContext } from "@modelcontextprotocol/server";
import type { TeamContext } from "@slotwork/core/team";
import type { Actor } from "@slotwork/server/access";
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
}

export type McpRequest = ServerContext["mcpReq"];

export function outsideCallerOf({ services, config, context }: GatewayClient, signal: AbortSignal): OutsideCaller {
  return { services, config, context: context.name, signal, throttle: new Throttle(services.pauses, config.teamId) };
}
