import * as z from "zod";
import { closedObject } from "../common/parse-with.ts";

/** `cached` and `cacheWritten` are parts of `input`, and `reasoning` is a part of `output`. */
export interface Usage {
  input: number;
  output: number;
  cached?: number;
  cacheWritten?: number;
  reasoning?: number;
}

const dollars = z
  .number({ error: "Give a price in US dollars. 0 is free." })
  .min(0, "A price cannot be below 0.")
  .max(1_000_000, "A price may be at most 1,000,000.");

/** In US dollars for a million tokens. A cache's prices are those of input unless they are given. */
export const priceSchema = closedObject({
  input: dollars,
  output: dollars,
  cached: dollars.optional(),
  cacheWritten: dollars.optional(),
  /** For each call, beside its tokens. */
  call: dollars.optional(),
});
export type Price = z.infer<typeof priceSchema>;

const MOST_PRICES = 200;

export const pricesSchema = z
  .record(z.string().trim().min(1).max(200), priceSchema)
  .refine((prices) => Object.keys(prices).length <= MOST_PRICES, `A connection may have ${MOST_PRICES} prices.`);
export type Prices = z.infer<typeof pricesSchema>;

/** No real call has no tokens, so the provider did not count them. */
export const isUncounted = ({ input, output }: Usage): boolean => input + output === 0;

/** Null if the price is by the token and the tokens are not known. */
export function costAt(price: Price, usage: Usage): number | null {
  const { input, output, cached = 0, cacheWritten = 0 } = usage;
  if (isUncounted(usage) && price.input + price.output > 0) return null;
  const ofTokens =
    (input - cached - cacheWritten) * price.input +
    cached * (price.cached ?? price.input) +
    cacheWritten * (price.cacheWritten ?? price.input) +
    output * price.output;
  return ofTokens / 1_000_000 + (price.call ?? 0);
}
