import * as z from "zod";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, jsonObjectSchema, jsonSchema, mapStrings } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { closedObject } from "../common/parse-with.ts";
import type { ArgumentCondition, Condition } from "../condition/condition.ts";
import { argumentConditionSchema, conditionSchema } from "../condition/condition.ts";
import type { Chip } from "../template/chip.ts";
import { chipsIn, mapChips } from "../template/parse.ts";
import type { StepOf } from "./step.ts";

/** In an expectation, the graph's output. */
export const OUTPUT_CHIP: Chip = { type: "in", path: "", title: "Output" };

/** Expectations are decided as if by a last step, which may mention every other and the output. */
export const EXPECTATIONS_STEP: StepOf<"compose"> = {
  id: "",
  type: "compose",
  metadata: { title: "Expectations" },
  configuration: { prompt: "" },
};

/** A list of conditions means all of them, and `{"amount": 50}` is short for an equality. */
function spelledOut(given: unknown): unknown {
  if (Array.isArray(given)) return { all: given.map(spelledOut) };
  if (!isObject(given) || ["argument", "is", "all", "any"].some((key) => key in given)) return given;
  return { all: Object.entries(given).map(([argument, to]) => ({ argument, is: "=", to })) };
}

const callsSchema = closedObject({
  called: z.string(),
  with: z.preprocess((given: ArgumentCondition) => spelledOut(given), argumentConditionSchema).optional(),
  times: z.number().int().nonnegative().optional(),
});
const branchSchema = closedObject({ route: z.string(), took: z.string() });
const judgeSchema = closedObject({ judge: z.string(), model: z.string().optional() });

export interface ExpectationsByKind {
  condition: Condition;
  calls: z.infer<typeof callsSchema>;
  branch: z.infer<typeof branchSchema>;
  judge: z.infer<typeof judgeSchema>;
}
export type ExpectationKind = keyof ExpectationsByKind;
export type Expectation = ExpectationsByKind[ExpectationKind];

const expectationSchema = z.union([callsSchema, branchSchema, judgeSchema, conditionSchema], {
  error: 'An expectation is a condition, {"called", "with", "times"}, {"route", "took"} or {"judge", "model"}.',
});

/** The stand-in for some calls of a tool. With `arguments`, only for a call that was sent just those. */
const standInSchema = closedObject({
  tool: z.string().min(1),
  arguments: jsonObjectSchema.optional(),
  result: jsonSchema.optional(),
  error: z.string().optional(),
}).refine((call) => "result" in call !== "error" in call, 'Give either a "result" or an "error".');
export type StandIn = z.infer<typeof standInSchema>;

export const caseNameSchema = z
  .string()
  .trim()
  .min(1, "Give the case a name.")
  .max(200)
  .refine((name) => name !== "__proto__", "This name is reserved.");

export const caseSchema = closedObject({
  name: caseNameSchema,
  /** What edits know it by, whatever it is named. Left out, its name. */
  id: caseNameSchema.optional(),
  inputs: jsonObjectSchema.optional(),
  context: z.string().optional(),
  /** By the name of a parameter, the id of an `ask` step, or the id of a tool that needs approval. */
  answers: jsonObjectSchema.optional(),
  /** Each tool's stand-in result, by its id. */
  tools: jsonObjectSchema.optional(),
  /** These come before `tools`. */
  calls: z.array(standInSchema).optional(),
  expect: z.array(expectationSchema).optional(),
});
export type Case = z.infer<typeof caseSchema>;

export const caseKey = ({ id, name }: Pick<Case, "id" | "name">): string => id ?? name;

export const casesSchema = z.array(caseSchema).max(LIMITS.cases, `A graph may have at most ${LIMITS.cases} cases.`);

export function kindOfExpectation(expectation: Expectation): ExpectationKind {
  if ("called" in expectation) return "calls";
  if ("judge" in expectation) return "judge";
  return "route" in expectation ? "branch" : "condition";
}

/** A function for each kind of expectation, so that the type checker names the one that a new kind lacks. */
export type ExpectationHandlers<Args extends unknown[], Result> = {
  [Kind in ExpectationKind]: (expectation: ExpectationsByKind[Kind], ...args: Args) => Result;
};

export function handleExpectation<Args extends unknown[], Result>(
  handlers: ExpectationHandlers<Args, Result>,
  expectation: Expectation,
  ...args: Args
): Result {
  const handler = handlers[kindOfExpectation(expectation)] as (given: Expectation, ...args: Args) => Result;
  return handler(expectation, ...args);
}

/** What a call is compared with is literal, so only conditions and a judge's question hold chips. */
function mapExpectationTemplates(expectation: Expectation, map: (template: string) => string): Expectation {
  if ("judge" in expectation) return { ...expectation, judge: map(expectation.judge) };
  return kindOfExpectation(expectation) === "condition"
    ? (mapStrings(expectation as Json, map) as JsonObject as Condition)
    : expectation;
}

export function mapExpectationChips(expectation: Expectation, map: (chip: Chip) => Chip): Expectation {
  return mapExpectationTemplates(expectation, (template) => mapChips(template, map));
}

export function chipsOfExpectation(expectation: Expectation): Chip[] {
  const chips: Chip[] = [];
  mapExpectationTemplates(expectation, (template) => {
    chips.push(...chipsIn(template));
    return template;
  });
  return chips;
}

export const isOutputChip = ({ type, path }: Chip): boolean => type === "in" && path === OUTPUT_CHIP.path;
