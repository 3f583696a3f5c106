// The reader takes every time for a moment in the calendar, so 37:30 hours would lose a day.
import { attributeReader, CELL, textInPlaceOf, typeOf } from "./cell-xml.ts";

interface TimeFormat {
  /** Such as `[h]:mm`, whose hours go past 24. */
  isElapsed: boolean;
  hasFraction: boolean;
}

/** The built-in formats that show a time and no date, by their numbers. */
const BUILT_IN: [string, string][] = [
  ["18", "h:mm AM/PM"],
  ["19", "h:mm:ss AM/PM"],
  ["20", "h:mm"],
  ["21", "h:mm:ss"],
  ["45", "mm:ss"],
  ["46", "[h]:mm:ss"],
  ["47", "mm:ss.0"],
];
const ELAPSED = /\[(h+|m+|s+)\]/i;
const LITERAL = /(&quot;|").*?\1|&\w+;|[\\_*]./g;
/** From this many days on, a number under a clock's format is a date whose day is not shown. */
const FIRST_DATE = 10_000;

const styleOf = attributeReader("s");
const formatIdOf = attributeReader("numFmtId");
const formatCodeOf = attributeReader("formatCode");

function timeFormatOf(code = ""): TimeFormat | undefined {
  const marks = code.replace(LITERAL, "");
  const letters = marks.replace(/\[[^\]]*\]/g, "");
  const isElapsed = ELAPSED.test(marks);
  const isClock = /[hs]/i.test(letters) && !/[dye0#?]/i.test(letters.replace(/s[.,]0+/gi, "s"));
  return isElapsed || isClock ? { isElapsed, hasFraction: /s\]?[.,]0/i.test(marks) } : undefined;
}

/** For each of a workbook's styles, in order. */
export function timeFormatsOf(styles: string): (TimeFormat | undefined)[] {
  const within = (list: string, name: string): string[] =>
    new RegExp(`<(?:\\w+:)?${list}\\b.*?</(?:\\w+:)?${list}>`, "s")
      .exec(styles)?.[0]
      .match(new RegExp(`<(?:\\w+:)?${name}\\b[^<]*`, "g")) ?? [];
  const own = within("numFmts", "numFmt").map((format) => [formatIdOf(format), formatCodeOf(format)] as const);
  const codes = new Map([...BUILT_IN, ...own]);
  return within("cellXfs", "xf").map((style) => timeFormatOf(codes.get(formatIdOf(style))));
}

function printDuration(days: number, hasFraction: boolean): string {
  const unit = hasFraction ? 1 : 1000;
  const ms = Math.round((Math.abs(days) * 86_400_000) / unit) * unit;
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, "0");
  const rest = new Date(ms % 3_600_000).toISOString().slice("1970-01-01T00".length, hasFraction ? -1 : -5);
  return `${days < 0 && ms > 0 ? "-" : ""}${hours}${rest}`;
}

export function withTimesAsText(xml: string, formats: readonly (TimeFormat | undefined)[]): string {
  if (!formats.some(Boolean)) return xml;
  return xml.replace(CELL, (cell) => {
    const format = formats[Number(styleOf(cell) ?? 0)];
    if (!format || (typeOf(cell) ?? "n") !== "n") return cell;
    const days = Number(/<(?:\w+:)?v(?:\s[^<>/]*)?>([^<]+)/.exec(cell)?.[1]);
    const isTime = Number.isFinite(days * 86_400_000) && (format.isElapsed || Math.abs(days) < FIRST_DATE);
    return isTime ? textInPlaceOf(cell, printDuration(days, format.hasFraction)) : cell;
  });
}
