import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { filterKeys, mapKeys } from "../common/json.ts";
import { valueProblem } from "../parameter/values.ts";
import { currentName } from "../signature/parameters.ts";
import { narrowedField } from "../visibility/check-supplied.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import type { Address } from "./address.ts";
import { isAddressOf, isBelow, START_ADDRESS } from "./address.ts";
import { editedArguments, suppliedIn } from "./edited-call.ts";
import type { Answer, RunRequest } from "./events.ts";
import type { RunSetup } from "./work.ts";

export interface AnsweredRequest {
  at: Address;
  request: RunRequest;
  answer: Answer;
}

/** The inputs as the last approver of the start let them through. */
function approvedInputs(answered: readonly AnsweredRequest[]): JsonObject | undefined {
  const last = answered.findLast(({ at, answer }) => isBelow(at, START_ADDRESS) && answer.decision === "approve");
  if (last?.request.kind !== "approval" || !last.answer.arguments) return undefined;
  return editedArguments(last.request.fields, suppliedIn(last.request), last.answer.arguments);
}

/**
 * The inputs with which to run a graph again: those that an earlier run ran with, and the answers that its outermost graph got.
 * `answered` is in the order in which they were asked.
 * `graph` is the graph as it is now, under the rules as they are now. What no longer fits it is left out, to be asked for.
 * Where another value would take its place unasked, the start is refused and names it.
 * `renames` are those made in a draft, which keeps no former names.
 */
export function repeatInputs(
  setup: RunSetup,
  answered: readonly AnsweredRequest[],
  graph: ResolvedTool,
  renames: ReadonlyMap<string, string> = new Map(),
): JsonObject {
  const { supplied, deferred } = setup.start.verdict;
  const askable = new Set(deferred.map(({ name }) => name));
  const answers = answered
    .filter(({ at, request }) => isAddressOf(at, "step", "request") && !("question" in request && request.question))
    .flatMap(({ answer }) => Object.entries(answer.values ?? {}));
  const earlier = {
    ...(approvedInputs(answered) ?? supplied),
    ...Object.fromEntries(answers.filter(([name]) => askable.has(name))),
  };
  const taken = new Set(renames.values());
  const renamed = (values: JsonObject = {}): JsonObject =>
    mapKeys(
      filterKeys(values, (name) => renames.has(name) || !taken.has(name)),
      (name) => renames.get(name) ?? currentName(graph.signature, name),
    );
  const given = renamed(earlier);
  const fitting = filterKeys(given, (name) => {
    const parameter = graph.parameters.find((other) => other.name === name);
    if (!parameter) return false;
    const { enabled, source } = parameter;
    if (enabled) return Boolean(source) || !valueProblem(narrowedField(graph.signature, parameter), given[name]);
    if (source && (source.bind === undefined ? !equal(source.default, given[name]) : source.bind !== "ask"))
      throw new SlotworkError(
        "conflict",
        `"${name}" cannot be set any more, so the run would get another value for it. Start the graph anew.`,
      );
    return false;
  });
  return { ...renamed(setup.boundValues), ...fitting };
}
