import { TomlDate } from "smol-toml";
import * as z from "zod";
import { SlotworkError } from "../common/errors.ts";

const TIME = String.raw`\d\d:\d\d(?::\d\d(?:\.\d+)?)?`;
const BARE_DATE = new RegExp(
  String.raw`(?<=^|[\s=[,])(?:\d{4}-\d\d-\d\d(?:[T ]${TIME}(?:Z|[+-]\d\d:\d\d)?)?|${TIME})`,
  "gi",
);

/**
 * The parser rolls February 30 over into March, rounds a time, and forgets how it was spelled. This gives a text's dates back as
 * they stand in it, which is what a tool should be sent.
 */
export function datesAsTyped(text: string): (key: string, date: Date) => string {
  const spellings = new Map<string, Set<string>>();
  for (const [typed] of text.matchAll(BARE_DATE)) {
    const read = new TomlDate(typed).toJSON();
    spellings.set(read, (spellings.get(read) ?? new Set<string>()).add(typed.replace(" ", "T")));
  }
  return (key, date) => {
    const [typed = date.toJSON(), other] = spellings.get(date.toJSON()) ?? [];
    if (other !== undefined)
      throw new SlotworkError("invalid", `${key} could be ${typed} or ${other}. Put it in quotes as text.`);
    if (typed[4] === "-" && !z.iso.date().safeParse(typed.slice(0, 10)).success)
      throw new SlotworkError("invalid", `${key} = ${typed} is no day of the calendar.`);
    return typed;
  };
}
