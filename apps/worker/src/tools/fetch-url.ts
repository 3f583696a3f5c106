import { LIMITS, truncate } from "@slotwork/core/common";
import { addressSchema } from "@slotwork/core/connection";
import { readUpTo } from "@slotwork/server/http";
import { compile } from "html-to-text";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile } from "../services/outside-caller.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { maxBytesOf, textResult, tooLargeResult } from "./result.ts";

const DEFAULT_CHARACTERS = 50_000;
/** The parser's time grows with the square of the tags that are left open. */
const MOST_TAGS = 40_000;
const SKIPPED = [
  "script",
  "style",
  "nav",
  "footer",
  "aside",
  "form",
  "noscript",
  "svg",
  "img",
  "iframe",
  "template",
  "head",
];

const readableText = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    ...SKIPPED.map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: "a", options: { ignoreHref: true } },
    { selector: "tr", format: "block" },
    { selector: "td", format: "inlineSurround", options: { suffix: "\t" } },
    { selector: "th", format: "inlineSurround", options: { suffix: "\t" } },
  ],
});

export function isTextResponse(response: Response): boolean {
  return /^(text\/|$)|json|xml|javascript|x-www-form/.test(response.headers.get("content-type") ?? "");
}

export async function fileResult(outside: OutsideCaller, response: Response, call: ToolCall): Promise<ToolEnd> {
  const limit = call.tool.options.maxBytes ?? LIMITS.fileBytes;
  const { data, isWhole } = await readUpTo(response, limit);
  if (!isWhole) return tooLargeResult(call, limit);
  return {
    type: "call.finished",
    parts: [{ type: "file", file: await keepFile(outside, response.headers.get("content-type") ?? "", data) }],
    isError: false,
  };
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
  const { data } = await readUpTo(response, maxBytesOf(call));
  const source = new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]).decode(data);
  return textResult(
    truncate(
      contentType.includes("html") ? readableText(source.split("<", MOST_TAGS).join("<")) : source,
      Number(call.arguments.max_characters ?? DEFAULT_CHARACTERS),
    ),
  );
}
