import { randomUUID } from "node:crypto";
import { MEGABYTE } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { retryOnOutage } from "@slotwork/db/client";
import { fileSize, readFilePart } from "@slotwork/server/files";
import { takeTurn } from "@slotwork/server/sharing";
import { LRUCache } from "lru-cache";
import type { OutsideCaller } from "../services/outside-caller.ts";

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

interface StoredFile {
  id: string;
  size: number;
}

/**
 * The files of one request to a provider. The SDK gets a short stand-in for each one's base64, and the real bytes are
 * put in as the body is sent, a part at a time. No request then has a file in memory, or copies it into a JSON text.
 */
export class RequestFiles {
  private readonly prefix = randomUUID().replaceAll("-", "");
  private readonly files: StoredFile[] = [];

  constructor(private readonly outside: OutsideCaller) {}

  async standIn({ id }: FileRef): Promise<string> {
    const { services, config } = this.outside;
    const size = await retryOnOutage(() => fileSize(services.db, config.teamId, id));
    return `${this.prefix}${String(this.files.push({ id, size }) - 1).padStart(8, "0")}`;
  }

  /** The request, with its files in the place of their stand-ins. */
  withFiles(init: RequestInit): RequestInit {
    if (this.files.length === 0 || typeof init.body !== "string") return init;
    const pieces = init.body
      .split(new RegExp(`${this.prefix}(\\d{8})`))
      .map((piece, index) => (index % 2 === 0 ? Buffer.from(piece) : (this.files[Number(piece)] as StoredFile)));
    const length = pieces.reduce(
      (sum, piece) => sum + ("size" in piece ? 4 * Math.ceil(piece.size / 3) : piece.length),
      0,
    );
    const headers = { ...Object.fromEntries(new Headers(init.headers)), "content-length": String(length) };
    return { ...init, headers, body: this.bytesOf(pieces), duplex: "half" } as RequestInit;
  }

  private async *bytesOf(pieces: (Buffer | StoredFile)[]): AsyncGenerator<Buffer> {
    const { db } = this.outside.services;
    const { teamId } = this.outside.config;
    for (const piece of pieces) {
      if (!("size" in piece)) yield piece;
      else
        for (let start = 0; start < piece.size; start += PART_BYTES) {
          const context = (): Promise<Buffer> =>
            retryOnOutage(() => readFilePart(db, teamId, piece.id, start, PART_BYTES));
          await takeTurn(teamId);
          yield await encodedParts.forceFetch(`${teamId} ${piece.id} ${start}`, { context });
        }
    }
  }
}
