import { APICallError, TypeValidationError } from "@ai-sdk/provider";
import type { Json } from "@slotwork/core/common";
import { isObject, own, truncate, tryParseJson } from "@slotwork/core/common";
import { isWebPage } from "../outbound/describe-error.ts";

/** What a provider said when it refused a request, whether as a response or inside a stream. */
export interface ProviderFault {
  /** Missing for an error in a stream that names none. */
  status: number | undefined;
  cause: string;
  body: string;
  headers: Record<string, string>;
}

/** An error that came as an event of a stream. */
export class StreamError extends Error {
  constructor(readonly event: Json) {
    super("The provider sent an error.");
  }
}

const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  context_length_exceeded: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  rate_limit_error: 429,
  overloaded_error: 529,
};

/** The cause, wherever this server puts it. A gateway's own message comes first, and then that of the provider behind it. */
function causesIn(body: Json | undefined, depth = 0): string[] {
  if (depth > 8) return [];
  const within = (inner: Json | undefined): string[] => causesIn(inner, depth + 1);
  if (Array.isArray(body)) return body.slice(0, 3).flatMap(within);
  if (typeof body === "string") {
    const nested = within(/^\s*[[{]/.test(body) ? tryParseJson(body) : undefined);
    return nested.length > 0 ? nested : [body.trim()].filter(Boolean);
  }
  if (!isObject(body)) return [];
  // Beside a message, a text under `error` is only the name of the status.
  const candidates = isObject(body.error) ? [body.error] : [body.message, body.detail, body.msg, body.error];
  const said = candidates.map(within).find((causes) => causes.length > 0) ?? [];
  return [...said, ...within(isObject(body.metadata) ? body.metadata.raw : undefined)];
}

function statusIn(body: Json | undefined): number | undefined {
  const [first] = [body].flat();
  const error = isObject(first) && isObject(first.error) ? first.error : first;
  if (!isObject(error)) return undefined;
  return [error.code, error.status, error.statusCode, error.status_code, error.type]
    .map((named) => own(STATUS_OF_TYPE, String(named)) ?? Number(named))
    .find((status) => status >= 400 && status < 600);
}

export function faultOfResponse(
  status: number | undefined,
  body: string,
  headers: Record<string, string> = {},
): ProviderFault {
  const parsed = tryParseJson(body);
  const causes = isWebPage(headers["content-type"]) ? ["a web page"] : causesIn(parsed ?? body);
  const cause = causes.filter((said) => causes.length === 1 || said !== "Provider returned error").join(": ");
  // The SDKs make up a 500 for an error that opens a stream.
  const isMadeUp = status === undefined || (status === 500 && /event-stream/.test(headers["content-type"] ?? ""));
  return {
    status: (isMadeUp && statusIn(parsed)) || status,
    cause: truncate(cause || "no reason given", 500).replace(/\.$/, ""),
    body,
    headers,
  };
}

export function faultOf(error: unknown): ProviderFault | undefined {
  if (APICallError.isInstance(error) && (error.statusCode ?? 0) >= 400)
    return faultOfResponse(error.statusCode, error.responseBody || error.message, error.responseHeaders);
  const event =
    error instanceof StreamError ? error.event : TypeValidationError.isInstance(error) ? error.value : error;
  if (event instanceof Error || !isObject(event) || !(event.error || typeof event.message === "string"))
    return undefined;
  return faultOfResponse(undefined, JSON.stringify(event));
}
