import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
// Node 20's own TextDecoder reads windows-1252 as ISO-8859-1, which loses the euro sign and curly quotes.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { LIMITS, truncate } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { mediaTypeOf } from "@slotwork/server/files";
import { readUpTo } from "@slotwork/server/http";
import { Shares } from "@slotwork/server/sharing";
import sniffEncoding from "html-encoding-sniffer";
import { readInTurn, statedBytes } from "../outbound/large-replies.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile } from "../services/outside-caller.ts";
import type { ToolCall } from "./result.ts";
import { maxBytesOf, overLimit } from "./result.ts";

export type Body =
  /** JSON is text too, exactly as it was sent. `cutAt` is the limit in bytes, if more followed. */
  | { type: "text"; text: string; isHtml: boolean; cutAt?: number }
  | { type: "file"; file: FileRef }
  | { type: "refused"; cause: string };

const TEXT_TYPE =
  /^text\/|^application\/(.+\+)?(json|xml|yaml)$|^application\/(x-)?(nd-?json|jsonl(ines)?|json-seq|amz-json-.+|yaml|toml|csv|(java|ecma)script|www-form-urlencoded|graphql|sql)$/;
const HTML_TYPE = /^(text\/html|application\/xhtml\+xml)$/;

/** The bytes of files that are being fetched. The rest wait in their sockets. */
const downloads = new Shares({ each: 2 * LIMITS.fileBytes, all: 6 * LIMITS.fileBytes });

function statedType({ headers }: Response): MIMEType | undefined {
  try {
    return new MIMEType(headers.get("content-type") ?? "");
  } catch {
    return undefined;
  }
}

/** UTF-16 with no byte order mark, or UTF-32, would pass as text with a NUL beside each letter. */
const WIDE_TEXT = /^\0{0,3}(?:[^\0]\0{1,3}){3}/;

/** A byte order mark comes first, then the header, then what the document says of itself. */
function decode(data: Buffer, type: MIMEType | undefined, isWhole: boolean, isStrict: boolean): Body {
  const isHtml = HTML_TYPE.test(type?.essence ?? "");
  const label =
    type?.params.get("charset") ?? /^<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(data.toString("latin1", 0, 200))?.[1];
  const encoding = sniffEncoding(data, {
    xml: !isHtml,
    // The web's standard takes ASCII to mean windows-1252, but bytes beyond ASCII under that name are mostly UTF-8.
    transportLayerEncodingLabel: /^(us-)?ascii$/i.test(label ?? "") && isUtf8(data) ? "UTF-8" : label,
    defaultEncoding: isHtml && isWhole && !isUtf8(data) ? "windows-1252" : "UTF-8",
  });
  const refused: Body = {
    type: "refused",
    cause: label
      ? `It cannot be read as text in its charset, ${truncate(label, 40)}.`
      : "It is not valid text in UTF-8, and its Content-Type names no other charset.",
  };
  try {
    // A browser shows a page with a stray byte, and so does this.
    const text = new TextDecoder(encoding, { fatal: isStrict && !isHtml }).decode(data, { stream: !isWhole });
    return isStrict && WIDE_TEXT.test(text)
      ? refused
      : { type: "text", text, isHtml, cutAt: isWhole ? undefined : data.length };
  } catch {
    return refused;
  }
}

/** Whether it is only some of the bytes, which no tool asks for. */
function isPartial({ status, headers }: Response): boolean {
  const [, first, last, size] = /^bytes (\d+)-(\d+)\/(.+)/.exec(headers.get("content-range") ?? "") ?? [];
  return status === 206 && first !== undefined && (first !== "0" || Number(last) + 1 !== Number(size));
}

function statedName({ headers }: Response): string | undefined {
  return /filename="?([^";/\\]+)/i.exec(headers.get("content-disposition") ?? "")?.[1];
}

/** Turns any tool's HTTP response into text or a file. An error's body is always text: it only explains the status. */
export async function readResponse(outside: OutsideCaller, response: Response, call: ToolCall): Promise<Body> {
  const { teamId } = outside.config;
  if (isPartial(response)) {
    await response.body?.cancel();
    return { type: "refused", cause: "It is only a part of the whole (206)." };
  }
  const type = statedType(response);
  if (!response.ok || (type && TEXT_TYPE.test(type.essence))) {
    const { data, isWhole } = await readUpTo(readInTurn(teamId, response), maxBytesOf(call));
    return decode(data, type, isWhole, response.ok);
  }
  const limit = call.tool.options.maxBytes ?? LIMITS.fileBytes;
  const store = async (data: Buffer): Promise<Body> => ({
    type: "file",
    file: await keepFile(outside, type?.essence ?? "", data, statedName(response)),
  });
  if (!type) {
    // With no type to go by, the bytes decide.
    const { data, isWhole } = await readUpTo(readInTurn(teamId, response), maxBytesOf(call));
    if (isWhole)
      return /^text\/|\/xml$/.test(await mediaTypeOf(data, "")) ? decode(data, type, true, true) : store(data);
    return decode(data, type, false, true);
  }
  return downloads.use(teamId, Math.min(statedBytes(response), limit), async (): Promise<Body> => {
    const { data, isWhole } = await readUpTo(response, limit);
    if (!isWhole) return { type: "refused", cause: overLimit(limit) };
    return data.length === 0 ? { type: "text", text: "", isHtml: false } : store(data);
  });
}
