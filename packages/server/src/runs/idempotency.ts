import { SlotworkError } from "@slotwork/core/common";
import type { Database, Prisma } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { visibleRuns } from "../access/run-access.ts";
import { sha256 } from "../common/tokens.ts";

/**
 * Where an idempotency key counts. The team has one set of them, and each context has a set for the API keys that are
 * bound to it. A start in a context also finds what the other set started there, as release 0.1.0 had only the team's.
 */
export function idempotencyScope(
  actor: Actor,
  key: string,
  context: string | undefined,
): { stored: string; earlier: Prisma.RunWhereInput } {
  const [ofTeam, ofContext] = [sha256(key), sha256(`context ${context} ${key}`)];
  return {
    stored: actor.context ? ofContext : ofTeam,
    earlier: { teamId: actor.teamId, idempotencyKey: { in: [ofTeam, ofContext] }, context: actor.context },
  };
}

/** Gives the earlier run if it is the one that the caller means, and one that they can see. */
export async function sameRunOrRefuse(
  db: Database,
  actor: Actor,
  earlier: Prisma.RunWhereInput,
  wanted: { graphId: string | null; context: string | undefined },
): Promise<{ id: string }> {
  const refuse = (use: string): never => {
    throw new SlotworkError("conflict", `This idempotency key was used ${use}.`);
  };
  const runs = await db.prisma.run.findMany({
    where: { ...earlier, ...visibleRuns(actor), ...(await readableRows(db, actor)) },
    select: { id: true, graphId: true, context: true },
  });
  if (runs.length === 0)
    refuse(`${actor.context ? "by another API key of this context" : "in another context"}. No second run was started`);
  const run = runs.find(({ context }) => !wanted.context || context === wanted.context) ?? refuse("in another context");
  return run.graphId === wanted.graphId ? { id: run.id } : refuse("to start another graph");
}
