import type { GraphDocument, Scope } from "./document.ts";
import { chipsOf } from "./mentions.ts";
import type { Step } from "./step.ts";

/** What a reader of format 1 would refuse, or worse, pass over. */
function needsFormat2(step: Step): boolean {
  return step.type === "call" && chipsOf(step).some(({ segment }) => segment);
}

/** The oldest format that holds all that these scopes use. */
export function formatVersionOf(scopes: readonly Pick<Scope, "nodes">[]): GraphDocument["formatVersion"] {
  return scopes.some(({ nodes }) => nodes.some(needsFormat2)) ? 2 : 1;
}
