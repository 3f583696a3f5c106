import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapValues, own } from "../common/json.ts";
import { valuesAt } from "../common/pointer.ts";
import type { NamedLayer } from "../layer/layer.ts";
import { isAdminLayer } from "../layer/layer.ts";
import { ruledPlace } from "../signature/parameters.ts";
import type { Signature } from "../signature/signature.ts";
import type { Origin } from "../visibility/verdict.ts";

/** A call as the log has it. */
export interface PastCall {
  id: number;
  tool: string;
  context?: string | null;
  caller: string;
  outcome: string;
  createdAt: string;
  stored: Json;
  /** Under the original names. It is kept only where it differs from `stored`. */
  supplied?: JsonObject;
  effective?: JsonObject;
  /** Of the values that the caller did not give. */
  origins?: Record<string, Origin>;
  /** It came through a context's MCP endpoint. */
  viaEndpoint?: boolean;
  /** The log has only the beginning of some value. */
  isCut: boolean;
}

/** The value that a logged call had for a parameter. */
export function loggedValue(signature: Signature, call: PastCall, name: string): Json | undefined {
  const keys = ruledPlace(signature, name)?.keys;
  return keys && valuesAt(call.effective, keys).find((value) => value !== undefined);
}

/** The log has no graph's layers, but it has the values that they gave. This stands in for them. */
export function authorsLayerOf(signature: Signature, call: PastCall): NamedLayer[] {
  const origins = filterKeys(call.origins ?? {}, (name) => {
    const origin = own(call.origins, name);
    return (
      origin !== undefined && "layer" in origin && !isAdminLayer(origin.layer) && origin.layer.kind !== "definition"
    );
  });
  if (Object.keys(origins).length === 0) return [];
  const parameters = mapValues(origins, (_origin, name) => ({ default: loggedValue(signature, call, name) }));
  return [{ kind: "step", name: "the call's own", layer: { tools: { [signature.id]: { parameters } } } }];
}

/** What the caller gave, under the original names. Nothing if the call was rejected, and so never read. */
export function suppliedBy({ supplied, stored, outcome }: PastCall): JsonObject | undefined {
  return supplied ?? (outcome !== "rejected" && isObject(stored) ? stored : undefined);
}
