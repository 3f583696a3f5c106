import type { LanguageModelV3, LanguageModelV3CallOptions, SharedV3Warning } from "@ai-sdk/provider";
import type { ModelSettings } from "@slotwork/core/graph";
import type { FileRef } from "@slotwork/core/parameter";
import type { ModelWork } from "@slotwork/core/run";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { Extras } from "./extras.ts";
import { textOfFile } from "./file-text.ts";
import { ModelError } from "./model-error.ts";
import type { PromptHabits } from "./prompt.ts";
import { promptOf } from "./prompt.ts";
import type { Provider } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { readReply } from "./read-reply.ts";
import { WITHOUT_REASONING } from "./reasoning.ts";
import type { RequestFiles } from "./request-files.ts";

function responseFormatOf(
  { output, offer }: ModelWork,
  { jsonMode }: Pick<Provider, "jsonMode">,
): LanguageModelV3CallOptions["responseFormat"] {
  // Several servers stop calling tools once a reply format is set.
  if (output.type !== "json" || jsonMode === "none" || offer.tools.length > 0) return undefined;
  if (jsonMode === "plain") return { type: "json" };
  return output.schema?.type === "object" ? { type: "json", schema: output.schema } : undefined;
}

const UNKNOWN_TYPE = "application/octet-stream";

/** The way to one model, for one try. */
export interface ModelRoute {
  model: LanguageModelV3;
  provider: PromptHabits & Pick<Provider, "jsonMode"> & Partial<Provider>;
  files: RequestFiles;
  extras?: Extras;
  /** Hears of each piece of the reply: text, thinking or a call. */
  onDelta?: () => void;
}

/** A step's settings and the provider's own, as the SDK takes them. */
function settingsOf(
  { temperature, maxTokens, reasoning }: ModelSettings = {},
  { model: { modelId }, provider, extras }: ModelRoute,
): Pick<LanguageModelV3CallOptions, "temperature" | "maxOutputTokens" | "providerOptions"> {
  const encrypts = provider.encryptsReasoning && !WITHOUT_REASONING.test(modelId) && extras?.ask("encryptedReasoning");
  const usesNewerKey = maxTokens !== undefined && provider.hasManyServers && !extras?.ask("olderLengthKey");
  const options = {
    ...provider.options,
    ...(encrypts && { include: ["reasoning.encrypted_content"] }),
    ...(reasoning && provider.reasoning?.(reasoning, modelId)),
    ...(usesNewerKey && { max_completion_tokens: maxTokens }),
  };
  return {
    temperature,
    maxOutputTokens: usesNewerKey ? undefined : maxTokens,
    providerOptions: { [provider.optionsKey ?? ""]: options },
  };
}

const SETTING_FEATURES: Record<keyof ModelSettings, RegExp> = {
  temperature: /temperature/,
  maxTokens: /maxOutputTokens/,
  reasoning: /reasoningEffort|thinking|effort/,
};

/** The SDK leaves out or changes what it knows that a model refuses. The author is told. */
function unmetSettings(settings: ModelSettings = {}, changes: SharedV3Warning[] = []): string[] {
  return changes.flatMap((change) => {
    const key = Object.keys(settings).find(
      (name) => "feature" in change && SETTING_FEATURES[name as keyof ModelSettings].test(change.feature),
    );
    return key && "feature" in change
      ? `Its ${key} setting was not sent as it is: ${change.details ?? "the model does not take it"}`
      : [];
  });
}

export function unreadableFile({ name, mediaType }: FileRef): ModelError {
  const isUnknown = mediaType === UNKNOWN_TYPE || /^text\/|xml$/.test(mediaType);
  return new ModelError(
    `The model cannot read the file "${name}" (${isUnknown ? "not text in UTF-8, and of no type that it knows" : mediaType}).`,
    "Give it as a PDF, DOCX or XLSX file, an image or text in UTF-8, or choose a model that reads it, and start a new run.",
  );
}

export async function streamReply(
  outside: OutsideCaller,
  work: ModelWork,
  route: ModelRoute,
  onText: (text: string) => void,
): Promise<RawReply> {
  const { model, provider, files, extras } = route;
  const warnings: string[] = [];
  const prompt = await promptOf(work, {
    ...provider,
    textOfFile: (file) => textOfFile(outside, file),
    onWarning: (warning) => warnings.push(warning),
    sendsPdf() {
      const sends = !provider.hasManyServers || Boolean(extras?.ask("pdf"));
      if (!sends) warnings.push("The server takes no PDF, so the model got its extracted text.");
      return sends;
    },
    standIn: (file) => files.standIn(file),
    onUnreadable(file, error = unreadableFile(file)) {
      // Wiring is often rehearsed with a file of any bytes.
      const isStandIn = provider.pretendsToRead && file.mediaType === UNKNOWN_TYPE;
      if (!work.canPassFiles && !isStandIn) throw error;
      warnings.push(
        `${error.message} ${isStandIn ? "A real model would fail here." : "It can only pass it to a tool."}`,
      );
    },
  });
  const format = responseFormatOf(work, provider);
  const { stream } = await model.doStream({
    prompt,
    // These only make the SDK write a request with tools. The declarations themselves are put in as core made them.
    tools:
      work.offer.tools.length > 0
        ? work.offer.tools.map(({ name, declaration }) => ({
            type: "function",
            name,
            inputSchema: { type: "object" },
            strict: declaration.strict === true || undefined,
          }))
        : undefined,
    responseFormat: format && extras?.ask("replyFormat") ? format : undefined,
    ...settingsOf(work.settings, route),
    includeRawChunks: true,
    abortSignal: outside.signal,
  });
  const { changes, ...reply } = await readReply(stream, onText, provider.hasChatThinking, route.onDelta);
  return { ...reply, warnings: [...warnings, ...unmetSettings(work.settings, changes), ...(reply.warnings ?? [])] };
}
