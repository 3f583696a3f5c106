import type { IncomingHttpHeaders } from "node:http";
import type { Json, JsonObject } from "@slotwork/core/common";
import { isJsonNumber, isObject, stringifyJson, valuesAt } from "@slotwork/core/common";
import { headerMarks } from "@slotwork/core/signature";
import type { Catalog } from "./catalog.ts";

export const HEADER_MISMATCH = -32020;

/** Text that a header cannot hold is wrapped as `=?base64?…?=`. */
function decoded(header: string): string | undefined {
  const wrapped = /^=\?base64\?(.*)\?=$/.exec(header)?.[1];
  if (wrapped === undefined) return header;
  const text = Buffer.from(wrapped, "base64").toString();
  return Buffer.from(text).toString("base64") === wrapped ? text : undefined;
}

function agrees(header: string | undefined, value: Json | undefined): boolean {
  if (value === undefined || value === null) return header === undefined;
  // A client cannot write a header for a number that it would round.
  if (header === undefined) return isJsonNumber(value) && !Number.isSafeInteger(value);
  const text = decoded(header);
  if (typeof value === "number") return /^-?\d+(\.\d+)?$/.test(text ?? "") && Number(text) === value;
  return text === (typeof value === "string" ? value : stringifyJson(value));
}

/** A rule can reshape a schema so that its marks no longer count. */
function marksOf(schema: JsonObject): ReturnType<typeof headerMarks> {
  try {
    return headerMarks(schema);
  } catch {
    return [];
  }
}

/** A proxy in front may have routed or allowed a call by its `Mcp-Param-` headers, so they must say what its arguments say. */
export function mismatchedHeader(
  { listing }: Catalog,
  headers: IncomingHttpHeaders,
  message: Json | undefined,
): string | undefined {
  if (!isObject(message) || message.method !== "tools/call" || !isObject(message.params)) return undefined;
  // Earlier revisions have no such headers.
  if (!(String(headers["mcp-protocol-version"] ?? "") >= "2026")) return undefined;
  const { name, arguments: given } = message.params;
  const schema = listing.find((tool) => tool.name === name)?.inputSchema as JsonObject | undefined;
  const wrong = marksOf(schema ?? {}).find(
    ({ header, keys }) => !agrees(headers[`mcp-param-${header.toLowerCase()}`]?.toString(), valuesAt(given, keys)[0]),
  );
  return wrong && `The header Mcp-Param-${wrong.header} and the argument ${wrong.keys.join(".")} disagree.`;
}
