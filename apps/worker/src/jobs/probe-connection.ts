import type { ConnectionSecret } from "@slotwork/core/connection";
import { isConnectedSource } from "@slotwork/core/signature";
import type { Jobs } from "@slotwork/db/queue";
import { loadTeamConfig } from "@slotwork/server/config";
import { saveProbe, secretOf } from "@slotwork/server/connections";
import { listingUserId } from "@slotwork/server/grants";
import { probeProvider } from "../models/probe-provider.ts";
import { GrantNeeded } from "../oauth/grants.ts";
import { describeError } from "../outbound/describe-error.ts";
import { redact } from "../outbound/redact.ts";
import type { Finding } from "../services/probe.ts";
import type { Services } from "../services/services.ts";
import { CONNECTORS } from "../tools/connectors.ts";

const NOT_CONNECTED: Finding = {
  ok: true,
  isDoubtful: true,
  message: "It can be tried once an admin has connected it.",
};

export async function probeConnection(services: Services, { teamId, id }: Jobs["probe_connection"]): Promise<void> {
  const connection = (await loadTeamConfig(services.db, teamId)).connections.find((candidate) => candidate.id === id);
  if (!connection) return;
  const calling = { teamId, connection, userId: await listingUserId(services.db, teamId, id) };
  let secret: ConnectionSecret = {};
  let finding: Finding;
  try {
    secret = secretOf(services.db, teamId, connection);
    const probe = isConnectedSource(connection.kind) ? CONNECTORS[connection.kind].probe : probeProvider;
    finding = await probe({ ...calling, services, secret });
    secret = services.grants.secretOf(calling);
  } catch (error) {
    finding = error instanceof GrantNeeded ? NOT_CONNECTED : { ok: false, message: describeError(error) };
  }
  await saveProbe(services.db, teamId, id, {
    ...finding,
    message: redact(finding.message, secret),
    checkedAt: new Date().toISOString(),
  });
}
