import { setTimeout as sleep } from "node:timers/promises";
import { isSlotworkError } from "@slotwork/core/common";
import type { Topic } from "@slotwork/db/client";
import { authorizeRun } from "@slotwork/server/access";
import { draftRevision } from "@slotwork/server/graphs";
import { TRPCError } from "@trpc/server";
import * as z from "zod";
import { visitorOf } from "@/server/access";
import { publicError } from "@/server/http";
import { keyText } from "@/server/inputs";
import { services } from "@/server/services";
import { procedure, router } from "@/server/trpc";

const POLL_MS = 15_000;
const GATHER_MS = 60;

export const liveRouter = router({
  /**
   * Server-sent events that say what to read again. A tab needs only this one stream, which matters because a
   * browser keeps at most six connections to a host.
   */
  changes: procedure("view")
    .input(z.object({ runId: keyText.optional(), graphId: keyText.optional() }).prefault({}))
    .subscription(async function* ({ ctx: { db, actor, headers }, input: { runId, graphId }, signal }) {
      const topics: Topic[] = [`team:${actor.teamId}`, `config:${actor.teamId}`];
      const ifFound = (topic: Topic, lookUp: Promise<unknown>): Promise<unknown> =>
        lookUp.then(
          () => topics.push(topic),
          (error: unknown) => {
            if (!isSlotworkError(error)) throw publicError(error, "live.changes");
          },
        );
      if (runId) await ifFound(`run:${runId}`, authorizeRun(db, actor, runId, "read"));
      if (graphId) await ifFound(`graph:${graphId}`, draftRevision(db, actor.teamId, graphId));
      for await (const changed of services().notifications.changes(topics, signal as AbortSignal, POLL_MS)) {
        const kinds = changed.map((topic) => topic.split(":")[0] as "team" | "config" | "run" | "graph");
        if (kinds.includes("config")) {
          const now = await visitorOf(headers, actor.teamId).catch((error: unknown) => {
            throw publicError(error, "live.changes");
          });
          if (!now.actor)
            throw new TRPCError({ code: "FORBIDDEN", message: "You are no longer signed in to this team." });
        }
        yield kinds;
        await sleep(GATHER_MS);
      }
    }),
});
