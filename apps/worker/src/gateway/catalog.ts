import type { Tool } from "@modelcontextprotocol/server";
import type { JsonObject } from "@slotwork/core/common";
import { isObject, mapStrings, withoutUndefined } from "@slotwork/core/common";
import type { Declared, ToolNote } from "@slotwork/core/declaration";
import { declareTools, toolNames } from "@slotwork/core/declaration";
import { DESCRIBE_TOOLS, isKnownAtOnce } from "@slotwork/core/layer";
import { HANDLE_HINT } from "@slotwork/core/parameter";
import type { TeamContext } from "@slotwork/core/team";
import type { ResolvedTool } from "@slotwork/core/visibility";
import { ruledParameters } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { retryOnOutage } from "@slotwork/db/client";
import type { TeamConfig } from "@slotwork/server/config";
import { oncePerRevision } from "@slotwork/server/config";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import type { GraphToStart } from "@slotwork/server/tools";
import { servedTools } from "@slotwork/server/tools";

export interface ServedTool {
  tool: ResolvedTool;
  declared: Declared;
  /** Set for a graph or a subgraph. */
  start?: GraphToStart;
}

/** A context's tools, resolved and declared. */
export interface Catalog {
  byName: Map<string, ServedTool>;
  listing: Tool[];
  /** The tools on its list that it does not serve, by the name that each would have. */
  withheld: Map<string, ToolNote>;
}

export const RUN_RESULT_TOOL = {
  name: "get_run_result",
  description: "Gives the result of an earlier call that had to wait, or says what it is still waiting for.",
  inputSchema: {
    type: "object",
    properties: { run_id: { type: "string" } },
    required: ["run_id"],
    additionalProperties: false,
  },
  annotations: { readOnlyHint: true },
} satisfies Tool;

/** An MCP client shares no conversation with us, so it has no handles to give. */
const DATA_URL_HINT = "A file as a data: URL in base64. Leave it out to have a person upload it.";

/** A call that is known to wait answers with a link, which would not fit the tool's own output schema. */
export function listedOutputSchema({
  signature: { outputSchema },
  approval,
  parameters,
}: ResolvedTool): JsonObject | undefined {
  const mayWait =
    approval || ruledParameters(parameters).some(({ source }) => source?.bind && !isKnownAtOnce(source.bind));
  return mayWait || outputSchema?.type !== "object" ? undefined : outputSchema;
}

function listed({ tool, declared, start }: ServedTool, config: TeamConfig): Tool {
  const { signature } = tool;
  const { annotations } = config.definitions.get(signature.id) ?? {};
  const declaration = start
    ? mapStrings(declared.declaration, (text) => text.replace(HANDLE_HINT, DATA_URL_HINT))
    : declared.declaration;
  return withoutUndefined({
    ...(declaration as JsonObject),
    title: signature.title,
    annotations: isObject(annotations) ? annotations : { readOnlyHint: signature.readOnly && !start },
    outputSchema: listedOutputSchema(tool),
  }) as unknown as Tool;
}

async function buildCatalog(db: Database, config: TeamConfig, context: TeamContext): Promise<Catalog> {
  const tools = new Map(
    (await retryOnOutage(() => servedTools(db, config, context))).map((served) => [served.tool.signature.id, served]),
  );
  const resolved = [...tools.values()].map(({ tool }) => tool);
  const { declared, omitted } = await withSandboxedChecks(config.teamId, () =>
    declareTools(resolved, { format: "mcp" }),
  );
  const served = declared.flatMap((declaration): ServedTool[] =>
    [tools.get(declaration.id) ?? []].flat().map((found) => ({ ...found, declared: declaration })),
  );
  const byName = new Map(served.map((entry) => [entry.declared.name, entry]));
  const mayWait = served.some(({ tool }) => tool.signature.id !== DESCRIBE_TOOLS) && !byName.has(RUN_RESULT_TOOL.name);
  const names = toolNames(resolved, "mcp");
  const withheld = new Map(omitted.map((note) => [names.get(note.id) ?? note.id, note]));
  return {
    byName,
    withheld,
    listing: [...served.map((entry) => listed(entry, config)), ...(mayWait ? [RUN_RESULT_TOOL] : [])],
  };
}

export function catalogOf(db: Database, config: TeamConfig, context: TeamContext): Promise<Catalog> {
  return oncePerRevision(context, "catalog", () => buildCatalog(db, config, context));
}
