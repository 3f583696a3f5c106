import { SlotworkError } from "@slotwork/core/common";
import type { TriggerKind } from "@slotwork/core/trigger";
import { nextTimeOf } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeTrigger } from "../access/run-access.ts";
import { audited } from "../audit/audit.ts";
import { requireRevision } from "../common/revision.ts";
import { prepareStart } from "../runs/start-run.ts";
import { starterOf, startInputOf } from "./starter.ts";

/** Pauses, resumes or renames a trigger. Its runs go on starting in its owner's name. */
export async function patchTrigger(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  id: string,
  patch: { paused: boolean; name?: string },
  seen?: number,
): Promise<{ id: string; revision: number; owner: string }> {
  const trigger = await authorizeTrigger(db, actor, kind, id, "stop");
  requireRevision(seen, trigger.revision, `this ${kind}`);
  const changesPause = patch.paused !== Boolean(trigger.settings.paused);
  if (changesPause && !patch.paused) {
    await authorizeTrigger(db, actor, kind, id, "resume");
    // What would keep it from starting is said now, and not at its next time.
    await prepareStart(db, await starterOf(db, trigger), startInputOf(trigger.settings));
  }
  const action = changesPause ? (patch.paused ? "paused" : "resumed") : "saved";
  await audited(
    db,
    actor,
    { action: `${kind}.${action}`, subject: patch.name ?? trigger.settings.name },
    async (client) => {
      const settings = { ...trigger.settings, ...patch };
      const { count } = await client.trigger.updateMany({
        // Someone else's save since it was read must not be written over.
        where: { teamId: actor.teamId, id, revision: trigger.revision },
        data: {
          settings: JSON.stringify(settings),
          revision: { increment: 1 },
          ...(changesPause && { nextAt: nextTimeOf(settings, new Date()) }),
        },
      });
      if (count === 0) throw new SlotworkError("conflict", `This ${kind} was changed just now. Look at it again.`);
      await notify(client, [`team:${actor.teamId}`]);
    },
  );
  return { id, revision: trigger.revision + 1, owner: trigger.startedBy };
}
