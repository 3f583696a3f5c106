import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { stringList } from "../schema/walk.ts";
import { READ_METHODS } from "./builtins.ts";
import { repairNote, signaturesOfToolList } from "./from-json-schema.ts";
import type { Signature } from "./signature.ts";

/** The tools of an OpenAPI document's operations. The method that is really sent decides whether a call may be repeated. */
export function signaturesOfOperations(definitions: readonly Json[], connection?: string): Signature[] {
  return definitions.filter(isObject).flatMap((definition) => {
    const method = isObject(definition.request) ? definition.request.method : undefined;
    return signaturesOfToolList([definition], connection).tools.map(
      (tool): Signature => ({
        ...tool,
        source: "openapi",
        readOnly: READ_METHODS.includes(String(method)),
        notes: [...stringList(definition.repairs).map(repairNote), ...tool.notes],
      }),
    );
  });
}
