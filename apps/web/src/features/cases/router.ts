import { LIMITS } from "@slotwork/core/common";
import { caseNameSchema } from "@slotwork/core/graph";
import { layerInputSchema } from "@slotwork/core/layer";
import { getCaseReport, latestCaseReport } from "@slotwork/server/case-reports";
import { cancelCases, readCaseTable, saveRunAsCase, startCases } from "@slotwork/server/cases";
import * as z from "zod";
import { batchSchema } from "@/features/batches/router";
import { byId, keyText, onRevision, versionSchema } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

const sideSchema = z.strictObject({
  version: z
    .union([versionSchema, z.literal("live")], { error: 'Give a version\'s number, "live" or "draft".' })
    .optional(),
  model: z.string().trim().max(300).optional(),
  context: keyText.optional(),
});

const startSchema = z.object({
  graphId: keyText.optional(),
  ...onRevision,
  document: z.unknown().optional(),
  alongside: z.array(z.unknown()).max(200).optional(),
  only: z.array(z.string()).max(LIMITS.cases).optional(),
  times: z.int().min(1).max(LIMITS.caseTimes).default(1),
  sides: z.array(sideSchema).min(1).max(2).default([{}]),
  layers: z.array(layerInputSchema).max(20).optional(),
});

export const casesRouter = router({
  start: procedure("edit")
    .input(startSchema)
    .mutation(({ ctx, input }) => startCases(ctx.db, ctx.actor, input)),
  report: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => getCaseReport(ctx.db, ctx.actor, input.id)),
  latest: procedure("view")
    .input(z.object({ graphId: keyText }))
    .query(({ ctx, input }) => latestCaseReport(ctx.db, ctx.actor, input.graphId)),
  cancel: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => cancelCases(ctx.db, ctx.actor, input.id)),
  /** Adds a case to the draft of a run's graph. */
  save: procedure("edit")
    .input(z.object({ runId: keyText, name: caseNameSchema }))
    .mutation(({ ctx, input }) => saveRunAsCase(ctx.db, ctx.actor, input)),
  /** It changes nothing. It is a mutation because it carries a file. */
  readTable: procedure("edit")
    .input(batchSchema)
    .mutation(({ ctx, input }) => readCaseTable(ctx.db, ctx.actor, input)),
});
