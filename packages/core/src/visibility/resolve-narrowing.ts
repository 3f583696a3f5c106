import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import { narrowingProblem } from "../parameter/narrowing.ts";
import { commonFolders } from "../parameter/under.ts";
import { membersOf } from "../schema/members.ts";
import { inlineRefs } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { typesOf } from "../schema/walk.ts";
import { argumentProblem } from "../signature/parameters.ts";
import type { Place } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import type { LayerProblem, Setting, Settings } from "./settings.ts";
import { NARROWING_FIELDS } from "./settings.ts";

export interface Narrowed {
  narrowing: Narrowing;
  /** For a list, all but `maxItems` narrows its items. */
  narrowsItems: boolean;
}

export type Report = (setting: Setting, message: string, kind?: LayerProblem["kind"]) => void;

/** The value that is being narrowed: a parameter's own, or each of its items. */
interface Subject {
  name: string;
  schema: Schema;
  types: Set<string>;
  settings: Settings;
  report: Report;
}

export function isNarrowed({ narrowing }: Narrowed): boolean {
  return Object.keys(narrowing).length > 0;
}

export function narrowedValueProblem({ narrowing, narrowsItems }: Narrowed, value: Json): string | undefined {
  if (!narrowsItems) return narrowingProblem(narrowing, value);
  if (!Array.isArray(value) || value.length === 0) return "Expected a list of at least one value.";
  const { maxItems, ...each } = narrowing;
  return narrowingProblem({ maxItems }, value) ?? value.map((item) => narrowingProblem(each, item)).find(Boolean);
}

const lastOf = (settings: Settings, ...fields: string[]): Setting | undefined =>
  settings.all.findLast(({ field }) => fields.includes(field));

function resolveBounds({ name, schema, types, settings, report }: Subject): Narrowing {
  const [minimums, maximums] = [settings.applying("minimum"), settings.applying("maximum")];
  const last = lastOf(settings, "minimum", "maximum");
  if (!last) return {};
  if (!types.has("number") && !types.has("integer"))
    report(last, `"${name}" is not a number, so it has no ${last.field}.`);
  const values = (list: Setting[], ownBound: Json | undefined): number[] =>
    [...list.map(({ value }) => value), ownBound].filter((bound) => typeof bound === "number");
  const minimum = Math.max(...values(minimums, schema.minimum));
  const maximum = Math.min(...values(maximums, schema.maximum));
  const empty = types.has("number") ? minimum > maximum : Math.ceil(minimum) > Math.floor(maximum);
  const excluded =
    (typeof schema.exclusiveMinimum === "number" && maximum <= schema.exclusiveMinimum) ||
    (typeof schema.exclusiveMaximum === "number" && minimum >= schema.exclusiveMaximum);
  if (empty || excluded) report(last, `This narrows "${name}" to nothing: no number fits all its bounds.`);
  return { ...(minimums.length > 0 ? { minimum } : {}), ...(maximums.length > 0 ? { maximum } : {}) };
}

/** The lowest of all layers' limits and the tool's own. */
function resolveCount(
  { name, schema, settings, report }: Subject,
  field: "maxLength" | "maxItems",
): number | undefined {
  const last = lastOf(settings, field);
  if (!last) return undefined;
  const most = Math.min(
    ...settings.applying(field).map(({ value }) => Number(value)),
    Number(schema[field] ?? Infinity),
  );
  if (most < Number(schema[field.replace("max", "min")] ?? 0))
    report(last, `This narrows "${name}" to nothing: the tool asks for more than ${most}.`);
  return most;
}

function resolveText(subject: Subject): Narrowing {
  const { name, types, settings, report } = subject;
  const last = lastOf(settings, "pattern", "maxLength", "under");
  if (!last) return {};
  if (types.size > 0 && !types.has("string")) report(last, `"${name}" is not text, so it has no "${last.field}".`);
  const patterns = [...new Set(settings.applying("pattern").map(({ value }) => String(value)))];
  const folders = settings.applying("under").map(({ value }) => value as string[]);
  const under = folders.length > 0 ? folders.reduce(commonFolders) : undefined;
  if (under?.length === 0)
    report(
      lastOf(settings, "under") ?? last,
      `This narrows "${name}" to nothing: no folder lies inside those of every layer.`,
    );
  return { patterns: patterns.length > 0 ? patterns : undefined, maxLength: resolveCount(subject, "maxLength"), under };
}

export function resolveNarrowing(signature: Signature, place: Place, settings: Settings, report: Report): Narrowed {
  if (!lastOf(settings, ...NARROWING_FIELDS)) return { narrowing: {}, narrowsItems: false };
  const { name } = place;
  const subjectOf = (schema: Schema): Subject => {
    const types = typesOf(schema, signature.schema);
    types.delete("null");
    return { name, schema: inlineRefs(schema, signature.schema), types, settings, report };
  };
  const whole = subjectOf(place.schema);
  const counted = lastOf(settings, "maxItems");
  if (counted && whole.types.size > 0 && !whole.types.has("array"))
    report(counted, `"${name}" is not a list, so it has no "maxItems".`);
  const lists = settings.applying("enum").map(({ value }) => value as Json[]);
  const narrowsItems =
    whole.types.size === 1 &&
    whole.types.has("array") &&
    lastOf(settings, ...NARROWING_FIELDS.filter((field) => field !== "maxItems")) !== undefined &&
    !lists.flat().some(Array.isArray);
  const subject = narrowsItems ? subjectOf(membersOf(place.schema, signature.schema).items ?? {}) : whole;
  const narrowing = withoutUndefined({
    ...resolveBounds(subject),
    ...resolveText(subject),
    maxItems: resolveCount(whole, "maxItems"),
  });
  const last = lastOf(settings, "enum");
  if (!last) return { narrowing, narrowsItems };
  const members = [...new Map((lists[0] ?? []).map((member) => [JSON.stringify(member), member])).values()].filter(
    (member) =>
      lists.every((list) => list.some((other) => equal(other, member))) &&
      !narrowedValueProblem({ narrowing, narrowsItems }, narrowsItems ? [member] : member) &&
      !argumentProblem(signature, name, narrowsItems ? [member] : member),
  );
  if (members.length === 0)
    report(last, `This narrows "${name}" to nothing: none of these values fits the tool and the other layers.`);
  return { narrowing: { ...narrowing, enum: members }, narrowsItems };
}
