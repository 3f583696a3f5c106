import { FETCH_URL } from "../layer/tool-id.ts";
import type { Signature } from "./signature.ts";

/** A text argument that the other side parses, so that a chip's value in it must be escaped. */
export type ArgumentSyntax = "path" | "url" | "body";

export function argumentSyntax(
  { id, source }: Pick<Signature, "id" | "source">,
  name: string,
): ArgumentSyntax | undefined {
  if (source === "http" && (name === "path" || name === "body")) return name;
  return id === FETCH_URL && name === "url" ? "url" : undefined;
}
