import * as z from "zod";
import { isObject } from "../common/json.ts";

const fileFacts = { name: z.string().min(1).max(255), mediaType: z.string().min(1).max(255) };

export const fileRefSchema = z.strictObject({ ...fileFacts, id: z.string().regex(/^[0-9a-f]{64}$/) });
export const inlineFileSchema = z.strictObject({ ...fileFacts, data: z.string() });

/** A file that the team has stored. */
export type FileRef = z.infer<typeof fileRefSchema>;
/** A file in a document or a request, in base64. */
export type InlineFile = z.infer<typeof inlineFileSchema>;

export function isFileRef(value: unknown): value is FileRef {
  return isObject(value) && "id" in value && fileRefSchema.safeParse(value).success;
}

export function isInlineFile(value: unknown): value is InlineFile {
  return isObject(value) && "data" in value && inlineFileSchema.safeParse(value).success;
}

/** What a model calls a file. A run honours only the handles of files that it has shown or produced. */
export function fileHandle(file: FileRef): string {
  return `file_${file.id.slice(0, 10)}`;
}

export const HANDLE_HINT = "The handle of a file from this conversation, such as file_0a1b2c3d4e.";
