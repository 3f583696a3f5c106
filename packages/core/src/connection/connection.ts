import { z } from "zod";
import { closedObject } from "../common/parse-with.ts";
import type { DeclarationFormat } from "../declaration/formats.ts";
import { BUILTIN_IDS } from "../layer/tool-id.ts";
import type { ConnectedSource } from "../signature/signature.ts";
import { CONNECTED_SOURCES } from "../signature/signature.ts";

export const PROVIDER_KINDS = ["openai", "anthropic", "gemini", "openai-compatible"] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];
export type ConnectionKind = ProviderKind | ConnectedSource;

/** What a step can make beside text, each with a model of its own. */
export const MEDIA = ["image", "speech"] as const;
export type Medium = (typeof MEDIA)[number];

/** The stand-in for a model, which a team without a provider gets. */
export const REHEARSAL = "rehearsal";
export const REHEARSAL_NOTE = "Rehearsal: no real model was used.";

export const PROVIDER_FORMATS: Record<ProviderKind, DeclarationFormat> = {
  openai: "openai-responses",
  anthropic: "anthropic",
  gemini: "gemini",
  "openai-compatible": "openai",
};

export function isProviderKind(kind: string): kind is ProviderKind {
  return PROVIDER_KINDS.some((provider) => provider === kind);
}

export const connectionName = z
  .string()
  .regex(/^[A-Za-z][\w-]{0,39}$/, "Start with a letter, and use up to 40 letters, digits, _ and -.")
  .refine((name) => !["graph", REHEARSAL, ...BUILTIN_IDS].includes(name.toLowerCase()), "This name is reserved.");

export const addressSchema = z
  .url({ protocol: /^https?$/, error: "Enter an address that starts with http:// or https://.", abort: true })
  .max(2000)
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    "Leave credentials out of the address: it is not kept secret.",
  );

const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "This is not a header name.");
const headerValue = z
  .string()
  .trim()
  .max(8000)
  .regex(/^[\t\x20-\x7e]*$/, "Use plain characters, on one line.");

const providerFields = {
  name: connectionName,
  apiKey: headerValue.optional(),
  defaultModel: z.string().trim().min(1, "Name the model that steps use unless they choose another.").max(200),
  /** For steps that make an image or speech and name no model. Left out, it stays as it is. Empty, there is none. */
  imageModel: z.string().trim().max(200).optional(),
  speechModel: z.string().trim().max(200).optional(),
  /** The most tools that the server takes in one request. Left out, it stays as it is. Null is the kind's own limit. */
  maxTools: z.int32({ error: "Give a whole number." }).min(1, "Give a number above 0.").nullish(),
  /** Declares tools in the provider's strict mode. */
  strict: z.boolean().optional(),
};

export const connectionInputSchema = z.discriminatedUnion("kind", [
  closedObject({
    kind: z.enum(PROVIDER_KINDS).exclude(["openai-compatible"]),
    url: addressSchema.optional(),
    ...providerFields,
  }),
  closedObject({ kind: z.literal("openai-compatible"), url: addressSchema, ...providerFields }),
  closedObject({
    kind: z.enum(CONNECTED_SOURCES),
    name: connectionName,
    url: addressSchema,
    headers: z.record(headerName, headerValue).optional(),
  }),
]);
export type ConnectionInput = z.infer<typeof connectionInputSchema>;

/** Each sets one secret header, or with `null` removes it. The others stay. */
export const headerChangesSchema = z.record(headerName, headerValue.nullable());
export type HeaderChanges = z.infer<typeof headerChangesSchema>;

export interface ConnectionSecret {
  apiKey?: string;
  headers?: Record<string, string>;
}
