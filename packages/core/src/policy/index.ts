export { checkEdit, type PolicyPart, withEarlierLists } from "./check-policy.ts";
export { carryProblem, type OrphanedRule, rulesForLostParameters, settleOrphanedRule } from "./drifted-rules.ts";
export { rulesNaming, rulesOrphanedBy } from "./orphaned-rules.ts";
export { layerChanges, listChanges } from "./policy-changes.ts";
export { rulesLeftBehind } from "./rules-left-behind.ts";
