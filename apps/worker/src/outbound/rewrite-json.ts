// The SDKs call JSON.parse and JSON.stringify themselves, so long numbers are wrapped and unwrapped in the text around them.

import { decodeText } from "@slotwork/core/common";
import { readUpTo } from "@slotwork/server/http";
import { withChunks } from "./light-response.ts";

type Rewrite = (json: string) => string;

const END_OF_EVENT = /(?<=\n\r?\n|\r\r)/;

/** Holds back the start of an event until its end has come. */
async function* rewriteEvents(chunks: AsyncIterable<Uint8Array>, rewrite: Rewrite): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const rewriteData = (event: string): string => {
    const start = Math.max(0, event.search(/^data:/m));
    return event.slice(0, start) + rewrite(event.slice(start));
  };
  let [held, tail] = ["", ""];
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const seen = tail + text;
    held += text;
    tail = seen.slice(-2);
    if (!/\n\r?\n|\r\r/.test(seen)) continue;
    const events = held.split(END_OF_EVENT);
    held = /(\n\r?\n|\r\r)$/.test(seen.slice(-3)) ? "" : (events.pop() ?? "");
    yield Buffer.from(events.map(rewriteData).join(""));
  }
  if (held) yield Buffer.from(rewriteData(held));
}

async function* rewriteWhole(body: AsyncIterable<Uint8Array>, rewrite: Rewrite): AsyncGenerator<Uint8Array> {
  yield Buffer.from(rewrite(decodeText((await readUpTo({ body }, Infinity)).data)));
}

/** The same response, with its JSON rewritten: all of it, or each of its server-sent events. */
export function rewriteJson(response: Response, rewrite: Rewrite): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.delete("content-length");
  const change = /^application\/json/i.test(headers.get("content-type") ?? "") ? rewriteWhole : rewriteEvents;
  return withChunks(response, (chunks) => change(chunks, rewrite), headers);
}
