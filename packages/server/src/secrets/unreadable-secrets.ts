import type { Database } from "@slotwork/db/client";
import { canUnseal } from "./seal.ts";

/** All that has a secret which this installation's key does not open. */
export async function unreadableSecrets(db: Database): Promise<string[]> {
  const { connection, endpoint, grant, trigger, team } = db.prisma;
  const select = { teamId: true, sealedSecret: true } as const;
  const named = { select: { ...select, name: true } } as const;
  const grants = await grant.findMany({
    select: { ...select, connection: { select: { name: true } } },
    distinct: "connectionId",
  });
  const webhooks = await trigger.findMany({ select: { ...select, settings: true } });
  const sealed = {
    connection: await connection.findMany(named),
    endpoint: await endpoint.findMany(named),
    "grants to": grants.map((row) => ({ ...row, name: row.connection.name })),
    webhook: webhooks.map((row) => ({ ...row, name: JSON.parse(row.settings).name })),
  };
  const teams = new Map((await team.findMany({ select: { id: true, name: true } })).map(({ id, name }) => [id, name]));
  return Object.entries(sealed).flatMap(([kind, rows]) =>
    rows
      .filter(({ teamId, sealedSecret }) => sealedSecret && !canUnseal(db.secretKey, teamId, sealedSecret))
      .map(({ name, teamId }) => `the ${kind} "${name}" of the team "${teams.get(teamId)}"`),
  );
}
