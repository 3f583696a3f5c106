import type { GraphDocument } from "../graph/document.ts";
import { parseDocument } from "../graph/parse-document.ts";
import { findScope, scopeIds } from "../graph/scopes.ts";
import { parametersOf } from "../graph/where-used.ts";
import type { Field } from "../parameter/metadata.ts";
import { configureParameter } from "./parameters.ts";

const namesOf = ({ name, formerNames = [] }: Field): string[] => [name, ...formerNames];

/** An older version, whose parameters also go by the names that they were published under since. Rules and jobs may use those. */
export function withLaterNames(older: GraphDocument, newest: GraphDocument): GraphDocument {
  let result = older;
  for (const scopeId of scopeIds(older).filter((id) => findScope(newest, id))) {
    const fields = parametersOf(older, scopeId).map(({ field }) => field);
    const taken = new Set(fields.flatMap(namesOf));
    for (const { field: later } of parametersOf(newest, scopeId)) {
      const field = fields.find(({ name }) => namesOf(later).includes(name));
      const added = namesOf(later).filter((name) => !taken.has(name));
      if (field && added.length > 0)
        result = configureParameter(result, scopeId, field.name, {
          formerNames: [...(field.formerNames ?? []), ...added],
        });
    }
  }
  return result === older ? older : parseDocument(result);
}
