import { Graph, layout } from "@dagrejs/dagre";
import { moveSteps } from "@slotwork/core/edit";
import type { Edge, GraphDocument } from "@slotwork/core/graph";
import {
  dependenciesOf,
  isErrorEdge,
  isOnlyOnError,
  memoizePerScope,
  OTHERWISE_ROUTE,
  scopeOf,
  stepTitle,
} from "@slotwork/core/graph";
import type { Edge as Wire } from "@xyflow/react";
import { CARD, cardPlaces } from "@/features/editor/state/places";

/** Where each card stands. It is text, so that an edit that moves nothing compares as equal. */
export const placesOf = memoizePerScope((document, scopeId) => {
  const { nodes } = scopeOf(document, scopeId);
  const places = cardPlaces(nodes);
  return JSON.stringify(
    nodes.map((step) => ({ id: step.id, position: places.get(step.id), ariaLabel: stepTitle(step) })),
  );
});

function labelOf(edges: readonly Edge[]): string | undefined {
  const plain = edges.some(isErrorEdge) ? "on success" : [];
  const labels = edges.flatMap((edge) =>
    isErrorEdge(edge) ? "on error" : edge.route === OTHERWISE_ROUTE ? "otherwise" : (edge.route ?? plain),
  );
  return labels.join(", ") || undefined;
}

/** The same for the wires. One that only a chip makes is dashed. */
export const wiresOf = memoizePerScope((document, scopeId) => {
  const wires = [...dependenciesOf(document, scopeId)].flatMap(([target, needs]) =>
    needs.map(
      (need): Wire => ({
        id: JSON.stringify([need.stepId, target]),
        source: need.stepId,
        target,
        label: labelOf(need.edges),
        className: isOnlyOnError(need) ? "on-error" : undefined,
        style: need.edges.length === 0 ? { strokeDasharray: "5 4" } : undefined,
      }),
    ),
  );
  return JSON.stringify(wires);
});

export function tidy(document: GraphDocument, scopeId: string): GraphDocument {
  const graph = new Graph()
    .setGraph({ rankdir: "LR", ranksep: CARD.gap, nodesep: CARD.gap / 2 })
    .setDefaultEdgeLabel(() => ({}));
  const dependencies = dependenciesOf(document, scopeId);
  for (const id of dependencies.keys()) graph.setNode(id, { width: CARD.width, height: CARD.height });
  for (const [id, needs] of dependencies) for (const { stepId } of needs) graph.setEdge(stepId, id);
  layout(graph);
  return moveSteps(
    document,
    scopeId,
    new Map([...dependencies.keys()].map((id) => [id, { x: graph.node(id).x, y: graph.node(id).y }])),
  );
}
