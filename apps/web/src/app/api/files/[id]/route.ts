import { readFileAs } from "@slotwork/server/files";
import parseRange from "range-parser";
import { attachment } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

/** Anything else could be a live page, and is only ever downloaded. */
const SHOWN_INLINE = /^(image\/(png|jpeg|gif|webp|avif|bmp)|audio\/[\w.+-]+|video\/[\w.+-]+)$/;

export const GET = route("/api/files/[id]", async (request, { id = "" }, actor) => {
  const { mediaType, data } = await readFileAs(services().db, actor, id);
  const isInline = SHOWN_INLINE.test(mediaType);
  const headers = {
    "content-type": isInline ? mediaType : "application/octet-stream",
    "content-disposition": isInline ? "inline" : attachment(new URL(request.url).searchParams.get("name") ?? "file"),
    "content-security-policy": "sandbox; default-src 'none'",
    "cache-control": "private, max-age=300",
    "accept-ranges": "bytes",
  };
  // Players need ranges to seek.
  const ranges = parseRange(data.length, request.headers.get("range") ?? "");
  const range = Array.isArray(ranges) ? ranges[0] : undefined;
  if (!range) return new Response(new Uint8Array(data), { headers });
  return new Response(new Uint8Array(data.subarray(range.start, range.end + 1)), {
    status: 206,
    headers: { ...headers, "content-range": `bytes ${range.start}-${range.end}/${data.length}` },
  });
});
