import { invalidInput, jsonSchema, truncate } from "@slotwork/core/common";
import type { Declarations } from "@slotwork/core/declaration";
import { DECLARATION_FORMATS, declareTools, readModelCall, toolsField } from "@slotwork/core/declaration";
import type { Rejected, ResolvedTool } from "@slotwork/core/visibility";
import { admitCall, contextNameSchema, contextSchema, layerSchema } from "@slotwork/core/visibility";
import type { Actor } from "@slotwork/db/accounts";
import { contextOf } from "@slotwork/db/accounts";
import type { Database } from "@slotwork/db/client";
import type { PolicyPart } from "@slotwork/db/config";
import {
  checkPolicyPart,
  contextTools,
  deleteContext,
  loadTeamConfig,
  savePolicyPart,
  setDefaultContext,
} from "@slotwork/db/config";
import { callerOf } from "@slotwork/db/runs";
import { z } from "zod";
import { procedure, router } from "@/server/trpc";

const agentSchema = z.object({
  context: z.string().optional(),
  format: z.enum(DECLARATION_FORMATS),
  strict: z.boolean().optional(),
});

async function declareContext(
  db: Database,
  actor: Actor,
  input: z.infer<typeof agentSchema>,
): Promise<{ tools: ResolvedTool[] } & Declarations> {
  const config = await loadTeamConfig(db, actor.teamId);
  const context = contextOf(config.policy, actor, input.context);
  if (!context) throw invalidInput([{ path: ["context"], message: "Name a context." }]);
  const tools = await contextTools(db, config, context.name);
  return { tools, ...declareTools(tools, input) };
}

export const contextsRouter = router({
  list: procedure("view").query(async ({ ctx }) => (await loadTeamConfig(ctx.db, ctx.actor.teamId)).policy),
  save: procedure("administer")
    .input(contextSchema)
    .mutation(({ ctx, input }) => savePolicyPart(ctx.db, ctx.actor, input)),
  saveTeamLayer: procedure("administer")
    .input(z.object({ layer: layerSchema }))
    .mutation(({ ctx, input }) => savePolicyPart(ctx.db, ctx.actor, input)),
  /** What saving would say. With no name, of the team layer. */
  check: procedure("view")
    .input(contextSchema.partial({ name: true }))
    .query(({ ctx, input }) => checkPolicyPart(ctx.db, ctx.actor, input as PolicyPart)),
  delete: procedure("administer")
    .input(z.object({ name: contextNameSchema }))
    .mutation(({ ctx, input }) => deleteContext(ctx.db, ctx.actor, input.name)),
  setDefault: procedure("administer")
    .input(z.object({ name: contextNameSchema.nullable() }))
    .mutation(({ ctx, input }) => setDefaultContext(ctx.db, ctx.actor, input.name)),

  /** For another agent's code: the tools on a context's list, as a request's `tools` field. */
  declarations: procedure("run", { boundKeys: true })
    .input(agentSchema)
    .query(async ({ ctx, input }) => {
      const { declared, omitted, warnings } = await declareContext(ctx.db, ctx.actor, input);
      return {
        tools: toolsField(declared, input.format),
        ids: Object.fromEntries(declared.map(({ name, id }) => [name, id])),
        omitted,
        warnings,
      };
    }),
  /** For the same: takes its model's call through the gate. `name` is the declared name, or the tool's id. */
  checkCall: procedure("run", { boundKeys: true })
    .input(
      agentSchema.extend({ format: agentSchema.shape.format.default("mcp"), name: z.string(), arguments: jsonSchema }),
    )
    .query(async ({ ctx: { db, actor }, input }) => {
      const { tools, declared } = await declareContext(db, actor, input);
      const declaration =
        declared.find(({ name }) => name === input.name) ?? declared.find(({ id }) => id === input.name);
      const tool = tools.find(({ signature }) => signature.id === declaration?.id);
      if (!tool || !declaration)
        return { outcome: "rejected" as const, message: `There is no tool "${truncate(input.name, 128)}".` };
      const verdict = admitCall(tool, readModelCall(tool, declaration, input.arguments), { caller: callerOf(actor) });
      if (verdict.outcome !== "admitted")
        return { outcome: "rejected" as const, message: (verdict as Rejected).message };
      return {
        outcome: "admitted" as const,
        tool: declaration.id,
        effective: verdict.effective,
        approval: tool.approval,
      };
    }),
});
