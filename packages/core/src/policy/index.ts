export { checkPart, type PolicyPart, withEarlierLists } from "./check-policy.ts";
export { rulesOrphanedBy } from "./orphaned-rules.ts";
export { layerChanges, listChanges } from "./policy-changes.ts";
export { rulesLeftBehind } from "./rules-left-behind.ts";
