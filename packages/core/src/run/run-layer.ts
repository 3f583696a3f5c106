import { invalidInput } from "../common/errors.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { documentSignatures } from "../graph/scope-signature.ts";
import { authorLayers } from "../graph/scopes.ts";
import type { Layer } from "../layer/layer.ts";
import { rulesFor, runLayers } from "../layer/layer.ts";
import { isWildcard, matchesTool } from "../layer/tool-id.ts";
import type { Signature } from "../signature/signature.ts";
import { checkLayer } from "../visibility/check-layer.ts";

/** Throws if a run's own layer has a mistake, judged by the graph's tools and the team's. */
export function refuseBadRunLayer(document: GraphDocument, layer: Layer, teamTools: readonly Signature[]): void {
  const own = documentSignatures(document);
  const others = teamTools.filter(({ id }) => !own.some((tool) => tool.id === id));
  const layers = [...authorLayers(document, MAIN_SCOPE), ...runLayers(layer)];
  // A rule that names one of this graph's own tools is judged by them, not by a namesake elsewhere in the team.
  const inReach = others.filter(({ id }) =>
    rulesFor(layer, id).every(([key]) => isWildcard(key) || !own.some((tool) => matchesTool(key, tool.id))),
  );
  const { errors } = checkLayer(layers, [...own, ...inReach]);
  if (errors.length > 0) throw invalidInput(errors.map((issue) => ({ ...issue, path: ["layer", ...issue.path] })));
}
