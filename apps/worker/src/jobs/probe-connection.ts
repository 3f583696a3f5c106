import { truncate } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import { isConnectedSource } from "@slotwork/core/signature";
import type { Jobs } from "@slotwork/db/queue";
import { loadTeamConfig } from "@slotwork/server/config";
import { saveProbe, secretOf } from "@slotwork/server/connections";
import { listModels } from "../models/list-models.ts";
import { rootCause } from "../outbound/client.ts";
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
    const probe = isConnectedSource(connection.kind) ? CONNECTORS[connection.kind].probe : listModels;
    finding = await probe({ services, teamId, connection, secret });
  } catch (error) {
    const { status } = error as { status?: number };
    finding = {
      ok: false,
      message: status
        ? `It answered ${status}. Check its ${status === 401 || status === 403 ? "headers" : "address, which often ends in /mcp"}.`
        : truncate(rootCause(error).message, 500),
    };
  }
  await saveProbe(services.db, teamId, id, {
    ...finding,
    message: redact(finding.message, secret),
    checkedAt: new Date().toISOString(),
  });
}
