import { LIMITS, own, truncate, tryParseJson } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import { isProviderKind } from "@slotwork/core/connection";
import type { Jobs } from "@slotwork/db/queue";
import type { ConnectionConfig } from "@slotwork/server/config";
import { loadTeamConfig } from "@slotwork/server/config";
import type { Probe } from "@slotwork/server/connections";
import { saveProbe, secretOf } from "@slotwork/server/connections";
import { readUpTo } from "@slotwork/server/http";
import { z } from "zod";
import { baseUrlOf, PROVIDERS } from "../models/providers.ts";
import { rootCause } from "../outbound/client.ts";
import { redact } from "../outbound/redact.ts";
import type { Services } from "../services/services.ts";
import { listUpstream } from "../tools/list-upstream.ts";

const PROBE_MS = 15_000;
const modelListSchema = z.object({
  data: z.array(z.object({ id: z.string() })).optional(),
  models: z.array(z.object({ name: z.string() })).optional(),
});

type Finding = Omit<Probe, "checkedAt">;

async function tryConnection(
  services: Services,
  teamId: string,
  connection: ConnectionConfig,
  secret: ConnectionSecret,
): Promise<Finding> {
  if (connection.kind === "mcp") return { ok: true, message: await listUpstream(services, teamId, connection) };
  const provider = isProviderKind(connection.kind) ? PROVIDERS[connection.kind] : undefined;
  const page = own({ anthropic: "?limit=1000", gemini: "?pageSize=1000" }, connection.kind) ?? "";
  const response = await services.outbound(
    provider ? `${baseUrlOf(provider, connection.url)}/models${page}` : (connection.url ?? ""),
    {
      headers: provider ? provider.authHeaders(secret.apiKey ?? "") : secret.headers,
      redirect: "manual",
      signal: AbortSignal.timeout(PROBE_MS),
    },
  );
  const body = (await readUpTo(response, 4 * LIMITS.textBytes)).data.toString("utf8");
  const answered = `It answered ${response.status}.`;
  if (response.status === 401 || response.status === 403)
    return { ok: false, message: `${answered} Check its ${provider ? "API key" : "headers"}.` };
  if (!provider) return { ok: response.status < 500, message: answered };
  const list = modelListSchema.safeParse(tryParseJson(body)).data;
  const models = list?.data?.map(({ id }) => id) ?? list?.models?.map(({ name }) => name.replace(/^models\//, ""));
  if (!response.ok || !models) return { ok: false, message: `${answered} No list of models came. Check its address.` };
  const unlisted = models.includes(connection.defaultModel ?? "")
    ? ""
    : ` "${connection.defaultModel}" is not among them.`;
  return {
    ok: true,
    message: `It works, and lists ${models.length} model${models.length === 1 ? "" : "s"}.${unlisted}`,
    models: models.sort(),
  };
}

export async function probeConnection(services: Services, { teamId, id }: Jobs["probe_connection"]): Promise<void> {
  const connection = (await loadTeamConfig(services.db, teamId)).connections.find((candidate) => candidate.id === id);
  if (!connection) return;
  let secret: ConnectionSecret = {};
  let finding: Finding;
  try {
    secret = secretOf(services.db, teamId, connection);
    finding = await tryConnection(services, teamId, connection, secret);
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
