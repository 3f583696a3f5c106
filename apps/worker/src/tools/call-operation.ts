import { isSlotworkError, nestsTooDeep, SlotworkError, tryParseJson } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import type { ApiRequest, RequestPlan } from "@slotwork/core/openapi";
import { buildRequest } from "@slotwork/core/openapi";
import type { InlineFile } from "@slotwork/core/parameter";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { bearerToken } from "@slotwork/server/http";
import { redactValue } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { callingOf } from "../services/outside-caller.ts";
import { addressBelow } from "./http-request.ts";
import type { ToolCall, ToolEnd } from "./result.ts";
import { textResult } from "./result.ts";
import type { HttpRequest } from "./send-request.ts";
import { sendRequest } from "./send-request.ts";

const bytesOf = ({ data }: InlineFile): Uint8Array<ArrayBuffer> => Buffer.from(data, "base64");

/** A multipart body is written here and not by `fetch`, whose own `FormData` is another class than the global one. */
async function encoded(body: ApiRequest["body"], headers: Headers): Promise<HttpRequest["body"]> {
  if (!body || "text" in body) return body?.text;
  if ("file" in body) return bytesOf(body.file);
  const form = new FormData();
  for (const part of body.parts)
    if ("file" in part)
      form.append(part.name, new Blob([bytesOf(part.file)], { type: part.file.mediaType }), part.file.name);
    else form.append(part.name, part.text);
  const written = new Response(form);
  headers.set("content-type", written.headers.get("content-type") ?? "");
  return new Uint8Array(await written.arrayBuffer());
}

function addressOf(base: string, { path, query }: ApiRequest): URL {
  const url = addressBelow(base, path);
  if (!url) throw new SlotworkError("invalid", "The path must stay below the API's own address.");
  // The parameters of the connection's own address hold against any argument.
  const pairs = query
    .split("&")
    .filter((pair) => !url.searchParams.has([...new URLSearchParams(pair).keys()][0] ?? ""));
  url.search = [...pairs, url.search.slice(1)].filter(Boolean).join("&");
  return url;
}

async function requestOf(base: string, request: ApiRequest, secret: ConnectionSecret): Promise<HttpRequest> {
  const headers = new Headers(request.headers);
  for (const [name, value] of Object.entries(secret.headers ?? {})) headers.set(name, value);
  return {
    url: addressOf(base, request),
    keyNames: request.keyNames,
    headers,
    body: await encoded(request.body, headers),
  };
}

/** A JSON body is also the result's value, whose fields a chip or an MCP client can take. */
function withValue(end: ToolEnd, secret: () => ConnectionSecret): ToolEnd {
  const [part] = end.type === "call.finished" && !end.isError ? end.parts : [];
  const value = part?.type === "text" && /^\s*[{[]/.test(part.text) ? tryParseJson(part.text) : undefined;
  return value === undefined || nestsTooDeep(value)
    ? end
    : ({ ...end, parts: [{ ...part, value: redactValue(value, secret()) }] } as ToolEnd);
}

/** Calls one operation of an OpenAPI connection. */
export async function callOperation(
  outside: OutsideCaller,
  connection: ConnectionConfig,
  call: ToolCall,
): Promise<ToolEnd> {
  const { config, services } = outside;
  const plan = config.definitions.get(call.tool.toolId)?.request as unknown as RequestPlan | undefined;
  if (!plan) throw new SlotworkError("not_found", "Its document no longer has the operation.");
  const secret = secretOf(services.db, config.teamId, connection);
  const fixedToken = bearerToken(new Headers(secret.headers).get("authorization"));
  const build = (token = fixedToken): ApiRequest =>
    buildRequest(plan, call.arguments, { credentials: secret.credentials, token });
  try {
    addressOf(connection.url ?? "", build());
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return textResult(error.message, true);
  }
  return withValue(
    await sendRequest(outside, connection, call, plan.method, (token) =>
      requestOf(connection.url ?? "", build(token), secret),
    ),
    () => services.grants.secretOf(callingOf(outside, connection)),
  );
}
