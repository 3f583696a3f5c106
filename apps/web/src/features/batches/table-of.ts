import type { FileRef } from "@slotwork/core/parameter";
import { textOfFile, uploadFile } from "@/lib/files";
import { newId } from "@/lib/new-id";

export const TABLE_TYPES = ".csv,.xlsx,.tsv,.txt,.jsonl,.ndjson";

const workbooks = new WeakMap<File, FileRef>();

const keys = new WeakMap<File, string>();

/** Tells one chosen file from another, even of the same name, size and date. */
export function keyOfFile(file: File | undefined): string | undefined {
  if (file && !keys.has(file)) keys.set(file, newId());
  return file && keys.get(file);
}

/** A workbook is uploaded once, and read by the server. */
export async function tableOf(file: File): Promise<{ name: string; text?: string; workbook?: FileRef }> {
  if (!/\.xlsx$/i.test(file.name)) return { name: file.name, text: await textOfFile(file) };
  const workbook = workbooks.get(file) ?? (await uploadFile(file, () => {}, new AbortController().signal));
  workbooks.set(file, workbook);
  return { name: file.name, workbook };
}
