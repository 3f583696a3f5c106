import type { Issue } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import type { Schema } from "./walk.ts";

// Whoever writes a schema chooses what checking a value against it costs. A server must not do a costly check on its
// event loop, yet the gate is synchronous. So the work is tried with a budget, and run again once the check has been
// done elsewhere.

/** For all the checks of one try, in steps of a pattern over a character, which take up to 0.2 µs each. */
const BUDGET = 200_000;
/** Any keyword of a schema may be tried on any part of a value, at a small share of such a step for each pair of characters. */
const PAIRS_PER_STEP = 2000;

type Check<Result> = (schema: Schema, value: Json) => Result;

export class OverBudget extends Error {}

class CostlyCheck extends Error {
  constructor(
    readonly key: string,
    readonly schema: Schema,
    readonly value: Json,
  ) {
    super("This check is to be done elsewhere.");
  }
}

/** Set only while `deferCostlyChecks` is running its work. Otherwise every check is done in place. */
let current: { left: number; results: Map<string, Issue[]> } | undefined;

export function spend(cost: number): void {
  if (!current) return;
  current.left -= cost;
  if (current.left < 0) throw new OverBudget();
}

export function checkWithinBudget(schema: Schema, value: Json, check: Check<Issue[]>): Issue[] {
  if (!current) return check(schema, value);
  const [schemaText, valueText = ""] = [JSON.stringify(schema), JSON.stringify(value)];
  const key = schemaText + valueText;
  const known = current.results.get(key);
  if (known) return known;
  try {
    spend((schemaText.length * valueText.length) / PAIRS_PER_STEP);
    const issues = check(schema, value);
    current.results.set(key, issues);
    return issues;
  } catch (error) {
    throw error instanceof OverBudget ? new CostlyCheck(key, schema, value) : error;
  }
}

/** Runs `work`, and has `elsewhere` do each costly check in it. `work` must be synchronous and safe to repeat. */
export async function deferCostlyChecks<T>(work: () => T, elsewhere: Check<Promise<Issue[]>>): Promise<T> {
  const results = new Map<string, Issue[]>();
  for (;;) {
    let costly: CostlyCheck;
    try {
      current = { left: BUDGET, results };
      return work();
    } catch (error) {
      if (!(error instanceof CostlyCheck)) throw error;
      costly = error;
    } finally {
      current = undefined;
    }
    results.set(costly.key, await elsewhere(costly.schema, costly.value));
  }
}
