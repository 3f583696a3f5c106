import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Json } from "@slotwork/core/common";
import { formatIssue } from "@slotwork/core/common";
import { schemaIssues } from "@slotwork/core/schema";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import { mcpText } from "../tools/mcp-content.ts";
import type { ServedTool } from "./catalog.ts";
import { listedOutputSchema } from "./catalog.ts";
import type { GatewayClient } from "./client.ts";
import { RUN_ID_KEY } from "./follow-run.ts";

/**
 * A client throws away a success that does not fit the listed output schema, be it a link or what a write gave. Marked as
 * an error, it reaches the model. An MCP server answers for its own results; an API's document is often wrong.
 */
export async function fitForClient(
  { actor }: GatewayClient,
  { tool }: ServedTool,
  result: CallToolResult,
): Promise<CallToolResult> {
  const schema = listedOutputSchema(tool);
  if (!schema || result.isError) return result;
  const { structuredContent: value, ...rest } = result;
  if (tool.signature.source !== "openapi" || result._meta?.[RUN_ID_KEY])
    return value === undefined ? { ...result, isError: true } : result;
  const [issue] =
    value === undefined
      ? [{ path: [], message: "It is not a JSON object." }]
      : await withSandboxedChecks(actor.teamId, () => schemaIssues(schema, value as Json));
  if (!issue) return result;
  const note = `The call was made, so do not make it again. This result is not as the API's document says: ${formatIssue(issue)}`;
  return { ...rest, content: [...mcpText(note).content, ...result.content], isError: true };
}
