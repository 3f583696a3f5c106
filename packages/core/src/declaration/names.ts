import { shortHash, uniqueName } from "../common/names.ts";
import { TOOL_NAME } from "../layer/layer-schema.ts";
import { BUILTIN_IDS, parseGraphToolId } from "../layer/tool-id.ts";
import { TOOL_SOURCES } from "../signature/tool-sources.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import type { DeclarationFormat } from "./formats.ts";

const MCP_TOOL_NAME = /^[A-Za-z0-9_.-]{1,128}$/;
const LONGEST = 64;

function toAscii(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replace(/[^A-Za-z0-9_]+/g, "_")
    .replace(/^_+|_+$/g, "");
  return /^\d/.test(plain) ? `_${plain}` : plain;
}

function hashed(name: string, identity: string, fallback: string): string {
  const hash = shortHash(identity);
  return `${(toAscii(name) || fallback).slice(0, LONGEST - hash.length - 1)}_${hash}`;
}

function wantedToolName({ signature: { id, source }, rename }: ResolvedTool): string {
  if (rename !== undefined) return rename;
  const graph = source === "graph" ? parseGraphToolId(id) : undefined;
  return graph ? (graph.subgraph ?? graph.graph) : id.replace("/", "_");
}

/** The name that a model sees for each tool id. Clashes are settled by id, so order changes nothing. */
export function toolNames(tools: readonly ResolvedTool[], format: DeclarationFormat): Map<string, string> {
  const uses = new Map<string, number>(BUILTIN_IDS.map((id) => [id, 1]));
  for (const tool of tools) {
    const name = wantedToolName(tool);
    if (tool.signature.source !== "builtin" || name !== tool.signature.id) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return new Map(
    tools.map((tool) => {
      const [{ signature }, name] = [tool, wantedToolName(tool)];
      const valid = (format === "mcp" && TOOL_SOURCES[signature.source].hasMcpNames ? MCP_TOOL_NAME : TOOL_NAME).test(
        name,
      );
      // An outside server's own `fetch_url` keeps its name unless the built-in one stands beside it.
      const free =
        uses.get(name) === 1 ||
        (signature.id === name && tools.filter((other) => wantedToolName(other) === name).length === 1);
      return [signature.id, valid && free ? name : hashed(name, signature.id, "tool")];
    }),
  );
}

const PROPERTY_NAME = /^[A-Za-z0-9_.-]{1,64}$/;
const GEMINI_PROPERTY_NAME = /^[A-Za-z_][A-Za-z0-9_]{0,63}$/;

/** The name that a model sees for each visible parameter. An alias lands on no other name, hidden or not. */
export function parameterNames(tool: ResolvedTool, format: DeclarationFormat): Map<string, string> {
  const grammar =
    format === "gemini"
      ? GEMINI_PROPERTY_NAME
      : format === "mcp" && TOOL_SOURCES[tool.signature.source].hasMcpNames
        ? /^/
        : PROPERTY_NAME;
  const visible = tool.parameters.filter(({ enabled }) => enabled);
  const taken = new Set(tool.parameters.flatMap(({ name, exposedName }) => [name, exposedName]));
  const plain = visible.map(({ exposedName }) => toAscii(exposedName));
  return new Map(
    visible.map(({ name, exposedName }, index) => {
      if (grammar.test(exposedName)) return [name, exposedName];
      const alias = plain[index] ?? "";
      const clear = grammar.test(alias) && !taken.has(alias) && plain.indexOf(alias) === plain.lastIndexOf(alias);
      return [
        name,
        clear ? alias : uniqueName(hashed(exposedName, exposedName, "arg"), (candidate) => taken.has(candidate)),
      ];
    }),
  );
}
