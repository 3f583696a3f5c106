// JSON with chips in it, as people type it: {"text": "Hello @name", "count": @count}.

import type { Json } from "../common/json.ts";
import { isObject, nestsTooDeep } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { repeatedKeyProblem, tryParseJson } from "../common/parse-json.ts";
import { chipTitle } from "./chip.ts";
import { chipsIn, parseTemplate } from "./parse.ts";
import type { Piece, Placed } from "./pieces.ts";

const withinQuotes = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Joins the pieces, with `write` giving the text of each chip. */
function joinAsJson(pieces: readonly Piece[], write: (piece: Piece, isInString: boolean) => string): string {
  let isInString = false;
  return pieces
    .map((piece) => {
      if (piece.chip) return write(piece, isInString);
      for (const [mark] of piece.text.matchAll(/\\.|"/gs)) if (mark === '"') isInString = !isInString;
      return piece.text;
    })
    .join("");
}

function parseWithChipsAsText(pieces: readonly Piece[]): Json | undefined {
  const json = joinAsJson(pieces, ({ text }, isInString) => (isInString ? withinQuotes(text) : JSON.stringify(text)));
  const value = tryParseJson(json);
  return (isObject(value) || Array.isArray(value)) && !nestsTooDeep(value) && !repeatedKeyProblem(json)
    ? value
    : undefined;
}

export function looksLikeJson(template: string): boolean {
  return /^\s*(\[\s*)?\{\s*"|^\s*\[\s*"/.test(template);
}

function hasChipInKey(value: Json): boolean {
  if (Array.isArray(value)) return value.some(hasChipInKey);
  return isObject(value) && Object.entries(value).some(([key, item]) => chipsIn(key).length > 0 || hasChipInKey(item));
}

/** The object or list that a template spells, with its chips in its strings. Nothing if it spells none. */
export function readJsonTemplate(template: string): Json | undefined {
  if (!/^\s*[[{]/.test(template)) return undefined;
  const value = parseWithChipsAsText(
    parseTemplate(template).map((segment) => ({
      text: segment.source,
      chip: segment.kind === "chip" ? { title: chipTitle(segment.chip), segment: false } : undefined,
    })),
  );
  return value === undefined || hasChipInKey(value) ? undefined : value;
}

/** The reverse. */
export function printJsonTemplate(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(printJsonTemplate).join(", ")}]`;
  if (isObject(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `${JSON.stringify(key)}: ${printJsonTemplate(item)}`)
      .join(", ")}}`;
  if (typeof value !== "string") return stringifyJson(value);
  const segments = parseTemplate(value).map(({ kind, source }) => (kind === "chip" ? source : withinQuotes(source)));
  return `"${segments.join("")}"`;
}

/** Fills a text that spells JSON, so that no value changes what stands around it. Nothing if it is not meant as JSON. */
export function fillJsonText(pieces: readonly Piece[]): Placed | undefined {
  const withStandIns = pieces.map((piece, index) => (piece.chip ? { ...piece, text: `chip ${index}` } : piece));
  // Lines of JSON, or JSON with a stray comma, are still read as JSON by some servers.
  if (parseWithChipsAsText(withStandIns) === undefined)
    return looksLikeJson(pieces[0]?.chip ? "" : (pieces[0]?.text ?? ""))
      ? { text: joinAsJson(pieces, ({ text }, isInString) => (isInString ? withinQuotes(text) : text)) }
      : undefined;
  let stray: Piece | undefined;
  const text = joinAsJson(pieces, (piece, isInString) => {
    if (isInString) return withinQuotes(piece.text);
    // Several values, as in [@ids], are at home in a list.
    if (tryParseJson(piece.text) === undefined && !isListOfValues(piece.text)) stray ??= piece;
    return piece.text;
  });
  if (!stray && tryParseJson(text) !== undefined) return { text };
  const title = (stray ?? pieces.find(({ chip }) => chip))?.chip?.title;
  return { problem: `The value of "${title}" stands outside quotes, and is not JSON that fits there.` };
}

function isListOfValues(text: string): boolean {
  return tryParseJson(`{"list":[${text}]}`) !== undefined && tryParseJson(`[${text}]`) !== undefined;
}
