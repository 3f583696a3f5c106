import { LIMITS, megabytes } from "@slotwork/core/common";

export const REQUEST_TOO_LARGE = `A request may be at most ${megabytes(LIMITS.requestBytes)}.`;

/** Reads a request's or a response's body up to a size, and drops the rest unread. */
export async function readUpTo(
  { body }: { body: AsyncIterable<Uint8Array> | null },
  maxBytes: number,
): Promise<{ data: Buffer<ArrayBuffer>; isWhole: boolean }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) return { data: Buffer.concat(chunks, maxBytes), isWhole: false };
  }
  return { data: Buffer.concat(chunks), isWhole: true };
}
