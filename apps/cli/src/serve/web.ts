import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv, serverEnvSchema } from "@slotwork/server/common";
import { print } from "../output.ts";
import { PACKAGE_ROOT, SANDBOX_SCRIPT } from "../paths.ts";
import type { ListenOptions } from "./listen.ts";
import { askedToStop, DEFAULT_PORT, LOOPBACK, listenOn, publicUrl } from "./listen.ts";

interface NextApp {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
}

export async function web({ port: wanted = DEFAULT_PORT, host = LOOPBACK, dev = false }: ListenOptions): Promise<void> {
  parseEnv(serverEnvSchema);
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
  server.on("request", async (request, response) => (await handler)(request, response));
  await handler;
  if (process.send) process.send({ port });
  else print(`The web app is ready at ${publicUrl(port)}`);

  await askedToStop();
  // Event streams never end by themselves, so open requests get only a moment.
  await Promise.race([once(server.close(), "close"), sleep(1000)]);
  process.exit(0);
}
