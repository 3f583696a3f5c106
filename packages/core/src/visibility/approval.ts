import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { valuesAt } from "../common/pointer.ts";
import { operandProblem } from "../condition/check-condition.ts";
import { Budget } from "../condition/compare.ts";
import type { ArgumentCondition } from "../condition/condition.ts";
import { comparisonsIn, decideOnArguments, describeCondition, hasEmptyGroup } from "../condition/on-arguments.ts";
import { argumentKind, ruledPlace } from "../signature/parameters.ts";
import type { Place } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import type { Admitted } from "./verdict.ts";

/** Why a condition could never be decided for this tool. */
export function approvalProblem(signature: Signature, condition: ArgumentCondition): string | undefined {
  if (hasEmptyGroup(condition)) return "Add a comparison.";
  return comparisonsIn(condition)
    .map(({ argument, is, to }) => operandProblem(is, to, argumentKind(signature, argument)))
    .find(Boolean);
}

function valuesOfPlace({ keys, parent, isItems, schema }: Place, call: Admitted): (Json | undefined)[] | string {
  if (call.deferred.some(({ name }) => name === keys[0])) return `"${keys[0]}" is not known yet.`;
  const holders = parent ? valuesOfPlace(parent, call) : [];
  if (typeof holders === "string") return holders;
  const mayHold = (holder: Json | undefined): boolean =>
    holder === undefined || holder === null || (isItems ? Array.isArray(holder) : isObject(holder));
  return holders.every(mayHold)
    ? // A tool falls back on its own default.
      valuesAt(call.effective, keys).map((value) => (value === undefined ? schema.default : value))
    : `"${parent?.name}" is not ${isItems ? "a list" : "an object"}.`;
}

export interface Approval {
  needed: boolean;
  /** The condition that asks for it. It is for people, since it can name what is hidden. */
  reason?: string;
}

/** Whether an admitted call must wait for a person. A condition that cannot be decided asks. */
export function approvalOf(
  tool: { signature: Signature; approval: boolean; approvalWhen?: ArgumentCondition[] },
  call: Admitted,
): Approval {
  if (!tool.approvalWhen) return { needed: tool.approval };
  const valuesOf = (argument: string): (Json | undefined)[] | string => {
    const place = ruledPlace(tool.signature, argument);
    return place ? valuesOfPlace(place, call) : [undefined];
  };
  const budget = new Budget();
  for (const condition of tool.approvalWhen) {
    const { holds, problem } = decideOnArguments(condition, valuesOf, budget);
    const rule = `Approval is needed when ${describeCondition(condition)}`;
    if (holds !== false)
      return { needed: true, reason: problem ? `${rule}, which cannot be told. ${problem}` : `${rule}.` };
  }
  return { needed: false };
}
