import type { JsonObject } from "../../common/json.ts";
import { stringifyJson } from "../../common/long-number.ts";
import { truncate } from "../../common/names.ts";
import { pointerKeys, valuesAt } from "../../common/pointer.ts";
import type { Decision } from "../../condition/compare.ts";
import { compare, firstThatSettles } from "../../condition/compare.ts";
import type { ArgumentComparison, ArgumentCondition } from "../../condition/condition.ts";
import { partsOfCondition } from "../../condition/condition.ts";
import type { ExpectationsByKind } from "../../graph/case.ts";
import type { Finding } from "./verdict.ts";

const CALLS_SHOWN = 5;

/** Of a list's items, every one must fit what is wanted, and one is enough for what is forbidden. */
function fits(condition: ArgumentCondition, effective: JsonObject, isWanted: boolean): Decision {
  const parts = partsOfCondition(condition);
  if (parts) return firstThatSettles(parts, "all" in condition, (part) => fits(part, effective, isWanted));
  const { argument, is, to } = condition as ArgumentComparison;
  const isPointer = argument.startsWith("/") && !Object.hasOwn(effective, argument);
  const values = valuesAt(effective, isPointer ? pointerKeys(argument) : [argument]);
  return firstThatSettles(values, isWanted, (value) => compare(value, is, to));
}

export const timesInWords = (times: number): string => ["never", "once", "twice"][times] ?? `${times} times`;

/** With no `times`, some call fits. With 0, none does. With any other, there are just so many, and each fits. */
export function checkCalls({ with: condition, times }: ExpectationsByKind["calls"], calls: JsonObject[]): Finding {
  const decisions = calls.map(
    (effective): Decision => (condition ? fits(condition, effective, times !== 0) : { holds: true }),
  );
  const fitting = decisions.filter(({ holds }) => holds).length;
  const undecided = decisions.find(({ problem }) => problem)?.problem;
  const passed =
    times === undefined ? fitting > 0 : !undecided && fitting === times && (times === 0 || calls.length === times);
  const shown = calls.slice(0, CALLS_SHOWN).map((effective) => truncate(stringifyJson(effective), 300));
  const seen =
    calls.length === 0
      ? "It was never called."
      : `It was called ${timesInWords(calls.length)}: ${shown.join(", ")}${calls.length > CALLS_SHOWN ? ", …" : "."}`;
  return { passed, detail: undecided && !passed ? `${seen} That cannot be decided. ${undecided}` : seen };
}
