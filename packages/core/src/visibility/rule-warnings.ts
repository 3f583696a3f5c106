// Rules that hold, and do less than their author is likely to think.

import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { quoteList, sameWords, truncate } from "../common/names.ts";
import { takesOperand } from "../condition/condition.ts";
import { comparisonsIn } from "../condition/on-arguments.ts";
import { describeLayer } from "../layer/layer.ts";
import { isUnder } from "../parameter/under.ts";
import { topLevelProperties } from "../schema/top-level.ts";
import { allSchemas, stringList } from "../schema/walk.ts";
import { ruledPlace } from "../signature/parameters.ts";
import type { Place } from "../signature/places.ts";
import { allPlaces } from "../signature/places.ts";
import type { ResolvedTool } from "./resolve.ts";
import type { ResolvedParameter } from "./resolved-parameter.ts";
import { keyOf, ruledParameters } from "./resolved-parameter.ts";
import type { Setting } from "./settings.ts";
import { visibleSchema } from "./visible-schema.ts";

export interface RuleWarning {
  setting: Setting;
  message: string;
}

export function mentionWarnings(tool: ResolvedTool): string[] {
  const texts = [
    { where: "The tool's description", text: `${tool.description} ${tool.signature.details ?? ""}` },
    ...[...topLevelProperties(visibleSchema(tool))].map(([name, schema]) => ({
      where: `The description of "${name}"`,
      text: allSchemas(schema)
        .flatMap((node) => stringList(node.description))
        .join(" "),
    })),
  ];
  return ruledParameters(tool.parameters).flatMap((parameter) => {
    if (parameter.enabled) return [];
    const word = new RegExp(
      `(?<![\\p{L}\\p{N}_])${keyOf(parameter).replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}(?![\\p{L}\\p{N}_])`,
      "iu",
    );
    return texts
      .filter(({ text }) => word.test(text))
      .map(({ where }) => `${where} still mentions the hidden "${parameter.name}".`);
  });
}

const MOST_NAMED = 5;

function openNamesakes(tool: ResolvedTool, parameter: ResolvedParameter, hidden: Set<string>): RuleWarning[] {
  const setting = parameter.settings.findLast(({ field, outcome }) => field === "enabled" && outcome === "applies");
  if (!setting || parameter.enabled) return [];
  const isOpen = ({ name, parent }: Place): boolean => !hidden.has(name) && (!parent || isOpen(parent));
  const open = allPlaces(tool.signature)
    .filter((place) => sameWords(place.keys.at(-1) ?? "", keyOf(parameter)) && isOpen(place))
    .map(({ name }) => name);
  const message = `"${parameter.name}" is hidden, but the model can still set ${quoteList(open.slice(0, MOST_NAMED))}.`;
  return open.length > 0 ? [{ setting, message }] : [];
}

const isAbove = (earlier: Json, later: Json): boolean => Number(later) > Number(earlier);

/** Whether a later limit allows all that an earlier one does, and more. */
const IS_LOOSER: Record<string, (earlier: Json, later: Json) => boolean> = {
  minimum: (earlier, later) => isAbove(later, earlier),
  maximum: isAbove,
  maxLength: isAbove,
  maxItems: isAbove,
  enum: (earlier, later) =>
    (later as Json[]).some((member) => !(earlier as Json[]).some((other) => equal(member, other))),
  under: (earlier, later) => stringList(later).some((folder) => !isUnder(stringList(earlier), folder)),
  approval: (earlier) => earlier === true,
};

function idleLimits(name: string, settings: readonly Setting[]): RuleWarning[] {
  const applying = settings.filter(({ outcome }) => outcome === "applies");
  return applying.flatMap((setting, index) => {
    const { field, value, layer } = setting;
    const earlier = applying
      .slice(0, index)
      .find((other) => other.field === field && IS_LOOSER[field]?.(other.value, value));
    if (!earlier) return [];
    const effect = field === "enum" || field === "under" ? "has no effect beyond" : "has no effect under";
    const stricter = `${describeLayer(earlier.layer)}, which is ${truncate(stringifyJson(earlier.value), 200)}`;
    return { setting, message: `The "${field}" of ${name} in ${describeLayer(layer)} ${effect} that of ${stricter}.` };
  });
}

function blindSpots({ name, settings }: ResolvedParameter): RuleWarning[] {
  const folder = settings.findLast(({ field }) => field === "under");
  const unanchored = settings.filter(({ field, value }) => field === "pattern" && !/^\^|\$$/.test(String(value)));
  const links = `"under" judges "${name}" as it is written. It cannot see links on the tool's disk, or where an address redirects to.`;
  return [
    ...(folder ? [{ setting: folder, message: links }] : []),
    ...unanchored.map((setting) => ({
      setting,
      message: `The pattern ${setting.value} may match anywhere in "${name}". Put ^ and $ around it to match the whole.`,
    })),
  ];
}

function conditionsOnOptional({ signature, approvalWhen = [], settings, parameters }: ResolvedTool): RuleWarning[] {
  const setting = settings.findLast(({ field, outcome }) => field === "approval" && outcome === "applies");
  const given = new Set(
    ruledParameters(parameters).flatMap(({ name, required, source }) => (required || source ? name : [])),
  );
  const comparisons = approvalWhen.flatMap(comparisonsIn);
  return comparisons.flatMap(({ argument, is }) => {
    if (comparisons.some((other) => other.argument === argument && !takesOperand(other.is))) return [];
    const place = ruledPlace(signature, argument);
    const mayBeAbsent = place && !place.required && !given.has(place.name) && place.schema.default === undefined;
    const message = `A call that leaves "${argument}" out needs no approval. To ask then too, add that it is empty.`;
    return setting && mayBeAbsent && ["=", "contains", "matches"].includes(is) ? { setting, message } : [];
  });
}

export function ruleWarnings(tool: ResolvedTool): RuleWarning[] {
  const parameters = ruledParameters(tool.parameters);
  const hidden = new Set(parameters.filter(({ enabled }) => !enabled).map(({ name }) => name));
  return [
    ...idleLimits("the tool", tool.settings),
    ...conditionsOnOptional(tool),
    ...parameters.flatMap((parameter) => [
      ...openNamesakes(tool, parameter, hidden),
      ...idleLimits(`"${parameter.name}"`, parameter.settings),
      ...blindSpots(parameter),
    ]),
  ];
}
