// A version's number means something only on its own server. A document that leaves it therefore says, in
// `metadata.pins`, what content each pinned version has.

import equal from "fast-deep-equal";
import { filterKeys, isObject, mapValues, own, withoutUndefined } from "../common/json.ts";
import { parseGraphToolId } from "../layer/tool-id.ts";
import { canonicalText } from "../parameter/canonical-text.ts";
import { mapChips } from "../template/parse.ts";
import { documentToolRefs } from "./check-tools.ts";
import type { GraphDocument, Scope } from "./document.ts";
import { MAIN_SCOPE } from "./document.ts";
import type { ToolRef } from "./mentions.ts";
import { mapTemplates, toolRefsOf } from "./mentions.ts";
import { scopeIds, scopeOf } from "./scopes.ts";
import type { Step } from "./step.ts";
import { namesItsTool } from "./step-kinds.ts";

export interface Pin {
  /** A published graph's name. */
  graph: string;
  version: number;
}

export const pinKey = ({ graph, version }: Pin): string => `${graph}@${version}`;

function pinOf({ path, version }: ToolRef): Pin | undefined {
  const graph = parseGraphToolId(path)?.graph;
  return graph && version ? { graph, version } : undefined;
}

export function pinsOf(document: GraphDocument): Pin[] {
  const pins = documentToolRefs(document).flatMap((ref) => pinOf(ref) ?? []);
  return [...new Map(pins.map((pin) => [pinKey(pin), pin])).values()];
}

/** The first step that has a pin. */
export function placeOfPin(document: GraphDocument, pin: Pin): { scopeId: string; stepId?: string } {
  const hasIt = (step: Step): boolean => toolRefsOf(step).some((ref) => equal(pinOf(ref), pin));
  const places = scopeIds(document).map((scopeId) => ({
    scopeId,
    stepId: scopeOf(document, scopeId).nodes.find(hasIt)?.id,
  }));
  return places.find(({ stepId }) => stepId) ?? { scopeId: MAIN_SCOPE };
}

export function statedDigest({ metadata: { pins } }: GraphDocument, pin: Pin): string | undefined {
  const digest = isObject(pins) ? own(pins, pinKey(pin)) : undefined;
  return typeof digest === "string" ? digest : undefined;
}

function mapEveryStep(document: GraphDocument, map: (step: Step) => Step): GraphDocument {
  const mapped = <S extends Scope>(scope: S): S => ({ ...scope, nodes: scope.nodes.map(map) });
  return { ...mapped(document), graphs: mapValues(document.graphs, mapped) };
}

/** Gives each pin the number that `settle` gives it, and states its digest if it gives one. */
export function withPins(
  document: GraphDocument,
  settle: (pin: Pin) => { version: number; digest?: string },
): GraphDocument {
  const pins = pinsOf(document);
  if (pins.length === 0) return withoutStalePins(document);
  const settled = new Map(pins.map((pin) => [pinKey(pin), { graph: pin.graph, ...settle(pin) }]));
  const renumbered = (ref: ToolRef): number | undefined => {
    const pin = pinOf(ref);
    return (pin && settled.get(pinKey(pin))?.version) ?? ref.version;
  };
  const renumber = (step: Step): Step => {
    if (!namesItsTool(step))
      return mapTemplates(step, (template) =>
        mapChips(template, (chip) =>
          chip.type === "tool" && renumbered(chip) !== chip.version ? { ...chip, version: renumbered(chip) } : chip,
        ),
      );
    const { tool: path, version } = step.configuration;
    return version
      ? { ...step, configuration: { ...step.configuration, version: renumbered({ path, version }) } }
      : step;
  };
  const stated = [...settled.values()].flatMap(({ digest, ...pin }) => (digest ? [[pinKey(pin), digest]] : []));
  const metadata = { ...document.metadata, pins: stated.length > 0 ? Object.fromEntries(stated) : undefined };
  return { ...mapEveryStep(document, renumber), metadata: withoutUndefined(metadata) };
}

/** Whoever chooses another version means that one, so a digest goes with its pin. */
export function withoutStalePins(document: GraphDocument): GraphDocument {
  const { pins, ...metadata } = document.metadata;
  if (!isObject(pins)) return document;
  const used = new Set(pinsOf(document).map(pinKey));
  const kept = filterKeys(pins, (key) => used.has(key) || !/@\d+$/.test(key));
  if (Object.keys(kept).length === Object.keys(pins).length) return document;
  return { ...document, metadata: Object.keys(kept).length > 0 ? { ...metadata, pins: kept } : metadata };
}

/** Under these keys of a document, the order of the names is shown to models or decides a result. */
const ORDERED_KEYS = ["properties", "value", "arguments"];

/** What a document does, as text that is the same on every server: without its layout, and with digests for numbers. */
export function contentOf(document: GraphDocument, digestOf: (pin: Pin) => string): string {
  const digests = pinsOf(document).map((pin) => [digestOf(pin), pin] as const);
  const order = [...new Set(digests.map(([digest]) => digest))].sort();
  const places = new Map(digests.map(([digest, pin]) => [pinKey(pin), { version: order.indexOf(digest) + 1, digest }]));
  const pinned = withPins(document, (pin) => places.get(pinKey(pin)) ?? pin);
  const respelled = (step: Step): Step => mapTemplates(step, (text) => mapChips(text, (chip) => ({ ...chip })));
  return canonicalText(
    mapEveryStep(pinned, (step) => ({ ...respelled(step), metadata: { ...step.metadata, visual: undefined } })),
    ORDERED_KEYS,
  );
}
