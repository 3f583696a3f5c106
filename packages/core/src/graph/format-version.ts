import type { Layer } from "../layer/layer.ts";
import { needsFormat2 } from "../layer/layer-format.ts";
import type { ParameterMetadata } from "../parameter/metadata.ts";
import type { GraphDocument, Scope } from "./document.ts";
import { chipsOf } from "./mentions.ts";
import type { Step } from "./step.ts";

// What a reader of format 1 would refuse, or worse, pass over.

const STEP_KEYS = ["each", "repeat", "rules", "value", "temperature", "maxTokens", "reasoning", "fallback"];
const PARAMETER_KEYS = ["list", "integer", "minimum", "maximum", "read", "formerNames"];

function isNewerParameter(metadata: ParameterMetadata = {}): boolean {
  return metadata.type === "date" || PARAMETER_KEYS.some((key) => key in metadata);
}

function isNewerLayer(layer: Layer = {}): boolean {
  return layer.formatVersion === 2 || needsFormat2(layer);
}

function isNewerStep(step: Step): boolean {
  return (
    STEP_KEYS.some((key) => key in step.configuration) ||
    isNewerLayer(step.configuration.layer) ||
    (step.type === "route" && step.configuration.by === "rule") ||
    (step.type === "ask" && isNewerParameter(step.configuration.answer)) ||
    chipsOf(step).some(({ type, field, segment }) => type === "loop" || field || (segment && step.type === "call"))
  );
}

/** The oldest format that holds all that these scopes use. */
export function formatVersionOf(
  scopes: readonly Pick<Scope, "nodes" | "edges" | "metadata">[],
): GraphDocument["formatVersion"] {
  const isNewer = scopes.some(
    ({ nodes, edges, metadata }) =>
      nodes.some(isNewerStep) ||
      isNewerLayer(metadata.layer) ||
      edges.some(({ on }) => on) ||
      Object.values(metadata.parameters).some(isNewerParameter),
  );
  return isNewer ? 2 : 1;
}
