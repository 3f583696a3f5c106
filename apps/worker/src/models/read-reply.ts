import type {
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  LanguageModelV3Usage,
  SharedV3ProviderMetadata,
  SharedV3Warning,
} from "@ai-sdk/provider";
import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, isObject, LIMITS, megabytes, unwrapLongNumbers, withoutUndefined } from "@slotwork/core/common";
import type { ModelCall, ProviderData, ReplyPart } from "@slotwork/core/run";
import type { Usage } from "@slotwork/core/usage";
import { storableTokens } from "@slotwork/db/queue";
import { ChatThinking, splitThinking } from "./chat-thinking.ts";
import { ModelError } from "./model-error.ts";
import { StreamError } from "./provider-fault.ts";
import { requireFinished } from "./require-finished.ts";

export type RawPart = Exclude<ReplyPart, { type: "file" }> | { type: "file"; mediaType: string; data: Uint8Array };

/** A reply whose files are not yet stored. */
export interface RawReply {
  content: RawPart[];
  usage: Usage;
  warnings?: string[];
}

/** A provider can report any number. A fraction is rounded up, and what is missing or below zero counts as none. */
export function usageOf(input = 0, output = 0): Usage {
  return { input: storableTokens(input), output: storableTokens(output) };
}

/** With its parts, none of which may be more than the whole. */
function usageOfReply({ inputTokens, outputTokens }: LanguageModelV3Usage): Usage {
  const { input, output } = usageOf(inputTokens.total, outputTokens.total);
  const partOf = (whole: number, part = 0): number | undefined => Math.min(whole, storableTokens(part)) || undefined;
  const cached = partOf(input, inputTokens.cacheRead);
  const cacheWritten = partOf(input - (cached ?? 0), inputTokens.cacheWrite);
  return withoutUndefined({ input, output, cached, cacheWritten, reasoning: partOf(output, outputTokens.reasoning) });
}

export function bytesOf(data: string | Uint8Array): Uint8Array {
  return typeof data === "string" ? Buffer.from(data, "base64") : data;
}

/** A signature may come with any piece of a block, so the pieces' data is merged. */
function withData<T extends { providerData?: ProviderData }>(
  part: T,
  metadata: SharedV3ProviderMetadata | undefined,
): T {
  for (const [provider, values] of Object.entries(metadata ?? {})) {
    const given = filterKeys(values as JsonObject, (key) => values[key] !== undefined && values[key] !== null);
    part.providerData = { ...part.providerData, [provider]: { ...part.providerData?.[provider], ...given } };
  }
  return part;
}

/** What the SDK passes over in a raw chunk: OpenAI's refusals, the details of an error, and a chat message's own fields. */
function readChunk(chunk: unknown): { refusal: string; delta?: JsonObject } {
  if (!isObject(chunk)) return { refusal: "" };
  const [choice] = Array.isArray(chunk.choices) ? chunk.choices.filter(isObject) : [];
  if (chunk.error || choice?.error) throw new StreamError({ error: chunk.error ?? choice?.error ?? null });
  const delta = isObject(choice?.delta) ? choice.delta : undefined;
  const refusal = chunk.type === "response.refusal.delta" ? chunk.delta : delta?.refusal;
  return { refusal: typeof refusal === "string" ? refusal : "", delta };
}

/** Moves the thinking that a reply's text starts with into a part of its own. */
function withThinkingApart(content: RawPart[], usage: Usage): RawPart[] {
  const index = content.findIndex(({ type }) => type === "text");
  const first = content[index];
  const [thought, text = ""] = (first?.type === "text" && splitThinking(first.text)) || [];
  if (!thought) return content;
  if (text.trim() === "" && content.every((part) => part === first || part.type === "reasoning"))
    throw new ModelError("The model's reply has only thinking, and no answer.", "Retry, or choose another model.", {
      usage,
    });
  return content.toSpliced(index, 1, thought, { type: "text", text });
}

/** Ollama cuts a prompt to its context and does not say so. The only sign is a count of tokens as round as a context's size. */
function ollamaWarnings({ input }: Usage): string[] {
  if (input === 0 || input % 1024 !== 0) return [];
  return [
    `Ollama read exactly ${input.toLocaleString("en")} tokens, so it has probably cut the prompt. Raise OLLAMA_CONTEXT_LENGTH.`,
  ];
}

export async function readReply(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  onText: (text: string) => void,
  hasChatThinking = false,
  onDelta?: () => void,
): Promise<RawReply & { changes?: SharedV3Warning[] }> {
  const thinking = new ChatThinking();
  const content: RawPart[] = [];
  const blocks = new Map<string, Extract<ReplyPart, { type: "text" | "reasoning" }>>();
  let usage: Usage = { input: 0, output: 0 };
  let finish: LanguageModelV3FinishReason | undefined;
  let changes: SharedV3Warning[] | undefined;
  let refusal = "";
  let isOllama = false;
  let length = 0;
  for await (const part of stream) {
    if ("delta" in part) onDelta?.();
    length += "delta" in part ? part.delta.length : 0;
    if (length > LIMITS.textBytes)
      throw new ModelError(
        `The model's reply is over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
        "Ask for a shorter reply.",
        { isLimit: true },
      );
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end": {
        const type = part.type.startsWith("text") ? "text" : "reasoning";
        let block = blocks.get(type + part.id);
        if (!block || part.type.endsWith("start")) {
          block = { type, text: "" };
          blocks.set(type + part.id, block);
          content.push(block);
        }
        withData(block, part.providerMetadata).text += "delta" in part ? part.delta : "";
        if (part.type === "text-delta" && part.delta) onText(part.delta);
        break;
      }
      case "tool-call":
        content.push(
          withData<ModelCall & { providerData?: ProviderData }>(
            { type: "call", id: part.toolCallId, name: part.toolName, input: unwrapLongNumbers(part.input) },
            part.providerMetadata,
          ),
        );
        break;
      case "file":
        // Gemini also sends the drafts of an image.
        if (!part.providerMetadata?.google?.thought)
          content.push({ type: "file", mediaType: part.mediaType, data: bytesOf(part.data) });
        break;
      case "raw": {
        const chunk = readChunk(part.rawValue);
        refusal += chunk.refusal;
        isOllama ||= isObject(part.rawValue) && part.rawValue.system_fingerprint === "fp_ollama";
        if (chunk.delta) thinking.note(chunk.delta);
        break;
      }
      case "stream-start":
        changes = part.warnings;
        break;
      case "finish":
        finish = part.finishReason;
        usage = usageOfReply(part.usage);
        break;
      case "error":
        throw part.error;
    }
  }
  requireFinished(finish, refusal, usage);
  if (finish?.unified === "tool-calls" && !content.some(({ type }) => type === "call"))
    throw new ModelError(
      "The model meant to call a tool, and the provider sent no call.",
      "Retry the run, or choose another model.",
      { usage, retryable: true },
    );
  const parts = hasChatThinking ? [...withThinkingApart(content, usage), ...[thinking.part ?? []].flat()] : content;
  const kept = parts.filter((part) => part.type !== "text" || part.text !== "" || part.providerData);
  return { content: kept, usage, changes, warnings: isOllama ? ollamaWarnings(usage) : [] };
}
