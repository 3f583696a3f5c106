import type { Progress } from "@modelcontextprotocol/client";
import type { FileRef } from "@slotwork/core/parameter";
import type { Caller } from "@slotwork/core/visibility";
import { retryOnOutage } from "@slotwork/db/client";
import type { ConnectionConfig, TeamConfig } from "@slotwork/server/config";
import { fileUseIn, readStoredFile, storeFile } from "@slotwork/server/files";
import mime from "mime";
import type { Calling } from "../oauth/grants.ts";
import type { Services } from "./services.ts";
import type { Throttle } from "./throttle.ts";

/** On whose behalf, and until when, a model or a tool is called. */
export interface OutsideCaller {
  services: Services;
  config: TeamConfig;
  /** The context in which the call is made. Its readers may open the files that come back. */
  context?: string;
  /** The person whose grants are used. */
  caller: Caller;
  signal: AbortSignal;
  throttle: Throttle;
  /** Hears of a tool's progress. */
  onProgress?: (progress: Progress) => void;
}

export function callingOf({ config, caller }: OutsideCaller, connection: ConnectionConfig): Calling {
  return { teamId: config.teamId, connection, userId: caller.id };
}

export class TimeLimitError extends Error {}

/** Each report of progress starts the time anew, up to `mostSeconds` in all. */
export async function withTimeLimit<T>(
  outside: OutsideCaller,
  seconds: number,
  call: (timed: OutsideCaller) => Promise<T>,
  mostSeconds = seconds,
): Promise<T> {
  const began = Date.now();
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, seconds * 1000);
  const onProgress = (progress: Progress): void => {
    if (Date.now() - began + seconds * 1000 <= mostSeconds * 1000) timer.refresh();
    outside.onProgress?.(progress);
  };
  outside.signal.throwIfAborted();
  outside.signal.addEventListener("abort", abort);
  try {
    return await call({ ...outside, signal: limit.signal, onProgress });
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
