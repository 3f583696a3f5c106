import Papa from "papaparse";
import { firstCodeBlock } from "../common/code-block.ts";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, nestsTooDeep, own } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { quoteList, snakeName, truncate } from "../common/names.ts";
import { repeatedKeyProblem, tryParseJson } from "../common/parse-json.ts";
import type { Field } from "../parameter/metadata.ts";

/** A cell is text from a CSV file, or a value from a workbook or JSON Lines. */
export interface TableRow {
  /** Its number in the file, as a spreadsheet or an editor shows it. */
  line: number;
  cells: (Json | undefined)[];
  problem?: string;
}

export interface Table {
  /** JSON can tell an empty text from no value, and a spreadsheet cannot. */
  isJson?: boolean;
  separator?: string;
  columns: string[];
  rows: TableRow[];
}

const SEPARATORS = [",", ";", "\t", "|"];
/** A file with one column is not split at all, so that a comma in a value needs no quotes. */
const NO_SEPARATOR = "\u001f";
export const ROWS_SEARCHED_FOR_HEADER = 30;

/** Longer than this, a cell is no heading. */
const LONGEST_HEADING = 1000;

/** Gives the function that finds the field which a heading names: by name, title or former name, whatever its case and spacing. */
export function fieldFinder(fields: readonly Field[]): (heading: string) => Field | undefined {
  const lastFirst = fields.toReversed();
  const byName = new Map(lastFirst.map((field) => [field.name, field]));
  const byWords = new Map([
    ...lastFirst.flatMap((field) => (field.formerNames ?? []).map((name) => [snakeName(name, ""), field] as const)),
    ...(["title", "name"] as const).flatMap((key) =>
      lastFirst.map((field) => [snakeName(field[key], ""), field] as const),
    ),
  ]);
  byWords.delete("");
  return (heading) =>
    byName.get(heading.trim()) ?? (heading.length > LONGEST_HEADING ? undefined : byWords.get(snakeName(heading, "")));
}

export function refuseTooManyRows(count: number): void {
  if (count > LIMITS.batchRows)
    throw new SlotworkError("too_large", `A batch may have at most ${LIMITS.batchRows.toLocaleString("en")} rows.`);
}

function refuseTooManyColumns(count: number): void {
  if (count > LIMITS.parameters)
    throw new SlotworkError("too_large", `A batch may have at most ${LIMITS.parameters} columns.`);
}

/** A spreadsheet can pad each line with thousands of empty cells. */
export function headingsOf(cells: readonly string[]): string[] {
  const headings = cells.length > LIMITS.parameters ? cells.slice(0, cells.findLastIndex(isFilled) + 1) : cells;
  refuseTooManyColumns(headings.length);
  return headings.map((cell) => cell.trim());
}

function readJsonLines(text: string): Table {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((source, index) => (source.trim() === "" ? [] : [{ source, line: index + 1 }]));
  refuseTooManyRows(lines.length);
  const records = lines
    .map(({ source }) => tryParseJson(source))
    .map((value) => (isObject(value) && !nestsTooDeep(value) ? value : undefined));
  const columns = [...new Set(records.flatMap((record) => Object.keys(record ?? {})))];
  refuseTooManyColumns(columns.length);
  if (!records.some(Boolean))
    throw new SlotworkError("invalid", "No line is a whole JSON object. JSON Lines has one object on each line.");
  return {
    isJson: true,
    columns,
    rows: lines.map(({ line, source }, index) => ({
      line,
      cells: columns.map((column) => own(records[index], column)),
      problem: records[index] ? repeatedKeyProblem(source) : "This line is not a JSON object.",
    })),
  };
}

const isFilled = (cell: string): boolean => cell.trim() !== "";

