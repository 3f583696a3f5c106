import { invalidInput } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapValues, own } from "../common/json.ts";
import { didYouMean } from "../common/parse-with.ts";

interface Today {
  year: number;
  /** From 0. */
  month: number;
  day: number;
  /** The day of the month on which its week began, which can be below 1. Weeks begin on Monday. */
  monday: number;
}

/** Each gives a month and a day, which may lie outside their ranges. */
const TIMES = {
  "time:today": ({ month, day }) => [month, day],
  "time:yesterday": ({ month, day }) => [month, day - 1],
  "time:this_week_start": ({ month, monday }) => [month, monday],
  "time:this_week_end": ({ month, monday }) => [month, monday + 6],
  "time:last_week_start": ({ month, monday }) => [month, monday - 7],
  "time:last_week_end": ({ month, monday }) => [month, monday - 1],
  "time:this_month_start": ({ month }) => [month, 1],
  "time:this_month_end": ({ month }) => [month + 1, 0],
  "time:last_month_start": ({ month }) => [month - 1, 1],
  "time:last_month_end": ({ month }) => [month, 0],
} satisfies Record<string, (today: Today) => [number, number]>;

export const TIME_BINDINGS = Object.keys(TIMES);

/** The `time:` binding that an input is, known or not. */
export function timeBindingOf(input: Json | undefined): string | undefined {
  const bind = isObject(input) && Object.keys(input).length === 1 ? input.bind : undefined;
  return typeof bind === "string" && bind.startsWith("time:") ? bind : undefined;
}

export function dateOfBinding(bind: string, now: Date, timeZone: string): string | undefined {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
  }).formatToParts(now);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  const [year, month, day] = [part("year"), part("month") - 1, part("day")];
  const monday = day - ((new Date(Date.UTC(year, month, day)).getUTCDay() + 6) % 7);
  const date = own(TIMES, bind)?.({ year, month, day, monday });
  return date && new Date(Date.UTC(year, ...date)).toISOString().slice(0, 10);
}

/** A schedule's inputs, with each `time:` binding as the date that it means at that moment. */
export function withDates(inputs: JsonObject, now: Date, timeZone: string): JsonObject {
  return mapValues(inputs, (input, name) => {
    const bind = timeBindingOf(input);
    const date = bind && dateOfBinding(bind, now, timeZone);
    if (bind && !date)
      throw invalidInput([
        { path: ["inputs", name], message: `There is no "${bind}".${didYouMean(bind, TIME_BINDINGS)}` },
      ]);
    return date || input;
  });
}
