import { budgetDollarsSchema, budgetTargetSchema, usageQuerySchema } from "@slotwork/core/usage";
import { listBudgets, reportUsage, resumeStoppedRuns, saveBudget } from "@slotwork/server/usage";
import * as z from "zod";
import { procedure, router } from "@/server/trpc";

export const usageRouter = router({
  report: procedure("view")
    .input(usageQuerySchema.prefault({}))
    .query(({ ctx, input }) => reportUsage(ctx.db, ctx.actor, input)),
});

export const budgetsRouter = router({
  list: procedure("administer").query(({ ctx }) => listBudgets(ctx.db, ctx.actor)),
  save: procedure("administer")
    .input(
      budgetTargetSchema.extend({
        dollars: budgetDollarsSchema.nullable(),
        from: z.number().nullish(),
        resume: z.boolean().default(true),
      }),
    )
    .mutation(({ ctx, input }) => saveBudget(ctx.db, ctx.actor, input)),
  /** Retries the runs that it stopped, as when a new month has begun. */
  resume: procedure("administer")
    .input(budgetTargetSchema)
    .mutation(({ ctx, input }) => resumeStoppedRuns(ctx.db, ctx.actor, input)),
});
