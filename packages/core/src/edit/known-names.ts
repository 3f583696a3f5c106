import { shortHash } from "../common/names.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import { parametersOf } from "../graph/where-used.ts";
import { fieldTables } from "./field-renames.ts";

/** Each parameter's and field's name, with what tells it from another of that name: its title, or its place. And where each step is. */
function namesOf(document: GraphDocument): string[] {
  const parameters = scopeIds(document).flatMap((scopeId) =>
    parametersOf(document, scopeId).map(({ field }) => [scopeId, field.name, field.title]),
  );
  const fields = fieldTables(document).flatMap(({ scopeId, stepId, field, fields }) =>
    Object.keys(fields).map((name, place) => [scopeId, stepId, field, name, place]),
  );
  const steps = scopeIds(document).flatMap((scopeId) =>
    scopeOf(document, scopeId).nodes.map(({ id }) => [scopeId, id]),
  );
  return [...parameters, ...fields, ...steps].map((entry) => JSON.stringify(entry));
}

export const hashOfNames = (document: GraphDocument): string => shortHash(namesOf(document).sort().join());

/** Whether every name is still there, and means what it did. */
export function keepsNames(before: GraphDocument, after: GraphDocument): boolean {
  const kept = new Set(namesOf(after));
  return namesOf(before).every((name) => kept.has(name));
}
