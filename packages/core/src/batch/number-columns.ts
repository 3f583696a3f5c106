import type { Json } from "../common/json.ts";
import { truncate } from "../common/names.ts";
import type { DateOrder } from "../parameter/read-date.ts";
import type { DecimalMark } from "../parameter/read-number.ts";
import { decimalMarkOf, isUnclearNumber } from "../parameter/read-number.ts";
import type { Table } from "./read-table.ts";

/** How a column's numbers like `25.000`, or its dates like `03/04/2026`, are read. `mark` is as `readNumber` takes it. */
export interface ColumnReading {
  mark?: DecimalMark | null;
  order?: DateOrder;
  /** The first such value. */
  unclear?: string;
  /** What in the file settles it. */
  reason?: string;
  /** Whether nothing in the file settles it, so that only a person can. */
  asks: boolean;
}

const isText = (cell: Json | undefined): cell is string => typeof cell === "string";

/** A column's clear cells settle its unclear ones, or else its total does. `chosen` is a person's answer, for a column with neither. */
export function readingOfColumn(
  { rows, separator }: Table,
  index: number,
  { chosen, ofTotal }: { chosen?: DecimalMark; ofTotal?: DecimalMark },
): ColumnReading {
  const cells = rows.flatMap(({ cells, problem }) => (problem ? [] : [cells[index]])).filter(isText);
  const unclearCells = cells.filter(isUnclearNumber);
  const unclear = unclearCells[0]?.trim();
  if (unclear === undefined && !rows.some(({ problem }) => problem)) return { asks: false };
  const clearByMark = new Map(cells.toReversed().map((cell) => [decimalMarkOf(cell), cell.trim()]));
  clearByMark.delete(undefined);
  const [only, another] = clearByMark;
  // Only a row that is in doubt as a whole can still hold an unclear number.
  if (unclear === undefined) return { mark: only && !another ? only[0] : null, asks: false };
  if (only && !another)
    return { mark: only[0], unclear, reason: `the column also has ${truncate(only[1], 40)}`, asks: false };
  if (ofTotal) return { mark: ofTotal, unclear, reason: "only then does its total add up", asks: false };
  // Spreadsheets separate with semicolons where the decimal mark is a comma.
  const asks = Boolean(another) || separator === ";" || unclearCells.some((cell) => /[,，]/.test(cell));
  return { mark: chosen ?? (asks ? null : "."), unclear, asks };
}
