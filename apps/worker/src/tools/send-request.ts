import { READ_METHODS } from "@slotwork/core/signature";
import type { ConnectionConfig } from "@slotwork/server/config";
import { withBearer } from "../oauth/grants.ts";
import { throwIfRateLimited } from "../outbound/rate-limited.ts";
import { redact } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { callingOf } from "../services/outside-caller.ts";
import { readResponse } from "./read-response.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { fileResult, textResult, tooLargeResult, unusableResult } from "./result.ts";

const MOST_REDIRECTS = 5;

export function isBelow(base: URL, url: URL): boolean {
  return (
    url.origin === base.origin &&
    `${url.pathname}/`.startsWith(base.pathname.replace(/\/*$/, "/")) &&
    !/(\.|%2e){2}(%2f|%5c)|(%2f|%5c)(\.|%2e){2}/i.test(url.pathname)
  );
}

export interface HttpRequest {
  url: URL;
  headers: Headers;
  /** The query's parameters that a redirect must take along, as it does the headers. */
  keyNames?: string[];
  body?: string | Uint8Array<ArrayBuffer>;
}

/** Sends a request to a connection's API, and gives the result. `requestWith` gets the token of the caller's grant, if it has one. */
export async function sendRequest(
  outside: OutsideCaller,
  connection: ConnectionConfig,
  call: ToolCall,
  method: string,
  requestWith: (token: string | undefined) => HttpRequest | Promise<HttpRequest>,
): Promise<ToolEnd> {
  const { outbound, grants } = outside.services;
  const calling = callingOf(outside, connection);
  const send = (redirectedTo?: URL): Promise<Response> =>
    grants
      .send(calling, async (token) => {
        const { url, headers, body, keyNames = [] } = await requestWith(token);
        for (const name of keyNames) redirectedTo?.searchParams.set(name, url.searchParams.get(name) ?? "");
        const init = { method, headers: withBearer(headers, token), body, signal: outside.signal };
        return outbound(redirectedTo ?? url, { ...init, redirect: "manual" });
      })
      .then(throwIfRateLimited);

  let response = await send();
  for (let hops = 0; response.status >= 300 && response.status < 400 && response.headers.has("location"); hops++) {
    await response.body?.cancel();
    const next = new URL(response.headers.get("location") ?? "", response.url);
    if (!READ_METHODS.includes(method))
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
  const text = redact(read.text, grants.secretOf(calling));
  return response.ok ? textResult(text) : textResult(`The API answered ${response.status}. ${text}`.trim(), true);
}
