import type { Json } from "@slotwork/core/common";
import { isObject, mapStrings } from "@slotwork/core/common";
import type { RouteRule, Scope, Step } from "@slotwork/core/graph";
import { stepTitle } from "@slotwork/core/graph";
import { templateExcerpt } from "@slotwork/core/template";
import { conditionInWords } from "@/features/values/operators";

const describeStep = (step: Step): string => `${stepTitle(step)}\n${templateExcerpt(step.configuration.prompt)}`;

const describeRule = ({ route, when }: RouteRule): string => `${route}: ${templateExcerpt(conditionInWords(when))}`;

/** What a change puts at its path, in words where there are some. */
export function shownValue(value: Json | undefined, path: readonly string[]): unknown {
  if (path.at(-2) === "edges")
    return isObject(value) ? `This wire${value.route ? `, on ${value.route}` : ""}` : "The steps as they wired them";
  if (value && path.at(-2) === "nodes") return describeStep(value as Step);
  if (value && path.at(-2) === "graphs")
    return (value as unknown as Scope).nodes.map(describeStep).join("\n\n") || "This subgraph, with no steps";
  if (value && path.slice(-2).join() === "configuration,rules")
    return (value as RouteRule[]).map(describeRule).join("\n");
  return value === undefined ? "(deleted)" : mapStrings(value, templateExcerpt);
}
