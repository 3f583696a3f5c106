import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, nestsTooDeep, own } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { truncate, uniqueName } from "../common/names.ts";
import { pointerKeys } from "../common/pointer.ts";
import { modernize } from "./modernize.ts";
import type { Schema } from "./walk.ts";
import { DEFS_PREFIX, mapSubschemas, omitKeywords } from "./walk.ts";

export interface NormalizedSchema {
  schema: Schema;
  /** What had to be mended. Empty for a valid schema, whatever its draft. */
  repairs: string[];
}

/** Copying a referenced part is bounded, since references to nested parts can multiply a schema's size. */
const MOST_NODES = 100_000;

function referenceKeys(ref: string): string[] | undefined {
  try {
    return pointerKeys(decodeURIComponent(ref));
  } catch {
    return undefined;
  }
}

function findAnchor(value: Json, anchor: string): Json | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (isObject(value) && (value.$anchor === anchor || value.$id === `#${anchor}`)) return value;
  for (const child of Object.values(value)) {
    const found = findAnchor(child, anchor);
    if (found) return found;
  }
  return undefined;
}

export function followReference(root: Schema, ref: string): Json | undefined {
  if (!ref.startsWith("#")) return undefined;
  if (ref.length > 1 && ref[1] !== "/") return findAnchor(root, ref.slice(1));
  return referenceKeys(ref)?.reduce<Json | undefined>(
    (value, key) => (typeof value === "object" && value !== null ? own(value as JsonObject, key) : undefined),
    root,
  );
}

/** A definition keeps its name. Any other target gets a neutral one, as its path may name a parameter to be hidden. */
function definitionName(ref: string, taken: ReadonlySet<string>): string {
  const keys = referenceKeys(ref) ?? [];
  const isDefinition = keys.length === 2 && (keys[0] === "$defs" || keys[0] === "definitions");
  const wanted = isDefinition ? (keys[1] ?? "").replace(/[^\w.-]|^__proto__$/g, "_") : "";
  return uniqueName(wanted || `Shape${taken.size + 1}`, (name) => taken.has(name));
}

/** Brings a schema of any draft into one form, so that nothing after this has to know about drafts. */
export function normalizeSchema(source: Schema): NormalizedSchema {
  if (nestsTooDeep(source))
    throw new SlotworkError("invalid", `A schema may nest at most ${LIMITS.nesting} levels deep.`);
  const repairs = new Set<string>();
  const targets = new Map<string, { name: string; target: Schema }>();
  const names = new Set<string>();
  let nodes = 0;

  const link = (ref: string): string | undefined => {
    const known = targets.get(ref);
    if (known) return known.name;
    const target = followReference(source, ref);
    if (!isObject(target)) return undefined;
    const name = definitionName(ref, names);
    names.add(name);
    targets.set(ref, { name, target });
    return name;
  };

  const visit = (original: Schema): Schema => {
    if (++nodes > MOST_NODES)
      throw new SlotworkError("invalid", "The schema is too large once its references are followed.");
    const node = mapSubschemas(
      modernize(original, (what) => repairs.add(what)),
      visit,
    );
    const ref = node.$ref ?? node.$dynamicRef ?? node.$recursiveRef;
    if (typeof ref !== "string") return node;
    const name = link(ref);
    const rest = omitKeywords(node, ["$ref", "$dynamicRef", "$recursiveRef"]);
    if (name === undefined) repairs.add(`a reference that leads nowhere (${truncate(ref, 80)}) now accepts anything`);
    return name === undefined ? rest : { $ref: DEFS_PREFIX + name, ...rest };
  };

  const schema = visit(source);
  const definitions: [string, Schema][] = [];
  for (const { name, target } of targets.values()) definitions.push([name, visit(target)]);
  if (definitions.length > 0) schema.$defs = Object.fromEntries(definitions);
  return { schema, repairs: [...repairs] };
}
