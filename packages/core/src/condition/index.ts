export { comparisonProblem } from "./check-condition.ts";
export {
  type ArgumentComparison,
  type ArgumentCondition,
  type Comparison,
  type Condition,
  OPERATORS_BY_KIND,
  type Operator,
  partsOfCondition,
  spellCondition,
  takesOperand,
} from "./condition.ts";
export type { Compared } from "./decide.ts";
export { describeCondition } from "./on-arguments.ts";
