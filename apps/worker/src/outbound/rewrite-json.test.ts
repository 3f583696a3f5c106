import { expect, test } from "vitest";
import { rewriteJson } from "./rewrite-json.ts";

test.each(["\n", "\r\n"])("each event is rewritten whole, wherever its bytes are cut (%j)", async (end) => {
  const events = `id: 1${end}data: {"a":${end}data: "é"}${end}${end}data: 2${end}${end}data: 3`;
  const bytes = Buffer.from(events);
  for (let size = 1; size <= bytes.length; size++) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
      bytes.subarray(index * size, (index + 1) * size),
    );
    const seen = [];
    const response = rewriteJson(
      new Response(ReadableStream.from(chunks)),
      (json) => seen.push(json.replace(/\s+/g, "")) && json,
    );
    expect([await response.text(), seen]).toEqual([events, ['data:{"a":data:"é"}', "data:2", "data:3"]]);
  }
});
