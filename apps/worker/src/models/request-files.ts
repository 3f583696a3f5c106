import { randomUUID } from "node:crypto";
import type { FileRef } from "@slotwork/core/parameter";
import type { StoredFile } from "../services/encoded-files.ts";
import { base64Parts, findFile } from "../services/encoded-files.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";

/**
 * The files of one request to a provider. The SDK gets a short stand-in for each one's base64, and the real bytes are
 * put in as the body is sent, a part at a time. No request then has a file in memory, or copies it into a JSON text.
 */
export class RequestFiles {
  private readonly prefix = randomUUID().replaceAll("-", "");
  private readonly files: StoredFile[] = [];

  constructor(private readonly outside: OutsideCaller) {}

  async standIn({ id }: FileRef): Promise<string> {
    const file = await findFile(this.outside, id);
    return `${this.prefix}${String(this.files.push(file) - 1).padStart(8, "0")}`;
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
    for (const piece of pieces) yield* "size" in piece ? base64Parts(this.outside, piece) : [piece];
  }
}
