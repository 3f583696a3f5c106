import { foldWords, truncate } from "../common/names.ts";
import type { FileRef } from "../parameter/file-value.ts";
import type { TypedValue } from "../parameter/read-number.ts";

const baseName = (path: string): string => foldWords(path.split(/[/\\]/).at(-1) ?? "");

/** The files that were given with a table. A cell names one, in any letter case and with or without its folder. */
export class FilesBeside {
  /** What cells name, and nobody gave. */
  readonly wanted = new Set<string>();
  private readonly unused: Set<FileRef>;
  private readonly byBaseName = new Map<string, FileRef[]>();
  /** The cell that took each file by its base name alone. */
  private readonly takenAs = new Map<FileRef, string>();

  constructor(files: readonly FileRef[]) {
    this.unused = new Set(files);
    for (const file of files) {
      const alike = this.byBaseName.get(baseName(file.name)) ?? [];
      this.byBaseName.set(baseName(file.name), alike);
      alike.push(file);
    }
  }

  get unusedNames(): string[] {
    return [...this.unused].map(({ name }) => name);
  }

  has(cell: string): boolean {
    return !/\n|:\/\//.test(cell) && this.byBaseName.has(baseName(cell));
  }

  find(cell: string): TypedValue {
    const alike = this.byBaseName.get(baseName(cell)) ?? [];
    const exact = alike.filter(({ name }) => name === cell);
    const [file, ...others] = exact.length > 0 ? exact : alike;
    const shown = `"${truncate(cell, 100)}"`;
    if (!file) {
      this.wanted.add(cell);
      return { problem: `No file named ${shown} was given with the table.` };
    }
    if (others.some(({ id }) => id !== file.id)) return { problem: `Several different files are named ${shown}.` };
    const path = foldWords(cell);
    if (path !== baseName(cell)) {
      const earlier = this.takenAs.get(file) ?? path;
      if (earlier !== path)
        return { problem: `${shown} and "${truncate(earlier, 100)}" differ only by folder. Rename one.` };
      this.takenAs.set(file, path);
    }
    for (const used of [file, ...others]) this.unused.delete(used);
    return { value: file };
  }
}
