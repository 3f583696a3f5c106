import equal from "fast-deep-equal";
import { formatPath } from "../common/errors.ts";
import { stringifyJson } from "../common/long-number.ts";
import type { Layer } from "../layer/layer.ts";
import type { TeamContext } from "../team/contexts.ts";
import { UNSET_CONTEXT } from "../team/contexts.ts";

function fieldsOf(layer: Layer | undefined): Map<string, string> {
  const fields = new Map<string, string>();
  const add = (keys: string[], rule: object): void => {
    for (const [field, value] of Object.entries(rule)) fields.set(formatPath([...keys, field]), stringifyJson(value));
  };
  for (const [key, { parameters = {}, options = {}, ...rule }] of Object.entries(layer?.tools ?? {})) {
    add(["tools", key], rule);
    add(["tools", key, "options"], options);
    for (const [name, parameter] of Object.entries(parameters)) add(["tools", key, "parameters", name], parameter);
  }
  return fields;
}

export interface FieldChange {
  path: string;
  /** Each as JSON, or missing where the field is not set. */
  before?: string;
  after?: string;
}

export function layerChanges(before: Layer | undefined, after: Layer | undefined): FieldChange[] {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((path) => ({ path, before: old.get(path), after: now.get(path) }))
    .filter((change) => change.before !== change.after);
}

export function listChanges(before: TeamContext | undefined, after: TeamContext): string[] {
  return (Object.entries(UNSET_CONTEXT) as [keyof TeamContext, unknown][]).flatMap(([key, empty]) => {
    const [old, now] = [before?.[key] ?? empty, after[key]];
    return now === undefined || equal(old, now) ? [] : `${key}: ${JSON.stringify(old)} → ${JSON.stringify(now)}`;
  });
}
