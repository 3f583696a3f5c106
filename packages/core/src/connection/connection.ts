import * as z from "zod";
import { LIMITS, megabytes } from "../common/limits.ts";
import { closedObject } from "../common/parse-with.ts";
import type { DeclarationFormat } from "../declaration/formats.ts";
import { BUILTIN_IDS } from "../layer/tool-id.ts";
import type { ConnectedSource } from "../signature/signature.ts";
import { CONNECTED_SOURCES } from "../signature/signature.ts";
import { pricesSchema } from "../usage/price.ts";
import { addressSchema, headerName, headerValue } from "./fields.ts";
import { oauthSchema } from "./oauth.ts";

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

const providerFields = {
  name: connectionName,
  apiKey: headerValue.optional(),
  defaultModel: z.string().trim().min(1, "Name the model that steps use unless they choose another.").max(200),
  /** For steps that make an image or speech and name no model. Left out, it stays as it is. Empty, there is none. */
  imageModel: z.string().trim().max(200).optional(),
  speechModel: z.string().trim().max(200).optional(),
  /** The most tools that the server takes in one request. Left out, it stays as it is. Null is the kind's own limit. */
  maxTools: z.int32({ error: "Give a whole number." }).min(1, "Give a number above 0.").nullish(),
  /** By model, in place of the listed ones. Left out, they stay as they are. */
  prices: pricesSchema.optional(),
  /** Declares tools in the provider's strict mode. */
  strict: z.boolean().optional(),
};

const toolFields = {
  name: connectionName,
  url: addressSchema,
  headers: z.record(headerName, headerValue).optional(),
  /** Left out of a change, it stays as it is. Null removes it. */
  auth: oauthSchema.nullish(),
};

export const connectionInputSchema = z.discriminatedUnion("kind", [
  closedObject({
    kind: z.enum(PROVIDER_KINDS).exclude(["openai-compatible"]),
    url: addressSchema.optional(),
    ...providerFields,
  }),
  closedObject({ kind: z.literal("openai-compatible"), url: addressSchema, ...providerFields }),
  closedObject({ kind: z.enum(CONNECTED_SOURCES).exclude(["openapi"]), ...toolFields }),
  closedObject({
    kind: z.literal("openapi"),
    ...toolFields,
    /** The document's text, or its address. With both left out of a change, it stays as it is. A null address goes back to the stored text. */
    spec: z
      .string()
      .max(LIMITS.documentBytes, `A document may be at most ${megabytes(LIMITS.documentBytes)}.`)
      .optional(),
    specUrl: addressSchema.nullish(),
    /** Each sets the secret of one of the document's security schemes, or with null removes it. */
    credentials: z.record(z.string().max(200), headerValue.nullable()).optional(),
  }),
]);
export type ConnectionInput = z.infer<typeof connectionInputSchema>;
export type ToolConnectionInput = Extract<ConnectionInput, { kind: ConnectedSource }>;

/** Each sets one secret header, or with `null` removes it. The others stay. */
export const headerChangesSchema = z.record(headerName, headerValue.nullable());
export type HeaderChanges = z.infer<typeof headerChangesSchema>;

export interface ConnectionSecret {
  apiKey?: string;
  headers?: Record<string, string>;
  /** By the name of a security scheme. */
  credentials?: Record<string, string>;
  clientSecret?: string;
  /** A grant's tokens. They are added for redaction, and stored elsewhere. */
  tokens?: string[];
}
