import type { Attributes } from "@opentelemetry/api";
import { stringifyJson, truncate, tryParseJson } from "@slotwork/core/common";
import type { Message, ModelTurn, ReplyPart } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textNamingFiles } from "@slotwork/core/template";

/** A collector refuses a whole batch that is too large. */
const LONGEST_TEXT = 16_000;

export const shortJson = (value: unknown): string => truncate(stringifyJson(value), LONGEST_TEXT);

export function shortText(parts: readonly Part[]): string {
  return truncate(textNamingFiles(parts), LONGEST_TEXT);
}

function partOfReply(part: ReplyPart): object {
  if (part.type === "file") return { type: "text", content: shortText([part]) };
  if (part.type !== "call") return { type: part.type, content: truncate(part.text, LONGEST_TEXT) };
  const input = truncate(part.input, LONGEST_TEXT);
  return { type: "tool_call", id: part.id, name: part.name, arguments: tryParseJson(input) ?? input };
}

function partsOf(message: Message): object[] {
  if (message.role === "user") return [{ type: "text", content: shortText(message.parts) }];
  if (message.role === "assistant") return message.content.map(partOfReply);
  return message.results.map(({ call, parts }) => ({
    type: "tool_call_response",
    id: call.id,
    response: shortText(parts),
  }));
}

/** A turn's messages, in the shapes of the GenAI conventions. */
export function contentOfTurn({ system, messages, reply }: ModelTurn): Attributes {
  const finish = reply?.some(({ type }) => type === "call") ? "tool_call" : "stop";
  return {
    "gen_ai.system_instructions": system && stringifyJson([{ type: "text", content: truncate(system, LONGEST_TEXT) }]),
    "gen_ai.input.messages": stringifyJson(
      messages.map((message) => ({ role: message.role, parts: partsOf(message) })),
    ),
    "gen_ai.output.messages":
      reply && stringifyJson([{ role: "assistant", parts: reply.map(partOfReply), finish_reason: finish }]),
  };
}
