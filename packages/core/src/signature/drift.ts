import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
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

/**
 * Compares a new listing with the last one. A tool that is already held back is compared with its last accepted
 * definition, so a second change cannot release it.
 */
export function toolChanges(
  connection: string,
  before: readonly Json[],
  after: readonly Json[],
  earlier: readonly ToolChange[],
  layers: readonly Layer[],
): ToolChange[] {
  const accepted: Map<string, JsonObject | undefined> = byName(before);
  for (const { name, before: definition, held } of earlier) if (held) accepted.set(name, definition);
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
    return [{ name, before: old, after: now, gained, lost, held }];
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
