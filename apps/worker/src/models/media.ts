import { createOpenAI } from "@ai-sdk/openai";
import type { JsonObject } from "@slotwork/core/common";
import type { ConnectionSecret, ProviderKind } from "@slotwork/core/connection";
import type { ModelWork } from "@slotwork/core/run";
import { filesOf, joinOutputs, textOf } from "@slotwork/core/template";
import type { ConnectionConfig } from "@slotwork/server/config";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readFileOf } from "../services/outside-caller.ts";
import { ModelError } from "./model-error.ts";
import { PROVIDERS, providerSettings } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { bytesOf, usageOf } from "./read-reply.ts";
import { RequestFiles } from "./request-files.ts";
import { streamReply } from "./stream-reply.ts";
import { wavOf } from "./wav.ts";

const NO_USAGE = { input: 0, output: 0 };

async function fromGemini(
  outside: OutsideCaller,
  work: ModelWork,
  connection: ConnectionConfig,
  secret: ConnectionSecret,
  model: string,
): Promise<RawReply> {
  const { output } = work;
  const generationConfig: JsonObject =
    output.type === "speech"
      ? {
          responseModalities: ["AUDIO"],
          speechConfig: { voiceConfig: { prebuiltVoiceConfig: { voiceName: output.voice || "Kore" } } },
        }
      : { responseModalities: ["TEXT", "IMAGE"] };
  const sent = new RequestFiles(outside);
  const settings = providerSettings(outside.services.outbound, PROVIDERS.gemini, connection, secret.apiKey, {
    amend: (body) => ({ ...body, generationConfig }),
    files: sent,
  });
  const { content, usage } = await streamReply(
    outside,
    work,
    PROVIDERS.gemini.language(settings, model),
    sent,
    PROVIDERS.gemini,
    () => {},
  );
  const files = content.filter((part) => part.type === "file");
  const [first] = files;
  if (!first)
    throw new ModelError(
      `The model ${model} gave no ${output.type}.`,
      "Choose a model that makes it, or reword the prompt.",
      { usage },
    );
  if (!/^audio\/(l16|pcm)/i.test(first.mediaType)) return { content: files, usage };
  const rate = Number(/rate=(\d+)/.exec(first.mediaType)?.[1] ?? 24_000);
  return {
    content: [
      { type: "file", mediaType: "audio/wav", data: wavOf(Buffer.concat(files.map(({ data }) => data)), rate) },
    ],
    usage,
  };
}

/** An image or speech, from a step's prompt. Images in the prompt are edited. */
export async function makeMedia(
  outside: OutsideCaller,
  work: ModelWork,
  connection: ConnectionConfig,
  secret: ConnectionSecret,
): Promise<RawReply> {
  const { output, offer, messages, system } = work;
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const kind = output.type === "speech" ? "speech" : "image";
  const model = (offer.model.model === connection.defaultModel && provider.mediaModels?.[kind]) || offer.model.model;
  if (provider.mediaApi === "gemini") return fromGemini(outside, work, connection, secret, model);
  if (!provider.mediaApi)
    throw new ModelError(
      `The connection "${connection.name}" makes no ${kind}.`,
      "Choose a model of another connection in the step, and start a new run.",
    );

  const media = createOpenAI(providerSettings(outside.services.outbound, provider, connection, secret.apiKey));
  const parts = joinOutputs(messages.map((message) => (message.role === "user" ? message.parts : [])));
  const abortSignal = outside.signal;
  if (output.type === "speech") {
    const { audio } = await media
      .speech(model)
      .doGenerate({ text: textOf(parts), voice: output.voice, instructions: system, abortSignal });
    return { content: [{ type: "file", mediaType: "audio/mpeg", data: bytesOf(audio) }], usage: NO_USAGE };
  }
  const files = await Promise.all(
    filesOf(parts)
      .filter(({ mediaType }) => mediaType.startsWith("image/"))
      .map(async (file) => ({
        type: "file" as const,
        mediaType: file.mediaType,
        data: await readFileOf(outside, file),
      })),
  );
  const { images, usage } = await media.imageModel(model).doGenerate({
    prompt: [system, textOf(parts)].filter(Boolean).join("\n\n"),
    files: files.length > 0 ? files : undefined,
    n: 1,
    abortSignal,
    providerOptions: {},
    size: undefined,
    aspectRatio: undefined,
    seed: undefined,
    mask: undefined,
  });
  return {
    content: images.map((image) => ({ type: "file", mediaType: "image/png", data: bytesOf(image) })),
    usage: usageOf(usage?.inputTokens, usage?.outputTokens),
  };
}
