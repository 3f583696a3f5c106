import type {
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  SharedV3ProviderMetadata,
} from "@ai-sdk/provider";
import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, LIMITS, megabytes, truncate } from "@slotwork/core/common";
import type { ModelCall, ProviderData, ReplyPart, Usage } from "@slotwork/core/run";
import { storableTokens } from "@slotwork/db/queue";
import { ModelError } from "./model-error.ts";

export type RawPart = Exclude<ReplyPart, { type: "file" }> | { type: "file"; mediaType: string; data: Uint8Array };

/** A reply whose files are not yet stored. */
export interface RawReply {
  content: RawPart[];
  usage: Usage;
}

/** A provider can report any number. A fraction is rounded up, and what is missing or below zero counts as none. */
export function usageOf(input = 0, output = 0): Usage {
  return { input: storableTokens(input), output: storableTokens(output) };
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

/** The SDK passes over OpenAI's refusals, so they are read from the raw chunks. */
function refusalIn(chunk: unknown): string {
  const { type, delta, choices } = (chunk ?? {}) as {
    type?: string;
    delta?: string;
    choices?: { delta?: { refusal?: string } }[];
  };
  return (type === "response.refusal.delta" ? delta : choices?.[0]?.delta?.refusal) ?? "";
}

function refuseUnfinished(finish: LanguageModelV3FinishReason | undefined, refusal: string, usage: Usage): void {
  if (refusal || finish?.unified === "content-filter")
    throw new ModelError(
      `The model refused to answer${refusal ? `: ${truncate(refusal, 300)}` : "."}`,
      "Reword the prompt, or choose another model.",
      { usage },
    );
  if (finish?.unified === "length")
    throw new ModelError(
      "The model's reply was cut off at its length limit.",
      "Ask for a shorter reply, or choose a model with a higher limit.",
      { usage },
    );
  const isOdd = !finish || finish.unified === "other" || finish.unified === "error";
  if (isOdd && !finish?.raw)
    throw new ModelError("The provider's reply broke off before its end.", "Retry the run.", {
      usage,
      retryable: true,
    });
  if (finish?.unified === "error" || finish?.raw === "schema_enforcement_failed")
    throw new ModelError(`The provider could not finish the reply (${finish.raw}).`, "Retry the run.", {
      usage,
      retryable: true,
    });
}

export async function readReply(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  onText: (text: string) => void,
): Promise<RawReply> {
  const content: RawPart[] = [];
  const blocks = new Map<string, Extract<ReplyPart, { type: "text" | "reasoning" }>>();
  let usage: Usage = { input: 0, output: 0 };
  let finish: LanguageModelV3FinishReason | undefined;
  let refusal = "";
  let length = 0;
  for await (const part of stream) {
    length += "delta" in part ? part.delta.length : 0;
    if (length > LIMITS.textBytes)
      throw new ModelError(
        `The model's reply is over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
        "Ask for a shorter reply.",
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
            { type: "call", id: part.toolCallId, name: part.toolName, input: part.input },
            part.providerMetadata,
          ),
        );
        break;
      case "file":
        content.push({ type: "file", mediaType: part.mediaType, data: bytesOf(part.data) });
        break;
      case "raw":
        refusal += refusalIn(part.rawValue);
        break;
      case "finish":
        finish = part.finishReason;
        usage = usageOf(part.usage.inputTokens.total, part.usage.outputTokens.total);
        break;
      case "error":
        throw part.error;
    }
  }
  refuseUnfinished(finish, refusal, usage);
  return { content: content.filter((part) => part.type !== "text" || part.text !== "" || part.providerData), usage };
}
