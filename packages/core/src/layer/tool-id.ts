export const DESCRIBE_TOOLS = "describe_tools";
export const CURRENT_TIME = "current_time";
export const FETCH_URL = "fetch_url";
export const BUILTIN_IDS: readonly string[] = [DESCRIBE_TOOLS, CURRENT_TIME, FETCH_URL];

export function isBuiltinId(id: string): boolean {
  return BUILTIN_IDS.includes(id);
}

/** The parts of `graph/<graph>` or `graph/<graph>/<subgraph>`. */
export function parseGraphToolId(id: string): { graph: string; subgraph?: string } | undefined {
  const [prefix, graph, subgraph, ...rest] = id.split("/");
  return prefix === "graph" && graph && rest.length === 0 ? { graph, subgraph } : undefined;
}

export function isWildcard(pattern: string): boolean {
  return pattern === "*" || pattern.endsWith("/*");
}

/** How exactly a layer's key names a tool: the higher, the later it applies. Nothing if it does not name it. */
export function matchRank(pattern: string, id: string): number | undefined {
  if (pattern === id) return Number.MAX_SAFE_INTEGER;
  if (isWildcard(pattern)) return id.startsWith(pattern.slice(0, -1)) ? pattern.length : undefined;
  return !isBuiltinId(pattern) && parseGraphToolId(id)?.subgraph === pattern ? Number.MAX_SAFE_INTEGER - 1 : undefined;
}

export function matchesTool(pattern: string, id: string): boolean {
  return matchRank(pattern, id) !== undefined;
}
