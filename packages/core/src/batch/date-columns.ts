import { truncate } from "../common/names.ts";
import type { DateOrder } from "../parameter/read-date.ts";
import { dateOrderOf, isUnclearDate } from "../parameter/read-date.ts";
import type { ColumnReading } from "./number-columns.ts";

/** A column's clear dates settle its unclear ones. `chosen` is a person's answer, for a column with none, or with both orders. */
export function readingOfDates(dates: readonly string[], chosen?: DateOrder): ColumnReading {
  const unclear = dates.find(isUnclearDate);
  if (unclear === undefined) return { asks: false };
  // Points mean day first wherever they stand, so they say nothing of a date with slashes.
  const clearByOrder = new Map(dates.filter((date) => !date.includes(".")).map((date) => [dateOrderOf(date), date]));
  clearByOrder.delete(undefined);
  const [only, another] = clearByOrder;
  return only && !another
    ? { order: only[0], unclear, reason: `the column also has ${truncate(only[1], 40)}`, asks: false }
    : { order: chosen, unclear, asks: true };
}