/** The header is the row that names the most parameters, under the separator that makes it so. */
function findHeader(text: string, fields: readonly Field[]): { delimiter: string; index: number } {
  const fieldOf = fieldFinder(fields);
  const candidates = [NO_SEPARATOR, ...SEPARATORS].flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: ROWS_SEARCHED_FOR_HEADER }).data.map((cells, index) => ({
      delimiter,
      index,
      named: new Set(cells.slice(0, 2 * LIMITS.parameters).flatMap((cell) => fieldOf(cell) ?? [])).size,
      width: cells.length,
    })),
  );
  const [best] = candidates.sort(
    (one, other) => other.named - one.named || other.width - one.width || one.index - other.index,
  );
  if (best && best.named > 0) return best;
  throw noHeader(fields);
}

export function noHeader(fields: readonly Field[]): SlotworkError {
  return new SlotworkError(
    "invalid",
    `No header row names a parameter of this graph. Its columns can be: ${quoteList(fields.map(({ title }) => title))}.`,
  );
}

/** Spaces around a cell are the file's layout, unless they are inside its quotes. The parser does not say which cells had those. */
function withoutPadding(cells: readonly string[], source: string, delimiter: string): string[] {
  let at = 0;
  return cells.map((cell) => {
    const isQuoted = source[at] === '"';
    at = source.indexOf(delimiter, at + (isQuoted ? cell.replaceAll('"', '""').length + 2 : cell.length)) + 1;
    return isQuoted ? cell : cell.trim();
  });
}

function readCsv(text: string, fields: readonly Field[]): Table {
  const { delimiter, index: headerIndex } = findHeader(text, fields);
  const rows: TableRow[] = [];
  let columns: string[] = [];
  let [line, end] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    step: ({ data: cells, errors, meta }) => {
      const source = text.slice(end, meta.cursor);
      end = meta.cursor;
      if (++line === headerIndex + 1) columns = headingsOf(cells);
      if (line <= headerIndex + 1 || !cells.some(isFilled)) return;
      if (errors.some(({ code }) => code === "MissingQuotes"))
        throw new SlotworkError("invalid", `Row ${line} opens a quote that is never closed.`);
      const surplus = cells.slice(columns.length).filter(isFilled);
      const problem =
        surplus.length > 0
          ? `It has more cells than the header: ${truncate(quoteList(surplus.slice(0, 5)), 200)} has no column. A value with ${JSON.stringify(delimiter)} in it needs quotes.`
          : errors.length > 0
            ? "A quote in it is misplaced."
            : undefined;
      refuseTooManyRows(
        rows.push({ line, cells: withoutPadding(cells.slice(0, columns.length), source, delimiter), problem }),
      );
    },
  });
  return { columns, rows, separator: delimiter };
}

/** A table that was copied from a chat has a code fence around it. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const block = firstCodeBlock(text);
  const before = block ? text.slice(0, block.start) : "";
  // After a quote, the fence may be part of a cell.
  if (!block || before.includes('"')) return text;
  if (firstCodeBlock(text.slice(block.after)))
    throw new SlotworkError("invalid", "The file has several code fences. Keep only the one with the rows.");
  return before.replace(/[^\n]+/g, "") + text.slice(block.start, block.end);
}

/** Reads CSV or JSON Lines. The fields tell the header from a title above it. */
export function readTable(source: string, fields: readonly Field[]): Table {
  if (source.startsWith("PK\u0003\u0004"))
    throw new SlotworkError(
      "invalid",
      'This is a workbook. Give an XLSX file as `workbook`, or save its sheet as "CSV UTF-8".',
    );
  if (source.includes("\uFFFD") || source.includes("\0"))
    throw new SlotworkError("invalid", 'This file is not in UTF-8. Save it as "CSV UTF-8".');
  const text = withoutFence(source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  if (text.trim() === "") throw new SlotworkError("invalid", "The file is empty.");
  if (/^\s*\[\s*\{/.test(text))
    throw new SlotworkError("invalid", "This is a JSON array. Give CSV, or JSON Lines: one object on each line.");
  const table = text.trimStart().startsWith("{") ? readJsonLines(text) : readCsv(text, fields);
  if (table.rows.length === 0) throw new SlotworkError("invalid", "The file has a header and no rows.");
  return table;
}
