import type { Database } from "@slotwork/db/client";
import { seal, unseal } from "./seal.ts";

/** Encrypts every stored secret under a new key, all or none. Gives how many there were. */
export function rotateSecret(db: Database, newKey: string): Promise<number> {
  const reseal = (teamId: string, sealed: string): string => {
    try {
      return seal(newKey, teamId, unseal(db.secretKey, teamId, sealed));
    } catch {
      // An earlier try may have committed and died before its key was kept.
      return seal(newKey, teamId, unseal(newKey, teamId, sealed));
    }
  };
  return db.prisma.$transaction(
    async (client) => {
      await client.team.updateMany({ data: { revision: { increment: 1 } } });
      const select = { id: true, teamId: true, sealedSecret: true };
      const connections = await client.connection.findMany({ where: { sealedSecret: { not: null } }, select });
      const endpoints = await client.endpoint.findMany({ select });
      for (const { id, teamId, sealedSecret } of connections)
        await client.connection.update({ where: { id }, data: { sealedSecret: reseal(teamId, sealedSecret ?? "") } });
      for (const { id, teamId, sealedSecret } of endpoints)
        await client.endpoint.update({ where: { id }, data: { sealedSecret: reseal(teamId, sealedSecret) } });
      const grants = await client.grant.findMany({ select });
      for (const { id, teamId, sealedSecret } of grants)
        await client.grant.update({ where: { id }, data: { sealedSecret: reseal(teamId, sealedSecret) } });
      const webhooks = await client.trigger.findMany({ where: { sealedSecret: { not: null } }, select });
      for (const { id, teamId, sealedSecret } of webhooks)
        await client.trigger.update({ where: { id }, data: { sealedSecret: reseal(teamId, sealedSecret ?? "") } });
      const registered = {
        where: { sealedClient: { not: null } },
        select: { id: true, teamId: true, sealedClient: true },
      };
      for (const { id, teamId, sealedClient } of await client.connection.findMany(registered))
        await client.connection.update({ where: { id }, data: { sealedClient: reseal(teamId, sealedClient ?? "") } });
      await client.signIn.deleteMany();
      return connections.length + endpoints.length + grants.length + webhooks.length;
    },
    { timeout: 600_000 },
  );
}
