import type { TypedValue } from "./read-number.ts";

export const DATE_ORDERS = ["day first", "month first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = "January February March April May June July August September October November December".split(" ");
export const NOT_A_DATE = "Expected a date, such as 2026-03-31.";

const YEAR_FIRST = /^(\d{4})(?:[-/.]|年)(\d{1,2})(?:[-/.]|月)(\d{1,2})日?$/;
const YEAR_LAST = /^(\d{1,2})([-/]|\. ?)(\d{1,2})\2(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?(?: of)?[ -]?(?<month>[a-z]+)\.?,?[ -]?(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?<month>[a-z]+)\.? (?<day>\d{1,2})(?:st|nd|rd|th)?(?:, ?| )(?<year>\d{4}|\d\d)$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** How a spreadsheet or a database writes a date that has no time. */
const MIDNIGHT = /[T ](0?0:00(:00(\.0+)?)?Z?|12:00(:00)? AM)$/i;
const LONGEST_DATE = 60;

function dateOf(year = "", month: string | number = "", day = ""): string | undefined {
  const date = `${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDate(date) ? date : undefined;
}

/** Whether it is a day of the calendar, written as `2026-03-31`. */
export function isDate(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  return new Date(value).toJSON()?.startsWith(value) ?? false;
}

export function dateInWords(date: string): string {
  const [year, month, day] = date.split("-");
  return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}`;
}

function bare(typed: string): string {
  if (typed.length > LONGEST_DATE) return "";
  return typed.normalize("NFKC").trim().replace(/\s+/g, " ").replace(WEEKDAY, "").replace(MIDNIGHT, "");
}

/** What a date such as `03/04/2026` is under each order. Nobody puts the month first with points. */
function readingsOf(text: string): Partial<Record<DateOrder, string>> {
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  return {
    "day first": dateOf(year, second, first),
    "month first": mark?.startsWith(".") ? undefined : dateOf(year, first, second),
  };
}

export function isUnclearDate(typed: string): boolean {
  const { "day first": one, "month first": other } = readingsOf(bare(typed));
  return one !== undefined && other !== undefined && one !== other;
}

/** The order that a date leaves no doubt about: day first for `31/03/2026`. */
export function dateOrderOf(typed: string): DateOrder | undefined {
  const readings = readingsOf(bare(typed));
  const [only, another] = DATE_ORDERS.filter((order) => readings[order]);
  return another ? undefined : only;
}

/** `order` settles a date such as `03/04/2026`. Without it that is refused. */
export function readDate(typed: string, order?: DateOrder): TypedValue {
  const text = bare(typed);
  const readings = readingsOf(text);
  const { "day first": dayFirst, "month first": monthFirst } = readings;
  if (dayFirst && monthFirst && dayFirst !== monthFirst)
    return order
      ? { value: readings[order] as string }
      : { problem: `"${text}" could mean ${dateInWords(dayFirst)} or ${dateInWords(monthFirst)}. Write one of those.` };
  const { day, month = "", year } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
  if ((year ?? YEAR_LAST.exec(text)?.[4])?.length === 2) return { problem: "Write the year with all four digits." };
  const named =
    month.length < 3 ? 0 : MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;
  const value =
    dayFirst ?? monthFirst ?? dateOf(year, named, day) ?? dateOf(...(YEAR_FIRST.exec(text)?.slice(1) ?? []));
  if (value) return { value };
  const isSpeltAsDate = named > 0 || YEAR_FIRST.test(text) || YEAR_LAST.test(text);
  return { problem: isSpeltAsDate ? "The calendar has no such day. Write a date such as 2026-03-31." : NOT_A_DATE };
}
