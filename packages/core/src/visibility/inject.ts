import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { mapValues, own } from "../common/json.ts";
import { fillAt, pointerKeys } from "../common/pointer.ts";
import type { LayerLabel } from "../layer/layer.ts";
import { boundParameterName, isAdminLayer, isKnownAtOnce } from "../layer/layer.ts";
import { dateOfBinding } from "../parameter/times.ts";
import { narrowedField } from "./check-supplied.ts";
import { visiblePart } from "./inside.ts";
import type { ResolvedTool } from "./resolve.ts";
import type { ResolvedParameter, ValueSource } from "./resolved-parameter.ts";
import { nestedIn } from "./resolved-parameter.ts";
import type { Admitted, Bindings, Call, Need, Origin, Verdict } from "./verdict.ts";
import { rejection } from "./verdict.ts";

const CANNOT_CALL = "This call cannot be made as the tool is set up. A person has to change its settings.";

function needOf(tool: ResolvedTool, parameter: ResolvedParameter, bind: string, layer: LayerLabel): Need {
  const field = narrowedField(tool.signature, parameter);
  const name = boundParameterName(bind);
  if (name === undefined) return { argument: parameter.name, from: "person", field };
  // An admin binds an argument to limit a call, so it may not be left out.
  return {
    argument: parameter.name,
    from: isAdminLayer(layer) ? "outermost" : "scope",
    field: { ...field, name, required: field.required || isAdminLayer(layer) },
  };
}

/** What a default, or a `caller:` or `time:` binding, gives. Any other binding gives nothing here. */
export function valueAtOnce(source: ValueSource, { caller, now, timeZone = "UTC" }: Bindings): Json | undefined {
  if (source.bind === undefined) return source.default;
  if (source.bind.startsWith("time:")) return dateOfBinding(source.bind, now ?? new Date(), timeZone);
  return own({ "caller:id": caller?.id, "caller:email": caller?.email }, source.bind);
}

/** A call's arguments with values put in at their pointers, wherever nothing stands. */
export function withNested(given: JsonObject, nested: JsonObject = {}): JsonObject {
  return Object.entries(nested).reduce(
    (filled, [pointer, value]) => fillAt(filled, pointerKeys(pointer), value) as JsonObject,
    given,
  );
}

/** Adds what the layers supply. A parent gets its value before what is inside it. */
export function inject(tool: ResolvedTool, supplied: JsonObject, call: Call, bindings: Bindings): Verdict {
  const isGraph = tool.signature.source === "graph";
  const admitted: Admitted = {
    outcome: "admitted",
    supplied,
    effective: { ...supplied },
    origins: mapValues(supplied, () => ({ from: "caller" })),
    deferred: [],
    ...(call.readings?.length ? { readings: call.readings } : {}),
  };
  const needs: Need[] = [];
  for (const parameter of tool.parameters.flatMap((topLevel) => [topLevel, ...nestedIn(topLevel)])) {
    const { name, keys = [name], source } = parameter;
    if (!source) {
      const asked = call.by === "person" || (call.by === "step" && parameter.required);
      if (isGraph && parameter.enabled && asked && !Object.hasOwn(supplied, name))
        admitted.deferred.push(narrowedField(tool.signature, parameter));
      continue;
    }
    const filledWith = (value: Json): JsonObject => fillAt(admitted.effective, keys, value) as JsonObject;
    if (keys.length === 1 ? Object.hasOwn(supplied, name) : equal(filledWith(null), admitted.effective)) continue;
    const { bind, layer } = source;
    const origin: Origin = bind === undefined ? { from: "default", layer } : { from: "bind", bind, layer };
    const need = bind === undefined || isKnownAtOnce(bind) ? undefined : needOf(tool, parameter, bind, layer);
    const known = need ? bindings.lookUp?.(need) : { value: valueAtOnce(source, bindings) };
    if (known?.value !== undefined) {
      const value = visiblePart(parameter, known.value);
      admitted.effective = filledWith(value);
      admitted.origins = { ...admitted.origins, [name]: origin };
      if (keys.length > 1) admitted.nested = { ...admitted.nested, [name]: value };
    } else if (known && need?.from === "outermost")
      return rejection(CANNOT_CALL, `"${name}" is bound to ${bind}, which was left empty.`);
    else if (!need || (!known && !bindings.canAsk))
      return rejection(CANNOT_CALL, `"${name}" is bound to ${bind}, which has no value here, and nobody can be asked.`);
    else if (known) continue;
    else if (isGraph && (need.from === "person" || bindings.deferAll)) admitted.deferred.push({ ...need.field, name });
    else needs.push(need);
  }
  return needs.length > 0 ? { outcome: "incomplete", needs } : admitted;
}
