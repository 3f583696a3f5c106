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
  /** The ways in which cells have named each file. */
  private readonly pathsOf = new Map<FileRef, Set<string>>();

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

  /** Whether a file that an earlier cell got has since come into doubt. */
  get hasNewDoubts(): boolean {
    return [...this.pathsOf.values()].some(({ size }) => size > 1);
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
    for (const named of [file, ...others]) this.unused.delete(named);
    if (others.some(({ id }) => id !== file.id)) return { problem: `Several different files are named ${shown}.` };
    const paths = (this.pathsOf.get(file) ?? new Set<string>()).add(foldWords(cell).replaceAll("\\", "/"));
    this.pathsOf.set(file, paths);
    return paths.size > 1
      ? { problem: `${shown} and another cell differ only by folder. Rename one of their files.` }
      : { value: file };
  }
}
