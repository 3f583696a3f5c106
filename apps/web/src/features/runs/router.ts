import { answerInputSchema, followUpSchema, RUN_SOURCES, RUN_STATUSES, runOptionsSchema } from "@slotwork/core/run";
import { periodShape } from "@slotwork/core/usage";
import { authorizeTrace, refusalsFor } from "@slotwork/server/access";
import { countInbox, dismissNotice, readInbox } from "@slotwork/server/inbox";
import {
  answerRequest,
  assignRequest,
  cancelRun,
  getRunOrigin,
  listRuns,
  readChunks,
  readEventPart,
  readEvents,
  readStep,
  readSteps,
  readTurn,
  retryRun,
  runAgain,
  startRun,
  viewOfRun,
  waitForRun,
} from "@slotwork/server/runs";
import * as z from "zod";
import { keptCurrent } from "@/server/access";
import { byId, keyText, onDefaultContext, onRevision, versionSchema } from "@/server/inputs";
import { services } from "@/server/services";
import { procedure, router } from "@/server/trpc";

const startSchema = runOptionsSchema.extend(followUpSchema.shape).extend({
  ...onRevision,
  ...onDefaultContext,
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

/** Under the minute after which most proxies give up on a silent request. */
const waitSchema = z.number().min(0).max(50);

const filterSchema = z.object({
  status: z.enum(RUN_STATUSES).optional(),
  graphId: keyText.optional(),
  context: keyText.optional(),
  startedBy: keyText.optional(),
  source: z.enum(RUN_SOURCES).optional(),
  search: keyText.optional(),
  ...periodShape,
  cursor: keyText.nullish(),
  limit: z.number().int().min(1).max(200).default(50),
});

export const runsRouter = router({
  start: procedure("run", { boundKeys: true })
    .input(startSchema)
    .mutation(({ ctx, input }) => startRun(ctx.db, ctx.actor, input)),
  get: procedure("view", { boundKeys: true })
    .input(byId.extend({ steps: z.boolean().default(true), waitSeconds: waitSchema.default(0) }))
    .query(async ({ ctx: { db, actor, headers }, input, signal }) => {
      const { run, view } = await waitForRun(db, input.id, {
        notifications: services().notifications,
        seconds: input.waitSeconds,
        signal,
        actorNow: keptCurrent(actor, headers, { right: "view", boundKeys: true }),
      });
      return { ...view, ...(input.steps ? await readSteps(db, run, view.status) : { steps: [], hasMoreSteps: false }) };
    }),
  origin: procedure("view")
    .input(byId)
    .query(async ({ ctx: { db, actor }, input }) => getRunOrigin(db, await authorizeTrace(db, actor, input.id))),
  step: procedure("view")
    .input(byId.extend({ at: z.string() }))
    .query(async ({ ctx: { db, actor }, input }) => readStep(db, await authorizeTrace(db, actor, input.id), input.at)),
  /** What a model was sent in the turn at this address, and its reply. */
  turn: procedure("view")
    .input(byId.extend({ at: z.string() }))
    .query(async ({ ctx: { db, actor }, input }) => readTurn(db, await authorizeTrace(db, actor, input.id), input.at)),
  /** What has happened since the last look. The run is read first, so that one that has ended comes with all its events unless it `hasMore`. */
  progress: procedure("view")
    .input(
      byId.extend({ afterSeq: z.int32().default(0), afterChunk: z.int().default(0), largestValue: z.int().optional() }),
    )
    .query(async ({ ctx: { db, actor }, input: { id, afterSeq, afterChunk, largestValue } }) => {
      const run = await authorizeTrace(db, actor, id);
      return {
        run: await viewOfRun(db, run),
        refusals: await refusalsFor(db, actor, run),
        ...(largestValue === undefined
          ? { events: await readEvents(db, run, { afterSeq }), hasMore: false }
          : await readEventPart(db, run, { afterSeq, largestValue })),
        chunks: run.status === "running" ? await readChunks(db, run, afterChunk) : [],
      };
    }),
  list: procedure("view", { boundKeys: true })
    .input(filterSchema.prefault({}))
    .query(({ ctx, input }) => listRuns(ctx.db, ctx.actor, input)),
  answer: procedure("run", { boundKeys: true })
    .input(answerInputSchema.extend({ requestId: keyText }))
    .mutation(({ ctx, input: { requestId, ...answer } }) => answerRequest(ctx.db, ctx.actor, requestId, answer)),
  assign: procedure("run")
    .input(
      followUpSchema.pick({ assignee: true, deadlineMinutes: true }).extend({
        requestId: keyText,
        from: z.object({ assignee: keyText.nullish(), dueAt: z.iso.datetime().nullish() }).optional(),
      }),
    )
    .mutation(({ ctx, input }) => assignRequest(ctx.db, ctx.actor, input.requestId, input)),
  cancel: procedure("run", { boundKeys: true })
    .input(byId)
    .mutation(({ ctx, input }) => cancelRun(ctx.db, ctx.actor, input.id)),
  retry: procedure("run", { boundKeys: true })
    .input(byId)
    .mutation(({ ctx, input }) => retryRun(ctx.db, ctx.actor, input.id)),
  again: procedure("run")
    .input(byId.extend({ inSameContext: z.boolean().optional(), onSameDraft: z.boolean().optional() }))
    .mutation(({ ctx, input }) => runAgain(ctx.db, ctx.actor, input.id, input)),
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
