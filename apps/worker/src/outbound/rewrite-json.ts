// The SDKs call JSON.parse and JSON.stringify themselves, so long numbers are wrapped and unwrapped in the text around them.

import { decodeText } from "@slotwork/core/common";

type Rewrite = (json: string) => string;

const END_OF_EVENT = /(?<=\n\r?\n|\r\r)/;

/** Holds back the start of an event until its end has come. */
function rewriteEvents(rewrite: Rewrite): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const rewriteData = (event: string): string => {
    const start = Math.max(0, event.search(/^data:/m));
    return event.slice(0, start) + rewrite(event.slice(start));
  };
  let [held, tail] = ["", ""];
  return new TransformStream({
    transform(chunk, body) {
      const text = decoder.decode(chunk, { stream: true });
      const seen = tail + text;
      held += text;
      tail = seen.slice(-2);
      if (!/\n\r?\n|\r\r/.test(seen)) return;
      const events = held.split(END_OF_EVENT);
      held = /(\n\r?\n|\r\r)$/.test(seen.slice(-3)) ? "" : (events.pop() ?? "");
      body.enqueue(Buffer.from(events.map(rewriteData).join("")));
    },
    flush: (body) => body.enqueue(Buffer.from(rewriteData(held))),
  });
}

/** The same response, with its JSON rewritten: all of it, or each of its server-sent events. */
export async function rewriteJson(response: Response, rewrite: Rewrite): Promise<Response> {
  if (!response.ok || !response.body) return response;
  const headers = new Headers(response.headers);
  headers.delete("content-length");
  const body = /^application\/json/i.test(headers.get("content-type") ?? "")
    ? rewrite(decodeText(new Uint8Array(await response.arrayBuffer())))
    : response.body.pipeThrough(rewriteEvents(rewrite));
  return new Response(body, { status: response.status, headers });
}
