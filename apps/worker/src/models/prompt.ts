import { isUtf8 } from "node:buffer";
import type {
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  LanguageModelV3TextPart,
  LanguageModelV3ToolResultPart,
} from "@ai-sdk/provider";
import { isObject, LIMITS, megabytes, nestsTooDeep, stringifyJson, tryParseJson } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { fileHandle } from "@slotwork/core/parameter";
import type { Message, ModelWork, ReplyPart } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textOf } from "@slotwork/core/template";
import { asChatReplay } from "./chat-thinking.ts";
import { ModelError } from "./model-error.ts";
import type { Provider } from "./providers.ts";

type Content = LanguageModelV3TextPart | LanguageModelV3FilePart;
type Assistant = Extract<LanguageModelV3Message, { role: "assistant" }>["content"];

export interface PromptHabits
  extends Pick<Provider, "accepts" | "imagesInResults" | "argumentsKey" | "hasChatThinking"> {
  /** The files that pass as read, though only their names are sent. */
  pretendsToRead?: RegExp;
}

interface PromptSetting extends PromptHabits {
  /** Hears of each file that the model cannot read. It may throw. */
  onUnreadable: (file: FileRef) => void;
  readFile: (file: FileRef) => Promise<Buffer>;
  /** What stands for a file's base64 until the request is sent. */
  standIn: (file: FileRef) => Promise<string>;
}

const TEXT_FILE = /^(text\/|application\/(json|xml)$)/;

/** Nothing unless it is text in UTF-8. */
export async function textOfFile(file: FileRef, readFile: PromptSetting["readFile"]): Promise<string | undefined> {
  const data = TEXT_FILE.test(file.mediaType) ? await readFile(file) : undefined;
  if (!data || !isUtf8(data)) return undefined;
  if (data.length > LIMITS.textBytes)
    throw new ModelError(
      `The text file "${file.name}" is over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
      "Give it a shorter file, and start a new run.",
    );
  return data.toString("utf8");
}

/** A file is named with its handle, so that the model can pass it to a tool even if it cannot read it. */
async function fileContent(file: FileRef, setting: PromptSetting): Promise<Content[]> {
  const { accepts, pretendsToRead, readFile, standIn } = setting;
  const label = `[${file.name}, handle ${fileHandle(file)}]`;
  if (accepts.test(file.mediaType))
    return [
      { type: "text", text: label },
      { type: "file", mediaType: file.mediaType, filename: file.name, data: await standIn(file) },
    ];
  const text = await textOfFile(file, readFile);
  if (text !== undefined) return [{ type: "text", text: `${label}\n${text}` }];
  if (!pretendsToRead?.test(file.mediaType)) setting.onUnreadable(file);
  return [{ type: "text", text: `${label} (${file.mediaType}: this model cannot read its content)` }];
}

async function contentOf(parts: readonly Part[], setting: PromptSetting): Promise<Content[]> {
  const contents = await Promise.all(
    parts.map((part): Content[] | Promise<Content[]> =>
      part.type === "file" ? fileContent(part.file, setting) : [{ type: "text", text: textOf([part]) }],
    ),
  );
  return withoutBlanks(contents.flat());
}

/** Anthropic refuses a text block of only space, such as the one between two files. It joins the text after it. */
function withoutBlanks(contents: Content[]): Content[] {
  let space = "";
  return contents.flatMap((content): Content[] => {
    if (content.type === "file") return [content];
    const text = space + content.text;
    space = text.trim() === "" ? text : "";
    return space || text === "" ? [] : [{ type: "text", text }];
  });
}

function replayed(part: ReplyPart, { argumentsKey }: PromptHabits): Assistant {
  const providerOptions = part.providerData;
  if (part.type === "file") return [{ type: "text", text: `[${part.file.name}, handle ${fileHandle(part.file)}]` }];
  // Gemini signs even an empty text, and wants it back.
  if (part.type === "text" && part.text.trim() === "" && !providerOptions?.google) return [];
  if (part.type !== "call") return [{ type: part.type, text: part.text, providerOptions }];
  const input = tryParseJson(part.input);
  // Providers refuse a history whose arguments are not an object. The result tells the model what was wrong.
  return [
    {
      type: "tool-call",
      toolCallId: part.id,
      toolName: part.name,
      input: !isObject(input) || nestsTooDeep(input) ? {} : argumentsKey ? input : part.input,
      providerOptions,
    },
  ];
}

function assistantMessage(reply: ReplyPart[], habits: PromptHabits): LanguageModelV3Message {
  const { parts, providerOptions } = habits.hasChatThinking
    ? asChatReplay(reply)
    : { parts: reply, providerOptions: undefined };
  return { role: "assistant", content: parts.flatMap((part) => replayed(part, habits)), providerOptions };
}

async function toolMessages(
  results: Extract<Message, { role: "tool" }>["results"],
  setting: PromptSetting,
): Promise<LanguageModelV3Message[]> {
  const following: Content[] = [];
  const content: LanguageModelV3ToolResultPart[] = [];
  for (const { call, parts, isError } of results) {
    const all = await contentOf(parts, setting);
    const value = all.flatMap((item) => (item.type === "text" ? [item.text] : [])).join("\n") || "(no output)";
    const files = all.filter((item) => item.type === "file");
    const images = files.filter(
      ({ mediaType }) => setting.imagesInResults && !isError && mediaType.startsWith("image/"),
    );
    following.push(...files.filter((file) => !images.includes(file)));
    const inline = images.map(({ mediaType, data }) => ({
      type: "image-data" as const,
      mediaType,
      data: data as string,
    }));
    content.push({
      type: "tool-result",
      toolCallId: call.id,
      toolName: call.name,
      // Always as text: Gemini would read a `$ref` key in a JSON result as a pointer.
      output:
        inline.length > 0
          ? { type: "content", value: [{ type: "text", text: value }, ...inline] }
          : { type: isError ? "error-text" : "text", value },
    });
  }
  const files: LanguageModelV3Message[] =
    following.length > 0
      ? [{ role: "user", content: [{ type: "text", text: "The files in those results:" }, ...following] }]
      : [];
  return [{ role: "tool", content }, ...files];
}

function jsonInstruction({ output, purpose }: ModelWork): string | undefined {
  if (output.type !== "json" || purpose !== "answer") return undefined;
  return `Give your final reply as JSON alone${output.schema ? `, fitting this JSON Schema: ${stringifyJson(output.schema)}` : "."}`;
}

export async function promptOf(work: ModelWork, setting: PromptSetting): Promise<LanguageModelV3Message[]> {
  const prompt: LanguageModelV3Message[] = [];
  for (const message of work.messages) {
    if (message.role === "user") prompt.push({ role: "user", content: await contentOf(message.parts, setting) });
    else if (message.role === "assistant") prompt.push(assistantMessage(message.content, setting));
    else prompt.push(...(await toolMessages(message.results, setting)));
  }
  const system = [work.system, jsonInstruction(work)].filter(Boolean).join("\n\n");
  const spoken = prompt.filter(({ content }) => content.length > 0);
  return system.trim() ? [{ role: "system", content: system }, ...spoken] : spoken;
}
