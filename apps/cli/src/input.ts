import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { Json } from "@slotwork/core/common";
import {
  decodeText,
  LIMITS,
  megabytes,
  messageOf,
  own,
  SlotworkError,
  stringifyJson,
  truncate,
  tryParseJson,
} from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { isUnclearNumber, readTypedText } from "@slotwork/core/parameter";
import { withPromptsOfFiles } from "@slotwork/core/source";
import { warn } from "./output.ts";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "This file may not be read.",
};

/** Reads a file and hands its bytes to a reader. Every error names the file. */
export function readFile<T>(file: string, read: (bytes: Buffer) => T): T {
  try {
    if (statSync(file).size > LIMITS.fileBytes)
      throw new Error(`A file may be at most ${megabytes(LIMITS.fileBytes)}.`);
    return read(readFileSync(file));
  } catch (error) {
    const message = own(FILE_ERRORS, (error as NodeJS.ErrnoException).code ?? "") ?? messageOf(error);
    throw new SlotworkError(
      "invalid",
      message.replace(/^/gm, () => `${file}: `),
    );
  }
}

export function readTextFile<T>(file: string, read: (text: string) => T): T {
  return readFile(file, (bytes) => read(decodeText(bytes)));
}

export function splitAssignment(assignment: string): [name: string, text: string] {
  const at = assignment.indexOf("=");
  if (at < 1)
    throw new SlotworkError("invalid", `--set takes name=value, and "${truncate(assignment, 60)}" is not that.`);
  return [assignment.slice(0, at).trim().normalize("NFC"), assignment.slice(at + 1)];
}

export function requireTyped(field: Field, text: string): Json {
  const read = readTypedText(field, text);
  if (read.problem !== undefined) throw new SlotworkError("invalid", `${field.name}: ${read.problem}`);
  if (field.type === "number" && isUnclearNumber(text)) warn(`${field.name}: ${text.trim()} is read as ${read.value}.`);
  return read.value;
}

/** A table or a graph may be someone else's, so it reaches no file outside its own folder, and no hidden one. */
export function fileBeside(file: string, name: string): string | undefined {
  const folder = realpathSync(path.dirname(file));
  const given = path.resolve(folder, name.replaceAll("\\", "/"));
  const real = existsSync(given) && statSync(given).isFile() ? realpathSync(given) : undefined;
  const inside = real && path.relative(folder, real);
  return inside && !path.isAbsolute(inside) && !inside.split(path.sep).some((part) => part.startsWith("."))
    ? real
    : undefined;
}

/** Reads a graph or a tool list, with the prompts that it keeps in files beside it put in. */
export function readSourceFile<T>(file: string, read: (text: string) => T): T {
  return readTextFile(file, (text) => {
    const value = text.includes('"file"') ? tryParseJson(text) : undefined;
    let hasFiles = false;
    const whole = withPromptsOfFiles(value ?? null, (name) => {
      const found = fileBeside(file, name);
      hasFiles = true;
      return found && readTextFile(found, (prompt) => prompt);
    });
    return read(hasFiles ? stringifyJson(whole) : text);
  });
}
