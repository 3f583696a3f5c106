import type { Json } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import { parseDocument } from "../graph/parse-document.ts";
import type { Layer, LayerKind, NamedLayer, ParameterRule } from "../layer/layer.ts";
import { signatureOfDefinition } from "../signature/from-json-schema.ts";
import type { Signature } from "../signature/signature.ts";
import { printChip } from "../template/chip.ts";
import { resolveTool } from "../visibility/resolve.ts";

export const at = (name: string, title = name) => printChip({ type: "param", path: name, title });
export const outputOf = (id: string) => printChip({ type: "in", path: id, title: id });
export const fieldIn = (id: string, ...field: (string | number)[]) =>
  printChip({ type: "in", path: id, title: id, field });
export const inLoop = (path: string, ...field: (string | number)[]) =>
  printChip(withoutUndefined({ type: "loop", path, field: field.length > 0 ? field : undefined }));
export const toolChip = (toolPath: string) => printChip({ type: "tool", path: toolPath, title: toolPath });

export const stepOf = (type: string, id: string, prompt = "", configuration = {}) => ({
  id,
  type,
  configuration: { prompt, ...configuration },
});
export const compose = (id: string, prompt: string) => stepOf("compose", id, prompt);
export const build = (id: string, value: unknown, configuration = {}) =>
  stepOf("compose", id, "", { value, ...configuration });
export const generate = (id: string, prompt: string, configuration = {}) =>
  stepOf("generate", id, prompt, configuration);
export const callStep = (id: string, tool: string, given = {}, configuration = {}) =>
  stepOf("call", id, "", { tool, arguments: given, ...configuration });

export const scopeWith = (nodes: object[], parameters = {}, rest = {}) => ({
  nodes,
  metadata: { parameters },
  ...rest,
});

/** A subgraph's name is its id. */
export function graphOf(
  nodes: object[],
  { parameters = {}, layer, graphs = {}, ...rest }: Record<string, unknown> = {},
) {
  const named = Object.entries(graphs as object).map(([id, scope]) => [id, { name: id, ...scope }]);
  return parseDocument({
    title: "Test",
    nodes,
    metadata: withoutUndefined({ parameters, layer }),
    graphs: Object.fromEntries(named),
    ...rest,
  });
}

export const rulesOf = (tool: string, parameters: Record<string, ParameterRule>, rest = {}): Layer => ({
  tools: { [tool]: { parameters, ...rest } },
});
export const fixedTo = (value: Json) => ({ enabled: false, default: value });
export const layerOf = (kind: LayerKind, layer: Layer, name: string = kind): NamedLayer => ({ kind, name, layer });

/** An outside tool named `tool`. */
export const toolWith = (properties: object, rest = {}) =>
  signatureOfDefinition({ name: "tool", inputSchema: { type: "object", properties, ...rest } });

/** That tool under one context for each set of rules. */
export const ruled = (signature: Signature, ...stack: Record<string, ParameterRule>[]) =>
  resolveTool(
    signature,
    stack.map((rules, index) => layerOf("context", rulesOf(signature.id, rules), `c${index}`)),
  );

export const SEEDED = { seed: 20261225 };
