// What the rules inside a parameter mean for its value.

import type { Issue, KeyPath } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, own } from "../common/json.ts";
import type { Schema } from "../schema/walk.ts";
import { alternativesOf, jsonTypeOf, schemaMap, stringList } from "../schema/walk.ts";
import { isNarrowed, narrowedValueProblem } from "./resolve-narrowing.ts";
import type { Inside, ResolvedParameter } from "./resolved-parameter.ts";
import { childrenOf, keyOf } from "./resolved-parameter.ts";

type Children = Omit<Inside, "types">;

/** Whether a rule gives or limits a value at or inside it. */
function hasSay(parameter: ResolvedParameter): boolean {
  return Boolean(parameter.source) || isNarrowed(parameter) || childrenOf(parameter).some(hasSay);
}

/** Whether it is made when it is left out, to hold a value from the layers. */
function isMadeByLayers({ source, inside }: ResolvedParameter): boolean {
  return Boolean(source) || (inside?.members?.some(isMadeByLayers) ?? false);
}

function hasNarrowing(parameter: ResolvedParameter): boolean {
  return isNarrowed(parameter) || childrenOf(parameter).some(hasNarrowing);
}

/** The layers make no items, so a default inside a list does not stand in for the list. */
function holdsNarrowedWithoutValue({ members = [], items }: Children = {}): boolean {
  return (
    (items !== undefined && hasNarrowing(items)) ||
    members.some((member) => !member.source && (isNarrowed(member) || holdsNarrowedWithoutValue(member.inside)))
  );
}

/** Leaving a parent out escapes no rule, so it must be given if the layers cannot make it alone. */
export function isNeededForInside({ members = [], items }: Children = {}): boolean {
  if (holdsNarrowedWithoutValue({ members, items })) return true;
  return members.some(isMadeByLayers) && members.some((member) => member.required && !member.source);
}

/** A hidden key could be sent inside such a value, where no pointer can name it. */
function holdsAnything(schema: Schema, type: string): boolean {
  const keyword = { array: "items", object: "properties" }[type];
  return keyword !== undefined && Object.keys(schemaMap(schema, keyword)).length === 0;
}

export function typesAround(inside: Children, schema: Schema, root: Schema): string[] {
  const { members, items } = inside;
  const limiting = [members?.some(hasSay) && "object", items && hasSay(items) && "array"].filter(Boolean) as string[];
  // Null counts as left out.
  if (limiting.length > 0) return isNeededForInside(inside) ? limiting : [...limiting, "null"];
  const declared = alternativesOf(schema, root).flatMap((node) => [
    ...stringList(node.type)
      .filter((type) => !holdsAnything(node, type))
      .map((type) => (type === "integer" ? "number" : type)),
    ...[node.enum ?? node.const ?? []].flat().map(jsonTypeOf),
  ]);
  return [...new Set([...(members ? ["object"] : []), ...(items ? ["array"] : []), ...declared, "null"])];
}

export type Spelling = (parameter: ResolvedParameter) => string;
export const asExposed: Spelling = ({ exposedName }) => exposedName;

/** Rebuilds a value along the rules inside it. `mapKey` gives each key's parameter and new key, or nothing to drop it. */
export function mapInside(
  { inside }: ResolvedParameter,
  value: Json,
  mapKey: (
    members: ResolvedParameter[],
    key: string,
    path: KeyPath,
  ) => [ResolvedParameter | undefined, string] | undefined,
  path: KeyPath = [],
): Json {
  const { members, items } = inside ?? {};
  if (items && Array.isArray(value))
    return value.map((item, index) => mapInside(items, item, mapKey, [...path, index]));
  if (!members || !isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      const [member, newKey] = mapKey(members, key, path) ?? [];
      return newKey === undefined ? [] : [[newKey, member ? mapInside(member, item, mapKey, [...path, key]) : item]];
    }),
  );
}

/** A value that came from the layers or a binding, less what the rules inside it hide or give themselves. */
export function visiblePart(parameter: ResolvedParameter, value: Json, spell: Spelling = keyOf): Json {
  return mapInside(parameter, value, (members, key) => {
    const member = members.find((candidate) => keyOf(candidate) === key);
    if (!member) return [undefined, key];
    return member.enabled && !member.overridesParent ? [member, spell(member)] : undefined;
  });
}

const TYPE_WORDS: Record<string, string> = { object: "an object", array: "a list", string: "text" };

/** Where a value breaks the narrowing at or inside its parameter. Once it `isComplete`, what is missing counts too. */
export function narrowingIssues(
  parameter: ResolvedParameter,
  value: Json | undefined,
  path: KeyPath,
  { spell = keyOf, isComplete = false }: { spell?: Spelling; isComplete?: boolean } = {},
): Issue[] {
  if (value === undefined) return isComplete && parameter.required ? [{ path, message: "A value is required." }] : [];
  const { members, items, types } = parameter.inside ?? {};
  const message =
    types && !types.includes(jsonTypeOf(value))
      ? `Expected ${TYPE_WORDS[types[0] ?? ""]}.`
      : narrowedValueProblem(parameter, value);
  if (message) return [{ path, message }];
  const below = (child: ResolvedParameter, item: Json | undefined, key: string | number): Issue[] =>
    narrowingIssues(child, item, [...path, key], { spell, isComplete });
  if (members && isObject(value)) {
    const declared = new Set(members.map(keyOf));
    const undeclared = Object.keys(value).find((key) => !declared.has(key));
    if (undeclared !== undefined)
      return [{ path: [...path, undeclared], message: "This key is not allowed beside a parameter that has a rule." }];
    return members.flatMap((member) => below(member, own(value, keyOf(member)), spell(member)));
  }
  if (!items || !Array.isArray(value)) return [];
  if (value.length === 0 && hasNarrowing(items)) return [{ path, message: "Expected a list of at least one value." }];
  return value.flatMap((item, index) => below(items, item, index));
}
