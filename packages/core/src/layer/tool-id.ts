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
  return pattern.includes("*", pattern.lastIndexOf("/") + 1);
}

function fitsWildcard(pattern: string, name: string): boolean {
  const folder = pattern.slice(0, pattern.lastIndexOf("/") + 1);
  const [first = "", ...others] = pattern.slice(folder.length).split("*");
  const last = others.pop() ?? "";
  if (!name.startsWith(folder + first)) return false;
  let position = folder.length + first.length;
  for (const piece of others) {
    const found = name.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return name.length - last.length >= position && name.endsWith(last);
}

/** How exactly a layer's key names a tool: the higher, the later it applies. Nothing if it does not name it. */
export function matchRank(pattern: string, id: string): number | undefined {
  if (pattern === id) return Number.MAX_SAFE_INTEGER;
  if (isWildcard(pattern)) {
    // With no slash, it is for bare names, as an exact key is.
    const isBare = pattern !== "*" && !pattern.includes("/");
    const name = isBare && id.includes("/") ? parseGraphToolId(id)?.subgraph : id;
    return name !== undefined && fitsWildcard(pattern, name) ? pattern.replaceAll("*", "").length : undefined;
  }
  return !isBuiltinId(pattern) && parseGraphToolId(id)?.subgraph === pattern ? Number.MAX_SAFE_INTEGER - 1 : undefined;
}

export function matchesTool(pattern: string, id: string): boolean {
  return matchRank(pattern, id) !== undefined;
}

/** Whether a context's list lets a run use a tool. A listed graph brings its own subgraphs. */
export function isOnList(list: readonly string[], id: string): boolean {
  const graph = parseGraphToolId(id)?.graph;
  return (
    id === DESCRIBE_TOOLS ||
    list.some((pattern) => matchesTool(pattern, id) || (graph !== undefined && matchesTool(pattern, `graph/${graph}`)))
  );
}
