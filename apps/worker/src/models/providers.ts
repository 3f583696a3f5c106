import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { JSONObject, LanguageModelV3 } from "@ai-sdk/provider";
import { MEGABYTE } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import type { Outbound } from "../outbound/client.ts";
import type { ErrorHabits } from "./model-error.ts";
import type { ReasoningOptions } from "./reasoning.ts";
import { anthropicReasoning, chatReasoning, geminiReasoning, openAiReasoning } from "./reasoning.ts";

export interface ProviderSettings {
  baseURL: string;
  apiKey: string;
  fetch: Outbound;
}

/** All that differs between providers. */
export interface Provider extends ErrorHabits {
  /** Its path is added to an address that has none. */
  defaultUrl: string;
  language(settings: ProviderSettings, model: string): LanguageModelV3;
  /** How it makes images and speech: by OpenAI's endpoints for them, in a Gemini model's reply, or not at all. */
  mediaApi: "openai" | "gemini" | undefined;
  /** What asks for all its models on one page. */
  modelListQuery: string;
  authHeaders(apiKey: string): Record<string, string>;
  /** The key under which the SDK takes its options. */
  optionsKey: string;
  options?: JSONObject;
  reasoning: ReasoningOptions;
  /** Whether its servers differ in what they take, so that a refusal is tried another way. */
  hasManyServers?: boolean;
  /** How JSON is asked for, beside the instruction in the system prompt. */
  jsonMode: "schema" | "plain" | "none";
  /** The files that it takes in a message. Text files always go as text. */
  accepts: RegExp;
  /** Whether a tool's result may hold an image. If not, the image follows in a user message. */
  imagesInResults: boolean;
  /** The key under which a call's arguments are an object, which the SDK parses. Without it they are JSON text. */
  argumentsKey?: string;
  /** Whether thinking comes in Chat Completions' many ways, and not in blocks that the SDK replays by itself. */
  hasChatThinking?: boolean;
  /** Whether it must be asked for encrypted reasoning, to be given it. */
  encryptsReasoning?: boolean;
  /** What it refuses. The bytes are those of the request, with files in base64. */
  limits: { tools?: number; speechCharacters?: number; imageBytes?: number; requestBytes?: number };
}

const CHECK_KIND = "Check the connection's address and its kind, then retry.";

const bearer = (apiKey: string): Record<string, string> => (apiKey ? { authorization: `Bearer ${apiKey}` } : {});

export const PROVIDERS: Record<ProviderKind, Provider> = {
  openai: {
    defaultUrl: "https://api.openai.com/v1",
    language: (settings, model) => createOpenAI(settings).responses(model),
    mediaApi: "openai",
    otherApiFix:
      "The OpenAI kind needs OpenAI's own Responses API. Check the address, or add this server as an OpenAI-compatible connection.",
    encryptsReasoning: true,
    limits: { speechCharacters: 4096 },
    modelListQuery: "",
    authHeaders: bearer,
    // Nothing is kept at the provider, so reasoning comes back encrypted and is replayed from the run's events.
    options: { store: false, strictJsonSchema: false },
    optionsKey: "openai",
    reasoning: openAiReasoning,
    jsonMode: "schema",
    accepts: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
    imagesInResults: true,
  },
  anthropic: {
    defaultUrl: "https://api.anthropic.com/v1",
    language: (settings, model) => createAnthropic(settings).languageModel(model),
    mediaApi: undefined,
    modelListQuery: "?limit=1000",
    optionsKey: "anthropic",
    reasoning: anthropicReasoning,
    bare429IsBilling: true,
    authHeaders: (apiKey) => ({ "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
    jsonMode: "schema",
    otherApiFix: CHECK_KIND,
    argumentsKey: "input",
    limits: { imageBytes: 10 * MEGABYTE, requestBytes: 32 * MEGABYTE },
    accepts: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
    imagesInResults: true,
  },
  gemini: {
    defaultUrl: "https://generativelanguage.googleapis.com/v1beta",
    language: (settings, model) => createGoogleGenerativeAI(settings).languageModel(model),
    mediaApi: "gemini",
    modelListQuery: "?pageSize=1000",
    otherApiFix: CHECK_KIND,
    optionsKey: "google",
    reasoning: geminiReasoning,
    argumentsKey: "args",
    limits: { tools: 512 },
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
    otherApiFix: CHECK_KIND,
    hasChatThinking: true,
    // OpenAI's and Azure's limit. A connection to a server that takes more says so.
    limits: { tools: 128 },
    options: { strictJsonSchema: false },
    optionsKey: "compatible",
    reasoning: chatReasoning,
    hasManyServers: true,
    jsonMode: "schema",
    accepts: /^(image\/|audio\/(wav|mpeg)$|application\/pdf$)/,
    imagesInResults: false,
  },
};
