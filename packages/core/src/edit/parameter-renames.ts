// A parameter has no id, so which one is which in another version of the document is told from what it looks like.

import equal from "fast-deep-equal";
import { filterKeys, own } from "../common/json.ts";
import { sameWords, snakeName } from "../common/names.ts";
import type { GraphDocument } from "../graph/document.ts";
import { chipsOf } from "../graph/mentions.ts";
import { findScope, scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import type { Chip } from "../template/chip.ts";
import type { Namespace, Renames } from "./namespace.ts";
import { moveParameter } from "./parameters.ts";
import { mapStepChips, mapSteps } from "./steps.ts";

export interface ParameterRename {
  scopeId: string;
  from: string;
  to: string;
}

const parametersIn = (document: GraphDocument, scopeId: string): Parameter[] =>
  findScope(document, scopeId) ? parametersOf(document, scopeId) : [];

export const titleOfParameter = (document: GraphDocument, scopeId: string, name: string): string | undefined =>
  parametersIn(document, scopeId).find(({ field }) => field.name === name)?.field.title;

const settingsOf = ({ metadata }: Parameter): object =>
  filterKeys(metadata, (key) => key !== "title" && key !== "formerNames");

/** Nought unless they share the name, the title, or both settings and uses. */
function likeness(old: Parameter, now: Parameter, isInPlace: boolean): number {
  const [hasName, hasTitle] = [old.field.name === now.field.name, old.field.title === now.field.title];
  const hasUses = old.usedIn.length > 0 && equal(old.usedIn, now.usedIn);
  const hasSettings = Object.keys(settingsOf(old)).length > 0 && equal(settingsOf(old), settingsOf(now));
  if (!hasName && !hasTitle && !(hasUses && hasSettings)) return 0;
  // A name that comes from the title may be a new parameter's, which took a title that had come free.
  const isNamedByHand = !now.field.name.startsWith(snakeName(now.field.title, "parameter"));
  const byTitle = isNamedByHand ? 5 : 3.5;
  return (hasName ? 4 : hasTitle ? byTitle : 0) + Number(hasUses) + 2 * Number(hasSettings) + Number(isInPlace) / 2;
}

function renamesIn(scopeId: string, before: GraphDocument, after: GraphDocument): Renames {
  const [old, now] = [parametersIn(before, scopeId), parametersIn(after, scopeId)];
  const changed = (some: Parameter[], others: Parameter[]): [number, Parameter][] => {
    const titles = new Map(others.map(({ field }) => [field.name, field.title]));
    return [...some.entries()].filter(([, { field }]) => titles.get(field.name) !== field.title);
  };
  const candidates = changed(now, old);
  const pairs = changed(old, now).flatMap(([oldPlace, one]) =>
    candidates.flatMap(([place, other]) => {
      const score = likeness(one, other, place === oldPlace);
      return score > 0 ? { from: one.field.name, to: other.field.name, score } : [];
    }),
  );
  const [matches, given] = [new Map<string, string>(), new Set<string>()];
  for (const { from, to } of pairs.sort((one, other) => other.score - one.score)) {
    if (matches.has(from) || given.has(to)) continue;
    matches.set(from, to);
    given.add(to);
  }
  return new Map([...matches].filter(([from, to]) => from !== to));
}

export function parameterSpace(scopeId: string): Namespace {
  return {
    noun: "parameter",
    namesIn: (document) => parametersIn(document, scopeId).map(({ field }) => field.name),
    renames: (before, after) => renamesIn(scopeId, before, after),
    isOneThing: (name, { mine, theirs }) =>
      sameWords(titleOfParameter(mine, scopeId, name) ?? "", titleOfParameter(theirs, scopeId, name) ?? ""),
    move: (document, from, to) => moveParameter(document, scopeId, from, to),
  };
}

export function parameterRenames(before: GraphDocument, after: GraphDocument): ParameterRename[] {
  return scopeIds(before)
    .filter((scopeId) => findScope(before, scopeId) !== findScope(after, scopeId))
    .flatMap((scopeId) => [...renamesIn(scopeId, before, after)].map(([from, to]) => ({ scopeId, from, to })));
}

/**
 * An undo, or text that was set aside, can bring back a chip from before one of these renames. It would be a second parameter
 * that looks like the first, or the one that has the name by now. So it goes to the first, which its title tells.
 */
export function followEarlierRenames(
  document: GraphDocument,
  before: GraphDocument,
  renames: readonly ParameterRename[],
): GraphDocument {
  return renames.reduce((result, { scopeId, from }, index) => {
    const holder = titleOfParameter(result, scopeId, from);
    if (holder === undefined) return result;
    const laterNames = new Set([from]);
    for (const later of renames.slice(index))
      if (later.scopeId === scopeId && laterNames.has(later.from)) laterNames.add(later.to);
    laterNames.delete(from);
    const nameOf = (title: string | undefined): string | undefined =>
      title && [...laterNames].find((name) => titleOfParameter(result, scopeId, name) === title);
    const isRevived =
      titleOfParameter(before, scopeId, from) === undefined && !own(scopeOf(result, scopeId).metadata.parameters, from);
    const first = isRevived && nameOf(holder);
    if (first) return moveParameter(result, scopeId, from, first);
    const pathOf = (chip: Chip): string =>
      (chip.type === "param" && chip.path === from && chip.title !== holder && nameOf(chip.title)) || chip.path;
    const hasStrayed = (chip: Chip): boolean => pathOf(chip) !== chip.path;
    return mapSteps(result, scopeId, (step) =>
      chipsOf(step).some(hasStrayed)
        ? mapStepChips(step, (chip) => (hasStrayed(chip) ? { ...chip, path: pathOf(chip) } : chip))
        : step,
    );
  }, document);
}
