import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { takesText } from "../parameter/parameter-kinds.ts";
import type { TypedValue } from "../parameter/read-number.ts";
import { printTypedText, readTypedText } from "../parameter/typed-text.ts";
import { valueProblem } from "../parameter/values.ts";
import type { TableRow } from "./read-table.ts";
import { fieldFinder, readTable } from "./read-table.ts";

export interface PlannedRow {
  line: number;
  inputs: JsonObject;
  /** Its cells as the file has them, by column. */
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
}

function readCell(field: Field, cell: Json): TypedValue {
  if (typeof cell === "string") return readTypedText(field, cell.trim());
  const value = field.type === "text" && typeof cell === "number" ? String(cell) : cell;
  const problem = valueProblem(field, value);
  return problem ? { problem } : { value };
}

function planRow(
  { line, cells, problem }: TableRow,
  columnFields: readonly (Field | undefined)[],
  isJson = false,
): PlannedRow {
  const values = new Map<string, Json>();
  const problems = problem ? [problem] : [];
  for (const [index, field] of problem ? [] : columnFields.entries()) {
    const cell = cells[index] ?? undefined;
    const isExact = isJson && typeof cell === "string" && field && takesText(field.type);
    if (!field || cell === undefined || (!isExact && typeof cell === "string" && cell.trim() === "")) continue;
    const read: TypedValue = isExact ? readTypedText(field, cell) : readCell(field, cell);
    if (read.problem === undefined) values.set(field.name, read.value);
    else problems.push(`${field.title}: ${read.problem}`);
  }
  const missing = new Set(
    columnFields.flatMap((field) => (field?.required && !values.has(field.name) ? [field.title] : [])),
  );
  return {
    line,
    problems,
    inputs: Object.fromEntries(values),
    cells: columnFields.map((_field, index) => printTypedText({ type: "text" }, cells[index] ?? undefined)),
    missing: problems.length > 0 ? [] : [...missing],
  };
}

/** Matches a file's columns to a graph's parameters, and checks every row. */
export function planBatch(text: string, fields: readonly Field[]): BatchPlan {
  const { columns, rows, isJson } = readTable(text, fields);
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
  return {
    columns: columns.map((heading, index) => ({ heading, parameter: columnFields[index]?.name })),
    shared: fields.filter((field) => field.required && !columnFields.includes(field)),
    rows: rows.map((row) => planRow(row, columnFields, isJson)),
  };
}
