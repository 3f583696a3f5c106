import { filterKeys, withoutUndefined } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import { filesIn } from "../parameter/files.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import { narrowingProblem, narrowsText } from "../parameter/narrowing.ts";
import { membersOf } from "../schema/members.ts";
import { inlineRefs } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { jsonTypeOf, omitKeywords, stringList, typesOf } from "../schema/walk.ts";
import type { Spelling } from "./inside.ts";
import { visiblePart } from "./inside.ts";
import { isNarrowed } from "./resolve-narrowing.ts";
import type { ResolvedParameter } from "./resolved-parameter.ts";

/** JSON Schema has one `pattern` and no `under`, so the rest is said in words. */
function withNotes(schema: Schema, { patterns = [], under, enum: allowed }: Narrowing, said?: unknown): Schema {
  const notes = [
    ...patterns.filter((pattern) => pattern !== said).map((pattern) => `It must match ${pattern}.`),
    ...(under ? [`It must be inside ${quoteList(under)}.`] : []),
  ];
  if (allowed || notes.length === 0) return schema;
  return { ...schema, description: [...stringList(schema.description), ...notes].join(" ").trim() };
}

function narrowValue(given: Schema, root: Schema, narrowing: Narrowing): Schema {
  const { patterns, under: _under, ...keywords } = narrowing;
  const schema = inlineRefs(given, root);
  if (narrowing.enum) {
    const notes = filterKeys(schema, (keyword) => ["title", "description", "x-mcp-header"].includes(keyword));
    const types = [...new Set(narrowing.enum.map(jsonTypeOf))];
    const [only = types] = types.length === 1 ? types : [];
    return { type: only === "number" && schema.type === "integer" ? "integer" : only, ...notes, ...keywords };
  }
  const numeric = typesOf(schema, root).has("number") ? "number" : "integer";
  return withoutUndefined({
    ...omitKeywords(schema, ["default", "examples"]),
    type: narrowsText(narrowing) ? "string" : narrowing.maxItems === undefined ? numeric : "array",
    enum: Array.isArray(schema.enum) ? schema.enum.filter((member) => !narrowingProblem(narrowing, member)) : undefined,
    pattern: schema.pattern ?? patterns?.at(-1),
    ...keywords,
  }) as Schema;
}

function narrowItems(schema: Schema, root: Schema, { maxItems, ...each }: Narrowing): Schema {
  const kept = filterKeys(schema, (keyword) => ["title", "description", "maxItems", "uniqueItems"].includes(keyword));
  const items = narrowValue(each.enum ? {} : (membersOf(schema, root).items ?? {}), root, each);
  const list = { type: "array", ...kept, items: withNotes(items, each, items.pattern), minItems: 1 };
  return maxItems === undefined ? list : { ...list, maxItems };
}

/** A parameter's schema with its own rule: the narrowing, the description and the default. */
export function narrowedSchema(schema: Schema, root: Schema, parameter: ResolvedParameter, spell: Spelling): Schema {
  const { narrowing, narrowsItems, description, source } = parameter;
  let result = isNarrowed(parameter) ? (narrowsItems ? narrowItems : narrowValue)(schema, root, narrowing) : schema;
  if (description !== undefined) result = { ...result, description };
  if (!narrowsItems) result = withNotes(result, narrowing, result.pattern);
  const fixed = source?.bind === undefined ? source?.default : undefined;
  if (fixed === undefined || filesIn(fixed).length > 0) return result;
  return { ...result, default: visiblePart(parameter, fixed, spell) };
}
