import type { Dependency } from "./dependencies.ts";
import type { Edge } from "./document.ts";

/** What became of a step, as far as its dependents care. */
export interface Settled {
  skipped: boolean;
  route?: string;
  /** For each route step upstream that ran: whether this step lies on a branch that it took. */
  routes: ReadonlyMap<string, boolean>;
}

const NO_ROUTES: ReadonlyMap<string, boolean> = new Map();

export function isTaken(edge: Edge, source: Settled): boolean {
  return !source.skipped && (edge.route === undefined || edge.route === source.route);
}

export function routesThrough(needs: readonly Dependency[], sources: readonly Settled[]): ReadonlyMap<string, boolean> {
  const routes = new Map<string, boolean>();
  for (const [index, { stepId, edges }] of needs.entries()) {
    const source = sources[index] as Settled;
    const live = edges.length === 0 ? !source.skipped : edges.some((edge) => isTaken(edge, source));
    for (const [route, onTaken] of source.routes) routes.set(route, (routes.get(route) ?? false) || (onTaken && live));
    if (source.route !== undefined) routes.set(stepId, (routes.get(stepId) ?? false) || live);
  }
  return routes.size > 0 ? routes : NO_ROUTES;
}

export function isOffItsBranch(routes: Settled["routes"]): boolean {
  return [...routes.values()].includes(false);
}
