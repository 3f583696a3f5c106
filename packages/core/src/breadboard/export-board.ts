import type { JsonObject } from "../common/json.ts";
import { mapValues } from "../common/json.ts";
import { guardedSteps } from "../graph/dependencies.ts";
import type { Asset, GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { chipsOf, toolRefsOf } from "../graph/mentions.ts";
import { scopeOf, scopeTitle } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import { mayHoldFile } from "../parameter/parameter-kinds.ts";
import type { Lose } from "./export-step.ts";
import { boardContent, exportStep } from "./export-step.ts";
import { boardLists } from "./lists.ts";

function exportParameter({ field, metadata, usedIn }: Parameter, lose: Lose): JsonObject {
  const hasModality = field.type === "text" || mayHoldFile(field.type);
  if (!hasModality) lose(`its type (${field.type}), so it takes text`);
  if (metadata.enabled === false) lose("its hiding, so A MODEL WILL SEE AND SET IT");
  if (field.list) lose("that it is a list");
  if (metadata.default !== undefined) lose("its default");
  if (!field.required) lose("that it is optional");
  return {
    title: field.title,
    ...(field.description ? { description: field.description } : {}),
    modality: [hasModality ? field.type : "text"],
    ...(field.sample === undefined ? {} : { sample: [boardContent(field.sample)] }),
    usedIn,
  };
}

const LAYER_LOST = "its layer, so ALL THAT IT HIDES, FIXES OR HOLDS FOR APPROVAL IS OPEN TO THE MODEL";

function exportScope(document: GraphDocument, scopeId: string, warnings: string[]): JsonObject {
  const scope = scopeOf(document, scopeId);
  const losing =
    (subject: string): Lose =>
    (what) =>
      warnings.push(`${subject}: a board cannot carry ${what}.`);
  if (scope.metadata.layer?.tools) losing(`"${scopeTitle(scope)}"`)(LAYER_LOST);
  const lists = boardLists(document, scopeId);
  const nodes = scope.nodes.map((own): JsonObject => {
    const { step = own, settings } = lists.get(own.id) ?? {};
    const lose = losing(`Step "${stepTitle(step)}"`);
    if (step.configuration.layer?.tools) lose(LAYER_LOST);
    for (const ref of toolRefsOf(step))
      if (!ref.path.startsWith("#") && !ref.path.includes(".bgl.json")) lose(`the link to the tool ${ref.path}`);
    const routes = scope.edges.filter(({ from, route }) => from === step.id && route !== undefined);
    if (guardedSteps(document, scopeId).has(step.id)) lose("its error edge, so THE STEP FOR ITS FAILURE ALWAYS RUNS");
    const { type, configuration } = exportStep(step, routes, lose);
    if (settings?.["z-flatten-list"] && step.type !== "compose")
      lose("that it takes a list whole, so it runs for each item");
    return {
      id: step.id,
      type,
      configuration: { ...configuration, ...settings },
      metadata: step.metadata as JsonObject,
    };
  });
  const wires = scope.edges.map(({ from, to, route }) =>
    route === undefined ? { from, to, out: "context", in: "context" } : { from, to, out: to, in: `p-z-${from}` },
  );
  const chipWires = scope.nodes.flatMap((step) =>
    [...new Set(chipsOf(step).flatMap((chip) => (chip.type === "in" ? [chip.path] : [])))].map((from) => ({
      from,
      to: step.id,
      out: "context",
      in: `p-z-${from}`,
    })),
  );
  const parameters = parametersOf(document, scopeId).map((parameter) => [
    parameter.field.name,
    exportParameter(parameter, losing(`Parameter "${parameter.field.title}"`)),
  ]);
  return {
    title: scopeTitle(scope),
    description: scope.description,
    version: "0.0.1",
    nodes,
    edges: [...wires, ...chipWires],
    metadata: { parameters: Object.fromEntries(parameters) },
  };
}

/** A document, with its files inline, as a Breadboard board. The warnings say what was left behind. */
export function exportBoard(document: GraphDocument): { board: JsonObject; warnings: string[] } {
  const warnings = document.cases ? ["A board cannot carry cases."] : [];
  const allAssets: Record<string, Asset> = Object.assign(
    {},
    ...Object.values(document.graphs).map(({ assets }) => assets),
    document.assets,
  );
  const assets = mapValues(allAssets, ({ title, value }, key) => ({
    data: [boardContent(value)],
    metadata: { title: title ?? key, type: typeof value === "string" ? "content" : "file" },
  }));
  const board = {
    ...exportScope(document, MAIN_SCOPE, warnings),
    assets,
    graphs: mapValues(document.graphs, (_scope, id) => exportScope(document, id, warnings)),
  };
  return { board, warnings };
}
