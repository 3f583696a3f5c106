import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, withoutUndefined } from "../common/json.ts";
import { withNearestNumbers } from "../common/long-number.ts";
import { quoteList } from "../common/names.ts";
import type { Layer } from "../layer/layer.ts";
import { rulesFor } from "../layer/layer.ts";
import { signaturesOfToolList } from "./from-json-schema.ts";
import { propertiesOf } from "./parameters.ts";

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

function namesOfParameters(definition: JsonObject | undefined): string[] {
  return signaturesOfToolList(definition ? [definition] : []).tools.flatMap((tool) => [...propertiesOf(tool).keys()]);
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
    const [had, has] = [namesOfParameters(old), namesOfParameters(now)];
    const gained = has.filter((parameter) => !had.includes(parameter));
    const lost = had.filter((parameter) => !has.includes(parameter));
    const isRuled = layers.some((layer) => rulesFor(layer, `${connection}/${name}`).length > 0);
    const wasHeld = earlier.some((change) => change.name === name && change.held);
    const held = now !== undefined && (wasHeld || (old ? isRuled && gained.length + lost.length > 0 : hasRules));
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
    gained.length > 0 && `gained ${quoteList(gained)}`,
    lost.length > 0 && `lost ${quoteList(lost)}`,
  ].filter(Boolean);
  return changes.length > 0 ? `It ${changes.join(" and ")}.` : "Its definition changed, with the same parameters.";
}
