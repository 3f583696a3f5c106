import type { Json } from "@slotwork/core/common";
import { LIMITS } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import type { EventOf, InvokeWork } from "@slotwork/core/run";
import { textPart } from "@slotwork/core/template";

/** How a call to a tool ended. */
export type ToolEnd =
  Omit<EventOf<"call.finished">, "at"> | { type: "call.lost"; reason: string } | Omit<EventOf<"call.paused">, "at">;

export type ToolCall = Pick<InvokeWork, "tool" | "arguments" | "resume">;

export function textResult(text: string, isError = false): ToolEnd {
  return { type: "call.finished", parts: [textPart(text)], isError };
}

export function jsonResult(value: Json): ToolEnd {
  return { type: "call.finished", parts: [{ type: "json", value }], isError: false };
}

export function fileResult(file: FileRef): ToolEnd {
  return { type: "call.finished", parts: [{ type: "file", file }], isError: false };
}

/** The model gets the plain message. The cause is for people, since it can name a hidden address or value. */
export function failedResult(message: string, cause: string): ToolEnd {
  return { type: "call.finished", parts: [textPart(message)], isError: true, note: `${message} ${cause}` };
}

export function maxBytesOf({ tool }: ToolCall): number {
  return tool.options.maxBytes ?? LIMITS.textBytes;
}

/** A write has taken effect all the same, so neither a model nor a retry may simply send it again. */
export function unusableResult({ tool }: ToolCall, cause: string): ToolEnd {
  const reason = `The tool was called, but its result is refused. ${cause}`;
  return tool.repeatable ? textResult(reason, true) : { type: "call.lost", reason };
}

export function overLimit(bytes: number): string {
  return `It is over the limit of ${bytes.toLocaleString("en")} bytes.`;
}

export function tooLargeResult(call: ToolCall): ToolEnd {
  return unusableResult(call, overLimit(maxBytesOf(call)));
}
