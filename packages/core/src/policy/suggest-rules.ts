// Rules that the log speaks for. They are only ever offered.

import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { own } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { sameWords, truncate } from "../common/names.ts";
import { EVERY_ITEM, valuesAt } from "../common/pointer.ts";
import { comparisonsIn } from "../condition/on-arguments.ts";
import { previewDeclaration } from "../declaration/preview.ts";
import { patchParameterRule, patchToolRule } from "../layer/edit-layer.ts";
import type { Layer, NamedLayer, ParameterRule } from "../layer/layer.ts";
import { filesIn } from "../parameter/files.ts";
import type { Place } from "../signature/places.ts";
import { allPlaces } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import { resolveTool, whyUnavailable } from "../visibility/resolve.ts";
import { ruledParameters } from "../visibility/resolved-parameter.ts";
import type { PastCall } from "./past-calls.ts";

/** Of one tool, before anything is said of its arguments. */
export const FEWEST_CALLS = 20;
/** Of all tools, before one is called unused. */
export const FEWEST_CALLS_IN_ALL = 100;
const BYTES_PER_TOKEN = 4;
const MOST_LOOKED_AT = 200;
const MOST_PER_TOOL = 30;

export interface Suggestion {
  kind: "fix" | "hide" | "bind" | "turn off";
  tool: string;
  /** Missing if it is the tool that is to be turned off. */
  parameter?: string;
  rule: ParameterRule;
  evidence: string;
  /** An estimate, for each request that declares the tool. */
  tokensSaved: number;
}

type Finding = Omit<Suggestion, "tool" | "tokensSaved">;

export function withSuggestion(
  layer: Layer,
  { tool, parameter, rule }: Pick<Suggestion, "tool" | "parameter" | "rule">,
): Layer {
  return parameter === undefined
    ? patchToolRule(layer, tool, { enabled: false })
    : patchParameterRule(layer, tool, parameter, { default: undefined, bind: undefined, ...rule });
}

/** The default or the binding in this layer that a suggestion would take the place of, in words. */
export function replacedBySuggestion(layer: Layer, { tool, parameter, rule }: Suggestion): string | undefined {
  const now = parameter === undefined ? undefined : own(own(layer.tools, tool)?.parameters, parameter);
  if (now?.bind !== undefined && now.bind !== rule.bind) return `the binding to ${now.bind}`;
  if (now?.default === undefined || equal(now.default, rule.default)) return undefined;
  return `the value ${truncate(stringifyJson(now.default), 100)}`;
}

function findingAt({ name: parameter, keys }: Place, calls: readonly PastCall[]): Finding | undefined {
  const values = calls.map(({ effective }) => valuesAt(effective, keys)[0]);
  const [first] = values;
  const all = `all ${calls.length.toLocaleString("en")} calls`;
  if (values.every((value) => value === undefined))
    return { kind: "hide", parameter, rule: { enabled: false }, evidence: `It was left out of ${all}.` };
  if (calls.every(({ caller }, index) => sameWords(stringifyJson(values[index] ?? null), stringifyJson(caller)))) {
    const people = new Set(calls.map(({ caller }) => caller)).size;
    const evidence = `It was the caller's address in ${all}, by ${people} ${people === 1 ? "person" : "people"}.`;
    return { kind: "bind", parameter, rule: { enabled: false, bind: "caller:email" }, evidence };
  }
  // Two long values may differ where the log cut them.
  const isWhole = !calls.some(({ isCut }) => isCut) || stringifyJson(first ?? null).length < 1000;
  if (!isWhole || filesIn(first).length > 0 || !values.every((value) => equal(value, first))) return undefined;
  const evidence = `It was ${truncate(stringifyJson(first), 100)} in ${all}.`;
  return { kind: "fix", parameter, rule: { enabled: false, default: first as Json }, evidence };
}

/** `layers` end with the one that is being edited. `calls` are all its recent ones, of any tool. */
export function suggestRules(
  signature: Signature,
  layers: readonly NamedLayer[],
  calls: readonly PastCall[],
): Suggestion[] {
  const [tool, edited] = [resolveTool(signature, layers), layers.at(-1)];
  if (whyUnavailable(tool) || !edited) return [];
  const ofTool = calls.filter((call) => call.tool === signature.id);
  const made = ofTool.filter(({ effective }) => typeof effective === "object");
  const findings: Finding[] = [];
  if (ofTool.length === 0 && calls.length >= FEWEST_CALLS_IN_ALL)
    findings.push({
      kind: "turn off",
      rule: {},
      evidence: `None of the last ${calls.length.toLocaleString("en")} calls was to it.`,
    });
  const holders = new Set(
    allPlaces(signature).flatMap(({ parent, isItems }) => (parent && !isItems ? parent.name : [])),
  );
  const compared = new Set(tool.approvalWhen?.flatMap(comparisonsIn).map(({ argument }) => argument));
  const settled = new Set(ruledParameters(tool.parameters).flatMap(({ name, enabled }) => (enabled ? [] : name)));
  for (const place of made.length < FEWEST_CALLS ? [] : allPlaces(signature).slice(0, MOST_LOOKED_AT)) {
    const isOpen =
      !settled.has(place.name) && !settled.has(place.parent?.name ?? "") && !place.keys.includes(EVERY_ITEM);
    const finding = isOpen ? findingAt(place, made) : undefined;
    // An object is judged by its members, one of which may be the caller's own.
    const isTaken = finding && !compared.has(place.name) && (finding.kind === "hide" || !holders.has(place.name));
    if (isTaken) findings.push(finding);
    if (isTaken || !isOpen) settled.add(place.name);
  }
  const { bytes } = previewDeclaration(tool, { format: "openai" });
  return findings.slice(0, MOST_PER_TOOL).flatMap((finding) => {
    const suggestion = { ...finding, tool: signature.id };
    const ruled = resolveTool(
      signature,
      layers.with(-1, { ...edited, layer: withSuggestion(edited.layer, suggestion) }),
    );
    // One that a lock refuses, or that breaks the tool, is no help.
    if (ruled.problems.length > tool.problems.length) return [];
    const saved = bytes - previewDeclaration(ruled, { format: "openai" }).bytes;
    return { ...suggestion, tokensSaved: Math.max(0, Math.round(saved / BYTES_PER_TOKEN)) };
  });
}
