import type { JsonObject } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import { snakeName, uniqueName } from "../common/names.ts";
import type { Edge, GraphDocument, Scope } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { findStep, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepSchema, stepTitle } from "../graph/step.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import type { ParameterMetadata } from "../parameter/metadata.ts";
import type { Chip } from "../template/chip.ts";
import { chipTitle, printChip } from "../template/chip.ts";
import { mapCaseChips } from "./cases.ts";
import { edgeKey } from "./changes.ts";
import type { Selection } from "./check-extraction.ts";
import { checkBranches, checkSelection, lastStepsOf, readsHistory } from "./check-extraction.ts";
import { editScope, mapStepChips, positionOf } from "./steps.ts";
import { addSubgraph } from "./subgraphs.ts";

const RELAY_OFFSET = 340;

/** The settings of a subgraph's parameter that this one is passed to. */
function settingsInSubgraph({ field, metadata }: Parameter): ParameterMetadata {
  return withoutUndefined({ ...metadata, title: field.title, enabled: undefined, formerNames: undefined });
}

/** The subgraph's content, and the arguments that give it what its steps took from outside. */
function contentOf({ document, scopeId, inside }: Selection): { content: Partial<Scope>; passed: JsonObject } {
  const scope = scopeOf(document, scopeId);
  const parameters: Record<string, ParameterMetadata> = {};
  const passed: JsonObject = {};
  for (const parameter of parametersOf(document, scopeId)) {
    const { field, usedIn } = parameter;
    if (!usedIn.some((id) => inside.has(id))) continue;
    parameters[field.name] = settingsInSubgraph(parameter);
    passed[field.name] = printChip({ type: "param", path: field.name, title: field.title });
  }
  const inputs = new Map<string, Chip>();
  // A field is taken outside, where its step's schema says whether it may be absent.
  const inputFrom = (stepId: string, field?: Chip["field"]): Chip => {
    const source = findStep(scope, stepId);
    const outer: Chip = withoutUndefined({
      type: "in",
      path: stepId,
      title: source ? stepTitle(source) : stepId,
      field,
    });
    const title = chipTitle(outer);
    const chip = inputs.get(printChip(outer)) ?? {
      type: "param",
      path: uniqueName(snakeName(title, "input"), (name) => Object.hasOwn(parameters, name)),
      title,
    };
    inputs.set(printChip(outer), chip);
    parameters[chip.path] = { title, type: "any", required: false };
    passed[chip.path] = printChip(outer);
    return chip;
  };
  const moved = scope.nodes
    .filter(({ id }) => inside.has(id))
    .map((step) =>
      mapStepChips(step, (chip) =>
        chip.type === "in" && !inside.has(chip.path)
          ? { ...chip, field: undefined, ...inputFrom(chip.path, chip.field) }
          : chip,
      ),
    );
  // What a wire from outside hands over comes by the same wire, from a step that only passes the parameter on.
  const relays = new Map<string, Step>();
  const edges = scope.edges.flatMap((edge): Edge[] => {
    if (!inside.has(edge.to)) return [];
    if (inside.has(edge.from)) return [edge];
    const target = findStep(scope, edge.to) as Step;
    if (!readsHistory(target)) return [];
    const chip = inputFrom(edge.from);
    const { x, y } = positionOf(findStep(scope, edge.from) as Step);
    const metadata = { title: chip.title, visual: { x: Math.min(x, positionOf(target).x - RELAY_OFFSET), y } };
    relays.set(
      edge.from,
      stepSchema.parse({ id: edge.from, type: "compose", metadata, configuration: { prompt: printChip(chip) } }),
    );
    return [{ from: edge.from, to: edge.to }];
  });
  // The main graph's layer and assets hold in every subgraph already.
  const parent = scopeId === MAIN_SCOPE ? undefined : scope;
  return {
    passed,
    content: withoutUndefined({
      nodes: [...relays.values(), ...moved],
      edges: distinct(edges),
      metadata: withoutUndefined({ parameters, layer: parent?.metadata.layer }),
      assets: parent?.assets,
    }),
  };
}

function distinct(edges: readonly Edge[]): Edge[] {
  return [...new Map(edges.map((edge) => [edgeKey(edge), edge])).values()];
}

export interface ExtractionIds {
  subgraph: string;
  call: string;
}

/** Moves steps into a new subgraph and puts a `call` step in their place, whatever the graph then does. */
export function moveIntoSubgraph(selection: Selection, ids: ExtractionIds, title: string): GraphDocument {
  const { document, scopeId, inside } = selection;
  const scope = scopeOf(document, scopeId);
  const { content, passed } = contentOf(selection);
  // The graph's output is in file order, so the call stands where the first of its last steps did.
  const [replaced = [...inside][0]] = lastStepsOf(selection);
  const nodes = scope.nodes.flatMap((step) => {
    if (!inside.has(step.id))
      return mapStepChips(step, (chip) =>
        chip.type === "in" && inside.has(chip.path) ? { ...chip, path: ids.call, title } : chip,
      );
    if (step.id !== replaced) return [];
    return stepSchema.parse({
      id: ids.call,
      type: "call",
      metadata: { title, visual: positionOf(step) },
      configuration: { tool: `#${ids.subgraph}`, arguments: passed },
    });
  });
  const outer = (id: string): string => (inside.has(id) ? ids.call : id);
  const edges = distinct(scope.edges.map((edge) => ({ ...edge, from: outer(edge.from), to: outer(edge.to) }))).filter(
    ({ from, to }) => from !== to,
  );
  const extracted = editScope(addSubgraph(document, ids.subgraph, title, content), scopeId, (draft) =>
    Object.assign(draft, { nodes, edges }),
  );
  // What a case expects of a step further inside shows as a problem of that case.
  const isTheOutput = ({ type, path }: Chip): boolean =>
    scopeId === MAIN_SCOPE && type === "in" && path === replaced && lastStepsOf(selection).length === 1;
  return mapCaseChips(extracted, (chip) => (isTheOutput(chip) ? { ...chip, path: ids.call, title } : chip));
}

/** The same, but it throws if the graph would then do something else. */
export function extractSubgraph(
  document: GraphDocument,
  scopeId: string,
  inside: ReadonlySet<string>,
  ids: ExtractionIds,
  title: string,
  { isPublished = false }: { isPublished?: boolean } = {},
): GraphDocument {
  const selection = { document, scopeId, inside, isPublished };
  checkSelection(selection);
  const extracted = moveIntoSubgraph(selection, ids, title);
  checkBranches(selection, extracted, ids);
  return extracted;
}
