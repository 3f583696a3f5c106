import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { Json, JsonObject } from "@slotwork/core/common";
import { filterKeys, isObject, stringifyJson, tryParseJson, withoutUndefined } from "@slotwork/core/common";
import type { Part } from "@slotwork/core/template";
import { joinOutputs, textOf, textPart } from "@slotwork/core/template";
import equal from "fast-deep-equal";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile, readFileOf } from "../services/outside-caller.ts";
import type { ToolEnd } from "./result.ts";

async function partOfBlock(outside: OutsideCaller, block: ContentBlock): Promise<Part> {
  const file = async (mediaType: string | undefined, data: string): Promise<Part> => ({
    type: "file",
    file: await keepFile(outside, mediaType ?? "", Buffer.from(data, "base64")),
  });
  switch (block.type) {
    case "text":
      return textPart(block.text);
    case "image":
    case "audio":
      return file(block.mimeType, block.data);
    case "resource_link":
      return textPart(`${block.name}: ${block.uri}`);
    case "resource":
      return "text" in block.resource
        ? textPart(block.resource.text)
        : file(block.resource.mimeType, block.resource.blob);
  }
}

/** The tool's own part of a result's `_meta`. The protocol's keys describe one hop, and are not for the next. */
function metaOf({ _meta = {} }: CallToolResult): JsonObject | undefined {
  const meta = filterKeys(_meta as JsonObject, (key) => !key.startsWith("io.modelcontextprotocol/"));
  return Object.keys(meta).length > 0 ? meta : undefined;
}

/** An upstream's result as it goes on to a client. */
export function relayedResult(result: CallToolResult): CallToolResult {
  const { content = [], structuredContent, isError } = result;
  // The SDK would add this text itself, with no regard for long numbers.
  const needsText =
    structuredContent !== undefined && !isObject(structuredContent) && !content.some(({ type }) => type === "text");
  const added = needsText ? mcpText(stringifyJson(structuredContent)).content : [];
  return withoutUndefined({ content: [...content, ...added], structuredContent, isError, _meta: metaOf(result) });
}

/** An MCP result as a run keeps it. Structured content takes the place of the text that only repeats it. */
export async function partsOfMcpResult(outside: OutsideCaller, result: CallToolResult): Promise<ToolEnd> {
  const { content = [], structuredContent, isError = false } = result;
  const meta = metaOf(result);
  const value = structuredContent as Json | undefined;
  const blocks = content.filter(
    (block) => value === undefined || block.type !== "text" || !equal(tryParseJson(block.text), value),
  );
  const parts = await Promise.all(blocks.map((block) => partOfBlock(outside, block)));
  const repeatsText = isObject(value) && Object.values(value).length === 1 && Object.values(value)[0] === textOf(parts);
  const structured: Part[] = value === undefined || repeatsText ? [] : [{ type: "json", value }];
  const joined = joinOutputs([...parts, ...structured].map((part) => [part]));
  const holder = value === undefined ? undefined : joined.find(({ type }) => type === "text");
  return {
    type: "call.finished",
    parts: joined.map((part) => (part === holder && part.type === "text" ? { ...part, value } : part)),
    isError,
    meta: meta && { value: meta },
  };
}

async function blockOfPart(outside: OutsideCaller, part: Part): Promise<ContentBlock> {
  if (part.type !== "file") return { type: "text", text: textOf([part]) };
  const { mediaType: mimeType, name } = part.file;
  const data = (await readFileOf(outside, part.file)).toString("base64");
  const [kind] = mimeType.split("/");
  return kind === "image" || kind === "audio"
    ? { type: kind, mimeType, data }
    : { type: "resource", resource: { uri: `slotwork:///${encodeURIComponent(name)}`, mimeType, blob: data } };
}

export async function mcpResultOfParts(
  outside: OutsideCaller,
  parts: readonly Part[],
  isError = false,
): Promise<CallToolResult> {
  const [only, more] = parts;
  const value = only && only.type !== "file" && (only.type === "text" || !more) ? only.value : undefined;
  const structured = isObject(value) ? { structuredContent: value } : {};
  return { content: await Promise.all(parts.map((part) => blockOfPart(outside, part))), isError, ...structured };
}

export function mcpText(text: string, isError = false): CallToolResult {
  return { content: [{ type: "text", text }], isError };
}
