import equal from "fast-deep-equal";
import { RE2JS } from "re2js";
import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import type { JsonNumber } from "../common/long-number.ts";
import { compareNumbers, isJsonNumber, stringifyJson } from "../common/long-number.ts";
import { foldWords, sameWords } from "../common/names.ts";
import { tryParseJson } from "../common/parse-json.ts";
import { BAD_PATTERN, compilePattern, LONGEST_PATTERN } from "../common/patterns.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { isUnclearDate, readDate } from "../parameter/read-date.ts";
import { isUnclearNumber, readNumber } from "../parameter/read-number.ts";
import { readTypedText } from "../parameter/typed-text.ts";
import { kindOfValue } from "../template/pick-field.ts";
import type { Operator } from "./condition.ts";

type Operand = Json | undefined;

/** A comparison has no answer. The message holds nothing of the values. */
class Undecided extends Error {}

/** What the comparisons of one step may cost together, which keeps them well under a second. */
export class Budget {
  /** The unit is one state of a pattern on one character. */
  private left = 10_000_000;

  spend(cost: number): void {
    this.left -= cost;
    if (this.left < 0) throw new Undecided("The values are too long for these comparisons.");
  }
}

/** Reading a character costs a fraction of matching it. */
const costOf = (value: Operand): number => (typeof value === "string" ? value : stringifyJson(value)).length / 4;

const LONGEST_NUMBER = 1000;
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?$/;
const YES_OR_NO = fieldOf("", { type: "boolean" });

function asNumber(value: Operand): JsonNumber | undefined {
  if (typeof value !== "string") return isJsonNumber(value) ? value : undefined;
  if (value.length > LONGEST_NUMBER) return undefined;
  const read = readNumber(value);
  if (read.problem === undefined) return read.value as JsonNumber;
  if (isUnclearNumber(value)) throw new Undecided("The comma in a number could stand for decimals or for thousands.");
  return undefined;
}

function asDate(value: Operand): { day: string; time?: number; hasZone?: boolean } | undefined {
  if (typeof value !== "string") return undefined;
  const [, day = value, clock, zone] = INSTANT.exec(value.trim()) ?? [];
  const read = readDate(day);
  if (read.problem !== undefined) return undefined;
  const time = clock === undefined ? undefined : Date.parse(`${day}T${clock}${zone ?? "Z"}`);
  return Number.isNaN(time) ? undefined : { day: String(read.value), time, hasZone: zone !== undefined };
}

/** Beside a plain date, a time counts as the day that it names. */
function orderOfDates(one: Operand, other: Operand): number | undefined {
  const [first, second] = [asDate(one), asDate(other)];
  if ((first || second) && [one, other].some((value) => typeof value === "string" && isUnclearDate(value)))
    throw new Undecided("A date could have its day or its month first.");
  if (!first || !second) return undefined;
  if (first.time === undefined || second.time === undefined) return Date.parse(first.day) - Date.parse(second.day);
  if (first.hasZone !== second.hasZone) throw new Undecided("One time names its zone, and the other does not.");
  return first.time - second.time;
}

function orderOfNumbers(one: Operand, other: Operand): number | undefined {
  const [first, second] = [asNumber(one), asNumber(other)];
  return first === undefined || second === undefined ? undefined : compareNumbers(first, second);
}

function orderOf(one: Operand, other: Operand): number {
  const order = orderOfNumbers(one, other) ?? orderOfDates(one, other);
  if (order !== undefined) return order;
  throw new Undecided(
    `Only numbers and dates have an order, and these are ${kindOfValue(one)} and ${kindOfValue(other)}.`,
  );
}

/** Text is read as the type of what it is compared with. */
function areEqual(one: Operand, other: Operand): boolean {
  if (typeof one === "string" && typeof other === "string")
    return sameWords(one, other) || orderOfDates(one, other) === 0;
  if (isJsonNumber(one) || isJsonNumber(other)) return orderOfNumbers(one, other) === 0;
  if (typeof other === "string") return areEqual(other, one);
  if (typeof one !== "string") return equal(one ?? null, other ?? null);
  if (other === undefined || other === null) return isEmpty(one);
  return typeof other === "boolean"
    ? equal(readTypedText(YES_OR_NO, one), { value: other })
    : equal(tryParseJson(one), other);
}

function isEmpty(value: Operand): boolean {
  if (typeof value === "string") return /^\s*(\[\s*\]\s*|\{\s*\}\s*)?$/.test(value);
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) ? Object.keys(value).length === 0 : value === undefined || value === null;
}

function asText(value: Operand): string {
  if (isObject(value) || Array.isArray(value)) throw new Undecided(`It needs text, and got ${kindOfValue(value)}.`);
  return typeof value === "string" ? value : stringifyJson(value ?? undefined);
}

function contains(whole: Operand, part: Operand, budget: Budget): boolean {
  const list = typeof whole === "string" && /^\s*\[/.test(whole) ? tryParseJson(whole) : whole;
  if (Array.isArray(list)) {
    budget.spend(list.length * (costOf(part) + 20));
    return list.some((item) => areEqual(item, part));
  }
  // Every text holds the empty one, which is never what was meant.
  if (asText(part).trim() === "") throw new Undecided("There is nothing to look for.");
  return foldWords(asText(whole)).includes(foldWords(asText(part)));
}

function patternOf(source: string): RE2JS | undefined {
  return source.length > LONGEST_PATTERN ? undefined : compilePattern(source, RE2JS.CASE_INSENSITIVE);
}

export function patternProblem(source: string): string | undefined {
  return source !== "" && patternOf(source) ? undefined : BAD_PATTERN;
}

function matches(value: Operand, source: Operand, budget: Budget): boolean {
  const [text, pattern] = [asText(value).trim().normalize("NFC"), asText(source) && patternOf(asText(source))];
  if (!pattern) throw new Undecided(BAD_PATTERN);
  budget.spend(pattern.programSize() * (text.length + 100));
  return pattern.matcher(text).find();
}

const COMPARISONS: Record<Operator, (value: Operand, to: Operand, budget: Budget) => boolean> = {
  "=": areEqual,
  "!=": (value, to) => !areEqual(value, to),
  "<": (value, to) => orderOf(value, to) < 0,
  "<=": (value, to) => orderOf(value, to) <= 0,
  ">": (value, to) => orderOf(value, to) > 0,
  ">=": (value, to) => orderOf(value, to) >= 0,
  contains,
  "not contains": (value, to, budget) => !contains(value, to, budget),
  matches,
  empty: isEmpty,
  "not empty": (value) => !isEmpty(value),
};

export type Decision = { holds: boolean; problem?: undefined } | { holds?: undefined; problem: string };

/** What cannot be decided is a problem, and never just false. */
export function compare(value: Operand, operator: Operator, to: Operand, budget = new Budget()): Decision {
  try {
    budget.spend(costOf(value) + costOf(to));
    return { holds: COMPARISONS[operator](value, to, budget) };
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return { problem: error.message };
  }
}

/** Decides items in turn, until one is undecided or differs from `goesOnWhile`. */
export function firstThatSettles<T>(
  items: readonly T[],
  goesOnWhile: boolean,
  decide: (item: T) => Decision,
): Decision {
  for (const item of items) {
    const decision = decide(item);
    if (decision.holds !== goesOnWhile) return decision;
  }
  return { holds: goesOnWhile };
}
