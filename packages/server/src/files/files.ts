import { isUtf8 } from "node:buffer";
import { LIMITS, megabytes, SlotworkError, truncate } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { filesIn, isFileRef, mapFiles } from "@slotwork/core/parameter";
import type { Database } from "@slotwork/db/client";
import { query, storable } from "@slotwork/db/client";
import { fileTypeFromBuffer } from "file-type";
import type { Actor } from "../access/actor.ts";
import { found } from "../common/found.ts";
import { sha256 } from "../common/tokens.ts";
import type { FileUse } from "./file-access.ts";
import { filesOpenTo, fileUseIn } from "./file-access.ts";

/** The types that are written as text. Text that only starts like any other, as "BMW" does like a bitmap, is text. */
const WRITTEN_AS_TEXT = /^text\/|^application\/(pdf|xml|rtf|postscript|eps)$/;

/** A file's type comes from its bytes. What its sender claims counts only among kinds of text. */
export async function mediaTypeOf(data: Uint8Array, claimed: string): Promise<string> {
  const isText = isUtf8(data) && !data.includes(0);
  // The byte order mark of UTF-16 also begins a frame of MPEG audio, of a kind that nobody makes.
  const guessed = data[0] === 0xff && data[1] === 0xfe ? undefined : await fileTypeFromBuffer(data);
  const detected = guessed && (!isText || WRITTEN_AS_TEXT.test(guessed.mime)) ? guessed : undefined;
  // WebM does not say whether it holds only sound.
  if (detected)
    return detected.mime === "video/webm" && claimed.startsWith("audio/")
      ? "audio/webm"
      : detected.mime.replace(/;.*/, "");
  if (!isUtf8(data)) return "application/octet-stream";
  return /^(text\/(csv|markdown|tab-separated-values)|application\/json)$/.test(claimed) ? claimed : "text/plain";
}

export const FILE_TOO_LARGE = `A file may be at most ${megabytes(LIMITS.fileBytes)}.`;

async function identify(name: string, claimedType: string, data: Uint8Array): Promise<FileRef> {
  if (data.length > LIMITS.fileBytes) throw new SlotworkError("too_large", FILE_TOO_LARGE);
  return { name: truncate(name, 255) || "file", mediaType: await mediaTypeOf(data, claimedType), id: sha256(data) };
}

async function insert(
  db: Database,
  teamId: string,
  { id, mediaType }: FileRef,
  data: Uint8Array,
  use: FileUse,
): Promise<void> {
  await query(
    db,
    "store_file",
    `INSERT INTO "File" ("teamId", id, "mediaType", data, "usedIn") VALUES ($1, $2, $3, $4, ARRAY[$5])
     ON CONFLICT ("teamId", id) DO UPDATE SET "createdAt" = now(), "usedIn" = array_remove("File"."usedIn", $5) || $5::text`,
    [teamId, id, mediaType, data, use],
  );
}

export async function storeFile(
  db: Database,
  teamId: string,
  name: string,
  claimedType: string,
  data: Uint8Array,
  use: FileUse,
): Promise<FileRef> {
  const file = await identify(name, claimedType, data);
  await insert(db, teamId, file, data, use);
  return file;
}

export async function readStoredFile(
  db: Database,
  teamId: string,
  id: string,
): Promise<{ mediaType: string; data: Buffer }> {
  const [file] = await query<{ mediaType: string; data: Buffer }>(
    db,
    "read_file",
    `SELECT "mediaType", data FROM "File" WHERE "teamId" = $1 AND id = $2`,
    [teamId, storable(id)],
  );
  return found(file, "file");
}

/** For a person or a key. A file that was used only where they may not read is not found. */
export async function readFileAs(db: Database, actor: Actor, id: string): ReturnType<typeof readStoredFile> {
  found((await filesOpenTo(db, actor, [storable(id)]))[0], "file");
  return readStoredFile(db, actor.teamId, id);
}

