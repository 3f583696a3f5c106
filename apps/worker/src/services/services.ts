import { randomUUID } from "node:crypto";
import type { Database } from "@slotwork/db/client";
import { closeDatabase, Notifications, openDatabase } from "@slotwork/db/client";
import type { MailSettings } from "@slotwork/server/notices";
import { type Logger, pino } from "pino";
import { readStdioServers } from "../mcp/stdio-servers.ts";
import { Upstreams } from "../mcp/upstreams.ts";
import { Grants } from "../oauth/grants.ts";
import type { Outbound } from "../outbound/client.ts";
import { createOutbound } from "../outbound/client.ts";
import type { Env } from "./env.ts";
import type { Metrics } from "./metrics.ts";
import { createMetrics } from "./metrics.ts";
import { Pauses } from "./pauses.ts";
import type { Traces } from "./traces.ts";
import { Updates } from "./updates.ts";

/** What the parts of one worker process share. */
export interface Services {
  id: string;
  env: Env;
  db: Database;
  log: Logger;
  notifications: Notifications;
  outbound: Outbound;
  grants: Grants;
  upstreams: Upstreams;
  pauses: Pauses;
  updates: Updates;
  metrics: Metrics;
  mail: MailSettings;
  /** Set if the operator names a collector. */
  traces?: Traces;
}

export function openServices(env: Env): Services {
  const id = randomUUID();
  const db = openDatabase(env.DATABASE_URL, env.SLOTWORK_SECRET, env.SLOTWORK_POOL_SIZE);
  const log = pino(
    { level: env.SLOTWORK_LOG_LEVEL, base: { worker: id }, timestamp: pino.stdTimeFunctions.isoTime },
    pino.destination({ sync: false, minLength: 4096, periodicFlush: 100 }),
  );
  const outbound = createOutbound(env.SLOTWORK_ALLOW_HOSTS);
  const notifications = new Notifications(env.DATABASE_URL);
  const grants = new Grants(db, outbound, env.SLOTWORK_URL ?? "");
  const pauses = new Pauses(db);
  // A read that fails is made up for by the chore that repeats it.
  notifications.on("pauses:all", () => void pauses.refresh().catch(() => {}));
  return {
    id,
    env,
    db,
    log,
    outbound,
    notifications,
    pauses,
    grants,
    upstreams: new Upstreams(db, outbound, grants, notifications, readStdioServers(env.SLOTWORK_MCP_SERVERS)),
    updates: new Updates(db, log),
    metrics: createMetrics(db),
    mail: { enabled: Boolean(env.SLOTWORK_SMTP_URL), origin: env.SLOTWORK_URL ?? "" },
  };
}

export async function closeServices({ db, log, notifications, upstreams, updates, traces }: Services): Promise<void> {
  await Promise.all([upstreams.close(), updates.flush(), notifications.close(), traces?.close()]);
  await closeDatabase(db);
  // Left to the exit, pino's flush would try a closed pipe for ever.
  await new Promise((resolve) => log.flush(resolve));
}
