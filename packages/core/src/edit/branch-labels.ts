// Two branches with one label both run, so two people must not give one label without knowing of each other.

import { isObject } from "../common/json.ts";
import { foldWords, sameWords } from "../common/names.ts";
import { OTHERWISE_ROUTE, routesOf } from "../graph/check-route.ts";
import type { Edge, GraphDocument } from "../graph/document.ts";
import { findScope, findStep, scopeIds, scopeOf } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import type { Change, Clash } from "./changes.ts";
import { edgeKey, valueAt, withinScope } from "./changes.ts";
import { freeLabel, labelRoute } from "./steps.ts";

/** The branches of the same route that have this one's label, itself included. */
function namesakes(document: GraphDocument, scopeId: string, { from, route }: Edge): Edge[] {
  if (route === undefined) return [];
  return (findScope(document, scopeId)?.edges ?? []).filter(
    (edge) => edge.from === from && edge.route !== undefined && sameWords(edge.route, route),
  );
}

/** The changes that gave a branch another's label, in the document that they made. Only their author knows if that was meant. */
export function sharedLabels(document: GraphDocument, changes: readonly Change[]): Clash[] {
  return changes.flatMap((change) => {
    const { scopeId, rest } = withinScope(change.path);
    if (rest[0] !== "edges" || change.after === undefined) return [];
    const edge = valueAt(document, change.path.slice(0, change.path.length - rest.length + 2));
    return isObject(edge) && namesakes(document, scopeId, edge as Edge).length > 1 ? [{ change }] : [];
  });
}

/** Each label that more than one branch of a route has, by the route's id and the label. */
function labelsInCommon(document: GraphDocument): Map<string, { title: string; label: string }> {
  const branches = scopeIds(document).flatMap((scopeId) =>
    scopeOf(document, scopeId).edges.flatMap(({ from, route }) =>
      route === undefined ? [] : { scopeId, from, route },
    ),
  );
  const seen = new Set<string>();
  const common = new Map<string, { title: string; label: string }>();
  for (const { scopeId, from, route } of branches) {
    const key = JSON.stringify([from, foldWords(route)]);
    const step = seen.has(scopeId + key) && findStep(scopeOf(document, scopeId), from);
    if (step) common.set(key, { title: stepTitle(step), label: route });
    seen.add(scopeId + key);
  }
  return common;
}

/** A paste or an undo can bring back a label that another branch has taken since. */
export function newlySharedLabels(before: GraphDocument, after: GraphDocument): { title: string; label: string }[] {
  const known = labelsInCommon(before);
  return [...labelsInCommon(after)].flatMap(([key, shared]) => (known.has(key) ? [] : shared));
}

/** Gives my branches other labels where someone else has given theirs to a branch meanwhile. */
export function withFreeLabels(mine: GraphDocument, base: GraphDocument, theirs: GraphDocument): GraphDocument {
  let result = mine;
  for (const scopeId of scopeIds(mine).filter((id) => findScope(theirs, id))) {
    const scope = scopeOf(mine, scopeId);
    const [known, myKeys] = [base, mine].map((side) => new Set(findScope(side, scopeId)?.edges.map(edgeKey)));
    for (const [index, edge] of scope.edges.entries()) {
      if (known?.has(edgeKey(edge)) || namesakes(base, scopeId, edge).length > 0) continue;
      const rivals = namesakes(theirs, scopeId, edge);
      if (rivals.length === 0 || rivals.some((rival) => rival.to === edge.to || myKeys?.has(edgeKey(rival)))) continue;
      const first = findStep(scope, namesakes(mine, scopeId, edge)[0]?.to ?? "");
      const wanted = edge.route === OTHERWISE_ROUTE && first ? stepTitle(first) : (edge.route as string);
      // It is the same for all my branches that shared the label.
      const taken = [mine, theirs].flatMap((side) => routesOf(side, scopeId, edge.from));
      result = labelRoute(result, scopeId, index, freeLabel(wanted, taken));
    }
  }
  return result;
}
