import { jsonSchema } from "@slotwork/core/common";
import { DECLARATION_FORMATS, previewDeclaration, readTriedCall } from "@slotwork/core/declaration";
import { layerSchema } from "@slotwork/core/layer";
import { checkCall } from "@slotwork/core/run";
import { summaryOf } from "@slotwork/core/signature";
import { periodShape } from "@slotwork/core/usage";
import { explainTool } from "@slotwork/core/visibility";
import { callerOf } from "@slotwork/server/access";
import { CALL_OUTCOMES, getCall, listCalls } from "@slotwork/server/calls";
import { loadTeamConfig } from "@slotwork/server/config";
import { resolveTeamTool, toolMatrix } from "@slotwork/server/contexts";
import { eachInTurn, withSandboxedChecks } from "@slotwork/server/sandbox";
import { sharedTools, teamTools } from "@slotwork/server/tools";
import * as z from "zod";
import { keyText } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

const formatSchema = z.object({ format: z.enum(DECLARATION_FORMATS), strict: z.boolean().optional() });
/** With no context, the team layer alone. */
const toolInContext = z.object({ tool: z.string(), context: z.string().optional() });

export const toolsRouter = router({
  /** Every tool that a layer may name. With `shared`, only those that any graph may mention. */
  list: procedure("view")
    .input(z.object({ shared: z.boolean().optional() }).prefault({}))
    .query(async ({ ctx: { db, actor }, input }) =>
      eachInTurn(
        actor.teamId,
        await (input.shared ? sharedTools : teamTools)(db, await loadTeamConfig(db, actor.teamId)),
        summaryOf,
      ),
    ),
  matrix: procedure("view")
    .input(z.object({ tool: z.string() }))
    .query(({ ctx, input }) => toolMatrix(ctx.db, ctx.actor, input.tool)),
  /** `layers` are an author's, not yet saved, and come before the team's. */
  explain: procedure("view")
    .input(
      toolInContext.extend({
        layers: z
          .array(z.object({ kind: z.enum(["graph", "step"]), name: z.string(), layer: layerSchema }))
          .max(3)
          .optional(),
      }),
    )
    .query(async ({ ctx, input }) => explainTool(await resolveTeamTool(ctx.db, ctx.actor, input))),
  declare: procedure("view")
    .input(toolInContext.extend(formatSchema.shape))
    .query(async ({ ctx, input }) => previewDeclaration(await resolveTeamTool(ctx.db, ctx.actor, input), input)),
  tryCall: procedure("view")
    .input(toolInContext.extend({ arguments: jsonSchema }))
    .query(async ({ ctx, input }) => {
      const tool = await resolveTeamTool(ctx.db, ctx.actor, input);
      const { verdict, tool: facts } = await withSandboxedChecks(ctx.actor.teamId, () =>
        checkCall(tool, readTriedCall(tool, input.arguments), { caller: callerOf(ctx.actor), canAsk: true }),
      );
      return { verdict, approval: facts.approval, approvalReason: facts.approvalReason };
    }),
});

export const callFilterSchema = z.object({
  tool: keyText.optional(),
  context: keyText.optional(),
  caller: keyText.optional(),
  apiKeyId: keyText.optional(),
  outcome: z.enum(CALL_OUTCOMES).optional(),
  ...periodShape,
});

export const callsRouter = router({
  get: procedure("view")
    .input(z.object({ id: z.int() }))
    .query(({ ctx, input }) => getCall(ctx.db, ctx.actor, input.id)),
  list: procedure("view")
    .input(callFilterSchema.extend({ hiddenOnly: z.boolean().optional(), cursor: z.int().nullish() }).prefault({}))
    .query(({ ctx, input }) => listCalls(ctx.db, ctx.actor, input)),
});
