import type { Database } from "@slotwork/db/client";
import { retryOnOutage } from "@slotwork/db/client";
import { UNLOCK_JOBS_SQL } from "@slotwork/db/queue";

type Pool = Database["pool"];

interface Statement {
  name?: string;
  text: string;
}

/**
 * Makes the statements of a started Graphile Worker outlast an outage. Left to itself, it stops taking jobs for good
 * when it fails to complete one, and the jobs of a fetch whose reply was lost stay locked for four hours.
 */
export function repeatFailedStatements(pool: Pool, poolId: string): void {
  const connect = pool.connect.bind(pool);
  const query = (statement: Statement, values?: unknown[]): Promise<unknown> => {
    let mayHoldUnseenJobs = false;
    return retryOnOutage(async () => {
      const client = await connect();
      let isBroken = true;
      try {
        if (mayHoldUnseenJobs) await client.query(UNLOCK_JOBS_SQL, [[poolId]]);
        mayHoldUnseenJobs = statement.name?.startsWith("get_job") ?? false;
        const result = await client.query(statement, values);
        isBroken = false;
        return result;
      } finally {
        client.release(isBroken);
      }
    }, Infinity);
  };
  // It awaits a client for each single statement. For LISTEN, which needs a real one, it passes a callback.
  Object.assign(pool, {
    connect: (callback?: Parameters<Pool["connect"]>[0]) =>
      callback ? connect(callback) : Promise.resolve({ query, release: () => {} }),
  });
}
