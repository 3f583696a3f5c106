import { truncate } from "@slotwork/core/common";
import { addressSchema } from "@slotwork/core/connection";
import { textPart } from "@slotwork/core/template";
import type { PageText } from "@slotwork/server/sandbox";
import { inSandbox, TooCostly } from "@slotwork/server/sandbox";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readResponse } from "./read-response.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { fileResult, textResult, unusableResult } from "./result.ts";

const DEFAULT_CHARACTERS = 50_000;

/** Whoever gets a part of a page is told so: a model in the text, and people in the trace. */
function pageResult({ text, cutAt }: PageText, maxCharacters: number): ToolEnd {
  const isLong = text.length > maxCharacters;
  const limit = isLong ? `${maxCharacters.toLocaleString("en")} characters` : cutAt;
  if (!limit) return textResult(text);
  const warning = `The page goes on. It was cut at ${limit}.`;
  const notice = `\n\n[${warning}]`;
  // The notice counts towards the limit. Under a small one, there is room only for an ellipsis.
  const room = maxCharacters - notice.length;
  const told = room > notice.length ? truncate(text, room) + notice : truncate(`${text}…`, maxCharacters);
  return { type: "call.finished", parts: [textPart(told)], isError: false, warning };
}

export async function fetchUrl(outside: OutsideCaller, call: ToolCall): Promise<ToolEnd> {
  const url = addressSchema.safeParse(call.arguments.url).data;
  if (!url) return textResult("The address must start with http:// or https://, and hold no credentials.", true);
  const response = await outside.services.outbound(url, {
    signal: outside.signal,
    headers: { "user-agent": "Slotwork", accept: "text/html, text/*;q=0.9, */*;q=0.5" },
  });
  if (!response.ok) {
    await response.body?.cancel();
    return textResult(`The page answered ${response.status}.`, true);
  }
  const body = await readResponse(outside, response, call);
  if (body.type === "file") return fileResult(body.file);
  if (body.type === "refused") return unusableResult(call, body.cause);
  const { max_characters: wanted = DEFAULT_CHARACTERS } = call.arguments;
  const maxCharacters = typeof wanted === "number" ? wanted : Number.POSITIVE_INFINITY;
  const cutAt = body.cutAt === undefined ? undefined : `${body.cutAt.toLocaleString("en")} bytes`;
  try {
    const page = body.isHtml
      ? await inSandbox(outside.config.teamId, "readableText", body.text, response.url)
      : { text: body.text };
    return pageResult({ text: page.text, cutAt: page.cutAt ?? cutAt }, maxCharacters);
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return textResult(`The page's text could not be read within ${error.message}.`, true);
  }
}
