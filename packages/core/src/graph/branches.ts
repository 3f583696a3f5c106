import type { Dependency } from "./dependencies.ts";
import { isErrorEdge, isOnlyOnError } from "./dependencies.ts";
import type { Edge } from "./document.ts";

/** What became of a step, as far as its dependents care. */
export interface Settled {
  skipped: boolean;
  route?: string;
  /** Set if it ran and has an error edge. Like a route, it has then taken one of two ways. */
  failed?: boolean;
  /** For each step upstream that chose a way: whether this step lies on the one that it took. */
  routes: ReadonlyMap<string, boolean>;
}

const NO_ROUTES: ReadonlyMap<string, boolean> = new Map();

export function isTaken(edge: Edge, source: Settled): boolean {
  if (source.skipped || isErrorEdge(edge) !== (source.failed ?? false)) return false;
  return edge.route === undefined || edge.route === source.route;
}

export function routesThrough(needs: readonly Dependency[], sources: readonly Settled[]): ReadonlyMap<string, boolean> {
  const routes = new Map<string, boolean>();
  const catchesOne = needs.some(({ edges }, index) => sources[index]?.failed && edges.some(isErrorEdge));
  const isForFailures = needs.some(isOnlyOnError) && needs.every(({ edges }) => edges.every(isErrorEdge));
  for (const [index, { stepId, edges }] of needs.entries()) {
    const source = sources[index] as Settled;
    // Mentioning another step is no reason to handle a failure that did not happen.
    if (isForFailures && !catchesOne && edges.length === 0) continue;
    const live = edges.length === 0 ? !source.skipped && !source.failed : edges.some((edge) => isTaken(edge, source));
    for (const [route, onTaken] of source.routes) routes.set(route, (routes.get(route) ?? false) || (onTaken && live));
    if (source.route !== undefined || source.failed !== undefined)
      routes.set(stepId, (routes.get(stepId) ?? false) || live);
  }
  // A caught failure is always handled, whatever became of the step's other sources.
  if (catchesOne) for (const [route, onTaken] of routes) if (!onTaken) routes.delete(route);
  return routes.size > 0 ? routes : NO_ROUTES;
}

export function isOffItsBranch(routes: Settled["routes"]): boolean {
  return [...routes.values()].includes(false);
}
