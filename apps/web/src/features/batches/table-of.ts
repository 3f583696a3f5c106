import type { FileRef } from "@slotwork/core/parameter";
import { textOfFile, uploadFile } from "@/lib/files";

export const TABLE_TYPES = ".csv,.xlsx,.tsv,.txt,.jsonl,.ndjson";

const workbooks = new WeakMap<File, FileRef>();

/** A workbook is uploaded once, and read by the server. */
export async function tableOf(file: File): Promise<{ name: string; text?: string; workbook?: FileRef }> {
  if (!/\.xlsx$/i.test(file.name)) return { name: file.name, text: await textOfFile(file) };
  const workbook = workbooks.get(file) ?? (await uploadFile(file, () => {}, new AbortController().signal));
  workbooks.set(file, workbook);
  return { name: file.name, workbook };
}
