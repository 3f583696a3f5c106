import type { Json } from "../common/json.ts";
import type { BrokenTool } from "../signature/from-json-schema.ts";
import { signaturesOfOperations } from "../signature/from-operations.ts";
import type { Signature } from "../signature/signature.ts";
import { readApi } from "./read-api.ts";

export function toolsOfApi(text: string, connection?: string): { tools: Signature[]; broken: BrokenTool[] } {
  const { definitions, outline } = readApi(text);
  return {
    tools: signaturesOfOperations(definitions as unknown as Json[], connection),
    broken: outline.operations.flatMap(({ name, problem }) =>
      problem ? [{ id: connection ? `${connection}/${name}` : name, reason: problem }] : [],
    ),
  };
}
