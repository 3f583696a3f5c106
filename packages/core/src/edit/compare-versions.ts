import { isObject, own } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import type { ToolNote } from "../declaration/declare.ts";
import { caseKey } from "../graph/case.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { CONTEXT_FIELD, documentSignatures } from "../graph/scope-signature.ts";
import { findScope, findStep, scopeIds, scopeOf, scopeTitle } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import type { Field } from "../parameter/metadata.ts";
import { fieldNamesOf, shapeOfSchema } from "../schema/shape.ts";
import { graphField, newlyNamed } from "../signature/parameters.ts";
import type { Signature } from "../signature/signature.ts";
import type { Change } from "./changes.ts";
import { diffDocuments, ORDER, withinScope } from "./changes.ts";
import { describeValueChange } from "./diff-text.ts";
import { renameAll } from "./namespace.ts";
import { parameterRenames, parameterSpace, titleOfParameter } from "./parameter-renames.ts";
import { configureParameter, removeParameter } from "./parameters.ts";

const typeOf = ({ type, list }: Field): string => (list ? `a list of ${type}` : type);

function isTighter(now: Field, before: Field): boolean {
  return (
    Boolean(now.integer && !before.integer) ||
    (now.minimum ?? -Infinity) > (before.minimum ?? -Infinity) ||
    (now.maximum ?? Infinity) < (before.maximum ?? Infinity)
  );
}

function signatureBreaks(before: Signature, after: Signature | undefined): string[] {
  if (!after) return ["It was removed or renamed."];
  const isDemanded = (tool: Signature, field: Field): boolean =>
    field.required && own(tool.rules, field.name)?.default === undefined;
  const old = new Map(
    (before.fields ?? []).filter((field) => field !== CONTEXT_FIELD).map((field) => [field.name, field]),
  );
  const added = (after.fields ?? []).filter(({ name }) => !old.has(name));
  const renames = new Set<Field>();
  const renamed = newlyNamed(before, after);
  const lostFields = fieldNamesOf(shapeOfSchema(before.outputSchema)).filter(
    (name) => !fieldNamesOf(shapeOfSchema(after.outputSchema)).includes(name),
  );
  const breaks = [...old.values()].flatMap((field) => {
    const now = graphField(after, field.name);
    if (!now) {
      const namesake = added.find(({ title }) => title === field.title);
      if (namesake) renames.add(namesake);
      return [namesake ? `"${field.name}" was renamed to "${namesake.name}".` : `"${field.name}" was removed.`];
    }
    renames.add(now);
    if (now.name === field.name && renamed.includes(now))
      return [`"${field.name}" was removed, and that name now means "${now.title}".`];
    if (typeOf(now) !== typeOf(field)) return [`"${field.name}" was ${typeOf(field)} and is now ${typeOf(now)}.`];
    if (isTighter(now, field)) return [`"${field.name}" now takes fewer numbers.`];
    const lost = field.choices?.filter((choice) => !now.choices?.includes(choice)) ?? [];
    if (lost.length > 0) return [`"${field.name}" no longer takes ${quoteList(lost)}.`];
    if (own(after.rules, now.name)?.enabled === false && own(before.rules, field.name)?.enabled !== false)
      return [`"${field.name}" is now hidden.`];
    return isDemanded(after, now) && !isDemanded(before, field) ? [`"${field.name}" is now required.`] : [];
  });
  return [
    ...breaks,
    ...(lostFields.length > 0 ? [`Its result no longer lists ${quoteList(lostFields)}.`] : []),
    ...added
      .filter((field) => !renames.has(field) && isDemanded(after, field))
      .map(({ name }) => `"${name}" is new and required.`),
  ];
}

/** How a new version would break those who call the old one, by tool id. */
export function breakingChanges(before: GraphDocument, after: GraphDocument): ToolNote[] {
  const now = new Map(documentSignatures(after).map((signature) => [signature.id, signature]));
  return documentSignatures(before).flatMap((signature) =>
    signatureBreaks(signature, now.get(signature.id)).map((message) => ({ id: signature.id, message })),
  );
}

