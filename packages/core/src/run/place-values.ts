import { formatIssue } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { argumentSyntax } from "../signature/argument-syntax.ts";
import type { Signature } from "../signature/signature.ts";
import { fillAddress } from "../template/fill-address.ts";
import { fillJsonText } from "../template/json-template.ts";
import type { Piece, Placed } from "../template/pieces.ts";
import { joinPieces } from "../template/pieces.ts";

function place(signature: Signature, name: string, pieces: Piece[]): Placed | undefined {
  const syntax = argumentSyntax(signature, name);
  if (syntax === "body") return fillJsonText(pieces);
  // Whichever tool gets it, an argument that its author wrote as an address is one.
  const isUrl = !pieces[0]?.chip && /^https?:\/\/\S*$/.test(joinPieces(pieces.filter(({ chip }) => !chip)));
  if (syntax || isUrl) return fillAddress(pieces, syntax ?? "url");
  return pieces.some(({ chip }) => chip?.segment) ? fillAddress(pieces, "path") : undefined;
}

/** A `call` step's arguments, with its chips' values escaped where they stand in an address or in JSON text. */
export function placeValues(
  signature: Signature,
  filled: JsonObject,
  templates: Record<string, Piece[]>,
): { arguments: JsonObject; readings: string[]; problem?: string } {
  const escaped = new Map<string, string>();
  for (const [name, pieces] of Object.entries(templates)) {
    const placed = place(signature, name, pieces);
    if (placed?.problem !== undefined)
      return { arguments: filled, readings: [], problem: formatIssue({ path: [name], message: placed.problem }) };
    if (placed && placed.text !== filled[name]) escaped.set(name, placed.text);
  }
  return {
    arguments: { ...filled, ...Object.fromEntries(escaped) },
    readings: [...escaped.keys()].map((name) =>
      formatIssue({ path: [name], message: "The values in it were escaped." }),
    ),
  };
}
