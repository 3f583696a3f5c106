import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv, serverEnvSchema } from "@slotwork/server/common";
import { nextBypass } from "@slotwork/server/http";
import * as z from "zod";
import { print } from "../output.ts";
import { PACKAGE_ROOT, SANDBOX_SCRIPT } from "../paths.ts";
import type { ListenOptions } from "./listen.ts";
import { askedToStop, DEFAULT_PORT, LOOPBACK, listenOn, publicUrl } from "./listen.ts";
import { MCP_PATH, passToWorker } from "./pass-to-worker.ts";

const envSchema = serverEnvSchema.extend({
  SLOTWORK_WORKER_URL: z.url({ protocol: /^https?$/ }).default("http://127.0.0.1:3001"),
});

interface NextApp {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
}

export async function web({ port: wanted = DEFAULT_PORT, host = LOOPBACK, dev = false }: ListenOptions): Promise<void> {
  const passOn = passToWorker(parseEnv(envSchema).SLOTWORK_WORKER_URL);
  const server = createServer({ keepAliveTimeout: 65_000 });
  const port = await listenOn(server, wanted, host);
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    SLOTWORK_URL: publicUrl(port),
    PORT: String(port),
    SLOTWORK_SANDBOX_SCRIPT: SANDBOX_SCRIPT,
  });
  const dir = path.join(PACKAGE_ROOT, "apps/web");
  const next: (options: object) => NextApp = createRequire(path.join(dir, "next.config.mjs"))("next");
  const app = next({ dir, dev, hostname: host, port, quiet: true });
  const handler = app.prepare().then(() => app.getRequestHandler());
  // Next costs more for each request than a tool call or a run's start does, so programs' requests go round it.
  server.on("request", async (request, response) => {
    if (MCP_PATH.test(request.url ?? "")) passOn(request, response);
    else if (dev || !nextBypass.serve?.(request, response)) await (await handler)(request, response);
  });
  await handler;
  if (process.send) process.send({ port });
  else print(`The web app is ready at ${publicUrl(port)}`);

  await askedToStop();
  // Event streams never end by themselves, so open requests get only a moment.
  await Promise.race([once(server.close(), "close"), sleep(1000)]);
  process.exit(0);
}