/**
 * Gives a value with its files as references, typed by their content. The bytes are written by `store`, which is to
 * be called once the value has passed its checks, so that bad input stores nothing. It also opens the files to
 * whoever may read `context`.
 */
export async function prepareFiles<T>(
  db: Database,
  actor: Actor,
  value: T,
  context?: string | null,
): Promise<{ value: T; store: () => Promise<void> }> {
  const files = filesIn(value);
  const ids = files.filter(isFileRef).map(({ id }) => id);
  const stored = await filesOpenTo(db, actor, ids);
  const storedById = new Map(stored.map((file) => [file.id, file]));
  const references = new Map<object, FileRef>();
  const pending: [FileRef, Buffer][] = [];
  for (const file of files) {
    if (isFileRef(file)) {
      const known = storedById.get(file.id);
      if (!known)
        throw new SlotworkError("invalid", `The file "${file.name}" is not among this team's files. Upload it again.`);
      references.set(file, { ...file, mediaType: known.mediaType });
    } else {
      if (/[^\w+/=\s-]/.test(file.data))
        throw new SlotworkError("invalid", `The data of the file "${file.name}" is not base64.`);
      const data = Buffer.from(file.data, "base64");
      const reference = await identify(file.name, file.mediaType, data);
      references.set(file, reference);
      pending.push([reference, data]);
    }
  }
  return {
    value: mapFiles(value, (file) => references.get(file) ?? file),
    store: async () => {
      const [{ teamId }, use] = [actor, fileUseIn(context)];
      for (const [file, data] of pending) await insert(db, teamId, file, data, use);
      const unmarked = stored.filter(({ usedIn }) => !usedIn.includes(use)).map(({ id }) => id);
      if (unmarked.length > 0)
        await db.prisma.file.updateMany({ where: { teamId, id: { in: unmarked } }, data: { usedIn: { push: use } } });
    },
  };
}

/** The reverse, for a document that leaves the team. */
export function inlineFiles<T>(db: Database, teamId: string, value: T): Promise<T> {
  return withFileContents(value, async (id) => (await readStoredFile(db, teamId, id)).data.toString("base64"));
}

export async function withFileContents<T>(value: T, readBase64: (id: string) => Promise<string>): Promise<T> {
  const contents = new Map<string, string>();
  for (const { id } of filesIn(value).filter(isFileRef)) contents.set(id, await readBase64(id));
  return mapFiles(value, (file) =>
    isFileRef(file) ? { name: file.name, mediaType: file.mediaType, data: contents.get(file.id) ?? "" } : file,
  );
}

export async function fileSize(db: Database, teamId: string, id: string): Promise<number> {
  const sql = `SELECT octet_length(data) AS size FROM "File" WHERE "teamId" = $1 AND id = $2`;
  return found((await query<{ size: number }>(db, "file_size", sql, [teamId, storable(id)]))[0], "file").size;
}

export async function readFilePart(
  db: Database,
  teamId: string,
  id: string,
  start: number,
  length: number,
): Promise<Buffer> {
  const sql = `SELECT substring(data FROM $3::int + 1 FOR $4::int) AS data FROM "File" WHERE "teamId" = $1 AND id = $2`;
  return found((await query<{ data: Buffer }>(db, "read_file_part", sql, [teamId, id, start, length]))[0], "file").data;
}

/** The size of all the stored files that a value refers to. */
export async function bytesOfFiles(db: Database, teamId: string, value: unknown): Promise<number> {
  const ids = filesIn(value)
    .filter(isFileRef)
    .map(({ id }) => storable(id));
  if (ids.length === 0) return 0;
  const sql = `SELECT coalesce(sum(octet_length(data)), 0)::float AS bytes
    FROM unnest($2::text[]) AS wanted(id) JOIN "File" USING (id) WHERE "teamId" = $1`;
  return (await query<{ bytes: number }>(db, "bytes_of_files", sql, [teamId, ids]))[0]?.bytes ?? 0;
}
