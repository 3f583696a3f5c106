// Servers of Chat Completions each have their own way to send a model's thinking, and want it back the same way.

import type { SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Json, JsonObject } from "@slotwork/core/common";
import { filterKeys, isObject } from "@slotwork/core/common";
import type { ReplyPart } from "@slotwork/core/run";

/** The SDK keeps its own data under this name too. */
const PROVIDER = "compatible";
const OPENING = /^\s*<(think|thought)>/;
/** Some templates open the tag in the prompt, so that the reply only closes it. */
const LONE_CLOSING = /^<\/think>/m;

type Thought = Extract<ReplyPart, { type: "text" | "reasoning" }>;

/** Gathers from a stream's chunks what the SDK passes over. */
export class ChatThinking {
  private field: string | undefined;
  private extraContent: Json | undefined;
  private readonly details: JsonObject[] = [];

  note(delta: JsonObject): void {
    this.field ??= ["reasoning_content", "reasoning"].find((name) => delta[name]);
    this.extraContent = delta.extra_content ?? this.extraContent;
    if (Array.isArray(delta.reasoning_details))
      for (const piece of delta.reasoning_details.filter(isObject)) this.addDetail(piece);
  }

  /** The part that carries all of it, if there is any. */
  get part(): Thought | undefined {
    const data = {
      ...(this.field === "reasoning" && { field: this.field }),
      ...(this.details.length > 0 && { reasoning_details: this.details }),
      ...(this.extraContent && { extra_content: this.extraContent }),
    };
    return Object.keys(data).length > 0
      ? { type: "reasoning", text: "", providerData: { [PROVIDER]: data } }
      : undefined;
  }

  /** OpenRouter streams a block in pieces, and its signature holds only for the whole. */
  private addDetail(piece: JsonObject): void {
    const last = this.details.at(-1);
    const key = piece.type === "reasoning.text" ? "text" : piece.type === "reasoning.summary" ? "summary" : undefined;
    if (!key || !last || last.type !== piece.type || last.index !== piece.index) this.details.push({ ...piece });
    else
      Object.assign(
        last,
        filterKeys(piece, (name) => Boolean(piece[name])),
        { [key]: `${last[key] ?? ""}${piece[key] ?? ""}` },
      );
  }
}

/** Takes the thinking out of a text that starts with it. A tag further on is part of the answer. */
export function splitThinking(text: string): [thought: Thought, answer: string] | undefined {
  const opening = OPENING.exec(text);
  const tag = opening?.[1] ?? "think";
  const end = opening ? text.indexOf(`</${tag}>`) : text.search(LONE_CLOSING);
  if (!opening && (end === -1 || text.slice(0, end).includes("<think>"))) return undefined;
  const thinking = text.slice(opening?.[0].length ?? 0, end === -1 ? undefined : end);
  const answer = end === -1 ? "" : text.slice(end + `</${tag}>`.length).replace(/^\s*\n|^ +/, "");
  return [{ type: "reasoning", text: thinking, providerData: { [PROVIDER]: { tag } } }, answer];
}

/** An earlier reply as the SDK must be given it, so that its thinking goes back as it came. */
export function asChatReplay(reply: readonly ReplyPart[]): {
  parts: ReplyPart[];
  providerOptions: SharedV3ProviderOptions;
} {
  const parts = reply.map((part): ReplyPart => {
    const { tag, thoughtSignature } = part.providerData?.[PROVIDER] ?? {};
    if (part.type === "reasoning" && tag) return { type: "text", text: `<${tag}>${part.text}</${tag}>\n\n` };
    // The SDK stores a signature under one name, and looks for it under another.
    return thoughtSignature ? { ...part, providerData: { google: { thoughtSignature } } } : part;
  });
  const thoughts = parts.filter((part): part is Thought => part.type === "reasoning");
  const { field, ...fields }: JsonObject = Object.assign(
    {},
    ...thoughts.map(({ providerData }) => providerData?.[PROVIDER]),
  );
  const renamed = field
    ? { reasoning_content: undefined, [String(field)]: thoughts.map(({ text }) => text).join("") }
    : {};
  return { parts, providerOptions: { openaiCompatible: { ...fields, ...renamed } } };
}
