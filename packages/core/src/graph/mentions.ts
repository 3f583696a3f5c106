import equal from "fast-deep-equal";
import type { JsonObject } from "../common/json.ts";
import { mapStrings, own } from "../common/json.ts";
import { shortHash } from "../common/names.ts";
import { isBuiltinId } from "../layer/tool-id.ts";
import type { Chip } from "../template/chip.ts";
import { chipsIn, mapChips } from "../template/parse.ts";
import type { GraphDocument } from "./document.ts";
import { MAIN_SCOPE } from "./document.ts";
import { scopeOf } from "./scopes.ts";
import type { Step } from "./step.ts";
import { namesItsTool, STEP_KINDS } from "./step-kinds.ts";

/** A tool as a chip or a `call` step names it. */
export interface ToolRef {
  path: string;
  title?: string;
  version?: number;
}

/** Rewrites every template of a step, in the order in which they are read. */
export function mapTemplates(step: Step, map: (template: string) => string): Step {
  const configuration = { ...step.configuration } as JsonObject;
  for (const key of STEP_KINDS[step.type].templates) {
    const value = configuration[key];
    if (value !== undefined) configuration[key] = mapStrings(value, map);
  }
  return equal(configuration, step.configuration) ? step : ({ ...step, configuration } as Step);
}

const chipCache = new WeakMap<Step["configuration"], Chip[]>();

export function chipsOf(step: Step): Chip[] {
  const cached = chipCache.get(step.configuration);
  if (cached) return cached;
  const found: Chip[][] = [];
  mapTemplates(step, (template) => {
    found.push(chipsIn(template));
    return template;
  });
  const chips = found.flat();
  chipCache.set(step.configuration, chips);
  return chips;
}

/** The tools that a step can call. Elsewhere a tool chip is only its title. */
export function toolRefsOf(step: Step): ToolRef[] {
  if (namesItsTool(step)) {
    const { tool, version } = step.configuration;
    return tool ? [{ path: tool, version }] : [];
  }
  if (STEP_KINDS[step.type].tools === "none") return [];
  const refs = new Map<string, ToolRef>();
  for (const { type, path, title, version } of chipsOf(step)) {
    if (type === "tool" && !refs.has(path)) refs.set(path, { path, title, version });
  }
  return [...refs.values()];
}

export function scopeToolId(document: GraphDocument, scopeId: string): string {
  return scopeId === MAIN_SCOPE
    ? `graph/${document.name}`
    : `graph/${document.name}/${scopeOf(document, scopeId).name}`;
}

/** The subgraph of this document that a path names: `#<id>`, its tool id, or its bare name. */
export function subgraphAt(document: GraphDocument, toolPath: string): string | undefined {
  if (toolPath.startsWith("#")) return own(document.graphs, toolPath.slice(1)) ? toolPath.slice(1) : undefined;
  if (isBuiltinId(toolPath)) return undefined;
  return Object.entries(document.graphs).find(
    ([, { name }]) => toolPath === name || toolPath === `graph/${document.name}/${name}`,
  )?.[0];
}

/** The id under which layers know the tool at a chip's path. */
export function toolIdOf(document: GraphDocument, toolPath: string): string {
  const scopeId = subgraphAt(document, toolPath);
  return scopeId === undefined ? toolPath : scopeToolId(document, scopeId);
}

/** Changes when what the step does changes. Chips' titles and the card's position do not count. */
export function stepFingerprint(step: Step): string {
  const { type, configuration } = mapTemplates(step, (text) =>
    mapChips(text, (chip) => ({ ...chip, title: undefined })),
  );
  return shortHash(
    JSON.stringify([type, Object.entries(configuration).sort(([one], [other]) => one.localeCompare(other))]),
  );
}
