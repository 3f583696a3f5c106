import equal from "fast-deep-equal";
import { filterKeys, own } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import { findCycle } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findScope, scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import { applyChanges } from "./apply-changes.ts";
import type { Change, Clash } from "./changes.ts";
import { configureParameter, moveParameter } from "./parameters.ts";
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

export interface ParameterRename {
  scopeId: string;
  from: string;
  to: string;
}

/** Whether two parameters have the same uses, and the same settings of their own but for the title. */
function differOnlyInName(one: Parameter, other: Parameter): boolean {
  const [settings, others] = [one, other].map(({ metadata }) => filterKeys(metadata ?? {}, (key) => key !== "title"));
  return (
    Object.keys(settings ?? {}).length > 0 &&
    equal(settings, others) &&
    one.usedIn.length > 0 &&
    equal(one.usedIn, other.usedIn)
  );
}

/** A new name leaves the title as it was, or else the settings and uses, which tells it from another parameter. */
export function parameterRenames(before: GraphDocument, after: GraphDocument): ParameterRename[] {
  return scopeIds(before)
    .filter((scopeId) => findScope(after, scopeId) && scopeOf(before, scopeId) !== scopeOf(after, scopeId))
    .flatMap((scopeId) => {
      const byName = (document: GraphDocument): Map<string, Parameter> =>
        new Map(parametersOf(document, scopeId).map((parameter) => [parameter.field.name, parameter]));
      const [old, now] = [byName(before), byName(after)];
      const added = new Map(
        [...now].flatMap(([name, { field }]) => (old.has(name) ? [] : [[field.title, name] as const])),
      );
      return [...old].flatMap(([from, parameter]) => {
        const { field, usedIn } = parameter;
        const alike = now.has(from)
          ? []
          : [...added.values()].filter((name) => differOnlyInName(parameter, now.get(name) as Parameter));
        const to = added.get(field.title) ?? (alike.length === 1 ? alike[0] : undefined);
        if (to === undefined) return [];
        // Its first settings can have been saved under the old name, while only its chips got the new one.
        const isLeftBehind =
          usedIn.length > 0 &&
          now.get(from)?.usedIn.length === 0 &&
          !own(scopeOf(after, scopeId).metadata.parameters, to);
        return !now.has(from) || isLeftBehind ? [{ scopeId, from, to }] : [];
      });
    });
}

/** Gives the new name to chips, rules and arguments that someone added under the old one meanwhile. */
export function followRenames(document: GraphDocument, renames: readonly ParameterRename[]): GraphDocument {
  return renames.reduce((result, { scopeId, from, to }) => {
    const names = findScope(result, scopeId) ? parametersOf(result, scopeId).map(({ field }) => field.name) : [];
    return names.includes(to) ? moveParameter(result, scopeId, from, to) : result;
  }, document);
}

/**
 * An undo, or text that was set aside, can bring back a chip from before one of these renames. It would be a second parameter
 * that looks like the first and has none of its settings, so it becomes the first.
 */
export function followEarlierRenames(
  document: GraphDocument,
  before: GraphDocument,
  renames: readonly ParameterRename[],
): GraphDocument {
  const named = (side: GraphDocument, scopeId: string, name: string): Parameter | undefined =>
    findScope(side, scopeId) && parametersOf(side, scopeId).find(({ field }) => field.name === name);
  return renames.reduce((result, { scopeId, from }, index) => {
    const revived = named(before, scopeId, from) ? undefined : named(result, scopeId, from);
    if (!revived || own(scopeOf(result, scopeId).metadata.parameters, from)) return result;
    const to = renames
      .slice(index)
      .reduce((name, later) => (later.scopeId === scopeId && later.from === name ? later.to : name), from);
    const isSame = to !== from && named(result, scopeId, to)?.field.title === revived.field.title;
    return isSame ? moveParameter(result, scopeId, from, to) : result;
  }, document);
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
