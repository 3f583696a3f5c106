import { randomUUID } from "node:crypto";
import { megabytes } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import type { StoredFile } from "../services/encoded-files.ts";
import { base64Parts, findFile } from "../services/encoded-files.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { ModelError } from "./model-error.ts";
import type { Provider } from "./providers.ts";

const base64Length = ({ size }: StoredFile): number => 4 * Math.ceil(size / 3);

/**
 * The files of one request to a provider. The SDK gets a short stand-in for each one's base64, and the real bytes are
 * put in as the body is sent, a part at a time. No request then has a file in memory, or copies it into a JSON text.
 */
export class RequestFiles {
  private readonly prefix = randomUUID().replaceAll("-", "");
  private readonly files: StoredFile[] = [];

  constructor(
    private readonly outside: OutsideCaller,
    private readonly limits: Provider["limits"] = {},
  ) {}

  async standIn({ id, name, mediaType }: FileRef): Promise<string> {
    const file = await findFile(this.outside, id);
    const { imageBytes = Number.POSITIVE_INFINITY } = this.limits;
    if (mediaType.startsWith("image/") && base64Length(file) > imageBytes)
      throw new ModelError(
        `The image "${name}" is over ${megabytes(imageBytes * 0.75)} (${megabytes(imageBytes)} in base64), the provider's limit for one image.`,
        "Give it a smaller image, and start a new run.",
      );
    return `${this.prefix}${String(this.files.push(file) - 1).padStart(8, "0")}`;
  }

  /** The request, with its files in the place of their stand-ins. */
  withFiles(init: RequestInit): RequestInit {
    if (this.files.length === 0 || typeof init.body !== "string") return init;
    const pieces = init.body
      .split(new RegExp(`${this.prefix}(\\d{8})`))
      .map((piece, index) => (index % 2 === 0 ? Buffer.from(piece) : (this.files[Number(piece)] as StoredFile)));
    const length = pieces.reduce((sum, piece) => sum + ("size" in piece ? base64Length(piece) : piece.length), 0);
    const { requestBytes = Number.POSITIVE_INFINITY } = this.limits;
    if (length > requestBytes)
      throw new ModelError(
        `With its files in base64, the request is over ${megabytes(requestBytes)}, the provider's limit.`,
        "Give it fewer or smaller files, and start a new run.",
      );
    const headers = { ...Object.fromEntries(new Headers(init.headers)), "content-length": String(length) };
    return { ...init, headers, body: this.bytesOf(pieces), duplex: "half" } as RequestInit;
  }

  private async *bytesOf(pieces: (Buffer | StoredFile)[]): AsyncGenerator<Buffer> {
    for (const piece of pieces) yield* "size" in piece ? base64Parts(this.outside, piece) : [piece];
  }
}
