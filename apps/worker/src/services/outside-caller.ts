import type { FileRef } from "@slotwork/core/parameter";
import { retryOnOutage } from "@slotwork/db/client";
import type { TeamConfig } from "@slotwork/server/config";
import { fileUseIn, readStoredFile, storeFile } from "@slotwork/server/files";
import mime from "mime";
import type { Services } from "./services.ts";
import type { Throttle } from "./throttle.ts";

/** On whose behalf, and until when, a model or a tool is called. */
export interface OutsideCaller {
  services: Services;
  config: TeamConfig;
  /** The context in which the call is made. Its readers may open the files that come back. */
  context?: string;
  signal: AbortSignal;
  throttle: Throttle;
}

export class TimeLimitError extends Error {}

export async function withTimeLimit<T>(
  outside: OutsideCaller,
  seconds: number,
  call: (timed: OutsideCaller) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, seconds * 1000);
  outside.signal.throwIfAborted();
  outside.signal.addEventListener("abort", abort);
  try {
    return await call({ ...outside, signal: limit.signal });
  } catch (error) {
    throw limit.signal.aborted && !outside.signal.aborted
      ? new TimeLimitError(`No answer came within ${seconds} seconds.`)
      : error;
  } finally {
    clearTimeout(timer);
    outside.signal.removeEventListener("abort", abort);
  }
}

export async function readFileOf({ services, config }: OutsideCaller, file: FileRef): Promise<Buffer> {
  return (await retryOnOutage(() => readStoredFile(services.db, config.teamId, file.id))).data;
}

/** Stores a file. One that came with no name is named after what its content shows it to be. */
export async function keepFile(
  { services, config, context }: OutsideCaller,
  claimedType: string,
  data: Uint8Array,
  name?: string,
): Promise<FileRef> {
  const file = await retryOnOutage(() =>
    storeFile(services.db, config.teamId, name ?? "file", claimedType, data, fileUseIn(context)),
  );
  if (name) return file;
  const [kind] = file.mediaType.split("/");
  const extension = file.mediaType === "audio/mpeg" ? "mp3" : (mime.getExtension(file.mediaType) ?? "bin");
  return { ...file, name: `${kind === "application" ? "file" : kind}.${extension}` };
}
