import { Readable } from "node:stream";
import { attachment } from "./http";

/** A download that is made only as fast as it is taken. If making it fails, the download breaks off. */
export function csvResponse(name: string, lines: AsyncIterable<string> | Iterable<string>): Response {
  const body = Readable.toWeb(Readable.from(lines, { objectMode: false })) as ReadableStream;
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": attachment(`${name}.csv`),
      "cache-control": "no-store",
    },
  });
}

export function parametersOf({ url }: Request): Record<string, string> {
  return Object.fromEntries(new URL(url).searchParams);
}
