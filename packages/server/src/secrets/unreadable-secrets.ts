import type { Database } from "@slotwork/db/client";
import { canUnseal } from "./seal.ts";

/** The connections and endpoints whose secrets this installation's key does not open. */
export async function unreadableSecrets(db: Database): Promise<string[]> {
  const select = { teamId: true, name: true, sealedSecret: true, team: { select: { name: true } } };
  const sealed = {
    connection: await db.prisma.connection.findMany({ select }),
    endpoint: await db.prisma.endpoint.findMany({ select }),
  };
  return Object.entries(sealed).flatMap(([kind, rows]) =>
    rows
      .filter(({ teamId, sealedSecret }) => sealedSecret && !canUnseal(db.secretKey, teamId, sealedSecret))
      .map(({ name, team }) => `the ${kind} "${name}" of the team "${team.name}"`),
  );
}
