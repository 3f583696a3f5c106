import equal from "fast-deep-equal";
import { mapKeys } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { namesItsTool } from "../graph/step-kinds.ts";
import type { Layer } from "../layer/layer.ts";
import { renameToolsInCases } from "./cases.ts";
import { editScope, mapStepChips, mapSteps } from "./steps.ts";

/** Rewrites every layer of a document. `callers` are the scopes whose steps the layer holds for. */
export function mapLayers(document: GraphDocument, map: (layer: Layer, callers: string[]) => Layer): GraphDocument {
  let result = document;
  for (const scopeId of scopeIds(document)) {
    const { layer } = scopeOf(document, scopeId).metadata;
    const mapped = layer && map(layer, scopeId === MAIN_SCOPE ? scopeIds(document) : [scopeId]);
    if (!equal(mapped, layer))
      result = editScope(result, scopeId, (scope) => Object.assign(scope.metadata, { layer: mapped }));
    result = mapSteps(result, scopeId, (step) => {
      const stepLayer = step.configuration.layer && map(step.configuration.layer, [scopeId]);
      return equal(stepLayer, step.configuration.layer)
        ? step
        : ({ ...step, configuration: { ...step.configuration, layer: stepLayer } } as Step);
    });
  }
  return result;
}

export function renameToolKeys(document: GraphDocument, rename: (key: string) => string): GraphDocument {
  return mapLayers(renameToolsInCases(document, rename), (layer) =>
    layer.tools ? { ...layer, tools: mapKeys(layer.tools, rename) } : layer,
  );
}

/** Gives a graph another name, and with it the ids by which it mentions and rules its own parts. */
export function renameGraph(document: GraphDocument, name: string): GraphDocument {
  if (name === document.name) return document;
  const prefix = `graph/${document.name}`;
  const rename = (id: string): string =>
    id === prefix || id.startsWith(`${prefix}/`) ? `graph/${name}${id.slice(prefix.length)}` : id;
  return {
    ...relinkTools(renameToolKeys(document, rename), (toolPath) => (toolPath === prefix ? toolPath : rename(toolPath))),
    name,
  };
}

/** Points tool chips and `call` steps at other tools. */
export function relinkTools(document: GraphDocument, relink: (toolPath: string) => string): GraphDocument {
  const relinkStep = (step: Step): Step => {
    const linked = mapStepChips(step, (chip) =>
      chip.type === "tool" && relink(chip.path) !== chip.path ? { ...chip, path: relink(chip.path) } : chip,
    );
    if (!namesItsTool(linked) || relink(linked.configuration.tool) === linked.configuration.tool) return linked;
    return { ...linked, configuration: { ...linked.configuration, tool: relink(linked.configuration.tool) } };
  };
  return scopeIds(document).reduce((result, scopeId) => mapSteps(result, scopeId, relinkStep), document);
}

export function setScopeLayer(document: GraphDocument, scopeId: string, layer: Layer): GraphDocument {
  return editScope(document, scopeId, (scope) => {
    if (layer.tools) scope.metadata.layer = layer;
    else delete scope.metadata.layer;
  });
}
