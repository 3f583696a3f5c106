import type { Providers } from "../connection/model-name.ts";
import { modelProblem } from "../connection/model-name.ts";
import { graphField } from "../signature/parameters.ts";
import type { FindTeamTool } from "./check-tools.ts";
import { findTool } from "./check-tools.ts";
import type { GraphDocument } from "./document.ts";
import { toolRefsOf } from "./mentions.ts";
import type { Problem } from "./problems.ts";
import { scopeIds, scopeOf, scopePath } from "./scopes.ts";
import type { Step } from "./step.ts";
import { stepTitle } from "./step.ts";
import { namesItsTool } from "./step-kinds.ts";

/** The models that a step may ask: its own, which is empty for the team's default, and its fallback. */
export function modelsOf({ type, configuration }: Step): string[] {
  const asksOne = type === "generate" || type === "plan" || (type === "route" && configuration.by === "model");
  return asksOne ? [configuration.model ?? "", configuration.fallback || []].flat() : [];
}

/** Each follows the step's title. */
function* brokenReferences(
  document: GraphDocument,
  step: Step,
  findTeamTool: FindTeamTool,
  providers: Providers,
): Generator<string> {
  const [model, fallback] = modelsOf(step);
  const [ofModel, ofFallback] = [modelProblem(providers, model), modelProblem(providers, fallback)];
  if (ofModel) yield `will fail. ${ofModel}`;
  if (ofFallback) yield `has no fallback. ${ofFallback.replace("Its model is", "It names")}`;
  for (const ref of toolRefsOf(step)) {
    const tool = findTool(document, ref, findTeamTool);
    if (tool?.withheld) yield `will fail. It uses ${tool.id}. ${tool.withheld}`;
    if (!tool?.fields || !namesItsTool(step)) continue;
    for (const name of Object.keys(step.configuration.arguments ?? {}))
      if (!graphField(tool, name)) yield `will fail. It passes "${name}", which ${tool.id} does not take.`;
  }
}

/** The steps that will fail because of what became of something that they name. The document itself may be right. */
export function checkReferences(document: GraphDocument, findTeamTool: FindTeamTool, providers: Providers): Problem[] {
  return scopeIds(document).flatMap((scopeId) =>
    scopeOf(document, scopeId).nodes.flatMap((step, index) =>
      [...brokenReferences(document, step, findTeamTool, providers)].map(
        (reason): Problem => ({
          blocks: "nothing",
          failsItsStep: true,
          scopeId,
          stepId: step.id,
          path: [...scopePath(scopeId), "nodes", index, "configuration"],
          message: `"${stepTitle(step)}" ${reason}`,
        }),
      ),
    ),
  );
}
