import { z } from "zod";
import { isObject, jsonObjectSchema, jsonSchema } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { closedObject } from "../common/parse-with.ts";
import { boundSchema } from "../parameter/metadata.ts";
import { matchesTool, matchRank } from "./tool-id.ts";

export const LAYER_FORMAT_VERSION = 1;
export const LONGEST_RENAME = 64;

const BIND_FORMS = 'Write "caller:email", "caller:id", "ask" or "param:<name>".';

function findNestedEnabled(rule: unknown, keys: string[]): string[] | undefined {
  if (!isObject(rule) || keys.length > LIMITS.nesting) return undefined;
  if (keys.length > 0 && "enabled" in rule) return [...keys, "enabled"];
  const children: [string[], unknown][] = [
    [["items"], rule.items],
    ...Object.entries(isObject(rule.properties) ? rule.properties : {}).map(([name, child]): [string[], unknown] => [
      ["properties", name],
      child,
    ]),
  ];
  for (const [step, child] of children) {
    const found = findNestedEnabled(child, [...keys, ...step]);
    if (found) return found;
  }
  return undefined;
}

const parameterRuleSchema = z.preprocess(
  (rule, context) => {
    const nested = findNestedEnabled(rule, []);
    if (nested)
      context.addIssue({
        code: "custom",
        path: nested,
        message: '"enabled" belongs on a top-level parameter. Hide the whole parameter, or none of it.',
      });
    return rule;
  },
  closedObject({
    enabled: z.boolean().optional(),
    default: jsonSchema.optional(),
    bind: z
      .string()
      .regex(/^(caller:email|caller:id|ask|param:.+)$/s, BIND_FORMS)
      .optional(),
    enum: z.array(jsonSchema).optional(),
    minimum: boundSchema.optional(),
    maximum: boundSchema.optional(),
    rename: z.string().min(1).max(LONGEST_RENAME).optional(),
    description: z.string().optional(),
    locked: z.boolean().optional(),
  }).refine((rule) => rule.default === undefined || rule.bind === undefined, {
    path: ["bind"],
    message: 'Give "default" or "bind", not both.',
  }),
);

const toolRuleSchema = closedObject({
  enabled: z.boolean().optional(),
  approval: z.boolean().optional(),
  description: z.string().optional(),
  options: jsonObjectSchema.optional(),
  locked: z.boolean().optional(),
  parameters: z.record(z.string(), parameterRuleSchema).optional(),
});

export const layerSchema = closedObject({
  $schema: z.string().optional(),
  formatVersion: z
    .literal(
      LAYER_FORMAT_VERSION,
      `This Slotwork reads layers of format ${LAYER_FORMAT_VERSION}. Upgrade it to read a newer one.`,
    )
    .optional(),
  tools: z.record(z.string().min(1), toolRuleSchema).optional(),
});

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
}

export function isAdminLayer({ kind }: LayerLabel): boolean {
  return kind === "team" || kind === "context";
}

export function describeLayer({ kind, name }: LayerLabel): string {
  if (kind === "definition") return "the tool's definition";
  return kind === "run" || kind === "team" ? `the ${kind} layer` : `${kind} "${name}"`;
}

/** A layer's rules for one tool, with their keys: wildcards first, the exact id last. */
export function rulesFor(layer: Layer, toolId: string): [key: string, rule: ToolRule][] {
  return Object.entries(layer.tools ?? {})
    .filter(([key]) => matchesTool(key, toolId))
    .sort(([one], [other]) => (matchRank(one, toolId) ?? 0) - (matchRank(other, toolId) ?? 0));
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
