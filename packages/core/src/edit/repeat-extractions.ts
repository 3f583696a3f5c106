// An extraction is made again in the other person's document, so that their wires, chips and settings go where it takes them.

import { isSlotworkError } from "../common/errors.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { subgraphAt } from "../graph/mentions.ts";
import { findScope, findStep, scopeIds, scopeOf, scopeTitle } from "../graph/scopes.ts";
import { extractSubgraph, moveIntoSubgraph } from "./extract-subgraph.ts";
import type { Sides } from "./namespace.ts";
import { editScope } from "./steps.ts";

interface Extraction {
  scopeId: string;
  stepIds: string[];
  subgraphId: string;
  subgraph: Scope;
  callId: string;
}

function extractionsIn(side: GraphDocument, base: GraphDocument): Extraction[] {
  const added = Object.entries(side.graphs).filter(([id]) => !findScope(base, id));
  return added.flatMap(([subgraphId, subgraph]) =>
    scopeIds(base).flatMap((scopeId) => {
      const [before, left] = [scopeOf(base, scopeId), findScope(side, scopeId)];
      const stepIds = subgraph.nodes.flatMap(({ id }) =>
        left && !findStep(left, id) && findStep(before, id) ? id : [],
      );
      const call = left?.nodes.find(
        (step) => step.type === "call" && subgraphAt(side, step.configuration.tool) === subgraphId,
      );
      // If the call has been deleted since, the merge deletes this one too.
      const callId = call?.id ?? `${subgraphId}-call`;
      return stepIds.length > 0 ? { scopeId, stepIds, subgraphId, subgraph, callId } : [];
    }),
  );
}

function repeat(document: GraphDocument, extraction: Extraction): { document: GraphDocument; refusal?: string } {
  const { scopeId, stepIds, subgraphId, subgraph, callId } = extraction;
  const scope = findScope(document, scopeId);
  const inside = new Set(stepIds.filter((id) => scope && findStep(scope, id)));
  if (inside.size === 0 || findScope(document, subgraphId)) return { document };
  const [ids, title] = [{ subgraph: subgraphId, call: callId }, scopeTitle(subgraph)];
  const named = (moved: GraphDocument): GraphDocument =>
    editScope(moved, subgraphId, (draft) => Object.assign(draft, { name: subgraph.name }));
  try {
    return { document: named(extractSubgraph(document, scopeId, inside, ids, title)) };
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    const moved = moveIntoSubgraph({ document, scopeId, inside, isPublished: false }, ids, title);
    return { document: named(moved), refusal: error.message };
  }
}

/** An extraction that would have been refused, had it come after the other person's edit. */
export interface DoubtfulExtraction {
  title: string;
  refusal: string;
}

export function repeatExtractions(sides: Sides): Sides & { doubtful: DoubtfulExtraction[] } {
  const doubtful: DoubtfulExtraction[] = [];
  let result = sides;
  for (const extraction of [sides.mine, sides.theirs].flatMap((side) => extractionsIn(side, sides.base))) {
    const [base, mine, theirs] = [
      repeat(result.base, extraction),
      repeat(result.mine, extraction),
      repeat(result.theirs, extraction),
    ];
    const refusal = mine.refusal ?? theirs.refusal;
    if (refusal && refusal !== base.refusal) doubtful.push({ title: scopeTitle(extraction.subgraph), refusal });
    result = { base: base.document, mine: mine.document, theirs: theirs.document };
  }
  return { ...result, doubtful };
}
