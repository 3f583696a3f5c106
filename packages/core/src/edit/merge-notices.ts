import type { GraphDocument } from "../graph/document.ts";
import { findScope, findStep, scopeIds, scopeOf } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import { edgeKey } from "./changes.ts";
import { alignDocuments } from "./merge-documents.ts";
import type { Sides } from "./namespace.ts";

/** The steps that got a new wire on one side and were deleted on the other. A wire cannot outlive its step, so that is no clash. */
function wiredAndDeleted(base: GraphDocument, wired: GraphDocument, deleted: GraphDocument): string[] {
  return scopeIds(wired).flatMap((scopeId) => {
    const [scope, known, left] = [scopeOf(wired, scopeId), findScope(base, scopeId), findScope(deleted, scopeId)];
    if (!known || !left) return [];
    const oldWires = new Set(known.edges.map(edgeKey));
    const ends = new Set(scope.edges.flatMap((edge) => (oldWires.has(edgeKey(edge)) ? [] : [edge.from, edge.to])));
    return scope.nodes.filter(({ id }) => ends.has(id) && findStep(known, id) && !findStep(left, id)).map(stepTitle);
  });
}

/** What a merge of these does without asking, for the person whose edits come later. */
export function mergeNotices(sides: Sides): string[] {
  if (sides.base === sides.mine || sides.base === sides.theirs) return [];
  const { base, mine, theirs, overruled, doubtful } = alignDocuments(sides);
  return [
    ...overruled.map(({ noun, wanted, name, isTaken }) =>
      isTaken
        ? `Someone else named another ${noun} "${wanted}", so yours is now "${name}".`
        : `Someone else renamed the same ${noun}, so it is "${name}" and not "${wanted}".`,
    ),
    ...doubtful.map(
      ({ title, refusal }) =>
        `The extraction of "${title}" crossed another edit. Both stay, but the graph may now run differently. ${refusal.split(/(?<=\.) Select /)[0]}`,
    ),
    ...wiredAndDeleted(base, mine, theirs).map(
      (title) => `Someone else took "${title}" away, and your wire went with it.`,
    ),
    ...wiredAndDeleted(base, theirs, mine).map(
      (title) => `Someone else had just wired "${title}". Their wire went with it.`,
    ),
  ];
}
