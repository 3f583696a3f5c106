import type { Json } from "../../common/json.ts";
import { stringifyJson } from "../../common/long-number.ts";
import { truncate } from "../../common/names.ts";
import type { Comparison, Condition } from "../../condition/condition.ts";
import { spellCondition, takesOperand } from "../../condition/condition.ts";
import type { Compared } from "../../condition/decide.ts";
import { describeCondition } from "../../condition/on-arguments.ts";
import type { Expectation, ExpectationHandlers } from "../../graph/case.ts";
import { EXPECTATIONS_STEP, handleExpectation, OUTPUT_CHIP } from "../../graph/case.ts";
import { expectationProblem } from "../../graph/check-cases.ts";
import type { GraphDocument } from "../../graph/document.ts";
import { MAIN_SCOPE } from "../../graph/document.ts";
import { stepsById } from "../../graph/scopes.ts";
import { stepTitle } from "../../graph/step.ts";
import type { Part } from "../../template/content.ts";
import { templateExcerpt } from "../../template/fill.ts";
import { loneChip } from "../../template/parse.ts";
import type { Flow } from "../scheduler.ts";
import type { ScopeRun } from "../scope.ts";
import { frameOfStep } from "../scope.ts";
import { ChipValues, UnfitValue } from "../steps/chip-values.ts";
import { holds } from "../steps/test-condition.ts";
import type { CaseSetup } from "../work.ts";
import { checkCalls, timesInWords } from "./expected-calls.ts";
import { askJudge } from "./judge.ts";
import { rankOf } from "./stand-in.ts";
import type { CaseCheck, CaseVerdict, Finding } from "./verdict.ts";

function comparisonInWords(condition: Condition): string {
  const { value, is, to = "…" } = condition as Comparison;
  const spell = (operand: Json): string =>
    loneChip(operand)
      ? templateExcerpt(String(operand))
      : stringifyJson(typeof operand === "string" ? templateExcerpt(operand) : operand);
  return `${spell(value)} ${is}${takesOperand(is) ? ` ${spell(to)}` : ""}`;
}

const IN_WORDS: ExpectationHandlers<[GraphDocument], string> = {
  condition: (condition) => spellCondition(condition, comparisonInWords),
  calls: ({ called, with: fits, times }) =>
    `${called} is ${times === 0 ? "never called" : `called${times ? ` ${timesInWords(times)}` : ""}`}${fits ? ` with ${describeCondition(fits)}` : ""}`,
  branch({ route, took }, document) {
    const step = stepsById(document, MAIN_SCOPE).get(route);
    return `"${step ? stepTitle(step) : route}" takes the branch "${took}"`;
  },
  judge: ({ judge }) => templateExcerpt(judge),
};

const CHECKS: ExpectationHandlers<[ChipValues], Finding | Flow<Finding>> = {
  condition(condition, chips) {
    const compared: Compared[] = [];
    const passed = holds(chips, condition, compared);
    const seen = compared.map(({ subject, left = "nothing" }) => `${subject} was ${left}.`);
    return { passed, detail: [...new Set(seen)].join(" ") };
  },
  calls(expected, { frame }) {
    const isUnseen = (id: string): boolean => id === "*" || rankOf(frame, expected.called, id) !== undefined;
    if (expected.times === 0 && [...frame.state.caseNotes.unseenTools].some(isUnseen))
      return {
        passed: false,
        detail: "It cannot be decided. A graph that may call it gave its stand-in, and did not run.",
      };
    const calls = [...frame.state.caseNotes.calls.values()].filter(
      ({ toolId }) => rankOf(frame, expected.called, toolId) !== undefined,
    );
    return checkCalls(
      expected,
      calls.map(({ effective }) => effective),
    );
  },
  branch({ route, took }, { frame }) {
    const taken = frame.scope.results.get(route)?.route;
    return { passed: taken === took, detail: taken === undefined ? "It took none." : `It took "${taken}".` };
  },
  judge: askJudge,
};

function* findingOn(expectation: Expectation, chips: ChipValues): Flow<Finding> {
  const problem = expectationProblem(chips.frame.scope.document, expectation);
  if (problem) return { passed: false, detail: `It cannot be decided. ${problem}` };
  try {
    const found = handleExpectation(CHECKS, expectation, chips);
    return "passed" in found ? found : yield* found;
  } catch (error) {
    if (!(error instanceof UnfitValue)) throw error;
    return { passed: false, detail: error.detail ?? error.message };
  }
}

/** The last step of a case's run. Its output is the verdict, and the run succeeds whatever that is. */
export function* checkExpectations(scope: ScopeRun, { expect = [] }: CaseSetup, output: Part[]): Flow<void> {
  const { document, state } = scope;
  const frame = frameOfStep(scope, EXPECTATIONS_STEP, document.nodes.length);
  yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt: [] });
  scope.results.set(OUTPUT_CHIP.path, { output });
  const chips = new ChipValues(frame, EXPECTATIONS_STEP);
  const tokens = state.tokensUsed;
  const checks: CaseCheck[] = [];
  for (const expectation of expect) {
    const expected = truncate(handleExpectation(IN_WORDS, expectation, document), 500);
    checks.push({ expected, ...(yield* findingOn(expectation, chips)) });
  }
  const verdict: CaseVerdict = { checks, tokens };
  const value = verdict as unknown as Json;
  yield* frame.record({ type: "step.finished", at: frame.at, step: frame.step, output: [{ type: "json", value }] });
}
