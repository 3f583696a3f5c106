import type {
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  LanguageModelV3TextPart,
  LanguageModelV3ToolResultPart,
} from "@ai-sdk/provider";
import { isObject, nestsTooDeep, tryParseJson } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { fileHandle } from "@slotwork/core/parameter";
import type { Message, ModelWork, ReplyPart } from "@slotwork/core/run";
import { systemPromptOf } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textOf } from "@slotwork/core/template";
import type { DocumentText } from "@slotwork/server/sandbox";
import { isDocumentType, PDF } from "@slotwork/server/sandbox";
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
  onUnreadable: (file: FileRef, cause?: ModelError) => void;
  onWarning: (warning: string) => void;
  /** Asked for each PDF that could go either way. */
  sendsPdf: () => boolean;
  textOfFile: (file: FileRef) => Promise<DocumentText | undefined>;
  /** What stands for a file's base64 until the request is sent. */
  standIn: (file: FileRef) => Promise<string>;
}

async function textOrCause(file: FileRef, setting: PromptSetting): Promise<string | ModelError | undefined> {
  try {
    const read = await setting.textOfFile(file);
    if (read?.lacks) setting.onWarning(`The model got only the text of "${file.name}". ${read.lacks}`);
    return read?.text;
  } catch (error) {
    if (!(error instanceof ModelError) || !isDocumentType(file.mediaType)) throw error;
    return error;
  }
}

/** A file is named with its handle, so that the model can pass it to a tool even if it cannot read it. */
async function fileContent(
  { file, read }: Extract<Part, { type: "file" }>,
  setting: PromptSetting,
): Promise<Content[]> {
  const { name, mediaType } = file;
  const label = `[${name}, handle ${fileHandle(file)}]`;
  const isDocument = isDocumentType(mediaType);
  const mayGoAsItIs = read !== "text" || !isDocument;
  if (mayGoAsItIs && setting.accepts.test(mediaType) && (mediaType !== PDF || read || setting.sendsPdf()))
    return [
      { type: "text", text: label },
      { type: "file", mediaType, filename: name, data: await setting.standIn(file) },
    ];
  if (!mayGoAsItIs || !setting.pretendsToRead?.test(mediaType)) {
    const text = isDocument && read === "native" ? notNatively(file) : await textOrCause(file, setting);
    if (typeof text === "string") return [{ type: "text", text: `${label}\n${text}` }];
    setting.onUnreadable(file, text);
  }
  return [{ type: "text", text: `${label} (${mediaType}: this model cannot read its content)` }];
}

function notNatively({ name }: FileRef): ModelError {
  return new ModelError(
    `The model does not take "${name}" as it is, and its parameter says that it must.`,
    "Let the parameter be read as text, or give it a PDF, and start a new run.",
  );
}

async function contentOf(parts: readonly Part[], setting: PromptSetting): Promise<Content[]> {
  const contents = await Promise.all(
    parts.map((part): Content[] | Promise<Content[]> =>
      part.type === "file" ? fileContent(part, setting) : [{ type: "text", text: textOf([part]) }],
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

export async function promptOf(work: ModelWork, setting: PromptSetting): Promise<LanguageModelV3Message[]> {
  const prompt: LanguageModelV3Message[] = [];
  for (const message of work.messages) {
    if (message.role === "user") prompt.push({ role: "user", content: await contentOf(message.parts, setting) });
    else if (message.role === "assistant") prompt.push(assistantMessage(message.content, setting));
    else prompt.push(...(await toolMessages(message.results, setting)));
  }
  const system = systemPromptOf(work);
  const spoken = prompt.filter(({ content }) => content.length > 0);
  return system ? [{ role: "system", content: system }, ...spoken] : spoken;
}
