export const HEARTBEAT_MS = 2000;

export const HEARTBEAT_SQL = `INSERT INTO "Worker" (id, "poolId") VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET "heartbeatAt" = now(), "poolId" = $2`;
