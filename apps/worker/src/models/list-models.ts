import { tryParseJson } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import { z } from "zod";
import type { Finding, ProbeTarget } from "../services/probe.ts";
import { probeAddress } from "../services/probe.ts";
import { baseUrlOf, PROVIDERS } from "./providers.ts";

const modelListSchema = z.object({
  data: z.array(z.object({ id: z.string() })).optional(),
  models: z.array(z.object({ name: z.string() })).optional(),
});

export async function listModels({ services, connection, secret }: ProbeTarget): Promise<Finding> {
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const url = `${baseUrlOf(provider, connection.url)}/models${provider.modelListQuery}`;
  const { status, body, denied } = await probeAddress(
    services,
    url,
    provider.authHeaders(secret.apiKey ?? ""),
    "API key",
  );
  if (denied) return denied;
  const list = modelListSchema.safeParse(tryParseJson(body)).data;
  const models = list?.data?.map(({ id }) => id) ?? list?.models?.map(({ name }) => name.replace(/^models\//, ""));
  if (status >= 300 || !models)
    return { ok: false, message: `It answered ${status}. No list of models came. Check its address.` };
  const unlisted = models.includes(connection.defaultModel ?? "")
    ? ""
    : ` "${connection.defaultModel}" is not among them.`;
  return {
    ok: true,
    message: `It works, and lists ${models.length} model${models.length === 1 ? "" : "s"}.${unlisted}`,
    models: models.sort(),
  };
}
