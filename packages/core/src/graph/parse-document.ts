import { invalidInput, SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject, mapValues, nestsTooDeep, TOO_DEEP } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { shortHash, snakeName } from "../common/names.ts";
import { parseWith } from "../common/parse-with.ts";
import { BUILTIN_IDS } from "../layer/tool-id.ts";
import type { GraphDocument } from "./document.ts";
import { GRAPH_FORMAT_VERSION, graphDocumentSchema } from "./document.ts";
import { formatVersionOf } from "./format-version.ts";

/** Checks a document's shape and limits, and fills in what may be left out. `checkDocument` checks its meaning. */
export function parseDocument(value: unknown): GraphDocument {
  if (nestsTooDeep(value)) throw new SlotworkError("invalid", TOO_DEEP);
  if (isObject(value)) {
    refuseNewerFormat(value, GRAPH_FORMAT_VERSION, "graph");
    refuseTooManySteps(value);
  }
  const {
    formatVersion: _stated,
    name,
    graphs,
    cases = [],
    ...rest
  } = parseWith(graphDocumentSchema, hasForeignCases(value) ? withCasesAside(value) : value);
  const names = subgraphNames(graphs);
  return {
    formatVersion: cases.length > 0 ? 2 : formatVersionOf([rest, ...Object.values(graphs)]),
    name: name ?? snakeName(rest.title, "graph"),
    ...rest,
    graphs: mapValues(graphs, (subgraph, id) => ({ ...subgraph, name: names.get(id) ?? id })),
    ...(cases.length > 0 && { cases }),
  };
}

function hasForeignCases(value: unknown): value is JsonObject {
  if (!isObject(value) || value.formatVersion === 2 || value.cases === undefined) return false;
  return Array.isArray(value.cases) ? value.cases.length > 0 && !value.cases.some(isObject) : !isObject(value.cases);
}

/** Format 1 kept any key that it did not know, and has no cases. */
export function withCasesAside({ cases, ...document }: JsonObject): JsonObject {
  if (cases === undefined) return document;
  return { ...document, metadata: { ...(isObject(document.metadata) ? document.metadata : {}), cases } };
}

export function refuseNewerFormat(value: JsonObject, supported: number, what: string): void {
  if (typeof value.formatVersion !== "number" || value.formatVersion <= supported) return;
  const message = `This ${what} is in format ${value.formatVersion}, and this Slotwork reads up to format ${supported}. Upgrade Slotwork to open it.`;
  throw invalidInput([{ path: ["formatVersion"], message }]);
}

export function refuseTooManySteps(value: JsonObject): void {
  const scopes = [value, ...(isObject(value.graphs) ? Object.values(value.graphs) : [])];
  const steps = scopes.reduce<number>(
    (sum, scope) => sum + (isObject(scope) && Array.isArray(scope.nodes) ? scope.nodes.length : 0),
    0,
  );
  if (steps > LIMITS.steps) {
    throw new SlotworkError(
      "invalid",
      `A document may have at most ${LIMITS.steps.toLocaleString("en")} steps, and this one has ${steps.toLocaleString("en")}.`,
    );
  }
}

/** Clashing titles are told apart by subgraph id, not by position, so reordering changes no name. */
function subgraphNames(graphs: Record<string, { name?: string; title: string }>): Map<string, string> {
  const wanted = Object.entries(graphs).map(([id, { name, title }]) => ({
    id,
    given: name,
    name: name ?? snakeName(title, "subgraph"),
  }));
  const uses = new Map<string, number>(BUILTIN_IDS.map((id) => [id, 1]));
  for (const { name } of wanted) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map(
    wanted.map(({ id, given, name }) => [id, given ?? (uses.get(name) === 1 ? name : `${name}_${shortHash(id)}`)]),
  );
}

export function blankDocument(title: string): GraphDocument {
  return parseDocument({ title, nodes: [] });
}
