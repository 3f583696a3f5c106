import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
// Node 20's own TextDecoder reads windows-1252 as ISO-8859-1, which loses the euro sign and curly quotes.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { LIMITS } from "@slotwork/core/common";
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

/** A byte order mark comes first, then the header, then what the document says of itself. */
function decode(data: Buffer, type: MIMEType | undefined, isWhole: boolean, isStrict: boolean): Body {
  const isHtml = HTML_TYPE.test(type?.essence ?? "");
  const declared = /^<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(data.toString("latin1", 0, 200))?.[1];
  const encoding = sniffEncoding(data, {
    xml: !isHtml,
    transportLayerEncodingLabel: type?.params.get("charset") ?? declared,
    defaultEncoding: isHtml && isWhole && !isUtf8(data) ? "windows-1252" : "UTF-8",
  });
  try {
    // A browser shows a page with a stray byte, and so does this.
    const text = new TextDecoder(encoding, { fatal: isStrict && !isHtml }).decode(data, { stream: !isWhole });
    return { type: "text", text, isHtml, cutAt: isWhole ? undefined : data.length };
  } catch {
    return {
      type: "refused",
      cause: `It is not valid text in ${encoding}. Its Content-Type must name its real charset.`,
    };
  }
}

function statedName({ headers }: Response): string | undefined {
  return /filename="?([^";/\\]+)/i.exec(headers.get("content-disposition") ?? "")?.[1];
}

/** Turns any tool's HTTP response into text or a file. An error's body is always text: it only explains the status. */
export async function readResponse(outside: OutsideCaller, response: Response, call: ToolCall): Promise<Body> {
  const { teamId } = outside.config;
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
