import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { LIMITS } from "@slotwork/core/common";
import { Agent, buildConnector, fetch as undiciFetch } from "undici";
import { mayConnect, parseAllowedHosts } from "./addresses.ts";
import { isPlainPost, sendPlainPost } from "./plain-post.ts";

/** The one way out of the worker. It has the shape of `fetch`. */
export type Outbound = typeof fetch;

/** Above any file in base64, so that only a flood meets it. */
const LARGEST_RESPONSE = 3 * LIMITS.fileBytes;
const REFUSED = "SLOTWORK_HOST_REFUSED";

function refusal(host: string): Error {
  return Object.assign(
    new Error(`${host} is a private or local address. To allow it, add it to SLOTWORK_ALLOW_HOSTS.`),
    { code: REFUSED },
  );
}

/** Every new connection is judged by the address that it is about to use, so neither DNS nor a redirect gets round it. */
export function createOutbound(allowHosts: string): Outbound {
  const allowed = parseAllowedHosts(allowHosts);
  const guardedLookup =
    (port: string): LookupFunction =>
    (host, options, done) =>
      lookup(host, { ...options, all: true }, (error, addresses) => {
        const usable = addresses?.filter(({ address }) => mayConnect(allowed, host, address, port)) ?? [];
        const [first] = usable;
        if (!first) done(error ?? refusal(host), []);
        else done(null, options.all ? usable : first.address, first.family);
      });
  const dispatcher = new Agent({
    // Callers set their own time limits.
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize: LARGEST_RESPONSE,
    connect: (options, done) => {
      const { hostname, protocol } = options;
      const port = options.port || (protocol === "https:" ? "443" : "80");
      if (isIP(hostname) && !mayConnect(allowed, hostname, hostname, port)) done(refusal(hostname), null);
      else buildConnector({ lookup: guardedLookup(port) })(options, done);
    },
  });
  return (async (target: string | URL, init?: RequestInit) => {
    const url = new URL(target);
    return isPlainPost(url, init)
      ? sendPlainPost(dispatcher, url, init)
      : undiciFetch(url, { ...(init as object), dispatcher });
  }) as Outbound;
}

/** `fetch` and the SDKs each wrap the error that they met. The innermost says what happened. */
export function rootCause(error: unknown): Error & { code?: unknown } {
  if (!(error instanceof Error)) return new Error(typeof error === "string" ? error : JSON.stringify(error));
  const inner =
    error instanceof AggregateError
      ? error.errors[0]
      : (error.cause ?? (error as { data?: { cause?: unknown } }).data?.cause);
  return inner instanceof Error ? rootCause(inner) : error;
}

export function wasRefused(error: unknown): boolean {
  return rootCause(error).code === REFUSED;
}

/** Whether a request failed before any of it could have reached the other side. */
export function wasNeverSent(error: unknown): boolean {
  return (
    wasRefused(error) ||
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/.test(
      String(rootCause(error).code),
    )
  );
}
