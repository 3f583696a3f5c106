import { messageOf } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { nestsTooDeep, TOO_DEEP, withoutUndefined } from "../common/json.ts";
import { isJsonNumber, isWholeNumber } from "../common/long-number.ts";
import { quoteList, sameWords } from "../common/names.ts";
import { parseJson } from "../common/parse-json.ts";
import { HANDLE_HINT, isFileRef, isInlineFile } from "./file-value.ts";
import type { Field, ParameterType } from "./metadata.ts";
import { isDate, NOT_A_DATE, readDate } from "./read-date.ts";
import type { TypedValue } from "./read-number.ts";
import { readNumber } from "./read-number.ts";

interface ParameterKind {
  /** Whether its value can be text that is taken exactly as it was written. */
  takesText: boolean;
  takesFile: boolean;
  /** What is wrong with a value. */
  check(field: Field, value: Json): string | undefined;
  /** Reads what a person typed. The result is checked afterwards. */
  read(field: Field, text: string): TypedValue;
  /** Its values, if there is a fixed set to pick from. */
  options?(field: Field): Json[] | undefined;
  /** Its JSON Schema in a function declaration, and a sentence for its description there. */
  schema(field: Field): JsonObject;
  hint?: string;
  /** Its JSON Schema in an MCP client's form. Those forms are flat, and take no files. */
  formSchema(field: Field): JsonObject | undefined;
}

const YES = /^(true|yes|y|1)$/i;
const NO = /^(false|no|n|0)$/i;
const NOT_BOOLEAN = "Expected true or false.";

const asTyped = (_field: Field, text: string): TypedValue => ({ value: text });
const checkDepth = (_field: Field, value: Json): string | undefined => (nestsTooDeep(value) ? TOO_DEEP : undefined);
const stringSchema = (): JsonObject => ({ type: "string" });
const dateSchema = (): JsonObject => ({ type: "string", format: "date" });
const numberSchema = ({ integer, minimum, maximum }: Field): JsonObject =>
  withoutUndefined({ type: integer ? "integer" : "number", minimum, maximum }) as JsonObject;

function stringFormSchema(field: Field): JsonObject {
  const members = field.enum ?? field.choices;
  return { type: "string", ...(members && { enum: members.filter((member) => typeof member === "string") }) };
}

/** With `media`, only files of that top-level media type. */
function fileKind(media?: { type: string; name: string }): ParameterKind {
  return {
    takesText: false,
    takesFile: true,
    check(_field, value) {
      if (!isFileRef(value) && !isInlineFile(value)) return "Expected a file.";
      if (!media || value.mediaType.startsWith(`${media.type}/`)) return undefined;
      return `Expected ${media.name} file, but "${value.name}" is ${value.mediaType}.`;
    },
    read: asTyped,
    schema: stringSchema,
    hint: HANDLE_HINT,
    formSchema: () => undefined,
  };
}

/** All that differs between the types of parameter. */
export const PARAMETER_KINDS: Record<ParameterType, ParameterKind> = {
  text: {
    takesText: true,
    takesFile: false,
    check: (_field, value) => (typeof value === "string" ? undefined : "Expected text."),
    read: asTyped,
    schema: stringSchema,
    formSchema: stringFormSchema,
  },
  number: {
    takesText: false,
    takesFile: false,
    check({ integer }, value) {
      if (!isJsonNumber(value)) return "Expected a number.";
      return integer && !isWholeNumber(value) ? "Expected a whole number." : undefined;
    },
    // Nobody writes a whole 4 as `4.000`.
    read: ({ integer }, text) => readNumber(text, integer ? null : undefined),
    schema: numberSchema,
    formSchema: numberSchema,
  },
  date: {
    takesText: false,
    takesFile: false,
    check: (_field, value) => (isDate(value) ? undefined : NOT_A_DATE),
    read: (_field, text) => readDate(text),
    schema: dateSchema,
    hint: "A date, such as 2026-03-31.",
    formSchema: dateSchema,
  },
  boolean: {
    takesText: false,
    takesFile: false,
    check: (_field, value) => (typeof value === "boolean" ? undefined : NOT_BOOLEAN),
    read(_field, text) {
      const word = text.trim();
      return YES.test(word) || NO.test(word) ? { value: YES.test(word) } : { problem: NOT_BOOLEAN };
    },
    options: ({ list }) => (list ? undefined : [true, false]),
    schema: () => ({ type: "boolean" }),
    formSchema: () => ({ type: "boolean" }),
  },
  choice: {
    takesText: false,
    takesFile: false,
    check: ({ choices = [] }, value) =>
      choices.some((choice) => choice === value) ? undefined : `Expected one of: ${quoteList(choices)}.`,
    read({ choices = [] }, text) {
      const [alike, another] = choices.filter((choice) => sameWords(choice, text));
      return { value: another === undefined ? (alike ?? text) : text };
    },
    options: ({ choices }) => choices,
    schema: ({ choices }) => ({ type: "string", ...(choices?.length ? { enum: choices } : {}) }),
    formSchema: stringFormSchema,
  },
  json: {
    takesText: false,
    takesFile: false,
    check: checkDepth,
    read(_field, text) {
      try {
        return { value: parseJson(text.trim() || "?") };
      } catch (error) {
        return { problem: messageOf(error) };
      }
    },
    schema: () => ({}),
    hint: "Any JSON value.",
    formSchema: () => undefined,
  },
  image: fileKind({ type: "image", name: "an image" }),
  audio: fileKind({ type: "audio", name: "an audio" }),
  video: fileKind({ type: "video", name: "a video" }),
  file: fileKind(),
  any: {
    takesText: true,
    takesFile: true,
    check: checkDepth,
    read: asTyped,
    schema: stringSchema,
    hint: "Text, or the handle of a file from this conversation.",
    formSchema: stringFormSchema,
  },
};

export function takesText(type: ParameterType): boolean {
  return PARAMETER_KINDS[type].takesText;
}

export function mayHoldFile(type: ParameterType): boolean {
  return PARAMETER_KINDS[type].takesFile;
}

export function isFileType(type: ParameterType): boolean {
  return mayHoldFile(type) && !takesText(type);
}

/** The values to pick from, if the field has a fixed set. */
export function optionsOf(field: Field): Json[] | undefined {
  return field.enum ?? PARAMETER_KINDS[field.type].options?.(field);
}
