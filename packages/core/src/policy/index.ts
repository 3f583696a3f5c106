export { checkEdit, type PolicyPart, withEarlierLists, withPart } from "./check-policy.ts";
export { carryProblem, type OrphanedRule, rulesForLostParameters, settleOrphanedRule } from "./drifted-rules.ts";
export { withManagedPaths } from "./managers.ts";
export { rulesNaming, rulesOrphanedBy } from "./orphaned-rules.ts";
export type { PastCall } from "./past-calls.ts";
export { layerChanges, listChanges } from "./policy-changes.ts";
export { rulesLeftBehind } from "./rules-left-behind.ts";
export {
  FEWEST_CALLS,
  FEWEST_CALLS_IN_ALL,
  replacedBySuggestion,
  type Suggestion,
  suggestRules,
  withSuggestion,
} from "./suggest-rules.ts";
export { type ChangedCall, RuleTrial, type TriedOutcome, type ViewChange, viewChange } from "./try-rules.ts";
