import path from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT, SANDBOX_SCRIPT } from "../paths.ts";
import type { ListenOptions } from "./listen.ts";
import { DEFAULT_PORT, publicUrl } from "./listen.ts";

/** Turns this process into a worker, so that signals reach it directly. */
export async function worker({ port, host }: ListenOptions): Promise<void> {
  if (port !== undefined) process.env.SLOTWORK_WORKER_PORT = String(port);
  if (host) process.env.SLOTWORK_WORKER_HOST = host;
  process.env.SLOTWORK_URL = publicUrl(DEFAULT_PORT);
  process.env.SLOTWORK_SANDBOX_SCRIPT = SANDBOX_SCRIPT;
  await import(pathToFileURL(path.join(PACKAGE_ROOT, "apps/worker/dist/main.js")).href);
}
