import { LIMITS, megabytes } from "../common/limits.ts";
import type { Part } from "../template/content.ts";
import { textOf } from "../template/content.ts";
import { LARGE_VALUE, visitValues } from "./large-values.ts";

/** A run has reached one of its limits. No retry can mend that. */
export class RunLimitError extends Error {
  override readonly name = "RunLimitError";
}

const SAMPLE = 40;
/** About what an open step takes in memory. */
const OPEN_STEP_BYTES = 3000;

/** Counts what a run has made so far. A character counts as a byte. */
export class RunSize {
  events = 0;
  private valueBytes = 0;
  private openSteps = 0;
  private readonly seenObjects = new WeakSet<object>();
  /** By length and both ends. A set would compare long texts of one length with each other, one by one. */
  private readonly seenTexts = new Map<string, string>();

  /** About how much memory the run takes, at most. */
  get bytes(): number {
    return this.valueBytes + this.openSteps * OPEN_STEP_BYTES;
  }

  addValues(holder: object): void {
    visitValues(holder, (value) => {
      this.valueBytes += this.newBytesOf(value);
    });
  }

  /** For a stored copy of values that were counted when they were made. Later steps pass on the copy. */
  addCopies(holder: object): void {
    visitValues(holder, (value) => typeof value === "object" && this.newBytesOf(value));
  }

  requireWithinLimits(openSteps: number): void {
    this.openSteps = openSteps;
    if (this.events > LIMITS.runEvents) throw exceeded(`stored more than ${withCommas(LIMITS.runEvents)} events`);
    if (this.valueBytes > LIMITS.runBytes) throw exceeded(`made more than ${megabytes(LIMITS.runBytes)} of values`);
    if (openSteps > LIMITS.openSteps)
      throw exceeded(`more than ${withCommas(LIMITS.openSteps)} steps under way at once`);
  }

  /** A small value counts each time, as it is stored each time. */
  private newBytesOf(value: string | object): number {
    if (typeof value !== "string") {
      const length = this.seenObjects.has(value) ? 0 : JSON.stringify(value).length;
      if (length >= LARGE_VALUE) this.seenObjects.add(value);
      return length;
    }
    if (value.length < LARGE_VALUE) return value.length;
    const key = `${value.length} ${value.slice(0, SAMPLE)} ${value.slice(-SAMPLE)}`;
    if (this.seenTexts.get(key) === value) return 0;
    this.seenTexts.set(key, value);
    return value.length;
  }
}

export function requireOutputWithinLimit(output: readonly Part[]): void {
  if (textOf(output).length > LIMITS.joinedBytes)
    throw exceeded(`an output of more than ${megabytes(LIMITS.joinedBytes)}`);
}

const withCommas = (count: number): string => count.toLocaleString("en");
const exceeded = (what: string): RunLimitError => new RunLimitError(`It has ${what}, the limit for one run.`);