const FIELD_NAMES = { expect: "expectations", each: "list", repeat: "rounds", formerNames: "former names" };
const LIST_NAMES = { nodes: "steps", edges: "wires", cases: "cases" };

/** What a change's field is, in words. */
export function describeChangePath(documents: readonly GraphDocument[], keys: readonly string[]): string {
  const { scopeId, rest } = withinScope(keys);
  const scopes = documents.flatMap((document) => findScope(document, scopeId) ?? []);
  const titleOf = (id: string): string => scopes.flatMap((scope) => findStep(scope, id) ?? []).map(stepTitle)[0] ?? id;
  const [area, item = "", third, fourth] = rest;
  const subgraph = `subgraph "${scopes[0] ? scopeTitle(scopes[0]) : scopeId}"`;
  const where = scopeId === MAIN_SCOPE ? "" : ` in ${subgraph}`;
  const field = (name: string | undefined): string => (name ? `the ${own(FIELD_NAMES, name) ?? name} of ` : "");
  if (area === undefined) return subgraph;
  if (rest[1] === ORDER) return `the order of the ${own(LIST_NAMES, area)}${where}`;
  if (area === "cases") {
    const name = documents.flatMap(({ cases = [] }) => cases).find((saved) => caseKey(saved) === item)?.name ?? item;
    return `${field(third)}case "${name}"`;
  }
  const inside = rest.length > 4 ? `"${rest.slice(4).join(".")}" in ` : "";
  if (area === "nodes") return `${inside}${field(fourth)}step "${titleOf(item)}"${where}`;
  if (area === "edges")
    return `${third ? "the label of " : ""}the wire ${(JSON.parse(item) as string[])
      .slice(0, 2)
      .map((id) => `"${titleOf(id)}"`)
      .join(" → ")}${where}`;
  if (area === "assets") return `asset "${scopes.flatMap(({ assets }) => own(assets, item)?.title ?? [])[0] ?? item}"`;
  if (area === "metadata")
    return item === "parameters" ? `${field(fourth)}parameter "${third}"${where}` : `the ${item}${where}`;
  return `the ${area}${where}`;
}

/** A whole step, subgraph or case says too much for one line. */
function detailOf({ path, before, after }: Change): string {
  const isWholeItem =
    withinScope(path).rest.length <= 2 && (isObject(before) || isObject(after) || path.at(-1) === ORDER);
  return isWholeItem && path[0] !== "metadata" ? "" : `: ${describeValueChange(before, after)}`;
}

/** What changed between two versions, a line each. Moving cards does not count. `inDetail` adds how each value did. */
export function describeChanges(before: GraphDocument, after: GraphDocument, { inDetail = false } = {}): string[] {
  const renames = parameterRenames(before, after);
  const displaced = renames.filter(
    ({ scopeId, to }) =>
      titleOfParameter(before, scopeId, to) !== undefined &&
      !renames.some((other) => other.scopeId === scopeId && other.from === to),
  );
  const moved = scopeIds(before)
    .map(parameterSpace)
    .reduce(
      (result, space) => renameAll(result, space, space.renames(before, after)),
      displaced.reduce((result, { scopeId, to }) => removeParameter(result, scopeId, to), before),
    );
  const renamed = renames.reduce((result, { scopeId, to }) => {
    const { formerNames } = own(scopeOf(after, scopeId).metadata.parameters, to) ?? {};
    return formerNames ? configureParameter(result, scopeId, to, { formerNames }) : result;
  }, moved);
  const lines = diffDocuments(renamed, after)
    .filter((change) => change.path[0] !== "formatVersion")
    .filter(({ path }) => path.at(-1) !== "visual" && !(path[0] === "cases" && path[2] === "id"))
    .map(
      (change) =>
        `${change.before === undefined ? "Added" : change.after === undefined ? "Removed" : "Changed"} ${describeChangePath([after, before], change.path)}${inDetail ? detailOf(change) : ""}`,
    );
  return [
    ...new Set([
      ...displaced.map(({ to }) => `Removed parameter "${to}"`),
      ...renames.map(({ from, to }) => `Renamed parameter "${from}" to "${to}"`),
      ...lines,
    ]),
  ];
}
