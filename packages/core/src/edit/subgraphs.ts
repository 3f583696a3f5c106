import { SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { filterKeys, withoutUndefined } from "../common/json.ts";
import { snakeName, uniqueName } from "../common/names.ts";
import { dependenciesOf, downstreamOf } from "../graph/dependencies.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeToolId, subgraphAt } from "../graph/mentions.ts";
import { findStep, scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepSchema, stepTitle } from "../graph/step.ts";
import { STEP_KINDS } from "../graph/step-kinds.ts";
import { parametersOf } from "../graph/where-used.ts";
import { BUILTIN_IDS } from "../layer/tool-id.ts";
import type { ParameterMetadata } from "../parameter/metadata.ts";
import type { Chip } from "../template/chip.ts";
import { printChip } from "../template/chip.ts";
import { edgeKey } from "./changes.ts";
import { relinkTools, renameToolKeys } from "./layers.ts";
import { editScope, mapStepChips, positionOf, retitleChips } from "./steps.ts";

function freeSubgraphName(document: GraphDocument, title: string, exceptId?: string): string {
  const taken = new Set([
    ...BUILTIN_IDS,
    ...Object.entries(document.graphs).flatMap(([id, { name }]) => (id === exceptId ? [] : [name])),
  ]);
  return uniqueName(snakeName(title, "subgraph"), (name) => taken.has(name));
}

export function addSubgraph(
  document: GraphDocument,
  id: string,
  title: string,
  content?: Partial<Scope>,
): GraphDocument {
  const scope: Scope = {
    title,
    description: "",
    nodes: [],
    edges: [],
    metadata: { parameters: {} },
    ...content,
    name: freeSubgraphName(document, title),
  };
  return { ...document, graphs: { ...document.graphs, [id]: scope } };
}

export function removeSubgraph(document: GraphDocument, id: string): GraphDocument {
  return { ...document, graphs: filterKeys(document.graphs, (other) => other !== id) };
}

export function describeScope(
  document: GraphDocument,
  scopeId: string,
  patch: Partial<Pick<Scope, "title" | "description">>,
): GraphDocument {
  const edited = editScope(document, scopeId, (scope) => Object.assign(scope, patch));
  const { title } = patch;
  return title && scopeId !== MAIN_SCOPE
    ? scopeIds(edited).reduce((result, id) => retitleChips(result, id, "tool", `#${scopeId}`, title), edited)
    : edited;
}

/** Changes the name that models and layers know a subgraph by. The document's own layers follow. */
export function renameSubgraph(document: GraphDocument, id: string, wanted: string): GraphDocument {
  const before = scopeOf(document, id).name;
  const name = freeSubgraphName(document, wanted, id);
  const fullId = scopeToolId(document, id);
  const pinned = relinkTools(document, (toolPath) => (subgraphAt(document, toolPath) === id ? `#${id}` : toolPath));
  const renamed = renameToolKeys(pinned, (key) =>
    key === before ? name : key === fullId ? `graph/${document.name}/${name}` : key,
  );
  return editScope(renamed, id, (scope) => Object.assign(scope, { name }));
}

function refuseExtraction(document: GraphDocument, scopeId: string, inside: ReadonlySet<string>): void {
  const dependencies = dependenciesOf(document, scopeId);
  const after = downstreamOf(document, scopeId, inside);
  if ([...inside].some((id) => dependencies.get(id)?.some(({ stepId }) => !inside.has(stepId) && after.has(stepId)))) {
    throw new SlotworkError("invalid", "A step that is not selected runs between the selected ones. Select it too.");
  }
  if (
    scopeOf(document, scopeId).edges.some(
      ({ from, to, route }) => route !== undefined && inside.has(from) && !inside.has(to),
    )
  ) {
    throw new SlotworkError(
      "invalid",
      "A selected route leads to a step that is not selected. Select all its branches too.",
    );
  }
}

/**
 * Moves steps into a new subgraph and puts a `call` step in their place. What they took from outside (parameters,
 * and other steps' output) becomes the subgraph's parameters, and the call passes it in.
 */
export function extractSubgraph(
  document: GraphDocument,
  scopeId: string,
  inside: ReadonlySet<string>,
  ids: { subgraph: string; call: string },
  title: string,
): GraphDocument {
  refuseExtraction(document, scopeId, inside);
  const scope = scopeOf(document, scopeId);
  const moved = scope.nodes.filter(({ id }) => inside.has(id));
  const used = parametersOf(document, scopeId).filter(({ usedIn }) => usedIn.some((id) => inside.has(id)));
  const parameters = Object.fromEntries(
    used.map(({ field, metadata }): [string, ParameterMetadata] => [
      field.name,
      withoutUndefined({ ...metadata, title: field.title, enabled: undefined }),
    ]),
  );
  const passed: JsonObject = Object.fromEntries(
    used.map(({ field }) => [field.name, printChip({ type: "param", path: field.name, title: field.title })]),
  );

  const inputs = new Map<string, Chip>();
  const inputFrom = (stepId: string): Chip => {
    const source = findStep(scope, stepId);
    const sourceTitle = source ? stepTitle(source) : stepId;
    const chip = inputs.get(stepId) ?? {
      type: "param",
      path: uniqueName(snakeName(sourceTitle, "input"), (name) => Object.hasOwn(parameters, name)),
      title: sourceTitle,
    };
    inputs.set(stepId, chip);
    parameters[chip.path] = { title: sourceTitle, type: "any", required: false };
    passed[chip.path] = printChip({ type: "in", path: stepId, title: sourceTitle });
    return chip;
  };
  const nodes = moved.map((step): Step => {
    const rewired = mapStepChips(step, (chip) =>
      chip.type === "in" && !inside.has(chip.path) ? { ...chip, ...inputFrom(chip.path) } : chip,
    );
    const readsHistory = STEP_KINDS[step.type].readsHistory || step.configuration.prompt === "";
    const handedOver = scope.edges
      .filter(({ from, to }) => readsHistory && to === step.id && !inside.has(from))
      .map(({ from }) => printChip(inputFrom(from)));
    return {
      ...rewired,
      configuration: {
        ...rewired.configuration,
        prompt: [...handedOver, rewired.configuration.prompt].filter(Boolean).join("\n\n"),
      },
    } as Step;
  });

  const outer = (id: string): string => (inside.has(id) ? ids.call : id);
  const crossing = scope.edges
    .map((edge) => ({ ...edge, from: outer(edge.from), to: outer(edge.to) }))
    .filter(({ from, to }) => from !== to);
  const call = stepSchema.parse({
    id: ids.call,
    type: "call",
    metadata: { title, visual: moved[0] && positionOf(moved[0]) },
    configuration: { tool: `#${ids.subgraph}`, arguments: passed },
  });
  const remaining = scope.nodes.flatMap((step) => {
    if (inside.has(step.id)) return step === moved[0] ? [call] : [];
    return [
      mapStepChips(step, (chip) =>
        chip.type === "in" && inside.has(chip.path) ? { ...chip, path: ids.call, title } : chip,
      ),
    ];
  });
  const edges = scope.edges.filter(({ from, to }) => inside.has(from) && inside.has(to));
  const layer = scopeId === MAIN_SCOPE ? undefined : scope.metadata.layer;
  const withSubgraph = addSubgraph(document, ids.subgraph, title, {
    nodes,
    edges,
    metadata: withoutUndefined({ parameters, layer }),
  });
  return editScope(withSubgraph, scopeId, (draft) =>
    Object.assign(draft, {
      nodes: remaining,
      edges: [...new Map(crossing.map((edge) => [edgeKey(edge), edge])).values()],
    }),
  );
}
