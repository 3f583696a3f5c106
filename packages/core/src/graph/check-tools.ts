import type { NamedLayer } from "../layer/layer.ts";
import { BUILTIN_SIGNATURES, builtinSignature } from "../signature/builtins.ts";
import type { Signature } from "../signature/signature.ts";
import { checkLayer } from "../visibility/check-layer.ts";
import { fieldProblems } from "./check-flow.ts";
import type { GraphDocument } from "./document.ts";
import type { ToolRef } from "./mentions.ts";
import { subgraphAt, toolRefsOf } from "./mentions.ts";
import type { Problem } from "./problems.ts";
import { documentSignatures, scopeSignature } from "./scope-signature.ts";
import { authorLayers, scopeIds, scopeOf, scopePath } from "./scopes.ts";
import { Shapes } from "./shapes.ts";
import { stepTitle } from "./step.ts";

/** Finds a tool of the team. Subgraphs and built-in tools are found without it. */
export type FindTeamTool = (ref: ToolRef) => Signature | undefined;

export function findTool(document: GraphDocument, ref: ToolRef, findTeamTool: FindTeamTool): Signature | undefined {
  const scopeId = subgraphAt(document, ref.path);
  if (scopeId !== undefined) return scopeSignature(document, scopeId);
  return builtinSignature(ref.path) ?? findTeamTool(ref);
}

export function documentToolRefs(document: GraphDocument): ToolRef[] {
  return scopeIds(document).flatMap((scopeId) => scopeOf(document, scopeId).nodes.flatMap(toolRefsOf));
}

/** The tools that a graph or step layer may name, and the paths that lead to no tool here. */
function toolsInReach(document: GraphDocument, findTeamTool: FindTeamTool): { tools: Signature[]; unlinked: string[] } {
  const tools = new Map([...BUILTIN_SIGNATURES, ...documentSignatures(document)].map((tool) => [tool.id, tool]));
  const unlinked = new Set<string>();
  for (const ref of documentToolRefs(document)) {
    const tool = findTool(document, ref, findTeamTool);
    if (tool) tools.set(tool.id, tool);
    else unlinked.add(ref.path);
  }
  return { tools: [...tools.values()], unlinked: [...unlinked] };
}

/** Unlinked tools, fields that their results lack, and mistakes in the document's own layers. */
export function checkDocumentTools(document: GraphDocument, findTeamTool: FindTeamTool): Problem[] {
  const { tools, unlinked } = toolsInReach(document, findTeamTool);
  const problems: Problem[] = [];
  const checkLastLayer = (layers: NamedLayer[], where: Omit<Problem, "blocks" | "message">): void => {
    // A later layer may yet supply a hidden value, so that gap is left to the run.
    for (const issue of checkLayer(layers, tools, { unlinked, partial: true }).errors) {
      problems.push({ ...where, blocks: "run", path: [...where.path, ...issue.path], message: issue.message });
    }
  };
  for (const scopeId of scopeIds(document)) {
    const scope = scopeOf(document, scopeId);
    const ownShapes = new Shapes(document, scopeId);
    const shapes = new Shapes(document, scopeId, {
      toolOutput: ({ configuration: { tool, version } }) => findTeamTool({ path: tool, version })?.outputSchema,
    });
    if (scope.metadata.layer)
      checkLastLayer(authorLayers(document, scopeId), { scopeId, path: [...scopePath(scopeId), "metadata", "layer"] });
    for (const [index, step] of scope.nodes.entries()) {
      const where = { scopeId, stepId: step.id, path: [...scopePath(scopeId), "nodes", index, "configuration"] };
      if (step.configuration.layer)
        checkLastLayer(authorLayers(document, scopeId, step), { ...where, path: [...where.path, "layer"] });
      const known = fieldProblems(document, scopeId, step, ownShapes).map(({ message }) => message);
      for (const { blocks, message } of fieldProblems(document, scopeId, step, shapes))
        if (!known.includes(message)) problems.push({ ...where, blocks, message });
      for (const ref of toolRefsOf(step)) {
        if (ref.path.startsWith("#") || findTool(document, ref, findTeamTool)) continue;
        const hint = ref.path.startsWith("graph/") ? " That graph may be archived, or not published yet." : "";
        const message = `"${stepTitle(step)}" uses "${ref.title || ref.path}", which is not linked to a tool of this team. Link it or remove it before publishing.${hint}`;
        problems.push({ ...where, blocks: "publish", message });
      }
    }
  }
  return problems;
}
