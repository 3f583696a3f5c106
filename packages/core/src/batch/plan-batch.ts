import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { digitsOf, isJsonNumber } from "../common/long-number.ts";
import { quoteList } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { optionsOf, takesText } from "../parameter/parameter-kinds.ts";
import type { DecimalMark, TypedValue } from "../parameter/read-number.ts";
import { readNumber } from "../parameter/read-number.ts";
import { printTypedText, readTypedText } from "../parameter/typed-text.ts";
import { valueProblem } from "../parameter/values.ts";
import type { ColumnReading } from "./number-columns.ts";
import { readingOfColumn } from "./number-columns.ts";
import type { TableRow } from "./read-table.ts";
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
}

/** How a spreadsheet saves an id of 12 to 20 digits that it has taken for a number. */
const ROUNDED_ID = /^\d[.,]\d{4,5}E\+1[1-9]$/;

function readCell(field: Field, cell: Json, reading?: ColumnReading): TypedValue {
  if (typeof cell === "string" && ROUNDED_ID.test(cell.trim()))
    return {
      problem: `A spreadsheet has rounded this to ${cell.trim()}. Format its column as text, and enter all its digits.`,
    };
  if (typeof cell === "string" && !reading)
    return readTypedText(field, takesText(field.type) && !optionsOf(field) ? cell : cell.trim());
  const read: TypedValue =
    typeof cell === "string"
      ? readNumber(cell, reading?.mark)
      : { value: field.type === "text" && isJsonNumber(cell) ? digitsOf(cell) : cell };
  const problem = read.problem ?? valueProblem(field, read.value);
  return problem ? { problem } : read;
}

function planRow(
  { line, cells, problem }: TableRow,
  columnFields: readonly (Field | undefined)[],
  readings: readonly (ColumnReading | undefined)[],
  isJson = false,
): PlannedRow {
  const values = new Map<string, Json>();
  const problems = problem ? [problem] : [];
  for (const [index, field] of columnFields.entries()) {
    const cell = cells[index] ?? undefined;
    const isExact = isJson && typeof cell === "string" && field && takesText(field.type);
    if (!field || cell === undefined || (!isExact && typeof cell === "string" && cell.trim() === "")) continue;
    const read: TypedValue = isExact ? readTypedText(field, cell) : readCell(field, cell, readings[index]);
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

function describeReading(heading: string, { mark, unclear, reason }: ColumnReading): string[] {
  const read = unclear !== undefined && mark ? readNumber(unclear, mark) : undefined;
  if (!read || read.problem !== undefined) return [];
  return [`In "${heading}", ${unclear} is read as ${read.value}${reason ? `, because ${reason}` : ""}.`];
}

/** Matches a file's columns to a graph's parameters, and checks every row. */
export function planBatch(text: string, fields: readonly Field[], decimal?: DecimalMark): BatchPlan {
  const table = readTable(text, fields);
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
  const readings = columnFields.map((field, index) =>
    field?.type === "number"
      ? readingOfColumn(table, index, { chosen: decimal, ofTotal: marks.get(index) })
      : undefined,
  );
  return {
    columns: columns.map((heading, index) => ({ heading, parameter: columnFields[index]?.name })),
    shared: fields.filter((field) => field.required && !columnFields.includes(field)),
    rows: rows.map((row) => planRow(row, columnFields, readings, isJson)),
    notes: [
      ...(total ? [`Row ${total.line} is the total of the rows above, so it is left out.`] : []),
      ...readings.flatMap((reading, index) => (reading ? describeReading(columns[index] ?? "", reading) : [])),
    ],
    unclearNumber: readings.find((reading) => reading?.asks)?.unclear,
  };
}
