import type { GraphDocument } from "../graph/document.ts";
import { diffDocuments } from "./changes.ts";
import { describeChangePath } from "./compare-versions.ts";
import { moveParameter } from "./parameters.ts";

/** Where the document uses a parameter's name, in words. A deleted parameter's rules and cases stay, and go to the next of its name. */
export function placesNaming(document: GraphDocument, scopeId: string, name: string): string[] {
  // No parameter's name has a space.
  const changes = diffDocuments(document, moveParameter(document, scopeId, name, `${name} moved`));
  return [...new Set(changes.map(({ path }) => describeChangePath([document], path)))];
}
