import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import type { Table } from "./read-table.ts";
import { fieldFinder, headingsOf, noHeader, ROWS_SEARCHED_FOR_HEADER, refuseTooManyRows } from "./read-table.ts";

/** One sheet of a workbook. An empty cell is empty text, and a date is text such as `2026-03-31`. */
export interface Sheet {
  name: string;
  rows: Json[][];
}

const isFilled = (cell: Json): boolean => String(cell).trim() !== "";

/** The first row among those that name the most parameters, or -1. */
function headerOf({ rows }: Sheet, fields: readonly Field[]): number {
  const fieldOf = fieldFinder(fields);
  const named = rows
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map((cells) => new Set(cells.flatMap((cell) => (isFilled(cell) && fieldOf(String(cell))) || [])).size);
  return named.some(Boolean) ? named.indexOf(Math.max(...named)) : -1;
}

/** `sheets` are those that name a parameter. The table is that of the `wanted` one, or else of the first. */
export function readSheet(
  all: readonly Sheet[],
  fields: readonly Field[],
  wanted?: string,
): { table: Table; sheets: string[] } {
  const fitting = all.filter((sheet) => headerOf(sheet, fields) >= 0);
  const sheet = wanted === undefined ? fitting[0] : all.find(({ name }) => name === wanted);
  if (!sheet && wanted !== undefined)
    throw new SlotworkError(
      "invalid",
      `There is no sheet "${wanted}". The sheets are: ${quoteList(all.map(({ name }) => name))}.`,
    );
  const header = sheet ? headerOf(sheet, fields) : -1;
  if (!sheet || header < 0) throw noHeader(fields);
  const columns = headingsOf((sheet.rows[header] ?? []).map(String));
  const rows = sheet.rows.flatMap((cells, index) =>
    index > header && cells.some(isFilled)
      ? [
          {
            line: index + 1,
            cells: cells.slice(0, columns.length).map((cell) => (typeof cell === "string" ? cell.trim() : cell)),
          },
        ]
      : [],
  );
  refuseTooManyRows(rows.length);
  if (rows.length === 0) throw new SlotworkError("invalid", `The sheet "${sheet.name}" has a header and no rows.`);
  return { table: { columns, rows }, sheets: fitting.map(({ name }) => name) };
}
