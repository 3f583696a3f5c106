import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import { didYouMean } from "../common/parse-with.ts";
import { conditionProblems, operandProblem } from "../condition/check-condition.ts";
import type { Condition } from "../condition/condition.ts";
import { partsOfCondition } from "../condition/condition.ts";
import { comparisonsIn, hasEmptyGroup } from "../condition/on-arguments.ts";
import { matchesTool } from "../layer/tool-id.ts";
import { findField } from "../parameter/metadata.ts";
import { allPlaces, findPlace } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import { chipTitle } from "../template/chip.ts";
import type { Case, Expectation, ExpectationHandlers } from "./case.ts";
import { chipsOfExpectation, EXPECTATIONS_STEP, handleExpectation, isOutputChip } from "./case.ts";
import { routesOf } from "./check-route.ts";
import { isBrokenChip } from "./check-step.ts";
import type { GraphDocument } from "./document.ts";
import { MAIN_SCOPE } from "./document.ts";
import { toolIdOf } from "./mentions.ts";
import type { Problem } from "./problems.ts";
import { scopeIds, stepsById } from "./scopes.ts";
import { Shapes } from "./shapes.ts";
import { stepTitle } from "./step.ts";
import { parametersOf, usedParameters } from "./where-used.ts";

/** The text `@Output` is not a chip, and a comparison of it always comes out the same. */
function hasConstantPart(condition: Condition): boolean {
  return partsOfCondition(condition)?.some(hasConstantPart) ?? chipsOfExpectation(condition).length === 0;
}

const INCOMPLETE: ExpectationHandlers<[GraphDocument], string | undefined> = {
  condition(condition, document) {
    const shapes = new Shapes(document, MAIN_SCOPE);
    if (hasConstantPart(condition)) return "It compares nothing of the run. Give it a chip, such as the output's.";
    return conditionProblems(condition, (value) => shapes.kindOfOperand(value, EXPECTATIONS_STEP))[0];
  },
  calls({ called, with: fits }) {
    if (called === "") return "Choose a tool.";
    if (fits && hasEmptyGroup(fits)) return "Add a comparison.";
    return (fits ? comparisonsIn(fits) : []).map(({ is, to }) => operandProblem(is, to, "unknown")).find(Boolean);
  },
  branch({ route, took }, document) {
    const step = stepsById(document, MAIN_SCOPE).get(route);
    if (step?.type !== "route") return `The graph has no route step "${route}".`;
    const labels = routesOf(document, MAIN_SCOPE, route);
    return labels.includes(took)
      ? undefined
      : `"${stepTitle(step)}" has no branch "${took}". Its branches are: ${quoteList(labels)}.`;
  },
  judge: ({ judge }) => (judge.trim() === "" ? "Write the question." : undefined),
};

/** Why an expectation cannot be decided on this document. What is not there gives nothing, so it could pass unseen. */
export function expectationProblem(document: GraphDocument, expectation: Expectation): string | undefined {
  const fields = usedParameters(document, MAIN_SCOPE).map(({ field }) => field);
  const broken = chipsOfExpectation(expectation).find((chip) =>
    chip.type === "param"
      ? !findField(fields, chip.path)
      : chip.type === "loop" || (!isOutputChip(chip) && isBrokenChip(document, MAIN_SCOPE, chip)),
  );
  return broken
    ? `It mentions "${chipTitle({ ...broken, field: undefined })}", which the graph does not have.`
    : handleExpectation(INCOMPLETE, expectation, document);
}

/** A case may be ahead of its graph or behind it, so it fails when it is run, and blocks nothing. */
export function caseProblems(document: GraphDocument): Problem[] {
  const [names, keys] = [new Set<string>(), new Set<string>()];
  return (document.cases ?? []).flatMap(({ name, id = name, expect = [] }, index): Problem[] => {
    const where = { scopeId: MAIN_SCOPE, caseName: name };
    if (names.has(name))
      return [{ ...where, blocks: "save", path: ["cases", index, "name"], message: `Two cases are named "${name}".` }];
    if (keys.has(id))
      return [{ ...where, blocks: "save", path: ["cases", index, "id"], message: `Two cases have the id "${id}".` }];
    names.add(name);
    keys.add(id);
    return expect.flatMap((expectation, position) => {
      const problem = expectationProblem(document, expectation);
      const message = `Expectation ${position + 1} of the case "${name}" cannot be decided. ${problem}`;
      return problem ? { ...where, blocks: "nothing", path: ["cases", index, "expect", position], message } : [];
    });
  });
}

/** Whether an answer denies a call or edits it. */
export const isObjection = (answer: Json | undefined): boolean =>
  answer === "deny" ||
  (isObject(answer) && (answer.decision === "deny" || (answer.decision === "approve" && "arguments" in answer)));

/** Each tool that a case names, with the arguments of it that it names. */
function toolsNamedBy(
  document: GraphDocument,
  { answers = {}, tools = {}, calls = [], expect = [] }: Case,
): [string, string[]][] {
  const decided = Object.keys(answers).filter((key) => isObjection(answers[key]) && !namesAValue(document, key));
  return [
    ...[...decided, ...Object.keys(tools)].map((key): [string, string[]] => [key, []]),
    ...calls.map(({ tool, arguments: sent = {} }): [string, string[]] => [tool, Object.keys(sent)]),
    ...expect.flatMap((one): [string, string[]][] =>
      "called" in one && one.called
        ? [[one.called, (one.with ? comparisonsIn(one.with) : []).map(({ argument }) => argument)]]
        : [],
    ),
  ];
}

/** Among a case's answers, a bare name can be a tool's, a parameter's or a step's. */
export function namesAValue(document: GraphDocument, key: string): boolean {
  return scopeIds(document).some(
    (id) =>
      stepsById(document, id).get(key)?.type === "ask" ||
      parametersOf(document, id).some(({ field }) => field.name === key),
  );
}

/** What is misspelt would meet "never", deny nothing, or let the real tool be read. */
export function unknownToolProblem(
  document: GraphDocument,
  saved: Case,
  tools: readonly Signature[],
): string | undefined {
  for (const [key, names] of toolsNamedBy(document, saved)) {
    const pattern = toolIdOf(document, key);
    const matching = tools.filter(({ id }) => matchesTool(pattern, id));
    if (matching.length === 0)
      return `There is no tool "${key}".${didYouMean(
        key,
        tools.map(({ id }) => id),
      )}`;
    // What is below a parameter that takes any JSON cannot be known.
    const isKnown = (name: string): boolean =>
      matching.some(
        (tool) => findPlace(tool, name) ?? (name.startsWith("/") && findPlace(tool, name.split("/")[1] ?? "")),
      );
    const unknown = names.find((name) => !isKnown(name));
    if (unknown !== undefined)
      return `${key} has no parameter "${unknown}".${didYouMean(
        unknown,
        matching.flatMap(allPlaces).map(({ name }) => name),
      )}`;
  }
  return undefined;
}
