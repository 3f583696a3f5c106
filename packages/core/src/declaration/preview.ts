import type { JsonObject } from "../common/json.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import type { ResolvedParameter } from "../visibility/resolved-parameter.ts";
import type { Declarations, DeclareOptions } from "./declare.ts";
import { declareTools } from "./declare.ts";

export interface DeclarationPreview {
  /** Missing if the tool is not offered. The notes then say why. */
  declaration?: JsonObject;
  notes: string[];
  bytes: number;
  /** How much smaller it is than with every parameter shown. */
  savedBytes: number;
}

function shown({ inside, ...parameter }: ResolvedParameter): ResolvedParameter {
  return {
    ...parameter,
    enabled: true,
    source: parameter.enabled ? parameter.source : undefined,
    inside: inside && { ...inside, members: inside.members?.map(shown), items: inside.items && shown(inside.items) },
  };
}

export function previewDeclaration(tool: ResolvedTool, options: DeclareOptions): DeclarationPreview {
  const bytesOf = ({ declared }: Declarations): number =>
    new TextEncoder().encode(JSON.stringify(declared[0]?.declaration)).length;
  const actual = declareTools([tool], options);
  const unhidden = declareTools([{ ...tool, parameters: tool.parameters.map(shown) }], options);
  const bytes = bytesOf(actual);
  return {
    declaration: actual.declared[0]?.declaration,
    notes: [...actual.omitted, ...actual.warnings].map(({ message }) => message),
    bytes,
    savedBytes: Math.max(0, bytesOf(unhidden) - bytes),
  };
}
