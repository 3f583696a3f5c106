import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { createServer } from "node:http";
import { messageOf } from "@slotwork/core/common";
import { hasLiveWorker } from "@slotwork/db/queue";
import { createGateway } from "../gateway/gateway.ts";
import type { Services } from "../services/services.ts";

/** The worker's own port: MCP endpoints, health and metrics. */
export async function listen(services: Services): Promise<Server> {
  const { db, env, log, metrics } = services;
  const gateway = createGateway(services);
  const route = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    const [pathname = ""] = (request.url ?? "").split("?");
    if (pathname.startsWith("/mcp/")) return gateway(request, response, pathname.slice("/mcp/".length));
    if (pathname === "/health/live") return response.end("ok\n");
    if (pathname === "/health/ready")
      return (await hasLiveWorker(db, services.id)) ? response.end("ok\n") : response.writeHead(503).end();
    if (pathname !== "/metrics") return response.writeHead(404).end();
    const text = await metrics.registry.metrics();
    return response.writeHead(200, { "content-type": metrics.registry.contentType }).end(text);
  };
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    route(request, response).catch((error: unknown) => {
      log.error(messageOf(error));
      if (!response.headersSent) response.writeHead(503);
      response.end();
    });
  });
  await once(server.listen(env.SLOTWORK_WORKER_PORT, env.SLOTWORK_WORKER_HOST), "listening");
  return server;
}
