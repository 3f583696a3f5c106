import * as z from "zod";
import type { Cost } from "./cost.ts";

export const USAGE_GROUPINGS = ["graph", "context", "model", "person", "day"] as const;
export type UsageGrouping = (typeof USAGE_GROUPINGS)[number];

const DAY_MS = 86_400_000;
const MOST_DAYS = 1100;

/** The day in UTC that a moment falls on. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export const dayAfter = (day: string, days = 1): string => dayOf(Date.parse(day) + days * DAY_MS);

/** A date, which is taken in UTC, or a moment with its offset. */
export const momentSchema = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], { error: "Give a date such as 2026-03-31." })
  .refine((moment) => /^(19[7-9]|2\d\d)\d-/.test(moment), "Give a date between 1970 and 2999.");

/** From the start of `from`, to the end of `to` if that is a date, or else to just before it. */
export const periodShape = { from: momentSchema.optional(), to: momentSchema.optional() };
export type Period = { from?: string; to?: string };

export function boundsOf({ from, to }: Period): { gte?: Date; lt?: Date } {
  return {
    gte: from ? new Date(from) : undefined,
    lt: to ? new Date(to.includes("T") ? to : dayAfter(to)) : undefined,
  };
}

/** The first and the last day that a period touches. Left out, it ends today and begins with its last day's month. */
function daysOf(period: Period): Required<Period> {
  const { gte, lt } = boundsOf(period);
  const to = dayOf(lt ? lt.getTime() - 1 : Date.now());
  return { from: gte ? dayOf(gte.getTime()) : firstOfMonth(to), to };
}

export const usageQuerySchema = z
  .object({
    ...periodShape,
    by: z.enum(USAGE_GROUPINGS).default("day"),
    /** Counts only what a report by something else has in its row of this key. */
    only: z.object({ by: z.enum(USAGE_GROUPINGS).exclude(["day"]), key: z.string().max(300) }).optional(),
  })
  .transform((query) => ({ ...query, ...daysOf(query) }))
  .refine(({ from, to }) => from <= to, "The period ends before it begins.")
  .refine(({ from, to }) => Date.parse(to) - Date.parse(from) < MOST_DAYS * DAY_MS, {
    path: ["from"],
    error: `A report covers at most ${MOST_DAYS.toLocaleString("en")} days.`,
  });
export type UsageQuery = z.output<typeof usageQuerySchema>;

export interface UsageFigures extends Cost {
  /** By model, the runs that used it. */
  runs: number;
  /** Runs that have failed and not been retried. By model, its calls that failed. */
  failures: number;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  reasoningTokens: number;
}

export interface UsageRow extends UsageFigures {
  /** A graph's or a context's name, `connection/model`, an e-mail address or a day. Empty for none. */
  key: string;
  /** A graph's. */
  graphId?: string;
  title?: string;
}

export interface UsageReport extends UsageQuery {
  rows: UsageRow[];
  total: UsageFigures;
}
