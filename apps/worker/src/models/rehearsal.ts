import type { LanguageModelV3, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import type { JsonObject } from "@slotwork/core/common";
import { isObject, mapValues, stringifyJson } from "@slotwork/core/common";
import { REHEARSAL } from "@slotwork/core/connection";
import { declaredSchema } from "@slotwork/core/declaration";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import type { FileRef } from "@slotwork/core/parameter";
import { fileHandle, HANDLE_HINT, isFileRef } from "@slotwork/core/parameter";
import type { ModelWork, OfferedTool } from "@slotwork/core/run";
import { TASK_LEAD } from "@slotwork/core/run";
import { exampleOf, normalizeSchema, schemaMap } from "@slotwork/core/schema";
import type { Part } from "@slotwork/core/template";
import { filesOf, textNamingFiles } from "@slotwork/core/template";
import { wavOf } from "./wav.ts";

/** It is told only the names and handles of files, and fails on those that no provider would read. */
export const REHEARSAL_PROVIDER = {
  accepts: /(?!)/,
  pretendsToRead: /^(image\/|audio\/|video\/|application\/pdf$)/,
  imagesInResults: false,
  jsonMode: "none" as const,
};

/** One grey pixel. */
const BLANK_IMAGE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGM4AwAAzgDNUmzxnwAAAABJRU5ErkJggg==";

function saidTo({ messages }: ModelWork): Part[][] {
  return messages.flatMap((message) => (message.role === "user" ? [message.parts] : []));
}

/** Each argument is its sample, or else a file of the conversation, or else made up from its schema. */
function argumentsFor({ declaration, samples }: OfferedTool, files: FileRef[]): JsonObject {
  const schema = declaredSchema(declaration);
  const made = exampleOf(schema);
  const given = mapValues(samples ?? {}, (sample) => (isFileRef(sample) ? fileHandle(sample) : sample));
  const [file] = files;
  const handles = Object.entries(schemaMap(schema, "properties")).flatMap(([name, { description }]) =>
    file && String(description).endsWith(HANDLE_HINT) ? [[name, fileHandle(file)]] : [],
  );
  return { ...(isObject(made) ? made : {}), ...Object.fromEntries(handles), ...given };
}

function replyText(work: ModelWork): string {
  const prompt = textNamingFiles(saidTo(work).at(-1) ?? []);
  if (work.purpose !== "answer")
    return stringifyJson({
      thinking: "",
      todo: work.purpose === "plan" ? [{ task: prompt || "Do the task.", label: "Rehearsed task" }] : [],
    });
  if (work.output.type === "json")
    return stringifyJson(exampleOf(normalizeSchema(work.output.schema ?? { type: "object" }).schema));
  const results = work.messages.flatMap((message) =>
    message.role === "tool" ? message.results.map(({ parts }) => textNamingFiles(parts)) : [],
  );
  return [prompt.startsWith(TASK_LEAD) ? prompt.slice(TASK_LEAD.length) : prompt, ...results].join("\n\n");
}

function replyParts(work: ModelWork): LanguageModelV3StreamPart[] {
  if (work.output.type === "image") return [{ type: "file", mediaType: "image/png", data: BLANK_IMAGE }];
  if (work.output.type === "speech")
    return [{ type: "file", mediaType: "audio/wav", data: wavOf(new Uint8Array(8000), 8000) }];
  const uncalled = work.messages.some(({ role }) => role === "tool")
    ? []
    : work.offer.tools.filter(({ id }) => id !== DESCRIBE_TOOLS);
  if (uncalled.length === 0) return [{ type: "text-delta", id: "reply", delta: replyText(work) }];
  return uncalled.map((tool, index) => ({
    type: "tool-call",
    toolCallId: `call_${index}`,
    toolName: tool.name,
    input: stringifyJson(argumentsFor(tool, filesOf(saidTo(work).flat()))),
  }));
}

/** Stands in for a model, to check wiring at no cost: it calls each tool once, then repeats its prompt and the results. */
export function rehearsalModel(work: ModelWork): LanguageModelV3 {
  const finish: LanguageModelV3StreamPart = {
    type: "finish",
    finishReason: { unified: "stop", raw: "stop" },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  };
  return {
    specificationVersion: "v3",
    provider: REHEARSAL,
    modelId: REHEARSAL,
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error("The rehearsal model only streams.")),
    doStream: async () => ({ stream: ReadableStream.from([...replyParts(work), finish]) }),
  };
}
