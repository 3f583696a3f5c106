import { LIMITS } from "../common/limits.ts";
import { EVERY_ITEM, pointerKeys, pointerOf } from "../common/pointer.ts";
import { membersOf } from "../schema/members.ts";
import { requiredNames, topLevelProperties } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { alternativesOf, refName } from "../schema/walk.ts";
import type { Signature } from "./signature.ts";

/** A parameter at any depth of a tool's arguments. */
export interface Place {
  /** A top-level parameter's name, and a nested one's pointer. */
  name: string;
  keys: string[];
  schema: Schema;
  /** Whether the object that holds it must have it. */
  required: boolean;
  /** It is every item of its parent. */
  isItems?: true;
  parent?: Place;
}

const topLevel = new WeakMap<Signature, Map<string, Place>>();

export function topLevelPlaces(signature: Signature): Map<string, Place> {
  const cached = topLevel.get(signature);
  if (cached) return cached;
  const required = requiredNames(signature.schema);
  const places = new Map(
    [...topLevelProperties(signature.schema)].map(([name, schema]) => [
      name,
      { name, keys: [name], schema, required: required.has(name) },
    ]),
  );
  topLevel.set(signature, places);
  return places;
}

/** A graph's parameters have none, since a person may give their values after the gate. */
export function placesInside(signature: Signature, parent: Place): Place[] {
  if (signature.fields) return [];
  const { properties, required, items } = membersOf(parent.schema, signature.schema);
  const place = (key: string, schema: Schema): Place => {
    const keys = [...parent.keys, key];
    return { name: pointerOf(keys), keys, schema, required: required.has(key), parent };
  };
  const places = [...properties].flatMap(([key, schema]) => (key === EVERY_ITEM ? [] : place(key, schema)));
  return items ? [{ ...place(EVERY_ITEM, items), isItems: true }, ...places] : places;
}

/** By its name, which comes first, or by its pointer. */
export function findPlace(signature: Signature, name: string): Place | undefined {
  const places = topLevelPlaces(signature);
  if (places.has(name) || !name.startsWith("/")) return places.get(name);
  const [first = "", ...below] = pointerKeys(name);
  if (below.length > LIMITS.nesting) return undefined;
  return below.reduce<Place | undefined>(
    (parent, key) => parent && placesInside(signature, parent).find(({ keys }) => keys.at(-1) === key),
    places.get(first),
  );
}

const MOST_LISTED = 3000;
const DEEPEST_LISTED = 12;
const listed = new WeakMap<Signature, Place[]>();

/** Every place, the shallowest first. A definition that holds itself is followed once more, and no further. */
export function allPlaces(signature: Signature): Place[] {
  const cached = listed.get(signature);
  if (cached) return cached;
  const definitionsOf = ({ schema }: Place): string[] =>
    alternativesOf(schema, signature.schema).flatMap((node) => refName(node) ?? []);
  const timesAbove = (definition: string, { parent }: Place): number =>
    parent ? Number(definitionsOf(parent).includes(definition)) + timesAbove(definition, parent) : 0;
  const places = [...topLevelPlaces(signature).values()];
  for (const place of places) {
    if (places.length > MOST_LISTED || place.keys.length === DEEPEST_LISTED) break;
    if (definitionsOf(place).every((definition) => timesAbove(definition, place) < 2))
      places.push(...placesInside(signature, place));
  }
  listed.set(signature, places);
  return places;
}
