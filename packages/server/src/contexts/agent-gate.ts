import type { Json, JsonObject } from "@slotwork/core/common";
import { invalidInput, truncate } from "@slotwork/core/common";
import type { Declarations, Declared, DeclareOptions } from "@slotwork/core/declaration";
import { declareTools, readModelCall } from "@slotwork/core/declaration";
import type { TeamContext } from "@slotwork/core/team";
import { contextOffers } from "@slotwork/core/team";
import type { Rejected, ResolvedTool } from "@slotwork/core/visibility";
import { admitCall, approvalOf } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { callerOf } from "../access/actor.ts";
import { contextOf } from "../access/context-access.ts";
import { oncePerRevision } from "../config/once-per-revision.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { servedTools } from "../tools/team-tools.ts";

export interface AgentRequest extends DeclareOptions {
  context?: string;
}

export type AgentVerdict =
  | { outcome: "admitted"; tool: string; effective: JsonObject; approval: boolean }
  | { outcome: "rejected"; message: string };

interface DeclaredContext extends Declarations {
  /** By declared name, and by id. */
  byName: Map<string, { tool: ResolvedTool; declaration: Declared }>;
}

async function declareAll(
  db: Database,
  config: TeamConfig,
  context: TeamContext,
  options: DeclareOptions,
): Promise<DeclaredContext> {
  const tools = (await servedTools(db, config, context))
    .map(({ tool }) => tool)
    .filter(({ signature }) => contextOffers(context, signature.id));
  const declarations = await withSandboxedChecks(config.teamId, () => declareTools(tools, options));
  const byId = new Map(tools.map((tool) => [tool.signature.id, tool]));
  const entries = (["id", "name"] as const).flatMap((key) =>
    declarations.declared.map(
      (declaration) => [declaration[key], { tool: byId.get(declaration.id) as ResolvedTool, declaration }] as const,
    ),
  );
  return { ...declarations, byName: new Map(entries) };
}

/** The tools on a context's list, exactly as its MCP endpoint resolves them, for an agent that calls them itself. */
export async function declareContext(db: Database, actor: Actor, request: AgentRequest): Promise<DeclaredContext> {
  const config = await loadTeamConfig(db, actor.teamId);
  const context = contextOf(config.policy, actor, request.context);
  if (!context) throw invalidInput([{ path: ["context"], message: "Name a context." }]);
  const { format, strict = false } = request;
  return oncePerRevision(context, `${format} ${strict}`, () => declareAll(db, config, context, { format, strict }));
}

/** `name` is the declared name, or the tool's id. */
export async function checkAgentCall(
  db: Database,
  actor: Actor,
  request: AgentRequest & { name: string; arguments: Json },
): Promise<AgentVerdict> {
  const named = (await declareContext(db, actor, request)).byName.get(request.name);
  if (!named) return { outcome: "rejected", message: `There is no tool "${truncate(request.name, 128)}".` };
  const { tool, declaration } = named;
  const verdict = await withSandboxedChecks(actor.teamId, () =>
    admitCall(tool, readModelCall(tool, declaration, request.arguments), { caller: callerOf(actor) }),
  );
  if (verdict.outcome !== "admitted") return { outcome: "rejected", message: (verdict as Rejected).message };
  const { needed: approval } = approvalOf(tool, verdict);
  return { outcome: "admitted", tool: declaration.id, effective: verdict.effective, approval };
}
