import type { Issue } from "../common/errors.ts";
import { invalidInput } from "../common/errors.ts";

/** Each level also blocks what comes after it: a graph that cannot be saved cannot be run or published. */
export type Blocks = "save" | "run" | "publish" | "nothing";

/** Its path starts in the step's configuration. */
export type StepProblem = Issue & Pick<Problem, "blocks" | "failsItsStep">;

export interface Problem extends Issue {
  blocks: Blocks;
  scopeId: string;
  stepId?: string;
  parameter?: string;
  caseName?: string;
  /** It may be mended elsewhere, so it blocks nothing. Until then its step fails, or does not do what it says. */
  failsItsStep?: boolean;
}

const LEVELS: Blocks[] = ["save", "run", "publish", "nothing"];

export function problemsBlocking(problems: readonly Problem[], action: Blocks): Problem[] {
  return problems.filter((problem) => LEVELS.indexOf(problem.blocks) <= LEVELS.indexOf(action));
}

export function refuseProblems(problems: readonly Problem[], action: Blocks): void {
  const blocking = problemsBlocking(problems, action);
  if (blocking.length > 0) throw invalidInput(blocking);
}

export function isSerious({ blocks, failsItsStep = false }: Problem): boolean {
  return failsItsStep || blocks !== "nothing";
}
