import type { LanguageModelV3 } from "@ai-sdk/provider";
import { LRUCache } from "lru-cache";
import type { Outbound } from "../outbound/client.ts";
import type { Provider, ProviderSettings } from "./providers.ts";

/** The SDK builds schemas for each model that it makes, which costs more than a call. So a model is kept. */
const models = new LRUCache<string, LanguageModelV3>({ max: 200, ttl: 600_000, ttlAutopurge: true });
/** Each call has a `fetch` of its own, and is known by its signal, which the SDK hands on. */
const fetches = new WeakMap<AbortSignal, Outbound>();

const fetchOfCall: Outbound = (url, init) => (fetches.get(init?.signal as AbortSignal) as Outbound)(url, init);

/** The model for one call, which must be made with this signal. No other call may have it. */
export function languageModel(
  provider: Provider,
  { fetch, ...settings }: ProviderSettings,
  name: string,
  signal: AbortSignal,
): LanguageModelV3 {
  const key = JSON.stringify([provider.optionsKey, settings, name]);
  const model = models.get(key) ?? provider.language({ ...settings, fetch: fetchOfCall }, name);
  if (!models.has(key)) models.set(key, model);
  fetches.set(signal, fetch);
  return model;
}
