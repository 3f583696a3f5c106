import { LIMITS } from "@slotwork/core/common";
import { applyFolder, diffFolder, pullFolder } from "@slotwork/server/folder";
import { answerConnectRequests } from "@slotwork/server/runs";
import * as z from "zod";
import { addressOf } from "@/features/triggers/router";
import { procedure, router } from "@/server/trpc";

const filesSchema = z
  .record(z.string().max(1000), z.string())
  .refine(
    (files) => Object.keys(files).length <= LIMITS.folderFiles,
    `A folder may have at most ${LIMITS.folderFiles} files.`,
  );
const flag = z.boolean().optional();
const folderSchema = z.strictObject({
  files: filesSchema,
  variables: z.record(z.string(), z.string().max(8000)).optional(),
  replaceApplied: flag,
});

/** The first two change nothing. They are mutations because they carry files. */
export const folderRouter = router({
  pull: procedure("view")
    .input(
      z
        .strictObject({ files: filesSchema.optional(), force: flag, promptFiles: flag, replaceApplied: flag })
        .prefault({}),
    )
    .mutation(({ ctx, input }) => pullFolder(ctx.db, ctx.actor, input)),
  diff: procedure("view")
    .input(folderSchema)
    .mutation(({ ctx, input }) => diffFolder(ctx.db, ctx.actor, input)),
  // tRPC reserves the name `apply`.
  applyChanges: procedure("edit")
    .input(folderSchema.extend({ prune: flag, force: flag }))
    .mutation(async ({ ctx: { db, actor }, input }) => {
      const applied = await applyFolder(db, actor, input);
      await answerConnectRequests(db, actor.teamId);
      const secrets = applied.secrets.map(({ secret, ...thing }) => ({
        ...thing,
        secret: thing.kind === "webhooks" ? addressOf(secret) : secret,
      }));
      return { ...applied, secrets };
    }),
});
