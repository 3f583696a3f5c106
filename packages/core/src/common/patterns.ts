import { RE2JS } from "re2js";

export const LONGEST_PATTERN = 1000;
export const BAD_PATTERN = `The pattern must be a regular expression of up to ${LONGEST_PATTERN} characters, with no lookaround or backreference.`;

export function compilePattern(pattern: string, flags = 0): RE2JS | undefined {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern), flags);
  } catch {
    return undefined;
  }
}

/** Lookaround and backreferences need a backtracking engine, which a hostile pattern could hang. */
export function isCheckablePattern(pattern: string): boolean {
  return compilePattern(pattern) !== undefined;
}

/** In states of a pattern on one character. It keeps one call's checks under a second. */
const BUDGET = 4_000_000;
const COMPILE_COST = 100;
let shared: { left: number; compiled: Map<string, RE2JS | undefined> } | undefined;

/** All the patterns that `work` tries share one budget. It must be synchronous. */
export function withPatternBudget<T>(work: () => T): T {
  if (shared) return work();
  shared = { left: BUDGET, compiled: new Map() };
  try {
    return work();
  } finally {
    shared = undefined;
  }
}

/** Nothing if it cannot be told within the budget. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  if (!shared) return withPatternBudget(() => matchesPattern(pattern, text));
  if (shared.left < 0) return undefined;
  const isNew = !shared.compiled.has(pattern);
  if (isNew) shared.compiled.set(pattern, compilePattern(pattern));
  const compiled = shared.compiled.get(pattern);
  shared.left -= (compiled?.programSize() ?? 0) * (text.length + (isNew ? COMPILE_COST : 1));
  return shared.left < 0 ? undefined : compiled?.matcher(text).find();
}
