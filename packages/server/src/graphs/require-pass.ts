import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { lockDraft } from "./drafts.ts";

/** Whether a draft's cases must have passed before it is published. */
export async function setRequirePass(db: Database, actor: Actor, id: string, requirePass: boolean): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    const draft = await lockDraft(client, actor, id);
    if (draft.requirePass === requirePass) return;
    await client.graph.update({ where: { id }, data: { requirePass }, select: { id: true } });
    const action = requirePass ? "graph.pass_required" : "graph.pass_not_required";
    await audit(client, actor, { action, subject: draft.document.name });
    await notify(client, [`graph:${id}`]);
  });
}
