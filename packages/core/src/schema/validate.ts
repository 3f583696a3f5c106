import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import type { Issue } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, mapValues } from "../common/json.ts";
import { compilePattern } from "../common/patterns.ts";
import { pointerKeys } from "../common/pointer.ts";
import { narrowingProblem } from "../parameter/narrowing.ts";
import { checkWithinBudget, OverBudget, spend } from "./check-budget.ts";
import { EXACT_KEYWORD, rounded, unrounded, withExactChecks } from "./exact-numbers.ts";
import type { Schema } from "./walk.ts";
import { schemaMap } from "./walk.ts";

const linearRegExp = Object.assign(
  (pattern: string) => {
    const compiled = compilePattern(pattern);
    spend((compiled?.programSize() ?? 0) * COMPILE_COST);
    const test = (text: string): boolean => {
      if (!compiled) return true;
      spend(compiled.programSize() * text.length);
      return compiled.matcher(text).find();
    };
    return { test, toString: (): string => pattern };
  },
  { code: "linearRegExp" },
);

/** References can multiply the work of a check exponentially, so each one followed is counted. */
const MOST_REFERENCES_FOLLOWED = 200_000;
const COUNT_KEYWORD = "x-slotwork-count";
let followed = 0;
const REFERENCE_COST = 20;
/** For each character of a schema. */
const COMPILE_COST = 10;

const MOST_CACHED = 500;
const validators = new Map<string, ValidateFunction>();

function canonical(value: Json): string {
  return JSON.stringify(value, (_key, item) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([one], [other]) => (one < other ? -1 : 1))) : item,
  );
}

function validatorFor(schema: Schema, hasLongValue: boolean): ValidateFunction {
  const key = `${hasLongValue} ${JSON.stringify(schema)}`;
  const cached = validators.get(key);
  if (cached) return cached;
  spend(key.length * COMPILE_COST);
  // An instance keeps all that it ever compiled, so each schema gets its own.
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    inlineRefs: false,
    ownProperties: true,
    logger: false,
    code: { regExp: linearRegExp },
  });
  ajv.addKeyword({
    keyword: COUNT_KEYWORD,
    before: "$ref",
    validate: () => {
      spend(REFERENCE_COST);
      if (++followed > MOST_REFERENCES_FOLLOWED) throw new RangeError("Too many references");
      return true;
    },
  });
  // Ajv's own check compares every pair of items.
  ajv.removeKeyword("uniqueItems").addKeyword({
    keyword: "uniqueItems",
    type: "array",
    errors: false,
    error: { message: "must not have duplicate items" },
    validate: (wanted: boolean, items: Json[]) =>
      !wanted || new Set(unrounded(items).map(canonical)).size === items.length,
  });
  ajv.addKeyword(EXACT_KEYWORD);
  const compiled = hasLongValue || rounded(schema) !== schema ? rounded(withExactChecks(schema)) : schema;
  const validate = ajv.compile({
    ...compiled,
    $defs: mapValues(schemaMap(compiled, "$defs"), (definition) => ({ ...definition, [COUNT_KEYWORD]: true })),
  });
  if (validators.size >= MOST_CACHED) validators.delete(validators.keys().next().value as string);
  validators.set(key, validate);
  return validate;
}

function issueOf(error: ErrorObject): Issue {
  const keys = pointerKeys(error.instancePath);
  const { missingProperty, additionalProperty, allowedValues, allowedValue } = error.params;
  if (missingProperty !== undefined) return { path: [...keys, missingProperty], message: "A value is required." };
  if (additionalProperty !== undefined)
    return { path: [...keys, additionalProperty], message: "This key is not allowed." };
  if (error.keyword === "enum" || error.keyword === "const") {
    return {
      path: keys,
      message:
        narrowingProblem({ enum: unrounded(allowedValues) ?? [allowedValue] }, { refused: true }) ??
        "This value is not allowed.",
    };
  }
  return {
    path: keys,
    message: `The value ${error.keyword === "type" ? error.message?.replaceAll(",", " or ") : error.message}.`,
  };
}

/** Checks a value against a normalized schema. */
export function schemaIssues(schema: Schema, value: Json): Issue[] {
  return checkWithinBudget(schema, value, findIssues);
}

function findIssues(schema: Schema, value: Json): Issue[] {
  followed = 0;
  try {
    // In a list, so that even a lone number has a parent in which its digits can be found.
    const parentData = rounded([value]);
    const [data = null] = parentData;
    const validate = validatorFor(schema, data !== value);
    if (
      validate(data, { parentData, parentDataProperty: 0, instancePath: "", rootData: parentData, dynamicAnchors: {} })
    )
      return [];
    return [
      ...new Map(
        (validate.errors ?? [])
          .slice(0, 20)
          .map(issueOf)
          .map((issue) => [formatIssue(issue), issue]),
      ).values(),
    ];
  } catch (error) {
    if (error instanceof OverBudget) throw error;
    if (!(error instanceof RangeError))
      return [{ path: [], message: "The schema is not valid, so the value cannot be checked." }];
    return [{ path: [], message: "The schema's references loop or multiply, so the value cannot be checked." }];
  }
}
