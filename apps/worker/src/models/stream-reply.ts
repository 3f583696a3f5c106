import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { FileRef } from "@slotwork/core/parameter";
import type { ModelWork } from "@slotwork/core/run";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readFileOf } from "../services/outside-caller.ts";
import type { Extras } from "./extras.ts";
import { ModelError } from "./model-error.ts";
import type { PromptHabits } from "./prompt.ts";
import { promptOf } from "./prompt.ts";
import type { Provider } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { readReply } from "./read-reply.ts";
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
/** OpenAI's own models that are known not to reason. */
const WITHOUT_REASONING = /^(ft:)?(chat)?gpt-[34]|-chat/;

/** The way to one model, for one try. */
export interface ModelRoute {
  model: LanguageModelV3;
  provider: PromptHabits & Pick<Provider, "jsonMode" | "options" | "encryptsReasoning">;
  files: RequestFiles;
  extras?: Extras;
}

function optionsOf({ model, provider, extras }: ModelRoute): Provider["options"] {
  const { options, encryptsReasoning } = provider;
  if (!encryptsReasoning || WITHOUT_REASONING.test(model.modelId) || !extras?.ask("encryptedReasoning")) return options;
  return { openai: { ...options?.openai, include: ["reasoning.encrypted_content"] } };
}

export function unreadableFile({ name, mediaType }: FileRef): ModelError {
  const isUnknown = mediaType === UNKNOWN_TYPE || /^text\/|xml$/.test(mediaType);
  return new ModelError(
    `The model cannot read the file "${name}" (${isUnknown ? "not text in UTF-8, and of no type that it knows" : mediaType}).`,
    "Give it as a PDF, an image or text in UTF-8, or choose a model that reads it, and start a new run.",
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
    readFile: (file) => readFileOf(outside, file),
    standIn: (file) => files.standIn(file),
    onUnreadable(file) {
      const error = unreadableFile(file);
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
    providerOptions: optionsOf(route),
    includeRawChunks: true,
    abortSignal: outside.signal,
  });
  const reply = await readReply(stream, onText, provider.hasChatThinking);
  return { ...reply, warnings: [...warnings, ...(reply.warnings ?? [])] };
}
