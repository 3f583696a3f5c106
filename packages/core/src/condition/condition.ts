import { z } from "zod";
import type { Json } from "../common/json.ts";
import { jsonSchema } from "../common/json.ts";
import { closedObject } from "../common/parse-with.ts";
import type { ValueKind } from "../schema/shape.ts";

export const ORDERS = ["<", "<=", ">", ">="] as const;
export const OPERATORS = ["=", "!=", ...ORDERS, "contains", "not contains", "matches", "empty", "not empty"] as const;
export type Operator = (typeof OPERATORS)[number];

/** `value` and `to` are literals or templates. A lone chip keeps its type. */
export type Comparison = { value: Json; is: Operator; to?: Json };
export type Condition = Comparison | { all: Condition[] } | { any: Condition[] };

const FORMS = 'A condition is {"value", "is", "to"}, {"all": [...]} or {"any": [...]}.';

export const conditionSchema = closedObject({
  value: jsonSchema.optional(),
  is: z.enum(OPERATORS).optional(),
  to: jsonSchema.optional(),
  all: z.array(z.lazy((): z.ZodType => conditionSchema)).optional(),
  any: z.array(z.lazy((): z.ZodType => conditionSchema)).optional(),
}).refine((given) => {
  const keys = Object.keys(given);
  return given.all || given.any ? keys.length === 1 : "value" in given && "is" in given;
}, FORMS) as unknown as z.ZodType<Condition, Condition>;

export function takesOperand(operator: Operator): boolean {
  return operator !== "empty" && operator !== "not empty";
}

/** Its parts if it is a group, and otherwise nothing. */
export function partsOfCondition(condition: Condition): Condition[] | undefined {
  return "all" in condition ? condition.all : "any" in condition ? condition.any : undefined;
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
