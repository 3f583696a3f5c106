import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { JsonObject } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import type { ConnectionConfig } from "@slotwork/server/config";
import type { Outbound } from "../outbound/client.ts";
import type { RequestFiles } from "./request-files.ts";

export interface ProviderSettings {
  baseURL: string;
  apiKey: string;
  fetch: Outbound;
}

/** All that differs between providers. */
export interface Provider {
  /** Its path is added to an address that has none. */
  defaultUrl: string;
  language(settings: ProviderSettings, model: string): LanguageModelV3;
  /** How it makes images and speech: by OpenAI's endpoints for them, in a Gemini model's reply, or not at all. */
  mediaApi: "openai" | "gemini" | undefined;
  /** Used by a step that names no model of its own. */
  mediaModels?: Record<"image" | "speech", string>;
  /** What asks for all its models on one page. */
  modelListQuery: string;
  /** Whether a 429 that names no time to come back means that a spending cap is reached. */
  bare429IsBilling?: boolean;
  authHeaders(apiKey: string): Record<string, string>;
  options?: LanguageModelV3CallOptions["providerOptions"];
  /** How JSON is asked for, beside the instruction in the system prompt. */
  jsonMode: "schema" | "plain" | "none";
  /** The files that it takes in a message. Text files always go as text. */
  accepts: RegExp;
  /** Whether a tool's result may hold an image. If not, the image follows in a user message. */
  imagesInResults: boolean;
}

const bearer = (apiKey: string): Record<string, string> => (apiKey ? { authorization: `Bearer ${apiKey}` } : {});

export const PROVIDERS: Record<ProviderKind, Provider> = {
  openai: {
    defaultUrl: "https://api.openai.com/v1",
    language: (settings, model) => createOpenAI(settings).responses(model),
    mediaApi: "openai",
    mediaModels: { image: "gpt-image-1", speech: "gpt-4o-mini-tts" },
    modelListQuery: "",
    authHeaders: bearer,
    // Nothing is kept at the provider, so reasoning comes back encrypted and is replayed from the run's events.
    options: { openai: { store: false, strictJsonSchema: false } },
    jsonMode: "schema",
    accepts: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
    imagesInResults: true,
  },
  anthropic: {
    defaultUrl: "https://api.anthropic.com/v1",
    language: (settings, model) => createAnthropic(settings).languageModel(model),
    mediaApi: undefined,
    modelListQuery: "?limit=1000",
    bare429IsBilling: true,
    authHeaders: (apiKey) => ({ "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
    jsonMode: "none",
    accepts: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
    imagesInResults: true,
  },
  gemini: {
    defaultUrl: "https://generativelanguage.googleapis.com/v1beta",
    language: (settings, model) => createGoogleGenerativeAI(settings).languageModel(model),
    mediaApi: "gemini",
    modelListQuery: "?pageSize=1000",
    mediaModels: { image: "gemini-2.5-flash-image", speech: "gemini-2.5-flash-preview-tts" },
    authHeaders: (apiKey) => ({ "x-goog-api-key": apiKey }),
    jsonMode: "plain",
    accepts: /^(image\/|audio\/|video\/|application\/pdf$)/,
    // Only Gemini 3 and later take them there, and every model takes them in a message.
    imagesInResults: false,
  },
  "openai-compatible": {
    defaultUrl: "http://localhost/v1",
    language: (settings, model) =>
      createOpenAICompatible({
        ...settings,
        name: "compatible",
        includeUsage: true,
        supportsStructuredOutputs: true,
      }).chatModel(model),
    mediaApi: "openai",
    modelListQuery: "",
    authHeaders: bearer,
    options: { compatible: { strictJsonSchema: false } },
    jsonMode: "schema",
    accepts: /^(image\/|audio\/(wav|mpeg)$|application\/pdf$)/,
    imagesInResults: false,
  },
};

export function baseUrlOf(provider: Provider, url: string | null): string {
  const base = new URL(url ?? provider.defaultUrl);
  return base.origin + (base.pathname.replace(/\/+$/, "") || new URL(provider.defaultUrl).pathname);
}

/** Settings whose requests go through the guard, follow no redirect with the key, and have their JSON body amended. */
export function providerSettings(
  outbound: Outbound,
  provider: Provider,
  connection: ConnectionConfig,
  apiKey = "",
  { amend, files }: { amend?: (body: JsonObject) => JsonObject; files?: RequestFiles } = {},
): ProviderSettings {
  return {
    baseURL: baseUrlOf(provider, connection.url),
    apiKey,
    fetch(url, init) {
      const body = amend && typeof init?.body === "string" ? JSON.stringify(amend(JSON.parse(init.body))) : init?.body;
      const request: RequestInit = { ...init, redirect: "error", body };
      return outbound(url, files?.withFiles(request) ?? request);
    },
  };
}
