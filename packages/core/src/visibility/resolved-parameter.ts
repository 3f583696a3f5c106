import type { Json } from "../common/json.ts";
import type { LayerLabel } from "../layer/layer.ts";
import type { Narrowed } from "./resolve-narrowing.ts";
import type { Setting } from "./settings.ts";

export type ValueSource = { layer: LayerLabel } & ({ default: Json; bind?: undefined } | { bind: string });

export interface ResolvedParameter extends Narrowed {
  /** A nested one's is its pointer. */
  name: string;
  /** For a nested one, the way to it from the arguments object. */
  keys?: string[];
  /** Its key after `rename`. */
  exposedName: string;
  enabled: boolean;
  /** Whether the tool must get a value, from whomever. */
  required: boolean;
  source?: ValueSource;
  /** Its own value replaces the one that it has in a value from the layers for its parent. */
  overridesParent?: true;
  description?: string;
  locked: boolean;
  settings: Setting[];
  /** Set if a rule names something inside it. */
  inside?: Inside;
}

export interface Inside {
  /** Every key that it may have as an object, if a rule names one. */
  members?: ResolvedParameter[];
  /** Its items as a list, if a rule names them. */
  items?: ResolvedParameter;
  /** The JSON types that it may have. Any other would be a way round the rules inside. */
  types: string[];
}

export function keyOf({ keys, name }: ResolvedParameter): string {
  return keys?.at(-1) ?? name;
}

export function childrenOf({ inside }: Pick<ResolvedParameter, "inside">): ResolvedParameter[] {
  return [...(inside?.members ?? []), ...(inside?.items ? [inside.items] : [])];
}

/** All that is inside a parameter, each before its own insides. */
export function nestedIn(parameter: Pick<ResolvedParameter, "inside">): ResolvedParameter[] {
  return childrenOf(parameter).flatMap((child) => [child, ...nestedIn(child)]);
}

export function isRequiredOfCaller(parameter: ResolvedParameter): boolean {
  return parameter.enabled && parameter.required && !parameter.source;
}

/** The top-level parameters, each followed by those inside it that have a rule. */
export function ruledParameters(topLevel: readonly ResolvedParameter[]): ResolvedParameter[] {
  return topLevel.flatMap((parameter) => [
    parameter,
    ...nestedIn(parameter).filter(({ settings }) => settings.length > 0),
  ]);
}
