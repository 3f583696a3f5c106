import { calcPrice, type ModelPrice, type PriceCalculationResult } from "@pydantic/genai-prices";
import { own, withoutUndefined } from "@slotwork/core/common";
import type { ConnectionKind, Medium } from "@slotwork/core/connection";
import type { Price, Usage } from "@slotwork/core/usage";
import { costAt, isUncounted } from "@slotwork/core/usage";
import { LRUCache } from "lru-cache";
import type { ConnectionConfig } from "../config/team-config.ts";

type Seller = Pick<ConnectionConfig, "kind" | "url">;

const PROVIDER_IDS: Partial<Record<ConnectionKind, string>> = {
  openai: "openai",
  anthropic: "anthropic",
  gemini: "google",
};

/** To find that a model is not listed, the library tries the pattern of every provider. */
const unlisted = new LRUCache<string, true>({ max: 1000 });

/** A compatible server is known only by its address: the same model costs something else, or nothing, elsewhere. */
function calculate({ kind, url }: Seller, model: string, usage: Usage, medium?: Medium): PriceCalculationResult {
  const providerId = PROVIDER_IDS[kind];
  const tokens = {
    input_tokens: usage.input,
    output_tokens: usage.output,
    cache_read_tokens: usage.cached,
    cache_write_tokens: usage.cacheWritten,
    ...(medium && {
      [medium === "image" ? "output_image_tokens" : "output_audio_tokens"]: usage.output - (usage.reasoning ?? 0),
    }),
  };
  const key = `${providerId ?? url} ${model}`;
  if ((!providerId && !url) || unlisted.get(key)) return null;
  const found = calcPrice(withoutUndefined(tokens), model, providerId ? { providerId } : { providerApiUrl: url ?? "" });
  if (!found) unlisted.set(key, true);
  // Some are listed with no price, or with one by the second or the character.
  return found?.model_price.input_mtok === undefined ? null : found;
}

/** What the library lists for a model today. A long prompt may cost more. */
export function listedPrice(seller: Seller, model: string): Price | null {
  const listed = calculate(seller, model, { input: 0, output: 0 })?.model_price;
  const base = (price: ModelPrice[string]): number | undefined => (typeof price === "object" ? price.base : price);
  if (!listed) return null;
  return withoutUndefined({
    input: base(listed.input_mtok) ?? 0,
    output: base(listed.output_mtok) ?? 0,
    cached: base(listed.cache_read_mtok),
    cacheWritten: base(listed.cache_write_mtok),
  });
}

export function hasPrice(connection: ConnectionConfig, model: string): boolean {
  return Boolean(own(connection.prices, model) ?? listedPrice(connection, model));
}

/** In US dollars, or null if that is not known. */
export function costOfCall(connection: ConnectionConfig, model: string, usage: Usage, medium?: Medium): number | null {
  const price = own(connection.prices, model);
  if (price) return costAt(price, usage);
  return isUncounted(usage) ? null : (calculate(connection, model, usage, medium)?.total_price ?? null);
}
