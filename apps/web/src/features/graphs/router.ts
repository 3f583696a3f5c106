import { exportBoard } from "@slotwork/core/breadboard";
import { changeSchema } from "@slotwork/core/edit";
import { blankDocument, checkDocument, problemsBlocking } from "@slotwork/core/graph";
import { rulesLeftBehind } from "@slotwork/core/policy";
import { peopleSchema } from "@slotwork/core/team";
import { triggerSchema } from "@slotwork/core/trigger";
import { isFitToTell } from "@slotwork/server/access";
import { loadTeamConfig } from "@slotwork/server/config";
import {
  archiveGraph,
  createGraph,
  draftRevision,
  duplicateGraph,
  editGraph,
  exportGraph,
  findSameGraph,
  getDraft,
  importGraph,
  linkGraphTools,
  listGraphNames,
  listGraphs,
  listUnlinkedTools,
  listVersions,
  previewImport,
  previewPublish,
  publishGraph,
  restoreVersion,
  setGraphOwners,
  setRequirePass,
  toolProblems,
} from "@slotwork/server/graphs";
import { loadGraphVersion } from "@slotwork/server/snapshots";
import { unattendedFields } from "@slotwork/server/triggers";
import * as z from "zod";
import { byId, keyText, onRevision, pageSchema, versionSchema } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

const anyDocument = z.custom<unknown>((value) => value !== undefined, "Give the document, as JSON or as its text.");

export const graphsRouter = router({
  list: procedure("view")
    .input(pageSchema.extend({ search: z.string().max(200).optional(), archived: z.boolean().optional() }).prefault({}))
    .query(({ ctx, input }) => listGraphs(ctx.db, ctx.actor, input)),
  /** Every name that is taken, by archived graphs too. */
  names: procedure("view").query(({ ctx }) => listGraphNames(ctx.db, ctx.actor)),
  get: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => getDraft(ctx.db.prisma, ctx.actor.teamId, input.id)),
  revision: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => draftRevision(ctx.db, ctx.actor.teamId, input.id)),
  problems: procedure("view")
    .input(byId)
    .query(async ({ ctx: { db, actor }, input }) =>
      toolProblems(db, actor.teamId, (await getDraft(db.prisma, actor.teamId, input.id)).document),
    ),
  create: procedure("edit")
    .input(z.object({ title: z.string().trim().min(1).max(200) }))
    .mutation(({ ctx, input }) => createGraph(ctx.db, ctx.actor, blankDocument(input.title))),
  /** `graphId` updates that graph's draft. `reuse` gives a graph that already has this very document, if there is one. */
  import: procedure("edit")
    .input(
      z.object({ document: anyDocument, graphId: keyText.optional(), reuse: z.boolean().optional(), ...onRevision }),
    )
    .mutation(async ({ ctx: { db, actor }, input }): ReturnType<typeof importGraph> => {
      const id = input.reuse ? await findSameGraph(db, actor, input.document) : undefined;
      return id
        ? { id, warnings: [], problems: [] }
        : importGraph(db, actor, input.document, input.graphId, input.revision);
    }),
  /** It changes nothing. It is a mutation because it carries a file. */
  previewImport: procedure("edit")
    .input(z.object({ document: anyDocument, graphId: keyText }))
    .mutation(({ ctx, input }) => previewImport(ctx.db, ctx.actor, input.document, input.graphId)),
  export: procedure("view")
    .input(byId.extend({ format: z.enum(["slotwork", "breadboard"]).default("slotwork") }))
    .query(async ({ ctx, input }) => {
      const document = await exportGraph(ctx.db, ctx.actor, input.id);
      const { policy } = await loadTeamConfig(ctx.db, ctx.actor.teamId);
      const board = input.format === "breadboard" ? exportBoard(document) : undefined;
      return {
        name: document.name,
        document: (board?.board ?? document) as unknown,
        warnings: [
          ...problemsBlocking(checkDocument(document), "run").map(
            ({ message }) => `Until this is mended, the file cannot be imported: ${message}`,
          ),
          ...(board?.warnings ?? []),
          ...rulesLeftBehind(policy, document).filter(isFitToTell(policy, ctx.actor)),
        ],
      };
    }),
  edit: procedure("edit")
    .input(
      byId.extend({
        revision: z.number().int(),
        changes: z.array(changeSchema).max(20_000),
        saveId: keyText.optional(),
        names: keyText.optional(),
        supersedes: z.array(keyText).max(50).optional(),
      }),
    )
    .mutation(({ ctx, input }) => editGraph(ctx.db, ctx.actor, input)),
  duplicate: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => duplicateGraph(ctx.db, ctx.actor, input.id)),
  archive: procedure("edit")
    .input(byId.extend({ archived: z.boolean().default(true) }))
    .mutation(({ ctx, input }) => archiveGraph(ctx.db, ctx.actor, input.id, input.archived)),
  /** With `from`, only if those are still its owners. */
  setOwners: procedure("edit")
    .input(byId.extend({ owners: peopleSchema, from: peopleSchema.optional() }))
    .mutation(({ ctx, input }) => setGraphOwners(ctx.db, ctx.actor, input)),
  requirePass: procedure("edit")
    .input(byId.extend({ required: z.boolean() }))
    .mutation(({ ctx, input }) => setRequirePass(ctx.db, ctx.actor, input.id, input.required)),
  unlinkedTools: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => listUnlinkedTools(ctx.db, ctx.actor, input.id)),
  linkTools: procedure("edit")
    .input(byId.extend({ links: z.record(z.string(), z.string()) }))
    .mutation(({ ctx, input }) => linkGraphTools(ctx.db, ctx.actor, input.id, input.links)),
  previewPublish: procedure("edit")
    .input(byId)
    .query(({ ctx, input }) => previewPublish(ctx.db, ctx.actor, input.id)),
  publish: procedure("edit")
    .input(byId.extend(onRevision))
    .mutation(({ ctx, input }) => publishGraph(ctx.db, ctx.actor, input.id, input.revision)),
  versions: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => listVersions(ctx.db, ctx.actor, input.id)),
  version: procedure("view")
    .input(byId.extend({ version: versionSchema.optional() }))
    .query(async ({ ctx, input }) => {
      const { document, version, archived } = await loadGraphVersion(ctx.db, ctx.actor.teamId, input.id, input.version);
      return { document, version, archived };
    }),
  restore: procedure("edit")
    .input(byId.extend({ version: versionSchema, ...onRevision }))
    .mutation(({ ctx, input }) => restoreVersion(ctx.db, ctx.actor, input)),
  /** What a published graph takes in a context. */
  inputs: procedure("run", { boundKeys: true })
    .input(triggerSchema.pick({ graphId: true, context: true }).extend({ version: versionSchema.optional() }))
    .query(({ ctx, input }) => unattendedFields(ctx.db, ctx.actor, input)),
});
