import { problemsOfCondition } from "./check-flow.ts";
import type { GraphDocument } from "./document.ts";
import type { StepProblem } from "./problems.ts";
import { scopeOf } from "./scopes.ts";
import type { Shapes } from "./shapes.ts";
import type { StepOf } from "./step.ts";
import { stepTitle } from "./step.ts";

export const OTHERWISE_ROUTE = "*";

/** The distinct labels on a route step's branches. */
export function routesOf(document: GraphDocument, scopeId: string, stepId: string): string[] {
  return [
    ...new Set(
      scopeOf(document, scopeId).edges.flatMap((edge) =>
        edge.from === stepId && edge.route !== undefined ? [edge.route] : [],
      ),
    ),
  ];
}

const READS_AS_COMPARISON = /(^|[\w\s])([<>]=?|[=!]=|[≤≥≠])\s*[-\d$€£"']|^\s*=\s*\S/;

export function labelWarning(label: string): string | undefined {
  return READS_AS_COMPARISON.test(label)
    ? `The label "${label}" is matched as words, and compares nothing. Choose the branch by a rule.`
    : undefined;
}

function ruleProblems(step: StepOf<"route">, labels: string[], shapes: Shapes): StepProblem[] {
  const { rules = [] } = step.configuration;
  const title = stepTitle(step);
  const messages = [
    ...rules.flatMap(({ route, when }) =>
      labels.includes(route)
        ? problemsOfCondition(step, when, shapes, `The rule for "${route}"`)
        : `The rule for "${route}" of "${title}" leads to no step. Remove it, or give a branch that label.`,
    ),
    ...labels
      .filter((label) => label !== OTHERWISE_ROUTE && !rules.some(({ route }) => route === label))
      .map((label) => `The branch "${label}" of "${title}" has no rule, so it would never be taken.`),
  ];
  return messages.map((message) => ({ blocks: "run", path: ["rules"], message }));
}

export function routeProblems(
  step: StepOf<"route">,
  document: GraphDocument,
  scopeId: string,
  shapes: Shapes,
): StepProblem[] {
  const { by = "match", rules } = step.configuration;
  const labels = routesOf(document, scopeId, step.id);
  const title = `"${stepTitle(step)}"`;
  if (labels.length === 0)
    return [
      {
        blocks: "run",
        path: [],
        message: `${title} has no branches. Connect it to the steps that it chooses between.`,
      },
    ];
  if (by === "rule") return ruleProblems(step, labels, shapes);
  if (rules?.length)
    return [{ blocks: "run", path: ["by"], message: `${title} has rules, and does not choose by them.` }];
  const warnings = by === "match" ? labels.flatMap((label) => labelWarning(label) ?? []) : [];
  return warnings.map((warning) => ({ blocks: "nothing", path: [], message: `${title}: ${warning}` }));
}
