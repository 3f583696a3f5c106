import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { quoteList, truncate } from "../common/names.ts";
import type { FileRef } from "../parameter/file-value.ts";
import type { Field } from "../parameter/metadata.ts";
import { takesText } from "../parameter/parameter-kinds.ts";
import type { DateOrder } from "../parameter/read-date.ts";
import { dateInWords, readDate } from "../parameter/read-date.ts";
import type { DecimalMark } from "../parameter/read-number.ts";
import { readNumber } from "../parameter/read-number.ts";
import { printTypedText, typedItems } from "../parameter/typed-text.ts";
import { readingOfDates } from "./date-columns.ts";
import { FilesBeside } from "./files-beside.ts";
import type { ColumnReading } from "./number-columns.ts";
import { readingOfColumn } from "./number-columns.ts";
import type { CellSetting } from "./read-cell.ts";
import { readCell } from "./read-cell.ts";
import type { Sheet } from "./read-sheet.ts";
import { readSheet } from "./read-sheet.ts";
import type { Table, TableRow } from "./read-table.ts";
import { fieldFinder, readTable } from "./read-table.ts";
import { findTotals } from "./total-rows.ts";

export interface PlannedRow {
  line: number;
  inputs: JsonObject;
  /** What its cells would give, if the row as a whole is in doubt. It then has no `inputs`. */
  doubtfulInputs?: JsonObject;
  /** Its cells by column, as text. */
  cells: string[];
  /** Why it cannot run. */
  problems: string[];
  /** The titles of required values that it lacks. Its run asks for them. */
  missing: string[];
}

export interface BatchPlan {
  /** Each column, with the name of the parameter that it fills. */
  columns: { heading: string; parameter?: string }[];
  /** Required parameters that have no column. They take one value for the whole batch. */
  shared: Field[];
  rows: PlannedRow[];
  /** What was left out, and how unclear numbers were read. */
  notes: string[];
  /** A number such as `25.000` that nothing in the file settles. Its rows cannot run until `decimal` is given. */
  unclearNumber?: string;
  /** The same for a date such as `03/04/2026`, and `dateOrder`. */
  unclearDate?: string;
  /** A workbook's sheets that name a parameter. With more than one, `sheet` must be given. */
  sheets?: string[];
  /** The names in its cells of files that were not given. */
  wantedFiles?: string[];
}

/** What a person has said of a table, and given with it. */
export interface BatchChoices {
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  sheet?: string;
  files?: FileRef[];
}

function planRow(
  { line, cells, problem }: TableRow,
  columnFields: readonly (Field | undefined)[],
  readings: readonly (ColumnReading | undefined)[],
  { files, isJson }: CellSetting,
): PlannedRow {
  const values = new Map<string, Json>();
  const problems = problem ? [problem] : [];
  for (const [index, field] of columnFields.entries()) {
    const cell = cells[index] ?? undefined;
    const isExact = isJson && typeof cell === "string" && field && takesText(field.type);
    if (!field || cell === undefined || (!isExact && typeof cell === "string" && cell.trim() === "")) continue;
    const read = readCell(field, cell, { files, isJson, reading: readings[index] });
    if (read.problem === undefined) values.set(field.name, read.value);
    else if (!problem) problems.push(`${field.title}: ${read.problem}`);
  }
  const missing = new Set(
    columnFields.flatMap((field) => (field?.required && !values.has(field.name) ? [field.title] : [])),
  );
  return {
    line,
    problems,
    ...(problem ? { inputs: {}, doubtfulInputs: Object.fromEntries(values) } : { inputs: Object.fromEntries(values) }),
    cells: columnFields.map((_field, index) => printTypedText({ type: "text" }, cells[index] ?? undefined)),
    missing: problems.length > 0 ? [] : [...missing],
  };
}

const DOUBTFUL_TOTAL = "It may be a total of the rows above. Delete it, or move it to the top if it is to be run.";

function describeReading(heading: string, { mark, order, unclear, reason }: ColumnReading): string[] {
  const read = unclear === undefined ? undefined : order ? readDate(unclear, order) : mark && readNumber(unclear, mark);
  if (!read || read.problem !== undefined) return [];
  const meaning = order ? dateInWords(String(read.value)) : read.value;
  return [`In "${heading}", ${unclear} is read as ${meaning}${reason ? `, because ${reason}` : ""}.`];
}

function datesIn({ rows }: Table, column: number, field: Field): string[] {
  const cells = rows
    .flatMap(({ cells, problem }) => (problem ? [] : [cells[column]]))
    .filter((cell) => typeof cell === "string");
  return cells.flatMap((cell) => (field.list ? typedItems(field, cell) : cell.trim()));
}

/** Matches a file's columns to a graph's parameters, and checks every row. */
export function planBatch(source: string | Sheet[], fields: readonly Field[], choices: BatchChoices = {}): BatchPlan {
  const { table, sheets } =
    typeof source === "string"
      ? { table: readTable(source, fields), sheets: undefined }
      : readSheet(source, fields, choices.sheet);
  const { columns, isJson } = table;
  const { certain: total, doubtful, marks } = findTotals(table);
  const rows = table.rows.flatMap((row) =>
    row === total ? [] : doubtful.has(row) ? { ...row, problem: DOUBTFUL_TOTAL } : row,
  );
  const columnFields = columns.map(fieldFinder(fields));
  for (const field of fields) {
    const indexes = columnFields.flatMap((other, index) => (other === field ? [index] : []));
    // Lines of JSON may each spell a key their own way. Only two values for one parameter are a doubt.
    if (
      indexes.length > 1 &&
      rows.some(({ cells }) => indexes.filter((index) => cells[index] !== undefined).length > 1)
    )
      throw new SlotworkError(
        "invalid",
        `The columns ${quoteList(indexes.map((index) => columns[index] ?? ""))} both name "${field.title}". Remove or rename one.`,
      );
  }
  if (!columnFields.some(Boolean))
    throw new SlotworkError(
      "invalid",
      `No key names a parameter of this graph. They are: ${quoteList(fields.map(({ name }) => name))}.`,
    );
  const readings = columnFields.map((field, index) => {
    if (field?.type === "date") return readingOfDates(datesIn(table, index, field), choices.dateOrder);
    if (field?.type !== "number" || field.list) return undefined;
    return readingOfColumn(table, index, { chosen: choices.decimal, ofTotal: marks.get(index) });
  });
  const unclearOf = (type: Field["type"]): string | undefined =>
    readings.find((reading, index) => reading?.asks && columnFields[index]?.type === type)?.unclear;
  const files = new FilesBeside(choices.files ?? []);
  const planRows = (): PlannedRow[] => rows.map((row) => planRow(row, columnFields, readings, { files, isJson }));
  const firstPlan = planRows();
  const planned = files.hasNewDoubts ? planRows() : firstPlan;
  const { unusedNames } = files;
  return {
    columns: columns.map((heading, index) => ({ heading, parameter: columnFields[index]?.name })),
    shared: fields.filter((field) => field.required && !columnFields.includes(field)),
    rows: planned,
    notes: [
      ...(total ? [`Row ${total.line} is the total of the rows above, so it is left out.`] : []),
      ...readings.flatMap((reading, index) => (reading ? describeReading(columns[index] ?? "", reading) : [])),
      ...(unusedNames.length > 0 ? [`No cell names these files: ${truncate(quoteList(unusedNames), 300)}.`] : []),
    ],
    unclearNumber: unclearOf("number"),
    unclearDate: unclearOf("date"),
    sheets,
    wantedFiles: files.wanted.size > 0 ? [...files.wanted] : undefined,
  };
}
