import { createOpenAI } from "@ai-sdk/openai";
import type { JsonObject } from "@slotwork/core/common";
import type { ConnectionSecret, ProviderKind } from "@slotwork/core/connection";
import type { ModelWork } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { filesOf, joinOutputs, textOf, textPart } from "@slotwork/core/template";
import type { Usage } from "@slotwork/core/usage";
import type { ConnectionConfig } from "@slotwork/server/config";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readFileOf } from "../services/outside-caller.ts";
import { textOfFile } from "./file-text.ts";
import { CHECK_MODEL, ModelError } from "./model-error.ts";
import { providerSettings } from "./provider-settings.ts";
import { PROVIDERS } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { bytesOf, usageOf } from "./read-reply.ts";
import { RequestFiles } from "./request-files.ts";
import { streamReply, unreadableFile } from "./stream-reply.ts";
import { wavOf } from "./wav.ts";

const NO_USAGE = { input: 0, output: 0 };

function gaveNone(model: string, medium: string, usage?: Usage): ModelError {
  return new ModelError(`The model ${model} gave no ${medium}.`, CHECK_MODEL, { usage });
}

function promptOf({ messages }: ModelWork): Part[] {
  return joinOutputs(messages.map((message) => (message.role === "user" ? message.parts : [])));
}

/** Gemini's speech models refuse a system prompt and a conversation. They take directions before the words. */
function asOneMessage(work: ModelWork): ModelWork {
  const parts = joinOutputs([work.system?.trim() ? [textPart(work.system)] : [], promptOf(work)]);
  return { ...work, system: undefined, messages: [{ role: "user", parts }] };
}

/** These endpoints take no files but the images to edit, so the content of a text file joins the prompt. */
async function withTextFilesRead(outside: OutsideCaller, work: ModelWork): Promise<ModelWork> {
  const parts: Part[] = [];
  for (const part of promptOf(work)) {
    if (part.type !== "file" || (work.output.type === "image" && part.file.mediaType.startsWith("image/")))
      parts.push(part);
    else {
      const text = (await textOfFile(outside, part.file))?.text;
      if (text === undefined) throw unreadableFile(part.file);
      parts.push(textPart(text));
    }
  }
  return { ...work, messages: [{ role: "user", parts }] };
}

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
  const route = { model: PROVIDERS.gemini.language(settings, model), provider: PROVIDERS.gemini, files: sent };
  const { content, usage } = await streamReply(
    outside,
    output.type === "speech" ? asOneMessage(work) : work,
    route,
    () => {},
  );
  const files = content.filter((part) => part.type === "file");
  const [first] = files;
  if (!first) throw gaveNone(model, output.type, usage);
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
  const { output, offer, system } = work;
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const kind = output.type === "speech" ? "speech" : "image";
  const { model } = offer.model;
  if (provider.mediaApi === "gemini")
    return fromGemini(
      outside,
      kind === "speech" ? await withTextFilesRead(outside, work) : work,
      connection,
      secret,
      model,
    );
  if (!provider.mediaApi)
    throw new ModelError(
      `The connection "${connection.name}" makes no ${kind}.`,
      "Choose a model of another connection in the step, and start a new run.",
    );

  const media = createOpenAI(providerSettings(outside.services.outbound, provider, connection, secret.apiKey));
  const parts = promptOf(await withTextFilesRead(outside, work));
  const abortSignal = outside.signal;
  if (output.type === "speech") {
    const { speechCharacters = Number.POSITIVE_INFINITY } = provider.limits;
    const { length } = [...textOf(parts)];
    if (length > speechCharacters)
      throw new ModelError(
        `It has ${length.toLocaleString("en")} characters to speak, and the provider takes ${speechCharacters.toLocaleString("en")}.`,
        "Shorten the text or divide it among steps, and start a new run.",
      );
    const { audio } = await media
      .speech(model)
      .doGenerate({ text: textOf(parts), voice: output.voice, instructions: system, abortSignal });
    return { content: [{ type: "file", mediaType: "audio/mpeg", data: bytesOf(audio) }], usage: NO_USAGE };
  }
  const files = await Promise.all(
    filesOf(parts).map(async (file) => ({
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
  if (images.length === 0) throw gaveNone(model, kind);
  return {
    content: images.map((image) => ({ type: "file", mediaType: "image/png", data: bytesOf(image) })),
    usage: usageOf(usage?.inputTokens, usage?.outputTokens),
  };
}
