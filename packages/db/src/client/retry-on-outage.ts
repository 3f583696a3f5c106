import { setTimeout as sleep } from "node:timers/promises";
import { isTransient } from "./errors.ts";

const PAUSE_MS = 500;
const LONGEST_OUTAGE_MS = 300_000;

/** Repeats a database operation until the database is back. The operation must be safe to repeat. */
export async function retryOnOutage<T>(operation: () => Promise<T>, patienceMs = LONGEST_OUTAGE_MS): Promise<T> {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return await operation();
    } catch (error) {
      if (!isTransient(error) || waited >= patienceMs) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
