export {
  type Budget,
  type BudgetTarget,
  budgetDollarsSchema,
  budgetKey,
  budgetTargetSchema,
  isUnderBudget,
  printBudget,
  type Spender,
  WARNING_SHARE,
} from "./budget.ts";
export { type Cost, costOf, printCost, printDollars, roundedDollars } from "./cost.ts";
export { costAt, isUncounted, type Price, type Prices, type Usage } from "./price.ts";
export {
  boundsOf,
  dayAfter,
  dayOf,
  firstOfMonth,
  type Period,
  periodShape,
  USAGE_GROUPINGS,
  type UsageFigures,
  type UsageGrouping,
  type UsageQuery,
  type UsageReport,
  type UsageRow,
  usageQuerySchema,
} from "./report.ts";
