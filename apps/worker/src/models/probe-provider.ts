import { counted, tryParseJson } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import * as z from "zod";
import { isWebPage, WEB_PAGE } from "../outbound/describe-error.ts";
import type { Finding, ProbeAnswer, ProbeTarget } from "../services/probe.ts";
import { PROBE_MS, probeAddress } from "../services/probe.ts";
import { describeFault, modelErrorOf, refusesKey } from "./model-error.ts";
import { faultOfResponse } from "./provider-fault.ts";
import { addressed, baseUrlOf, providerSettings } from "./provider-settings.ts";
import { PROVIDERS } from "./providers.ts";

const namesSchema = z.array(
  z.union([
    z.object({ id: z.string() }).transform(({ id }) => id),
    z.object({ name: z.string() }).transform(({ name }) => name),
  ]),
);
/** Ollama says `data: null` until it has a model. */
const modelListSchema = z.union([
  namesSchema,
  z.object({ data: namesSchema.nullable() }).transform(({ data }) => data ?? []),
  z.object({ models: namesSchema }).transform(({ models }) => models),
]);

/** The fewest that OpenAI takes. */
const TRIAL_TOKENS = 16;

function askForModels({ services, connection }: ProbeTarget, apiKey: string): Promise<ProbeAnswer> {
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const list = `${baseUrlOf(provider, connection.url)}/models${provider.modelListQuery}`;
  const { url, headers } = addressed(connection, list, apiKey);
  return probeAddress(services, url, { ...provider.authHeaders(apiKey), ...headers });
}

/** Starts a short reply from the default model. Throws what a step would meet. */
async function tryModel({ services, connection, secret }: ProbeTarget): Promise<void> {
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const settings = providerSettings(services.outbound, provider, connection, secret.apiKey);
  const { stream } = await provider.language(settings, connection.defaultModel ?? "").doStream({
    prompt: [{ role: "user", content: [{ type: "text", text: "Say OK." }] }],
    maxOutputTokens: TRIAL_TOKENS,
    providerOptions: { [provider.optionsKey]: provider.options ?? {} },
    abortSignal: AbortSignal.timeout(PROBE_MS),
  });
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if ("delta" in part) return;
  }
}

function whyNoList({ status, body, headers }: ProbeAnswer): string {
  if (status < 300)
    return `${isWebPage(headers["content-type"]) ? WEB_PAGE : "Its answer is not a list of models."} Check its address, which often ends in /v1.`;
  if (status < 400) return `It answered ${status}, a redirect. Enter the address that it leads to.`;
  const fault = faultOfResponse(status, body, headers);
  const said = describeFault(fault);
  if (refusesKey(fault)) return `${said} Check its API key.`;
  if (status === 402) return `${said} Check the account's billing.`;
  if (status === 429) return `${said} It asks for fewer requests, so test it again later.`;
  return status >= 500 ? `${said} The fault is the provider's, so test it again later.` : `${said} Check its address.`;
}

function describeList({ connection }: ProbeTarget, models: string[]): string {
  const unlisted = [connection.defaultModel, connection.imageModel, connection.speechModel]
    .filter((model) => model && !models.includes(model) && !models.includes(`${model}:latest`))
    .map((model) => ` "${model}" is not among them.`);
  return `lists ${counted(models.length, "model")}.${unlisted.join("")}`;
}

/** Lists a provider's models. Where that proves nothing about the key, it also asks the default model for a word. */
export async function probeProvider(target: ProbeTarget): Promise<Finding> {
  const { apiKey = "" } = target.secret;
  const answer = await askForModels(target, apiKey);
  const listed = answer.status < 300 ? modelListSchema.safeParse(tryParseJson(answer.body)).data : undefined;
  const models = listed?.map((name) => name.replace(/^models\//, "")).sort();
  const works = (): Finding => ({ ok: true, message: `It works, and ${describeList(target, models ?? [])}`, models });
  // An Azure deployment has no list at all.
  if (!models && answer.status !== 404) return { ok: false, message: whyNoList(answer) };
  if (models && apiKey && (await askForModels(target, "")).status >= 400) return works();
  try {
    await tryModel(target);
    return models ? works() : { ok: true, message: "It works. It has no list of models." };
  } catch (caught) {
    const { message, fix, facts } = modelErrorOf(caught, PROVIDERS[target.connection.kind as ProviderKind]);
    if (facts.blamesConnection)
      return { ok: false, message: `${message} ${fix.replace(/( on the Connections page)?, then retry/, "")}`, models };
    if (!models) return { ok: false, message: whyNoList(answer) };
    const unchecked = `Its default model gave no reply${apiKey ? ", so the key is not checked" : ""}. ${message}`;
    return { ok: true, isDoubtful: true, message: `It ${describeList(target, models)} ${unchecked}`, models };
  }
}
