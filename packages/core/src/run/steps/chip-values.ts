import type { Json } from "../../common/json.ts";
import { own } from "../../common/json.ts";
import { FAILURE_FIELD } from "../../graph/check-flow.ts";
import { guardedSteps } from "../../graph/dependencies.ts";
import { subgraphAt } from "../../graph/mentions.ts";
import { findAsset, scopeOf, scopeTitle } from "../../graph/scopes.ts";
import { Shapes } from "../../graph/shapes.ts";
import type { Step } from "../../graph/step.ts";
import { isFileRef } from "../../parameter/file-value.ts";
import type { ParameterMetadata } from "../../parameter/metadata.ts";
import { followField } from "../../schema/shape.ts";
import type { Chip } from "../../template/chip.ts";
import { chipTitle, fieldTitle } from "../../template/chip.ts";
import type { Part } from "../../template/content.ts";
import { filesOf, partsOfValue, textOf, textPart, valueOfParts } from "../../template/content.ts";
import { fillTemplate } from "../../template/fill.ts";
import { dataOfParts, describeFields, pickField } from "../../template/pick-field.ts";
import type { Frame } from "../frame.ts";
import type { ScopeRun } from "../scope.ts";
import type { RunState } from "../state.ts";
import type { Values } from "../values.ts";

/** A value is not what a step needs, and a retry would find the same. `detail` may hold the value, and is for people. */
export class UnfitValue extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly detail?: string,
  ) {
    super(message);
  }
}

/** A value from inside JSON. A model or a tool could write the shape of a file, so only one that the run knows counts. */
export function partsOfData({ knownFiles }: RunState, value: Json | undefined): Part[] {
  const isKnown = (item: Json | undefined): boolean => isFileRef(item) && knownFiles.has(item.id);
  if (Array.isArray(value) && value.length > 0 && value.every(isKnown))
    return value.flatMap((file) => partsOfValue(file));
  return partsOfValue(value, isKnown(value));
}

/** An output as it stands in JSON, with nothing of it lost. */
export function dataOfOutput({ knownFiles }: RunState, parts: readonly Part[]): Json {
  const files = filesOf(parts);
  for (const { id } of files) knownFiles.add(id);
  const [only, more] = parts;
  if (only?.type === "text" && only.value !== undefined && !more) return only.value;
  if (files.length === 0 || !more) return valueOfParts(parts) ?? null;
  return textOf(parts).trim() === "" ? files : { text: textOf(parts), files };
}

/** A parameter's value, or an answer. A list of files gives each of them. */
export function partsOfTyped({ type, list, read }: ParameterMetadata = {}, value: Json | undefined): Part[] {
  const mayBeFile = type !== "json";
  const items = list && mayBeFile && Array.isArray(value) && value.some(isFileRef) ? value : [value];
  const parts = items.flatMap((item, index) => [
    ...(index > 0 && !isFileRef(item) ? [textPart("\n")] : []),
    ...partsOfValue(item, mayBeFile),
  ]);
  return read ? parts.map((part) => (part.type === "file" ? { ...part, read } : part)) : parts;
}

function wholeOf(scope: ScopeRun, chip: Chip): readonly Part[] {
  const { document, scopeId, results, loop } = scope;
  switch (chip.type) {
    case "param":
      return partsOfTyped(own(scopeOf(document, scopeId).metadata.parameters, chip.path), scope.values.get(chip.path));
    case "in":
      return results.get(chip.path)?.output ?? [];
    case "loop":
      return own(loop, chip.path) ?? [];
    case "asset":
      return partsOfValue(findAsset(document, scopeId, chip.path)?.value);
    case "tool": {
      const subgraphId = subgraphAt(document, chip.path);
      return [textPart(subgraphId === undefined ? chipTitle(chip) : scopeTitle(scopeOf(document, subgraphId)))];
    }
  }
}

/** The same parts for a parameter or an asset each time, so that its JSON is read once and not once an item. */
const partsByScope = new WeakMap<Values, Map<string, readonly Part[]>>();

function stableWholeOf(scope: ScopeRun, chip: Chip): readonly Part[] {
  if (chip.type !== "param" && chip.type !== "asset") return wholeOf(scope, chip);
  const known = partsByScope.get(scope.values) ?? new Map<string, readonly Part[]>();
  const key = `${chip.type} ${chip.path}`;
  if (!known.has(key)) partsByScope.set(scope.values, known.set(key, wholeOf(scope, chip)));
  return known.get(key) as readonly Part[];
}

/** What the chips of one step give, in one run of it. */
export class ChipValues {
  constructor(
    readonly frame: Frame,
    private readonly step: Step,
  ) {}

  fill(template: string): Part[] {
    return fillTemplate(template, (chip) => this.partsOf(chip));
  }

  /** It throws `UnfitValue` for a field that should be there. */
  partsOf(chip: Chip): readonly Part[] {
    const { scope, state } = this.frame;
    return chip.field?.length ? partsOfData(state, this.dataOf(chip)) : wholeOf(scope, chip);
  }

  /** The same as data: a list of files stays a list, and text that is JSON is read. */
  dataOf(chip: Chip): Json | undefined {
    const { scope, state } = this.frame;
    const whole = stableWholeOf(scope, chip);
    for (const { id } of filesOf(whole)) state.knownFiles.add(id);
    const given = chip.type === "param" ? scope.values.get(chip.path) : undefined;
    const data = Array.isArray(given) ? given : dataOfParts(whole);
    const { field = [] } = chip;
    if (data === undefined) return undefined;
    const picked = pickField(data, field);
    if ("value" in picked) return picked.value;
    if (this.mayBeAbsent(chip, picked.found, picked.parent)) return undefined;
    const holder = chipTitle({ ...chip, field: field.slice(0, picked.found) });
    const cause = `"${holder}" has no "${fieldTitle(field.slice(picked.found, picked.found + 1))}". ${describeFields(picked.parent)}`;
    const { message, detail } = this.frame.hideFromModel(cause, "A field that it needs is not there.");
    throw new UnfitValue(message, "Mend the chip or the step before it, and start a new run.", detail);
  }

  private mayBeAbsent(chip: Chip, found: number, parent: Json): boolean {
    const { document, scopeId, results } = this.frame.scope;
    // A step that can fail has either its own fields or the failure's.
    if (chip.type === "in" && found === 0 && guardedSteps(document, scopeId).has(chip.path))
      if (results.get(chip.path)?.caught || chip.field?.[0] === FAILURE_FIELD) return true;
    const shapes = new Shapes(document, scopeId, { toolOutput: (step) => this.frame.state.outputSchemas.get(step) });
    const key = followField(shapes.ofSource(chip, this.step), chip.field ?? []).keys[found];
    if (parent === null) return key?.presence === "required" || key?.presence === "optional";
    return key?.presence === "optional" && typeof parent === "object";
  }
}
