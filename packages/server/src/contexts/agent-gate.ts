import type { Json, JsonObject } from "@slotwork/core/common";
import { invalidInput, truncate } from "@slotwork/core/common";
import type { Declarations, DeclareOptions } from "@slotwork/core/declaration";
import { declareTools, readModelCall } from "@slotwork/core/declaration";
import { contextOffers } from "@slotwork/core/team";
import type { Rejected, ResolvedTool } from "@slotwork/core/visibility";
import { admitCall } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { callerOf } from "../access/actor.ts";
import { contextOf } from "../access/context-access.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { servedTools } from "../tools/team-tools.ts";

export interface AgentRequest extends DeclareOptions {
  context?: string;
}

export type AgentVerdict =
  | { outcome: "admitted"; tool: string; effective: JsonObject; approval: boolean }
  | { outcome: "rejected"; message: string };

/** The tools on a context's list, exactly as its MCP endpoint resolves them, for an agent that calls them itself. */
export async function declareContext(
  db: Database,
  actor: Actor,
  request: AgentRequest,
): Promise<{ tools: ResolvedTool[] } & Declarations> {
  const config = await loadTeamConfig(db, actor.teamId);
  const context = contextOf(config.policy, actor, request.context);
  if (!context) throw invalidInput([{ path: ["context"], message: "Name a context." }]);
  const tools = (await servedTools(db, config, context))
    .map(({ tool }) => tool)
    .filter(({ signature }) => contextOffers(context, signature.id));
  return { tools, ...declareTools(tools, request) };
}

/** `name` is the declared name, or the tool's id. */
export async function checkAgentCall(
  db: Database,
  actor: Actor,
  request: AgentRequest & { name: string; arguments: Json },
): Promise<AgentVerdict> {
  const { tools, declared } = await declareContext(db, actor, request);
  const declaration =
    declared.find(({ name }) => name === request.name) ?? declared.find(({ id }) => id === request.name);
  const tool = tools.find(({ signature }) => signature.id === declaration?.id);
  if (!tool || !declaration)
    return { outcome: "rejected", message: `There is no tool "${truncate(request.name, 128)}".` };
  const verdict = admitCall(tool, readModelCall(tool, declaration, request.arguments), { caller: callerOf(actor) });
  if (verdict.outcome !== "admitted") return { outcome: "rejected", message: (verdict as Rejected).message };
  return { outcome: "admitted", tool: declaration.id, effective: verdict.effective, approval: tool.approval };
}
