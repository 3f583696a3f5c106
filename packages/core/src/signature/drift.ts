import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, withoutUndefined } from "../common/json.ts";
import { withNearestNumbers } from "../common/long-number.ts";
import { quoteList } from "../common/names.ts";
import { pointerOf } from "../common/pointer.ts";
import type { Layer } from "../layer/layer.ts";
import { ruledNames, rulesFor } from "../layer/layer.ts";
import { signaturesOfToolList } from "./from-json-schema.ts";
import { allPlaces, findPlace } from "./places.ts";

/** How one of a server's tools differs from when it was last accepted. */
export interface ToolChange {
  name: string;
  before?: JsonObject;
  after?: JsonObject;
  gained: string[];
  lost: string[];
  /** Whether the tool is out of service until an admin accepts the change. */
  held: boolean;
  /** It has rules, so models are told of it as it was until an admin accepts the change. */
  servedAsBefore?: boolean;
}

function byName(definitions: readonly Json[]): Map<string, JsonObject> {
  return new Map(
    definitions
      .filter(isObject)
      .map((definition) => [String(definition.name), definition] as const)
      .reverse(),
  );
}

/** With pointers to the nested ones. A rule can reach deeper than the list of places does, so `ruled` are looked up too. */
function namesOfParameters(definition: JsonObject | undefined, ruled: readonly string[]): Set<string> {
  return new Set(
    signaturesOfToolList(definition ? [definition] : []).tools.flatMap((tool) => [
      ...allPlaces(tool).map(({ name }) => name),
      ...ruled.filter((name) => findPlace(tool, name)),
    ]),
  );
}

const isPointer = (name: string): boolean => name.startsWith("/");

/** Leaves out what is inside another of them. */
function outermost(names: readonly string[]): string[] {
  const pointers = new Set(names.map((name) => (isPointer(name) ? name : pointerOf([name]))));
  return names.filter((name) => !isPointer(name) || !pointers.has(name.slice(0, name.lastIndexOf("/"))));
}

/** Compares a new listing with what was last accepted, so a second change neither releases a tool nor hides the first. */
export function toolChanges(
  connection: string,
  before: readonly Json[],
  after: readonly Json[],
  earlier: readonly ToolChange[],
  layers: readonly Layer[],
): ToolChange[] {
  const accepted: Map<string, JsonObject | undefined> = byName(before);
  for (const { name, before: definition } of earlier) accepted.set(name, definition);
  const listed = byName(after);
  const hasRules = layers.some((layer) =>
    Object.keys(layer.tools ?? {}).some((key) => key === "*" || key.startsWith(`${connection}/`)),
  );
  return [...new Set([...accepted.keys(), ...listed.keys()])].sort().flatMap((name): ToolChange[] => {
    const [old, now] = [accepted.get(name), listed.get(name)];
    // A listing that an earlier release stored has its long numbers rounded.
    if (equal(old, now) || equal(old, withNearestNumbers(now))) return [];
    const rules = layers.flatMap((layer) => rulesFor(layer, `${connection}/${name}`));
    const ruled = rules.flatMap(([, rule]) => ruledNames(rule));
    const [had, has] = [namesOfParameters(old, ruled), namesOfParameters(now, ruled)];
    const gained = [...has].filter((parameter) => !had.has(parameter));
    const lost = [...had].filter((parameter) => !has.has(parameter));
    const isRuled = rules.length > 0;
    // A change below the top level can slip only past a rule that reaches there.
    const mayEscape = [...gained, ...lost].some((parameter) => !isPointer(parameter) || ruled.some(isPointer));
    const wasHeld = earlier.some((change) => change.name === name && change.held);
    const held = now !== undefined && (wasHeld || (old ? isRuled && mayEscape : hasRules));
    const servedAsBefore = isRuled && !held && old !== undefined && now !== undefined;
    return [{ name, before: old, after: now, gained, lost, held, servedAsBefore }];
  });
}

/** A listing as models get it. Hints on what a tool does are always the newest, since they decide whether a call is repeated. */
export function servedListing(listing: readonly Json[], drift: readonly ToolChange[]): Json[] {
  const accepted = new Map(
    drift.flatMap(({ name, before, servedAsBefore }) => (servedAsBefore ? [[name, before] as const] : [])),
  );
  return listing.map((definition) => {
    const before = isObject(definition) && accepted.get(String(definition.name));
    return before ? (withoutUndefined({ ...before, annotations: definition.annotations }) as JsonObject) : definition;
  });
}

export function describeToolChange({ before, after, gained, lost }: ToolChange): string {
  if (!before) return "It is new.";
  if (!after) return "It was removed.";
  const changes = [
    gained.length > 0 && `gained ${quoteList(outermost(gained))}`,
    lost.length > 0 && `lost ${quoteList(outermost(lost))}`,
  ].filter(Boolean);
  return changes.length > 0 ? `It ${changes.join(" and ")}.` : "Its definition changed, with the same parameters.";
}

/** A listing as it was last accepted. A change that held nothing back needed nobody's word. */
export function acceptedListing(listing: readonly Json[], drift: readonly ToolChange[]): Json[] {
  const waiting = drift.filter(({ held, servedAsBefore }) => held || servedAsBefore);
  const names = new Set(waiting.map(({ name }) => name));
  return [
    ...listing.filter((definition) => !(isObject(definition) && names.has(String(definition.name)))),
    ...waiting.flatMap(({ before }) => (before ? [before] : [])),
  ];
}
