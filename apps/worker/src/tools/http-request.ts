import type { JsonObject } from "@slotwork/core/common";
import { stringifyJson } from "@slotwork/core/common";
import { printTypedText } from "@slotwork/core/parameter";
import { READ_METHODS } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import type { OutsideCaller } from "../services/outside-caller.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { textResult } from "./result.ts";
import { isBelow, sendRequest } from "./send-request.ts";

/** The address of a path below a connection's own, or nothing if the path leads out of it. */
export function addressBelow(baseUrl: string, requestPath: string, search: JsonObject = {}): URL | undefined {
  const base = new URL(baseUrl);
  if (/^([a-z][\w+.-]*:)?[/\\]{2}/i.test(requestPath.trim())) return undefined;
  // The parser would drop tabs, line breaks and a last space.
  const escaped = requestPath.replace(/\s/g, encodeURIComponent);
  const url = new URL(`${base.origin}${base.pathname.replace(/\/+$/, "")}/${escaped.replace(/^\//, "")}`);
  for (const [name, value] of Object.entries(search))
    if (!base.searchParams.has(name))
      for (const item of [value].flat()) url.searchParams.append(name, printTypedText({ type: "text" }, item));
  for (const [name, value] of base.searchParams) url.searchParams.append(name, value);
  return isBelow(base, url) ? url : undefined;
}

/** Why a request cannot go out as it was given. */
function requestProblem({
  method = "GET",
  path: requestPath = "",
  query = {},
  body = null,
}: JsonObject): string | undefined {
  // Otherwise the path would be a way round a rule on `query`.
  if (/[?#]/.test(String(requestPath))) return "The path may hold no ? and no #. Give the parameters as the query.";
  if (READ_METHODS.includes(String(method)) && !["null", '""', "{}"].includes(JSON.stringify(body)))
    return `A ${method} request has no body. Choose another method, or leave the body out.`;
  const texts = {
    path: requestPath,
    query: Object.entries(query ?? {})
      .flat(2)
      .join(" "),
    body: typeof body === "string" ? body : "",
  };
  const [broken] = Object.entries(texts).find(([, text]) => /\p{Cs}/u.test(String(text))) ?? [];
  return broken && `The ${broken} holds half of a Unicode character (a lone surrogate), which cannot be sent.`;
}

export async function httpRequest(
  outside: OutsideCaller,
  connection: ConnectionConfig,
  call: ToolCall,
): Promise<ToolEnd> {
  const { db } = outside.services;
  const { method = "GET", path: requestPath, query: search, body } = call.arguments;
  const problem = requestProblem(call.arguments);
  if (problem) return textResult(problem, true);
  const url = addressBelow(connection.url ?? "", String(requestPath), search as JsonObject | undefined);
  if (!url) return textResult("The path must stay below the API's own address.", true);
  const secret = secretOf(db, outside.config.teamId, connection);
  const isRead = READ_METHODS.includes(String(method));
  const headers = new Headers(secret.headers);
  const payload = isRead || body === undefined ? undefined : typeof body === "string" ? body : stringifyJson(body);
  if (payload !== undefined && typeof body !== "string" && !headers.has("content-type"))
    headers.set("content-type", "application/json");
  return sendRequest(outside, connection, call, String(method), () => ({ url, headers, body: payload }));
}
