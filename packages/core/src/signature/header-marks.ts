// `x-mcp-header` marks an argument that a client repeats in an HTTP header, for proxies to route by.

import { SlotworkError } from "../common/errors.ts";
import { isObject } from "../common/json.ts";
import type { Schema } from "../schema/walk.ts";
import { allSchemas, schemaMap } from "../schema/walk.ts";

const MARK = "x-mcp-header";

export interface HeaderMark {
  /** What follows `Mcp-Param-`. */
  header: string;
  /** Where the argument stands. */
  keys: string[];
}

function refuse(cause: string): never {
  throw new SlotworkError("invalid", `Its ${MARK} is invalid: ${cause}.`);
}

/** Throws if a mark breaks the protocol's rules, for which a client must leave the tool out. */
export function headerMarks(schema: Schema): HeaderMark[] {
  const places = [{ keys: [] as string[], node: schema }];
  for (const { keys, node } of places)
    for (const [key, child] of Object.entries(schemaMap(node, "properties")))
      if (isObject(child)) places.push({ keys: [...keys, key], node: child });
  const marked = places.filter(({ keys, node }) => keys.length > 0 && MARK in node);
  if (allSchemas(schema).filter((node) => MARK in node).length > marked.length)
    refuse("only a plain property may have one");
  const marks = marked.map(({ keys, node }) => {
    const header = node[MARK];
    if (typeof header !== "string" || !/^[\w!#$%&'*+.^`|~-]+$/.test(header))
      refuse(`that of ${keys.join(".")} is not a header name`);
    if (!["string", "integer", "boolean"].includes(node.type as string))
      refuse(`${keys.join(".")} is not a string, an integer or a boolean`);
    return { header, keys };
  });
  if (new Set(marks.map(({ header }) => header.toLowerCase())).size < marks.length)
    refuse("two arguments name one header");
  return marks;
}
