import type { z } from "zod";
import { comparisonsIn } from "../condition/on-arguments.ts";
import type { layerSchema, parameterRuleSchema, toolRuleSchema } from "./layer-schema.ts";
import { matchesTool, matchRank } from "./tool-id.ts";

export type ParameterRule = z.infer<typeof parameterRuleSchema>;
export type ToolRule = z.infer<typeof toolRuleSchema>;
export type Layer = z.infer<typeof layerSchema>;

/** In the order in which they apply. The author's come first; the admins' have the last word. */
export type LayerKind = "definition" | "graph" | "step" | "run" | "team" | "context";

export interface LayerLabel {
  kind: LayerKind;
  name: string;
}

export interface NamedLayer extends LayerLabel {
  layer: Layer;
  /** The paths of the fields that a context's manager set. They apply only where they tighten. */
  managed?: readonly string[];
  /** If it is set, every tool that none of these ids and patterns covers is off. */
  onlyTools?: readonly string[];
}

export function isAdminLayer({ kind }: LayerLabel): boolean {
  return kind === "team" || kind === "context";
}

export function describeLayer({ kind, name }: LayerLabel): string {
  if (kind === "definition") return "the tool's definition";
  return kind === "run" || kind === "team" ? `the ${kind} layer` : `${kind} "${name}"`;
}

/** A layer's rules for one tool, with their keys: the loosest pattern first, the exact id last. */
export function rulesFor(layer: Layer, toolId: string): [key: string, rule: ToolRule][] {
  return Object.entries(layer.tools ?? {})
    .filter(([key]) => matchesTool(key, toolId))
    .sort(
      ([one], [other]) => (matchRank(one, toolId) ?? 0) - (matchRank(other, toolId) ?? 0) || (one < other ? -1 : 1),
    );
}

/** The names and pointers that a tool's condition for approval compares. */
export function comparedNames({ approval }: ToolRule): string[] {
  return typeof approval === "object" ? comparisonsIn(approval).map(({ argument }) => argument) : [];
}

/** Every parameter that a tool's rule depends on. */
export function ruledNames(rule: ToolRule): string[] {
  return [...new Set([...Object.keys(rule.parameters ?? {}), ...comparedNames(rule)])];
}

/** Whether a binding's value can be had with no person and no graph. */
export function isKnownAtOnce(bind: string): boolean {
  return /^(caller|time):/.test(bind);
}

export function boundParameterName(bind: string | undefined): string | undefined {
  return bind?.startsWith("param:") ? bind.slice("param:".length).normalize("NFC") : undefined;
}

/** The parameters that these layers, once applied, bind a tool's arguments to. */
export function boundParameterNames(layers: readonly NamedLayer[], toolId: string): string[] {
  const binds = new Map<string, string | undefined>();
  for (const [, rule] of layers.flatMap(({ layer }) => rulesFor(layer, toolId))) {
    for (const [name, { bind, default: fixed, enabled }] of Object.entries(rule.parameters ?? {})) {
      if (bind !== undefined || fixed !== undefined || enabled) binds.set(name, bind);
    }
  }
  return [...binds.values()].flatMap((bind) => boundParameterName(bind) ?? []);
}

export function runLayers(layer: Layer | undefined): NamedLayer[] {
  return layer ? [{ kind: "run", name: "run", layer }] : [];
}
