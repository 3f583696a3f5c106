import { own } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findScope, findStep, scopeIds, scopeOf } from "../graph/scopes.ts";
import { parametersOf } from "../graph/where-used.ts";
import { agreeNames } from "./agree-names.ts";
import { applyChanges } from "./apply-changes.ts";
import { withFreeLabels } from "./branch-labels.ts";
import { withFreeCaseNames } from "./cases.ts";
import type { Change } from "./changes.ts";
import { diffDocuments, isBuiltJson, valueAt } from "./changes.ts";
import { settingsInSubgraph } from "./extract-subgraph.ts";
import { applyWithoutCycle, hasCycle, keepUsedParameters, withFreeSubgraphNames } from "./reconcile.ts";
import { editScope } from "./steps.ts";

/** A change of mine that does not fit with someone else's. */
export interface MergeClash {
  change: Change;
  /** It touches nothing of theirs, but closes a cycle with it. */
  isCyclic?: boolean;
}

type Alignment = (document: GraphDocument) => GraphDocument;

/** Steps that one side moved into a new subgraph, with their parameters. */
function extractions(base: GraphDocument, side: GraphDocument): Alignment[] {
  const added = Object.entries(side.graphs).filter(([id]) => !findScope(base, id));
  return added.flatMap(([subgraphId, subgraph]) =>
    scopeIds(base).flatMap((scopeId): Alignment[] => {
      const left = findScope(side, scopeId);
      const hasMoved = (id: string): boolean =>
        Boolean(left && !findStep(left, id) && findStep(scopeOf(base, scopeId), id) && findStep(subgraph, id));
      if (!subgraph.nodes.some(({ id }) => hasMoved(id))) return [];
      return [
        (document) => {
          const scope = findScope(document, scopeId);
          if (!scope || findScope(document, subgraphId)) return document;
          const nodes = subgraph.nodes.flatMap((step) => (hasMoved(step.id) ? (findStep(scope, step.id) ?? []) : step));
          const copied = parametersOf(document, scopeId)
            .filter(({ field, usedIn }) => own(subgraph.metadata.parameters, field.name) && usedIn.some(hasMoved))
            .map((parameter) => [parameter.field.name, settingsInSubgraph(parameter)]);
          const parameters = { ...subgraph.metadata.parameters, ...Object.fromEntries(copied) };
          const metadata = copied.length > 0 ? { ...subgraph.metadata, parameters } : subgraph.metadata;
          const graphs = { ...document.graphs, [subgraphId]: { ...subgraph, nodes, metadata } };
          const kept = scope.nodes.filter(({ id }) => !hasMoved(id));
          return editScope({ ...document, graphs }, scopeId, (draft) => Object.assign(draft, { nodes: kept }));
        },
      ];
    }),
  );
}

/**
 * An edit inside something that they deleted is a clash about that whole thing, so that choosing mine brings it back. A field of
 * built JSON may have been renamed instead, which only the object around it shows.
 */
function widened(change: Change, base: GraphDocument, mine: GraphDocument, theirs: GraphDocument): Change {
  const gone = change.path
    .map((_key, depth) => change.path.slice(0, depth + 1))
    .find((outer) => valueAt(theirs, outer) === undefined && valueAt(base, outer) !== undefined);
  const path = gone && isBuiltJson(gone.slice(0, -1)) ? gone.slice(0, -1) : gone;
  return path && path.length < change.path.length
    ? { path, before: valueAt(base, path), after: valueAt(mine, path) }
    : change;
}

/**
 * Puts my edits on top of theirs. Where they clash, the document has theirs. A rename or an extraction is first made in all
 * three documents, so that the other side's edits of what was moved go with it.
 */
export function mergeDocuments(
  known: GraphDocument,
  edited: GraphDocument,
  newer: GraphDocument,
  { hasOwnCycle = false, rebuilt = false } = {},
): { document: GraphDocument; clashes: MergeClash[] } {
  const apart = [withFreeSubgraphNames, withFreeCaseNames, withFreeLabels].reduce(
    (document, rename) => rename(document, known, newer),
    edited,
  );
  const agreed = agreeNames({ base: known, mine: apart, theirs: newer });
  const sides = [agreed.mine, agreed.theirs];
  const alignments = sides.flatMap((side) => extractions(agreed.base, side));
  const [base, mine, theirs] = [agreed.base, ...sides].map((document) =>
    alignments.reduce((result, align) => align(result), document),
  ) as [GraphDocument, GraphDocument, GraphDocument];
  const changes = diffDocuments(base, mine);
  let merged = { ...applyChanges(theirs, changes), cyclic: [] as Change[] };
  if (hasCycle(merged.document) && !hasOwnCycle) merged = applyWithoutCycle(theirs, changes);
  return {
    document: keepUsedParameters(merged.document, agreed.base, { rebuilt }),
    clashes: [
      ...merged.clashes.map(({ change }) => ({ change: widened(change, base, mine, theirs) })),
      ...merged.cyclic.map((change) => ({ change, isCyclic: true })),
    ],
  };
}
