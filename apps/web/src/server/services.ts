import type { Database } from "@slotwork/db/client";
import { Notifications, openDatabase } from "@slotwork/db/client";
import type { RateLimit } from "@slotwork/server/http";
import { perMinute } from "@slotwork/server/http";
import type { Auth } from "./auth";
import { createAuth } from "./auth";
import type { Env } from "./env";
import { readEnv } from "./env";

export interface Services {
  env: Env;
  db: Database;
  notifications: Notifications;
  auth: Auth;
  /** The public address, for links. */
  origin: string;
  /** The origins whose pages may act with a person's cookie. */
  trustedOrigins: string[];
  limits: Record<"key" | "account" | "address", RateLimit>;
}

/** Tries at a password, a minute. */
const TRIES = { account: 10, address: 120 };

function open(): Services {
  const env = readEnv();
  const db = openDatabase(env.DATABASE_URL, env.SLOTWORK_SECRET, env.SLOTWORK_POOL_SIZE);
  const local = ["127.0.0.1", "localhost"].map((host) => `http://${host}:${env.PORT}`);
  const origin = env.SLOTWORK_URL ?? local[0] ?? "";
  const trustedOrigins = [origin, ...local];
  return {
    env,
    db,
    origin,
    trustedOrigins,
    notifications: new Notifications(env.DATABASE_URL),
    auth: createAuth(env, db, origin, trustedOrigins),
    limits: {
      key: perMinute(env.SLOTWORK_KEY_RATE_LIMIT),
      account: perMinute(TRIES.account),
      address: perMinute(TRIES.address),
    },
  };
}

/** Next loads a module once for each bundle, so the one instance hangs on the process. */
export function services(): Services {
  const shared = globalThis as { slotworkServices?: Services };
  shared.slotworkServices ??= open();
  return shared.slotworkServices;
}
