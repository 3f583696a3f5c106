export { checkLayer } from "./check-layer.ts";
export { narrowedField } from "./check-supplied.ts";
export { adminLayers, contextChain, contextOffers, type Policy, runLayers, type TeamContext } from "./contexts.ts";
export { describeLayer, type Layer, type NamedLayer, rulesFor } from "./layer.ts";
export { describeProblem, type ResolvedTool, resolveTool } from "./resolve.ts";
export type { Origin } from "./verdict.ts";
