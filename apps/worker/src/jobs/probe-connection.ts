import type { ConnectionSecret } from "@slotwork/core/connection";
import { isConnectedSource } from "@slotwork/core/signature";
import type { Jobs } from "@slotwork/db/queue";
import { loadTeamConfig } from "@slotwork/server/config";
import { saveProbe, secretOf } from "@slotwork/server/connections";
import { probeProvider } from "../models/probe-provider.ts";
import { describeError } from "../outbound/describe-error.ts";
import { redact } from "../outbound/redact.ts";
import type { Finding } from "../services/probe.ts";
import type { Services } from "../services/services.ts";
import { CONNECTORS } from "../tools/connectors.ts";

export async function probeConnection(services: Services, { teamId, id }: Jobs["probe_connection"]): Promise<void> {
  const connection = (await loadTeamConfig(services.db, teamId)).connections.find((candidate) => candidate.id === id);
  if (!connection) return;
  let secret: ConnectionSecret = {};
  let finding: Finding;
  try {
    secret = secretOf(services.db, teamId, connection);
    const probe = isConnectedSource(connection.kind) ? CONNECTORS[connection.kind].probe : probeProvider;
    finding = await probe({ services, teamId, connection, secret });
  } catch (error) {
    finding = { ok: false, message: describeError(error) };
  }
  await saveProbe(services.db, teamId, id, {
    ...finding,
    message: redact(finding.message, secret),
    checkedAt: new Date().toISOString(),
  });
}
