export type { CaseOutcome } from "./outcomes.ts";
export { type CaseReport, type CaseSide, type CaseTally, getCaseReport, latestCaseReport } from "./read-report.ts";
export type { CaseStanding } from "./standing.ts";
