import type { JsonObject } from "@slotwork/core/common";
import { stringifyJson } from "@slotwork/core/common";
import { printTypedText } from "@slotwork/core/parameter";
import { READ_METHODS } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { throwIfRateLimited } from "../outbound/rate-limited.ts";
import { redact } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readResponse } from "./read-response.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { fileResult, textResult, tooLargeResult, unusableResult } from "./result.ts";

const MOST_REDIRECTS = 5;

function isBelow(base: URL, url: URL): boolean {
  return (
    url.origin === base.origin &&
    `${url.pathname}/`.startsWith(base.pathname.replace(/\/*$/, "/")) &&
    !/(\.|%2e){2}(%2f|%5c)|(%2f|%5c)(\.|%2e){2}/i.test(url.pathname)
  );
}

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
  const { db, outbound } = outside.services;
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
  const send = (to: URL): Promise<Response> =>
    outbound(to, {
      method: String(method),
      headers: Object.fromEntries(headers),
      body: payload,
      redirect: "manual",
      signal: outside.signal,
    }).then(throwIfRateLimited);

  let response = await send(url);
  for (let hops = 0; response.status >= 300 && response.status < 400 && response.headers.has("location"); hops++) {
    await response.body?.cancel();
    const next = new URL(response.headers.get("location") ?? "", response.url);
    if (!isRead)
      return textResult(
        `The API answered ${response.status}, a redirect. A write is not sent on.`,
        response.status !== 303,
      );
    if (hops === MOST_REDIRECTS || !isBelow(new URL(connection.url ?? ""), next))
      return textResult("The API redirected in a loop or away from its own address, which is not followed.", true);
    response = await send(next);
  }
  const read = await readResponse(outside, response, call);
  if (read.type === "file") return fileResult(read.file);
  if (read.type === "refused") return unusableResult(call, read.cause);
  if (read.cutAt !== undefined) return tooLargeResult(call);
  const text = redact(read.text, secret);
  return response.ok ? textResult(text) : textResult(`The API answered ${response.status}. ${text}`.trim(), true);
}
