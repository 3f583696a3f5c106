import type { TraceNode } from "@slotwork/core/run";
import { answerInputSchema, buildTrace, followUpSchema, RUN_STATUSES, runOptionsSchema } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "@slotwork/server/access";
import { countInbox, dismissNotice, readInbox } from "@slotwork/server/inbox";
import type { RunView } from "@slotwork/server/runs";
import {
  answerRequest,
  assignRequest,
  cancelRun,
  getRun,
  getRunOrigin,
  listRuns,
  readChunks,
  readEvents,
  retryRun,
  runAgain,
  startRun,
} from "@slotwork/server/runs";
import { z } from "zod";
import { byId, keyText, procedure, router, versionSchema } from "@/server/trpc";

const startSchema = runOptionsSchema.extend(followUpSchema.shape).extend({
  graphId: keyText,
  version: versionSchema.optional(),
  // Prefixed, so that a caller cannot take the key that a schedule or a webhook will use.
  idempotencyKey: z
    .string()
    .min(1)
    .max(1000)
    .transform((key) => `caller ${key}`)
    .optional(),
  trial: z.object({ stepId: z.string(), afterRunId: keyText.optional() }).optional(),
});

const filterSchema = z.object({
  status: z.enum(RUN_STATUSES).optional(),
  graphId: keyText.optional(),
  context: keyText.optional(),
  cursor: keyText.nullish(),
  limit: z.number().int().min(1).max(200).default(50),
});

async function stepsOf(db: Database, actor: Actor, run: RunView): Promise<TraceNode[]> {
  const [{ outline }, events] = await Promise.all([
    getRunOrigin(db, actor, run.id),
    readEvents(db, actor.teamId, run.id, 0),
  ]);
  const { steps } = buildTrace(outline, events, run.status);
  // Prompts and calls hold what the context hides from such a key.
  return actor.context
    ? steps.map(({ at, kind, id, type, title, status, usage }) => ({
        at,
        kind,
        id,
        type,
        title,
        status,
        usage,
        warnings: [],
        answers: [],
        children: [],
      }))
    : steps;
}

export const runsRouter = router({
  start: procedure("run", { boundKeys: true })
    .input(startSchema)
    .mutation(({ ctx, input }) => startRun(ctx.db, ctx.actor, input)),
  get: procedure("view", { boundKeys: true })
    .input(byId.extend({ steps: z.boolean().default(true) }))
    .query(async ({ ctx: { db, actor }, input }) => {
      const run = await getRun(db, actor, input.id);
      return { ...run, steps: input.steps ? await stepsOf(db, actor, run) : [] };
    }),
  origin: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => getRunOrigin(ctx.db, ctx.actor, input.id)),
  /** What has happened since the last look. The run is read first, so that one that has ended comes with all its events. */
  progress: procedure("view")
    .input(byId.extend({ afterSeq: z.int32().default(0), afterChunk: z.int().default(0) }))
    .query(async ({ ctx: { db, actor }, input }) => {
      const run = await getRun(db, actor, input.id);
      return {
        run,
        events: await readEvents(db, actor.teamId, run.id, input.afterSeq),
        chunks: run.status === "running" ? await readChunks(db, actor.teamId, run.id, input.afterChunk) : [],
      };
    }),
  list: procedure("view", { boundKeys: true })
    .input(filterSchema.prefault({}))
    .query(({ ctx, input }) => listRuns(ctx.db, ctx.actor, input)),
  answer: procedure("run", { boundKeys: true })
    .input(answerInputSchema.extend({ requestId: keyText }))
    .mutation(({ ctx, input: { requestId, ...answer } }) => answerRequest(ctx.db, ctx.actor, requestId, answer)),
  assign: procedure("run")
    .input(followUpSchema.pick({ assignee: true, deadlineMinutes: true }).extend({ requestId: keyText }))
    .mutation(({ ctx, input }) => assignRequest(ctx.db, ctx.actor, input.requestId, input)),
  cancel: procedure("run", { boundKeys: true })
    .input(byId)
    .mutation(({ ctx, input }) => cancelRun(ctx.db, ctx.actor, input.id)),
  retry: procedure("run", { boundKeys: true })
    .input(byId)
    .mutation(({ ctx, input }) => retryRun(ctx.db, ctx.actor, input.id)),
  again: procedure("run")
    .input(byId)
    .mutation(({ ctx, input }) => runAgain(ctx.db, ctx.actor, input.id)),
});

export const inboxRouter = router({
  count: procedure("view").query(({ ctx }) => countInbox(ctx.db, ctx.actor)),
  list: procedure("view")
    .input(z.object({ limit: z.number().int().min(1).max(500).default(20), mine: z.boolean().optional() }).prefault({}))
    .query(({ ctx, input }) => readInbox(ctx.db, ctx.actor, input)),
  dismiss: procedure("view")
    .input(byId)
    .mutation(({ ctx, input }) => dismissNotice(ctx.db, ctx.actor, input.id)),
});
