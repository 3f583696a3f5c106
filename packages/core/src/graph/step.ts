import * as z from "zod";
import { isObject, jsonObjectSchema, jsonSchema } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { withNearestNumbers } from "../common/long-number.ts";
import { closedObject } from "../common/parse-with.ts";
import { conditionSchema } from "../condition/condition.ts";
import { layerSchema } from "../layer/layer-schema.ts";
import { parameterMetadataSchema } from "../parameter/metadata.ts";

/** A long one can be written as a list of lines, which a review can follow. */
const template = z
  .union([z.string(), z.array(z.string())], {
    error: ({ input }) =>
      isObject(input) && "file" in input
        ? "This prompt is in a file beside its graph, which only the slotwork command reads. Write it as a list of lines."
        : "A prompt is text, or a list of lines.",
  })
  .transform((text) => [text].flat().join("\n"));
const common = { prompt: template.default(""), layer: layerSchema.optional() };
/** `connection/model`, a connection's name for its default model, a model of the team's default, or `rehearsal`. */
const model = z.string().optional();

export const REASONING_LEVELS = ["none", "low", "medium", "high"] as const;

const modelSettingsSchema = z.object({
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.number().int().positive().optional(),
  reasoning: z.enum(REASONING_LEVELS).optional(),
});
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

const modelShape = { model, fallback: model, ...modelSettingsSchema.shape };
export type ModelConfiguration = z.infer<z.ZodObject<typeof modelShape>>;

const eachSchema = closedObject({
  /** A lone chip, or a list. */
  in: z.union([z.string(), z.array(jsonSchema)], { error: "Give a chip or a list." }).default(""),
  concurrency: z.number().int().positive().max(LIMITS.listItems).optional(),
  onError: z.enum(["fail", "continue"]).optional(),
});
export type Each = z.infer<typeof eachSchema>;

const repeatSchema = closedObject({
  until: conditionSchema,
  max: z.number().int().positive().max(LIMITS.rounds, `A step may repeat at most ${LIMITS.rounds} times.`).optional(),
  atMax: z.enum(["fail", "continue"]).optional(),
});
export type Repeat = z.infer<typeof repeatSchema>;

export const LOOP_DEFAULTS = { concurrency: 4, max: 3 } as const;
const loopShape = { each: eachSchema.optional(), repeat: repeatSchema.optional() };

const routeRuleSchema = closedObject({ route: z.string(), when: conditionSchema });
export type RouteRule = z.infer<typeof routeRuleSchema>;

const outputSettings = z.discriminatedUnion("type", [
  closedObject({ type: z.literal("text") }),
  closedObject({ type: z.literal("json"), schema: jsonObjectSchema.optional() }),
  closedObject({ type: z.literal("image") }),
  closedObject({ type: z.literal("speech"), voice: z.string().optional() }),
]);

/** A bare type is short for the object. */
const outputSchema = z
  .preprocess((output) => (typeof output === "string" ? { type: output } : output), outputSettings)
  .meta({ shorthand: outputSettings.options.map(({ shape }) => shape.type.value) });
export type StepOutput = z.infer<typeof outputSchema>;

export const PLAN_STRATEGIES = ["parallel", "sequential", "adaptive"] as const;
export type PlanStrategy = (typeof PLAN_STRATEGIES)[number];

/** Other programs write a position with any number of digits. */
export const coordinateSchema = z.preprocess((value: number) => withNearestNumbers(value), z.number());

const stepMetadataSchema = z.looseObject({
  title: z.string().optional(),
  description: z.string().optional(),
  visual: z.looseObject({ x: coordinateSchema.optional(), y: coordinateSchema.optional() }).optional(),
});

function stepOf<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  const configuration = closedObject({ ...common, ...shape });
  return z.looseObject({
    id: z.string().min(1).max(200),
    type: z.literal(type),
    metadata: stepMetadataSchema.prefault({}),
    configuration: configuration.prefault({} as z.input<typeof configuration>),
  });
}

const STEP_SCHEMAS = [
  stepOf("compose", { value: jsonSchema.optional(), ...loopShape }),
  stepOf("generate", { ...modelShape, system: template.optional(), output: outputSchema.optional(), ...loopShape }),
  stepOf("plan", { ...modelShape, strategy: z.enum(PLAN_STRATEGIES).optional(), ...loopShape }),
  stepOf("ask", { answer: parameterMetadataSchema.optional() }),
  stepOf("call", {
    tool: z.string().default(""),
    version: z.number().int().positive().optional(),
    arguments: jsonObjectSchema.optional(),
    ...loopShape,
  }),
  stepOf("route", {
    ...modelShape,
    by: z.enum(["match", "model", "rule"]).optional(),
    rules: z.array(routeRuleSchema).optional(),
  }),
  // An imported step that has no counterpart. It keeps its prompt and its original data until it is converted.
  stepOf("placeholder", { reason: z.string().optional(), original: jsonSchema.optional() }),
] as const;

const WRITTEN_TYPES = STEP_SCHEMAS.map(({ shape }) => shape.type.value).filter((type) => type !== "placeholder");

export const stepSchema = z.discriminatedUnion("type", STEP_SCHEMAS, {
  error: (issue) =>
    issue.code === "invalid_union" ? `A step's type is one of: ${WRITTEN_TYPES.join(", ")}.` : undefined,
});

export type Step = z.infer<typeof stepSchema>;
export type StepType = Step["type"];
export type StepOf<Type extends StepType> = Extract<Step, { type: Type }>;

export function stepTitle(step: Step): string {
  return step.metadata.title || step.id;
}

/** How it repeats. A step of a type that cannot has neither. */
export function loopOf({ configuration }: Step): { each?: Each; repeat?: Repeat } {
  return configuration as { each?: Each; repeat?: Repeat };
}

/** A function for each type of step, so that the type checker names the one that a new type lacks. */
export type StepHandlers<Args extends unknown[], Result> = {
  [Type in StepType]: (step: StepOf<Type>, ...args: Args) => Result;
};

export function handleStep<Args extends unknown[], Result>(
  handlers: StepHandlers<Args, Result>,
  step: Step,
  ...args: Args
): Result {
  return (handlers[step.type] as (step: Step, ...args: Args) => Result)(step, ...args);
}
