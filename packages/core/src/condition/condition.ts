import * as z from "zod";
import type { Json } from "../common/json.ts";
import { jsonSchema } from "../common/json.ts";
import { closedObject } from "../common/parse-with.ts";
import type { ValueKind } from "../schema/shape.ts";

export const ORDERS = ["<", "<=", ">", ">="] as const;
export const OPERATORS = ["=", "!=", ...ORDERS, "contains", "not contains", "matches", "empty", "not empty"] as const;
export type Operator = (typeof OPERATORS)[number];

/** `value` and `to` are literals or templates. A lone chip keeps its type. */
export type Comparison = { value: Json; is: Operator; to?: Json };
/** `argument` is a parameter's name or pointer, and `to` is a literal. */
export type ArgumentComparison = { argument: string; is: Operator; to?: Json };
export type Condition = Comparison | { all: Condition[] } | { any: Condition[] };
export type ArgumentCondition = ArgumentComparison | { all: ArgumentCondition[] } | { any: ArgumentCondition[] };

function schemaOfCondition<Parsed>(subject: string, subjectSchema: z.ZodType): z.ZodType<Parsed, Parsed> {
  const schema: z.ZodType = closedObject({
    [subject]: subjectSchema.optional(),
    is: z.enum(OPERATORS).optional(),
    to: jsonSchema.optional(),
    all: z.array(z.lazy(() => schema)).optional(),
    any: z.array(z.lazy(() => schema)).optional(),
  }).refine(
    (given) => (given.all || given.any ? Object.keys(given).length === 1 : subject in given && "is" in given),
    `A condition is {"${subject}", "is", "to"}, {"all": [...]} or {"any": [...]}.`,
  );
  return schema as z.ZodType<Parsed, Parsed>;
}

export const conditionSchema = schemaOfCondition<Condition>("value", jsonSchema);
export const argumentConditionSchema = schemaOfCondition<ArgumentCondition>("argument", z.string());

export function takesOperand(operator: Operator): boolean {
  return operator !== "empty" && operator !== "not empty";
}

/** Its parts if it is a group, and otherwise nothing. */
export function partsOfCondition<Whole extends Condition | ArgumentCondition>(condition: Whole): Whole[] | undefined {
  return ("all" in condition ? condition.all : "any" in condition ? condition.any : undefined) as Whole[] | undefined;
}

const PRESENCE = ["empty", "not empty"] as const;
const ORDERED = ["=", "!=", ...ORDERS, ...PRESENCE] as const;

/** The comparisons that suit each kind of value. */
export const OPERATORS_BY_KIND: Record<ValueKind, readonly Operator[]> = {
  text: ["=", "!=", "contains", "not contains", "matches", ...PRESENCE],
  number: ORDERED,
  date: ORDERED,
  boolean: ["=", "!=", ...PRESENCE],
  list: ["contains", "not contains", ...PRESENCE],
  object: PRESENCE,
  unknown: OPERATORS,
};

/** A condition as one sentence. `spell` gives each comparison's words. */
export function spellCondition<Whole extends Condition | ArgumentCondition>(
  condition: Whole,
  spell: (comparison: Whole) => string,
): string {
  const parts = partsOfCondition(condition)?.map((part) =>
    partsOfCondition(part) ? `(${spellCondition(part, spell)})` : spell(part),
  );
  return parts?.join("all" in condition ? " and " : " or ") ?? spell(condition);
}
