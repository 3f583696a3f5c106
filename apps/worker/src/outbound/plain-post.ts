// Most calls to models and tools are a POST of text that follows no redirect. For those, `fetch` costs four times what
// the request does. This sends them as it would, and fails as it would, since the SDKs and `rootCause` read its errors.

import type { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream";
import { constants, createBrotliDecompress, createUnzip } from "node:zlib";
import { own } from "@slotwork/core/common";
import type { Dispatcher } from "undici";
import { badPortsSet } from "undici/lib/web/fetch/constants.js";
import { lightResponse } from "./light-response.ts";

const DEFAULT_HEADERS = {
  accept: "*/*",
  "accept-encoding": "gzip",
  "content-type": "text/plain;charset=UTF-8",
  "user-agent": "undici",
};
/** An empty body, or one that lacks its trailer, is no error. */
const gunzip = (): Transform => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
const DECODERS: Record<string, () => Transform> = {
  gzip: gunzip,
  "x-gzip": gunzip,
  deflate: gunzip,
  br: () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH }),
};
const MOST_CODINGS = 2;
const REDIRECTS = [301, 302, 303, 307, 308];

type PlainPost = RequestInit & { body: string };

export function isPlainPost({ protocol, port, username, password }: URL, init?: RequestInit): init is PlainPost {
  return (
    init?.method === "POST" &&
    typeof init.body === "string" &&
    (init.redirect === "manual" || init.redirect === "error") &&
    // `fetch` is left to refuse the others.
    /^https?:$/.test(protocol) &&
    !(username || password || badPortsSet.has(port))
  );
}

export async function sendPlainPost(dispatcher: Dispatcher, url: URL, init: PlainPost): Promise<Response> {
  const { signal, body, redirect } = init;
  const failure = (message: string, cause: unknown): unknown =>
    signal?.aborted ? signal.reason : new TypeError(message, { cause });
  const { host: _host, ...given } = Object.fromEntries(new Headers(init.headers));
  const request = { origin: url.origin, path: url.pathname + url.search, method: "POST", body, signal };
  const reply = await dispatcher
    .request({ ...request, headers: { ...DEFAULT_HEADERS, ...given } })
    .catch((cause: unknown) => Promise.reject(failure("fetch failed", cause)));
  const cancel = (): void => void reply.body.destroy();
  // Whoever reads the body gets its error. One that nobody reads must not end the process.
  reply.body.on("error", () => {});
  if (redirect === "error" && REDIRECTS.includes(reply.statusCode)) {
    cancel();
    throw failure("fetch failed", new Error("unexpected redirect"));
  }
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(reply.headers))
    for (const value of [values].flat()) headers.append(name, value);
  const codings = (headers.get("content-encoding") ?? "").toLowerCase().split(/\s*,\s*/, MOST_CODINGS);
  const decoders = codings.toReversed().flatMap((coding) => own(DECODERS, coding) ?? []);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* decoders.reduce<Readable>((coded, decoder) => pipeline(coded, decoder(), () => {}), reply.body);
    } catch (cause) {
      throw failure("terminated", cause);
    }
  }
  const head = { status: reply.statusCode, statusText: reply.statusText, headers, url: url.href };
  return lightResponse(head, { chunks: chunks(), cancel });
}
