import * as z from "zod";
import { isObject, jsonObjectSchema, jsonSchema } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { closedObject } from "../common/parse-with.ts";
import { BAD_PATTERN, isCheckablePattern, LONGEST_PATTERN } from "../common/patterns.ts";
import { EVERY_ITEM, pointerKeys, pointerOf } from "../common/pointer.ts";
import type { ArgumentCondition } from "../condition/condition.ts";
import { argumentConditionSchema } from "../condition/condition.ts";
import { boundSchema } from "../parameter/metadata.ts";
import { TIME_BINDINGS } from "../parameter/times.ts";
import { isFolderOrAddress } from "../parameter/under.ts";

export const LAYER_FORMAT_VERSION = 2;
const LONGEST_RENAME = 64;
/** What every provider takes as a tool's name. */
export const TOOL_NAME = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
const BAD_TOOL_NAME = "Use up to 64 letters from A to Z, digits, _ and -, and begin with a letter.";
const BIND_FORMS = `Write "caller:email", "caller:id", "ask", "param:<name>", or one of ${TIME_BINDINGS.join(", ")}.`;
const MOST_FOLDERS = 100;

/** Finds an `enabled` that was written as in a JSON Schema: where it stands in the rule, and the keys that it means. */
function findNestedEnabled(rule: unknown, path: string[], keys: string[]): [string[], string[]] | undefined {
  if (!isObject(rule) || path.length > LIMITS.nesting) return undefined;
  if (path.length > 0 && "enabled" in rule) return [path, keys];
  return [
    findNestedEnabled(rule.items, [...path, "items"], [...keys, EVERY_ITEM]),
    ...Object.entries(isObject(rule.properties) ? rule.properties : {}).map(([name, child]) =>
      findNestedEnabled(child, [...path, "properties", name], [...keys, name]),
    ),
  ].find(Boolean);
}

export const parameterRuleSchema = closedObject({
  enabled: z.boolean().optional(),
  default: jsonSchema.optional(),
  bind: z
    .union(
      [z.string().regex(/^(caller:email|caller:id|ask|param:.+)$/s, BIND_FORMS), z.enum(TIME_BINDINGS)],
      BIND_FORMS,
    )
    .optional(),
  enum: z.array(jsonSchema).optional(),
  minimum: boundSchema.optional(),
  maximum: boundSchema.optional(),
  pattern: z
    .string()
    .refine((pattern) => pattern.length <= LONGEST_PATTERN && isCheckablePattern(pattern), BAD_PATTERN)
    .optional(),
  maxLength: z.int().min(0).optional(),
  maxItems: z.int().min(0).optional(),
  under: z
    .array(
      z.string().refine(isFolderOrAddress, 'Give a folder such as "/srv/pub", with no *, or an address with no query.'),
      'Give a list, such as ["/srv/pub"].',
    )
    .max(MOST_FOLDERS)
    .optional(),
  rename: z.string().min(1).max(LONGEST_RENAME, `Use at most ${LONGEST_RENAME} characters.`).optional(),
  description: z.string().optional(),
  locked: z.boolean().optional(),
}).refine((rule) => rule.default === undefined || rule.bind === undefined, {
  path: ["bind"],
  message: 'Give "default" or "bind", not both.',
});

const parameterRulesSchema = z.preprocess(
  (rules, context) => {
    for (const [name, rule] of Object.entries(isObject(rules) ? rules : {})) {
      const [path, keys] = findNestedEnabled(rule, [], name.startsWith("/") ? pointerKeys(name) : [name]) ?? [];
      if (path && keys)
        context.addIssue({
          code: "custom",
          path: [name, ...path, "enabled"],
          message: `"enabled" belongs on a top-level parameter or a pointer. Give this rule the key "${pointerOf(keys)}".`,
        });
    }
    return rules;
  },
  z.record(z.string(), parameterRuleSchema),
);

/** A union would only say "Invalid input", so a condition's own mistakes are told first. */
const approvalSchema = z.preprocess(
  (approval, context) => {
    for (const { path, message } of (isObject(approval) && argumentConditionSchema.safeParse(approval).error?.issues) ||
      [])
      context.addIssue({ code: "custom", path, message });
    return approval;
  },
  z.union(
    [z.boolean(), argumentConditionSchema],
    'Write true, false, or a condition such as {argument = "amount", is = ">", to = 50}.',
  ),
) as z.ZodType<boolean | ArgumentCondition, boolean | ArgumentCondition>;

export const toolRuleSchema = closedObject({
  enabled: z.boolean().optional(),
  approval: approvalSchema.optional(),
  rename: z.string().regex(TOOL_NAME, BAD_TOOL_NAME).optional(),
  description: z.string().optional(),
  options: jsonObjectSchema.optional(),
  locked: z.boolean().optional(),
  parameters: parameterRulesSchema.optional(),
});

export const layerSchema = closedObject({
  $schema: z.string().optional(),
  formatVersion: z
    .literal(
      [1, LAYER_FORMAT_VERSION],
      `This Slotwork reads layers up to format ${LAYER_FORMAT_VERSION}. Upgrade it to read a newer one.`,
    )
    .optional(),
  tools: z.record(z.string().min(1), toolRuleSchema).optional(),
});
