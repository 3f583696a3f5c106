import type { JsonObject } from "@slotwork/core/common";
import { READ_METHODS } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { readUpTo } from "@slotwork/server/http";
import { readInTurn } from "../outbound/large-replies.ts";
import { throwIfRateLimited } from "../outbound/rate-limited.ts";
import { redact } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { fileResult, isTextResponse } from "./fetch-url.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { maxBytesOf, textResult, tooLargeResult } from "./result.ts";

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
  const url = new URL(`${base.origin}${base.pathname.replace(/\/+$/, "")}/${requestPath.replace(/^\//, "")}`);
  for (const [name, value] of [...Object.entries(search), ...base.searchParams])
    url.searchParams.set(name, String(value));
  return isBelow(base, url) ? url : undefined;
}

export async function httpRequest(
  outside: OutsideCaller,
  connection: ConnectionConfig,
  call: ToolCall,
): Promise<ToolEnd> {
  const { db, outbound } = outside.services;
  const { method = "GET", path: requestPath, query: search, body } = call.arguments;
  // Otherwise the path would be a way round a rule on `query`.
  if (/[?#]/.test(String(requestPath))) return textResult("The path may hold no ? and no #.", true);
  const url = addressBelow(connection.url ?? "", String(requestPath), search as JsonObject | undefined);
  if (!url) return textResult("The path must stay below the API's own address.", true);
  const secret = secretOf(db, outside.config.teamId, connection);
  const isRead = READ_METHODS.includes(String(method));
  const headers = new Headers(secret.headers);
  const payload = isRead || body === undefined ? undefined : typeof body === "string" ? body : JSON.stringify(body);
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
  if (response.ok && !isTextResponse(response)) return fileResult(outside, response, call);
  const { data, isWhole } = await readUpTo(readInTurn(outside.config.teamId, response), maxBytesOf(call));
  if (!isWhole) return tooLargeResult(call);
  const text = redact(data.toString("utf8"), secret);
  return response.ok ? textResult(text) : textResult(`The API answered ${response.status}. ${text}`.trim(), true);
}
