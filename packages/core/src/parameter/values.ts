import * as z from "zod";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapKeys, own } from "../common/json.ts";
import { exceedsBytes, LIMITS, megabytes } from "../common/limits.ts";
import { stringifyJson } from "../common/long-number.ts";
import { didYouMean } from "../common/parse-with.ts";
import { withPatternBudget } from "../common/patterns.ts";
import { isInlineFile } from "./file-value.ts";
import type { Field } from "./metadata.ts";
import { itemField } from "./metadata.ts";
import { narrowingProblem, narrowsText } from "./narrowing.ts";
import { PARAMETER_KINDS } from "./parameter-kinds.ts";

const TOO_LONG = `A value may be at most ${megabytes(LIMITS.textBytes)}.`;
/** A function, since the first number that is formatted loads locale data, which takes 15 ms. */
export const tooManyItems = (): string => `A list may have at most ${LIMITS.listItems.toLocaleString("en")} items.`;

function listProblem(field: Field, value: Json): string | undefined {
  if (!Array.isArray(value)) return "Expected a list.";
  if (value.length > LIMITS.listItems) return tooManyItems();
  const tooMany = narrowingProblem({ maxItems: field.maxItems }, value);
  if (tooMany) return tooMany;
  // A layer can allow whole lists, or else the values in them.
  if (field.enum?.some(Array.isArray)) return narrowingProblem({ enum: field.enum }, value);
  if ((field.enum || narrowsText(field)) && value.length === 0) return "Expected a list of at least one value.";
  const each = itemField(field);
  for (const [index, item] of value.entries()) {
    const problem = valueProblem(each, item);
    if (problem) return `Item ${index + 1}: ${problem}`;
  }
  return undefined;
}

/** The one check of a value against its field, for forms, the API, the terminal and tool calls alike. */
export function valueProblem(field: Field, value: Json | undefined): string | undefined {
  if (value === undefined) return field.required ? "A value is required." : undefined;
  // Narrowing first, so that a message never lists a choice that a layer took away.
  const problem = field.list
    ? withPatternBudget(() => listProblem(field, value))
    : ((field.enum && narrowingProblem(field, value)) ??
      PARAMETER_KINDS[field.type].check(field, value) ??
      narrowingProblem(field, value));
  if (problem || [value].flat().some(isInlineFile)) return problem;
  return exceedsBytes(typeof value === "string" ? value : stringifyJson(value), LIMITS.textBytes)
    ? TOO_LONG
    : undefined;
}

/** The answer to a form. */
export function answerSchema(fields: readonly Field[]): z.ZodType<JsonObject, JsonObject> {
  const names = new Set(fields.map((field) => field.name));
  return z
    .custom<JsonObject>(isObject, "Expected an object of values by name.")
    .transform((values) => mapKeys(values, (name) => name.normalize("NFC")))
    .superRefine((values, context) => {
      for (const name of Object.keys(values).filter((given) => !names.has(given))) {
        context.addIssue({
          code: "custom",
          path: [name],
          message: `This was not asked for.${didYouMean(name, names)}`,
        });
      }
      withPatternBudget(() => {
        for (const field of fields) {
          const message = valueProblem(field, own(values, field.name));
          if (message) context.addIssue({ code: "custom", path: [field.name], message });
        }
      });
    });
}
