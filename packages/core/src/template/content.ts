import type { Json } from "../common/json.ts";
import { exceedsBytes, LIMITS } from "../common/limits.ts";
import { stringifyJson } from "../common/long-number.ts";
import type { FileRef } from "../parameter/file-value.ts";
import { isFileRef } from "../parameter/file-value.ts";
import type { FileReading } from "../parameter/metadata.ts";

/** What flows between steps. A JSON part keeps a value's type, so that a number stays a number. */
export type Part =
  /** `value` is what a tool gave as data beside this text. Fields are taken from it. */
  | { type: "text"; text: string; value?: Json }
  | { type: "json"; value: Json }
  | { type: "file"; file: FileRef; read?: FileReading };

export function textPart(text: string): Part {
  return { type: "text", text };
}

/** Only the types that may hold a file are read as one: in a `json` value, the same shape is just data. */
export function partsOfValue(value: Json | undefined, mayBeFile = true): Part[] {
  if (value === undefined) return [];
  if (typeof value === "string") return [textPart(value)];
  return [mayBeFile && isFileRef(value) ? { type: "file", file: value } : { type: "json", value }];
}

export function textOf(parts: readonly Part[]): string {
  return parts
    .map((part) => (part.type === "text" ? part.text : part.type === "json" ? stringifyJson(part.value) : ""))
    .join("");
}

/** With each file's name in its place. */
export function textNamingFiles(parts: readonly Part[]): string {
  return parts.map((part) => (part.type === "file" ? `[${part.file.name}]` : textOf([part]))).join("");
}

/** A lone part keeps its type; several become text; none is no value. */
export function valueOfParts(parts: readonly Part[]): Json | undefined {
  const [only] = parts;
  if (!only) return undefined;
  if (parts.length > 1 || only.type === "text") return textOf(parts);
  return only.type === "json" ? only.value : only.file;
}

export function filesOf(parts: readonly Part[]): FileRef[] {
  return parts.flatMap((part) => (part.type === "file" ? [part.file] : []));
}

/** Joins neighbouring text, and turns JSON into text unless it stands alone. */
export function mergeParts(parts: readonly Part[]): Part[] {
  if (parts.length === 1) return [...parts];
  const merged: Part[] = [];
  for (const part of parts) {
    const last = merged.at(-1);
    if (part.type === "file") merged.push(part);
    else if (last?.type === "text") merged[merged.length - 1] = textPart(last.text + textOf([part]));
    else merged.push(textPart(textOf([part])));
  }
  return merged;
}

export function joinOutputs(outputs: readonly (readonly Part[])[]): Part[] {
  const filled: (readonly Part[])[] = [];
  let length = 0;
  for (const parts of outputs.filter((some) => some.length > 0)) {
    // Every caller refuses a text over this limit, and a longer one might not even fit in a string.
    if (length > LIMITS.joinedBytes) break;
    filled.push(parts);
    length += outputs.length > 1 ? textOf(parts).length : 0;
  }
  return mergeParts(filled.flatMap((parts, index) => (index === 0 ? parts : [textPart("\n\n"), ...parts])));
}

export function exceedsTextLimit(parts: readonly Part[]): boolean {
  let length = 0;
  for (const part of parts) {
    length += part.type === "text" ? part.text.length : textOf([part]).length;
    if (length > LIMITS.textBytes) return true;
  }
  return exceedsBytes(textOf(parts), LIMITS.textBytes);
}
