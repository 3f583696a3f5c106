import type { RunSetup } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Run } from "@slotwork/db/client";
import type { Database } from "../client/database.ts";
import { query, queryByKeys } from "../client/database.ts";
import { gathered } from "../client/gather.ts";
import type { Lease, RunPause } from "./lease.ts";

export interface ClaimedRun {
  lease: Lease;
  setup: RunSetup;
  batchId: string | null;
  apiKeyId: string | null;
  isDraft: boolean;
  takeovers: number;
  probationMs: number;
  pause: RunPause | undefined;
}

/** From this many takeovers on, or this size, a worker looks at a run before it decides to take it. */
export const SUSPECT_TAKEOVERS = 2;
const LARGE_BYTES = 65_536;

interface Claim {
  runId: string;
  workerId: string;
}

type ClaimedRow = Pick<
  Run,
  "teamId" | "epoch" | "setup" | "batchId" | "apiKeyId" | "version" | "takeovers" | "probationMs" | "pause"
> & {
  n: number;
};

const FREE_SQL = `holder IS NULL AND status = 'queued' AND "engineVersion" <= $3`;
const BYTES_SQL = `greatest(octet_length(setup), "neededBytes")`;
const ORDINARY_SQL = `takeovers < ${SUSPECT_TAKEOVERS} AND ${BYTES_SQL} < ${LARGE_BYTES}`;

async function claim(db: Database, claims: Claim[], which: "ordinary" | "any"): Promise<(ClaimedRun | undefined)[]> {
  // Of two claims on one run, the update takes one. A shared statement waits for no lock.
  const [condition, whenLocked] = which === "any" ? [FREE_SQL, ""] : [`${FREE_SQL} AND ${ORDINARY_SQL}`, "SKIP LOCKED"];
  const rows = await (whenLocked ? queryByKeys : query)<ClaimedRow>(
    db,
    `claim ${which}`,
    `UPDATE "Run" r SET holder = c.holder, epoch = epoch + 1, status = 'running', "engineVersion" = $3, "claimedAt" = now()
    FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS c(id, holder, n),
      LATERAL (SELECT FROM "Run" WHERE id = c.id AND (${condition}) IS TRUE FOR NO KEY UPDATE ${whenLocked}) free
    WHERE r.id = ANY($1) AND r.id = c.id
    RETURNING c.n::int, r."teamId", r.epoch, r.setup, r."batchId", r."apiKeyId", r.version, r.takeovers, r."probationMs", r.pause`,
    [claims.map(({ runId }) => runId), claims.map(({ workerId }) => workerId), ENGINE_VERSION],
  );
  return claims.map(({ runId }, index) => {
    const row = rows.find(({ n }) => n === index + 1);
    if (!row) return undefined;
    const { teamId, epoch, batchId, apiKeyId, takeovers, probationMs, pause } = row;
    const setup: RunSetup = JSON.parse(row.setup);
    const lease = { runId, teamId, epoch, followUp: setup.followUp };
    return {
      lease,
      setup,
      batchId,
      apiKeyId,
      isDraft: row.version === null,
      takeovers,
      probationMs,
      pause: pause ? JSON.parse(pause) : undefined,
    };
  });
}

/** Takes the lease of a queued run, unless something about it calls for a look first, or it is locked just now. */
export const claimOrdinaryRun = gathered((db, claims: Claim[]) => claim(db, claims, "ordinary"));

/** Takes the lease, unless the run is no longer queued. */
export async function claimRun(db: Database, wanted: Claim): Promise<ClaimedRun | undefined> {
  return (await claim(db, [wanted], "any"))[0];
}

export interface QueuedRun {
  engineVersion: number;
  takeovers: number;
  /** The memory that it is known to need. */
  bytes: number;
}

export async function peekQueuedRun(db: Database, runId: string): Promise<QueuedRun | undefined> {
  const [row] = await query<QueuedRun>(
    db,
    "peek_run",
    `SELECT "engineVersion", takeovers, ${BYTES_SQL} AS bytes FROM "Run" WHERE id = $1 AND (status = 'queued') IS TRUE`,
    [runId],
  );
  return row;
}
