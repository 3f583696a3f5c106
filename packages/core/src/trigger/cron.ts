import { Cron } from "croner";
import cronstrue from "cronstrue";
import { messageOf } from "../common/errors.ts";

export interface Timing {
  cron: string;
  timeZone: string;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** The next times after a moment. A time that a clock change skips comes at the change; one that it repeats comes once. */
export function nextTimes({ cron, timeZone }: Timing, after: Date, count: number): Date[] {
  const pattern = new Cron(cron, { timezone: timeZone, mode: "5-part" });
  const times: Date[] = [];
  for (let last: Date | null = after; times.length < count; ) {
    last = pattern.nextRun(last);
    if (!last) break;
    if (last > (times.at(-1) ?? after)) times.push(last);
  }
  return times;
}

function inPlainWords(problem: string): string {
  const [, longestStep] = /steps cannot be greater .*\((\d+)\)/.exec(problem) ?? [];
  if (longestStep)
    return `A step cannot be above ${longestStep} here, since it begins anew with each hour, day, month, year or week.`;
  if (problem.includes("From value is larger"))
    return "A range goes from low to high. Write one that wraps around as two, such as 22-23,0-2.";
  return problem.replace(/^CronPattern: /, "");
}

export function cronProblem(cron: string): string | undefined {
  if (/(^|[\s,]),|,(\s|$)/.test(cron)) return "Write a list with no spaces and no empty place, such as 9,17.";
  if (cron.split(/\s+/).length !== 5) return "Write five fields: minute, hour, day of month, month and day of week.";
  try {
    return nextTimes({ cron, timeZone: "UTC" }, new Date(0), 1).length === 0 ? "This time never comes." : undefined;
  } catch (error) {
    return inPlainWords(messageOf(error));
  }
}

/** The values of each field, in order. Months differ in length, so days of the month have none. */
const CYCLES = [
  { first: 0, length: 60 },
  { first: 0, length: 24 },
  undefined,
  { first: 1, length: 12 },
  { first: 0, length: 7 },
];

/** A step begins anew with each hour, day, year or week, so a step of 45 minutes is not "every 45 minutes". */
function listIfUneven(field: string, place: number): string {
  const [step, cycle] = [Number(/^\*\/(\d+)$/.exec(field)?.[1]), CYCLES[place]];
  if (!step || !cycle || cycle.length % step === 0) return field;
  return Array.from({ length: Math.ceil(cycle.length / step) }, (_, turn) => cycle.first + turn * step).join(",");
}

export function describeCron(cron: string): string {
  // A "+" before the day of the week asks for both kinds of day. Without it, either is enough.
  const needsBothDays = cron.includes("+");
  const fields = cron.replace("+", "").split(/\s+/).map(listIfUneven);
  const words = cronstrue.toString(fields.join(" "), {
    use24HourTimeFormat: true,
    throwExceptionOnParseError: false,
    logicalAndDayFields: needsBothDays,
  });
  const namesBothDays = [fields[2], fields[4]].every((field) => field && !["*", "?"].includes(field));
  return namesBothDays && !needsBothDays ? `${words} (a day needs to match only one of the two)` : words;
}
