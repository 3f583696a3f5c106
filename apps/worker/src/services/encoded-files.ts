import { MEGABYTE } from "@slotwork/core/common";
import { retryOnOutage } from "@slotwork/db/client";
import { fileSize, readFilePart } from "@slotwork/server/files";
import { takeTurn } from "@slotwork/server/sharing";
import { LRUCache } from "lru-cache";
import type { OutsideCaller } from "./outside-caller.ts";

/** A multiple of three, so that the parts' base64 can be joined. */
const PART_BYTES = 3 * 256 * 1024;

/** Files never change, so calls that share one read and encode it once. */
const encodedParts = new LRUCache<string, Buffer, () => Promise<Buffer>>({
  maxSize: 72 * MEGABYTE,
  sizeCalculation: (part) => part.length,
  ttl: 60_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: read }) => Buffer.from((await read()).toString("base64"), "latin1"),
});

export interface StoredFile {
  id: string;
  size: number;
}

export async function findFile({ services, config }: OutsideCaller, id: string): Promise<StoredFile> {
  return { id, size: await retryOnOutage(() => fileSize(services.db, config.teamId, id)) };
}

export async function* base64Parts(
  { services: { db }, config: { teamId } }: OutsideCaller,
  { id, size }: StoredFile,
): AsyncGenerator<Buffer> {
  for (let start = 0; start < size; start += PART_BYTES) {
    const context = (): Promise<Buffer> => retryOnOutage(() => readFilePart(db, teamId, id, start, PART_BYTES));
    await takeTurn(teamId);
    yield await encodedParts.forceFetch(`${teamId} ${id} ${start}`, { context });
  }
}

export async function base64Of(outside: OutsideCaller, id: string): Promise<string> {
  let text = "";
  for await (const part of base64Parts(outside, await findFile(outside, id))) text += part.toString("latin1");
  return text;
}
