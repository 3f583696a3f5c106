import { filterKeys, jsonSchema } from "@slotwork/core/common";
import { DECLARATION_FORMATS, toolsField } from "@slotwork/core/declaration";
import type { PolicyPart } from "@slotwork/core/policy";
import { contextNameSchema, contextSchema, contextsInForce, mayManage, policyFor } from "@slotwork/core/team";
import { suggestRulesFor, tryRules } from "@slotwork/server/calls";
import { loadTeamConfig } from "@slotwork/server/config";
import {
  checkAgentCall,
  checkPolicyPart,
  declareContext,
  deleteContext,
  savePolicyPart,
  setContextRequired,
  setDefaultContext,
} from "@slotwork/server/contexts";
import * as z from "zod";
import { onRevision } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

const agentSchema = z.object({
  context: z.string().optional(),
  format: z.enum(DECLARATION_FORMATS),
  strict: z.boolean().optional(),
});

/** With no name, the team layer. */
const draftSchema = contextSchema.partial({ name: true }).extend(onRevision);

export const contextsRouter = router({
  list: procedure("view").query(async ({ ctx }) => {
    const { policy, policyRevisions } = await loadTeamConfig(ctx.db, ctx.actor.teamId);
    const shown = policyFor(policy, ctx.actor);
    const isShown = (name: string): boolean => shown.contexts.some((context) => context.name === name);
    return {
      ...shown,
      revisions: { ...policyRevisions, contexts: filterKeys(policyRevisions.contexts, isShown) },
      /** The contexts that the caller may tighten without being an admin. */
      manages: contextsInForce(policy).flatMap((context) => (mayManage(context, ctx.actor) ? context.name : [])),
    };
  }),
  /** For an admin, or one of the context's managers. */
  save: procedure("run")
    .input(contextSchema.extend(onRevision))
    .mutation(({ ctx, input }) => savePolicyPart(ctx.db, ctx.actor, input)),
  saveTeamLayer: procedure("administer")
    .input(contextSchema.pick({ layer: true }).extend(onRevision).strip())
    .mutation(({ ctx, input }) => savePolicyPart(ctx.db, ctx.actor, input)),
  /** What saving would say. With no name, of the team layer. */
  check: procedure("view")
    .input(contextSchema.partial({ name: true }))
    .query(({ ctx, input }) => checkPolicyPart(ctx.db, ctx.actor, input as PolicyPart)),
  /** Tries what `save` takes on the last calls. It saves nothing. */
  tryRules: procedure("view")
    .input(draftSchema)
    .query(({ ctx, input: { revision: _revision, ...part } }) => tryRules(ctx.db, ctx.actor, part as PolicyPart)),
  /** Rules that the same calls speak for. */
  suggestRules: procedure("view")
    .input(draftSchema)
    .query(({ ctx, input: { revision: _revision, ...part } }) =>
      suggestRulesFor(ctx.db, ctx.actor, part as PolicyPart),
    ),
  require: procedure("administer")
    .input(z.object({ required: z.boolean() }))
    .mutation(({ ctx, input }) => setContextRequired(ctx.db, ctx.actor, input.required)),
  delete: procedure("administer")
    .input(z.object({ name: contextNameSchema, ...onRevision }))
    .mutation(({ ctx, input }) => deleteContext(ctx.db, ctx.actor, input.name, input.revision)),
  setDefault: procedure("administer")
    .input(z.object({ name: contextNameSchema.nullable(), from: contextNameSchema.nullish() }))
    .mutation(({ ctx, input }) => setDefaultContext(ctx.db, ctx.actor, input.name, input.from)),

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
    .query(({ ctx, input }) => checkAgentCall(ctx.db, ctx.actor, input)),
});
