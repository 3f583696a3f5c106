import type { FileRef, InlineFile } from "./file-value.ts";
import { isFileRef, isInlineFile } from "./file-value.ts";

type FileValue = FileRef | InlineFile;

/** Replaces each file that a value holds, at any depth. A value with none is returned as it is. */
export function mapFiles<T>(value: T, map: (file: FileValue) => FileValue): T {
  if (typeof value !== "object" || value === null) return value;
  if (isFileRef(value) || isInlineFile(value)) return map(value) as T;
  const entries = Object.entries(value).map(([key, child]) => [key, mapFiles(child, map), child] as const);
  if (entries.every(([, mapped, child]) => mapped === child)) return value;
  return (
    Array.isArray(value)
      ? entries.map(([, mapped]) => mapped)
      : Object.fromEntries(entries.map(([key, mapped]) => [key, mapped]))
  ) as T;
}

export function filesIn(value: unknown): FileValue[] {
  const files: FileValue[] = [];
  mapFiles(value, (file) => {
    files.push(file);
    return file;
  });
  return files;
}
