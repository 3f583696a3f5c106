import type { RunRequest } from "@slotwork/core/run";
import { neededGrantOf } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { isStillNeeded } from "../grants/grants.ts";
import { storeAnswer } from "./store-answer.ts";

/** How the stored body of a request for a grant begins. */
export const CONNECT_BODY = '{"kind":"parameters","connect":';

/** Lets the runs go on that waited for a grant which is now there, or no longer of use. */
export async function answerConnectRequests(db: Database, teamId: string, runId?: string): Promise<void> {
  const requests = await db.prisma.request.findMany({
    where: { teamId, runId, status: "open", body: { startsWith: CONNECT_BODY } },
  });
  const needs = new Map<string, boolean>();
  for (const { id, runId: waiting, body } of requests) {
    const needed = neededGrantOf(JSON.parse(body) as RunRequest);
    if (!needed) continue;
    const key = JSON.stringify(needed);
    if (!needs.has(key)) needs.set(key, await isStillNeeded(db, teamId, needed));
    if (!needs.get(key)) await storeAnswer(db, waiting, id, { values: {} }, needed.person ?? "an admin");
  }
}
