import { own } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import { findCycle } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findScope, scopeIds, scopeOf } from "../graph/scopes.ts";
import { parametersOf } from "../graph/where-used.ts";
import { applyChanges } from "./apply-changes.ts";
import type { Change, Clash } from "./changes.ts";
import { configureParameter } from "./parameters.ts";
import { renameSubgraph } from "./subgraphs.ts";

// Two edits can touch different fields and still not fit together. These functions make them fit.

/** Gives my subgraphs other names where someone else has taken theirs meanwhile. */
export function withFreeSubgraphNames(mine: GraphDocument, base: GraphDocument, theirs: GraphDocument): GraphDocument {
  const isNamedByMe = (id: string): boolean => findScope(mine, id)?.name !== findScope(base, id)?.name;
  const theirNames = new Set(Object.entries(theirs.graphs).flatMap(([id, { name }]) => (isNamedByMe(id) ? [] : name)));
  return Object.entries(mine.graphs).reduce((result, [id, { name }]) => {
    if (!isNamedByMe(id) || !theirNames.has(name)) return result;
    const taken = new Set([result, theirs].flatMap(({ graphs }) => Object.values(graphs).map((scope) => scope.name)));
    return renameSubgraph(
      result,
      id,
      uniqueName(name, (candidate) => taken.has(candidate)),
    );
  }, mine);
}

export const hasCycle = (document: GraphDocument): boolean => scopeIds(document).some((id) => findCycle(document, id));

/** Applies all changes but those that would close a cycle. */
export function applyWithoutCycle(
  document: GraphDocument,
  changes: readonly Change[],
): { document: GraphDocument; clashes: Clash[]; cyclic: Change[] } {
  let result = document;
  const clashes: Clash[] = [];
  const tryAll = (some: readonly Change[]): Change[] =>
    some.filter((change) => {
      const next = applyChanges(result, [change]);
      if (hasCycle(next.document)) return true;
      result = next.document;
      clashes.push(...next.clashes);
      return false;
    });
  // A wire that is turned round fits only once the old one is gone.
  const cyclic = tryAll(tryAll(changes));
  return { document: result, clashes, cyclic };
}

/**
 * One side can delete an unused parameter while the other begins to use it. It then keeps its settings. A `before` that was
 * `rebuilt` from the newer document has the other side's chips already.
 */
export function keepUsedParameters(
  document: GraphDocument,
  before: GraphDocument,
  { rebuilt = false } = {},
): GraphDocument {
  return scopeIds(before)
    .filter((scopeId) => findScope(document, scopeId))
    .flatMap((scopeId) => parametersOf(before, scopeId).map((parameter) => ({ ...parameter, scopeId })))
    .reduce((result, { scopeId, field: { name }, metadata, usedIn }) => {
      const hasSettings = (side: GraphDocument): boolean =>
        Boolean(own(scopeOf(side, scopeId).metadata.parameters, name));
      if ((usedIn.length > 0 && !rebuilt) || !hasSettings(before) || hasSettings(result)) return result;
      const isUsed = parametersOf(result, scopeId).some(({ field }) => field.name === name);
      return isUsed ? configureParameter(result, scopeId, name, metadata) : result;
    }, document);
}
