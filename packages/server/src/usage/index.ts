export { type BudgetSummary, listBudgets, saveBudget } from "./budgets.ts";
export { costOfCall, listedPrice } from "./prices.ts";
export { reportUsage, usageCsv } from "./report.ts";
export { refusedUncounted, stoppedByBudget, teamsWithBudgets, warnOfBudgets } from "./spending.ts";
export { type Resumed, resumeStoppedRuns } from "./stopped-runs.ts";
export { addUpUsage } from "./totals.ts";
