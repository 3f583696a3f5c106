import { existsSync } from "node:fs";
import path from "node:path";
import { fieldFinder } from "@slotwork/core/batch";
import type { Json, JsonObject } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import { MAIN_SCOPE, scopeSignature } from "@slotwork/core/graph";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf, isFileType, itemField, mayHoldFile } from "@slotwork/core/parameter";
import mime from "mime";
import { readFile, readTextFile, requireTyped, splitAssignment } from "../input.ts";

/** Reads what a person typed. `@path` gives a file, or a text file's content; `@@` is a plain `@`. */
export function valueOfText(field: Field, text: string): Json {
  if (field.list && isFileType(field.type))
    return text.split(";").map((one) => valueOfText(itemField(field), one.trim()));
  const file = isFileType(field.type)
    ? text.replace(/^@/, "")
    : /^@[^@]/.test(text) && existsSync(text.slice(1))
      ? text.slice(1)
      : undefined;
  if (file === undefined) return requireTyped(field, text.replace(/^@@/, "@"));
  if (!mayHoldFile(field.type))
    return requireTyped(
      field,
      readTextFile(file, (content) => content),
    );
  const mediaType = mime.getType(file) ?? "application/octet-stream";
  const inline = readFile(file, (bytes) => ({ name: path.basename(file), mediaType, data: bytes.toString("base64") }));
  return field.list ? [inline] : inline;
}

/** A list can be set several times, and takes them all. A name that the graph lacks is sent as text: a layer may bind to it, and the server says if none does. */
export function inputsOf(document: GraphDocument, assignments: readonly string[] = []): JsonObject {
  const fields = scopeSignature(document, MAIN_SCOPE).fields ?? [];
  const inputs = new Map<string, Json>();
  for (const [name, text] of assignments.map(splitAssignment)) {
    const field = fieldFinder(fields)(name) ?? fieldOf(name, undefined);
    const [earlier, value] = [inputs.get(field.name), valueOfText(field, text)];
    inputs.set(field.name, field.list && Array.isArray(earlier) ? earlier.concat(value) : value);
  }
  return Object.fromEntries(inputs);
}
