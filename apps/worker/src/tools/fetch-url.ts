import { LIMITS, truncate } from "@slotwork/core/common";
import { addressSchema } from "@slotwork/core/connection";
import { readUpTo } from "@slotwork/server/http";
import { inSandbox, TooCostly } from "@slotwork/server/sandbox";
import { Shares } from "@slotwork/server/sharing";
import { readInTurn, statedBytes } from "../outbound/large-replies.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile } from "../services/outside-caller.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { maxBytesOf, textResult, tooLargeResult } from "./result.ts";

const DEFAULT_CHARACTERS = 50_000;
/** The bytes of files that are being fetched. The rest wait in their sockets. */
const downloads = new Shares({ each: 2 * LIMITS.fileBytes, all: 6 * LIMITS.fileBytes });

export function isTextResponse(response: Response): boolean {
  return /^(text\/|$)|json|xml|javascript|x-www-form/.test(response.headers.get("content-type") ?? "");
}

export async function fileResult(outside: OutsideCaller, response: Response, call: ToolCall): Promise<ToolEnd> {
  const limit = call.tool.options.maxBytes ?? LIMITS.fileBytes;
  return downloads.use(outside.config.teamId, Math.min(statedBytes(response), limit), async () => {
    const { data, isWhole } = await readUpTo(response, limit);
    if (!isWhole) return tooLargeResult(call, limit);
    const file = await keepFile(outside, response.headers.get("content-type") ?? "", data);
    return { type: "call.finished", parts: [{ type: "file", file }], isError: false };
  });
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
  if (!isTextResponse(response)) return fileResult(outside, response, call);
  const contentType = response.headers.get("content-type") ?? "";
  const { data } = await readUpTo(readInTurn(outside.config.teamId, response), maxBytesOf(call));
  const source = new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]).decode(data);
  const maxCharacters = Number(call.arguments.max_characters ?? DEFAULT_CHARACTERS);
  if (!contentType.includes("html")) return textResult(truncate(source, maxCharacters));
  try {
    return textResult(await inSandbox(outside.config.teamId, "readableText", source, maxCharacters));
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return textResult(`The page's text could not be read within ${error.message}.`, true);
  }
}
