import { memoizePerScope, scopeOf } from "@slotwork/core/graph";

export const stepsById = memoizePerScope(
  (document, scopeId) => new Map(scopeOf(document, scopeId).nodes.map((step) => [step.id, step])),
);
