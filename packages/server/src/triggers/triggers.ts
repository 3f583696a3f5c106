import { SlotworkError } from "@slotwork/core/common";
import type { Refusals } from "@slotwork/core/run";
import type { TriggerKind, TriggerSettings } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeTrigger, loadRefusals, visibleTriggers } from "../access/run-access.ts";
import { audited } from "../audit/audit.ts";
import { staleError } from "../common/revision.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { ownerProblem } from "./starter.ts";

export interface TriggerSummary {
  id: string;
  kind: TriggerKind;
  owner: string;
  settings: TriggerSettings;
  revision: number;
  /** It changes when a signing secret is saved, and tells nothing about it. */
  secretStamp: string;
  nextAt: string | null;
  lastAt: string | null;
  lastRunId: string | null;
  lastProblem: string | null;
  /** Why it can start nothing in its owner's name just now. */
  ownerProblem: string | null;
  refusals: Refusals;
}

export async function listTriggers(db: Database, actor: Actor, kind: TriggerKind): Promise<TriggerSummary[]> {
  const triggers = await visibleTriggers(db, actor, { kind });
  const refusalsOn = await loadRefusals(db, actor, triggers);
  return Promise.all(
    triggers.map(async (trigger) => {
      const { id, startedBy: owner, settings, nextAt, lastAt, lastRunId, lastProblem } = trigger;
      return {
        id,
        kind,
        owner,
        settings,
        revision: trigger.revision,
        secretStamp: sha256(trigger.sealedSecret ?? "").slice(0, 16),
        nextAt: nextAt?.toISOString() ?? null,
        lastAt: lastAt?.toISOString() ?? null,
        lastRunId,
        lastProblem,
        ownerProblem: await ownerProblem(db, trigger),
        refusals: refusalsOn(trigger),
      };
    }),
  );
}

export async function deleteTrigger(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  id: string,
  seen?: number,
): Promise<void> {
  const { teamId, settings } = await authorizeTrigger(db, actor, kind, id, "stop");
  await audited(db, actor, { action: `${kind}.deleted`, subject: settings.name }, async (client) => {
    const { count } = await client.trigger.deleteMany({ where: { teamId, id, revision: seen } });
    if (count === 0 && seen !== undefined) throw staleError(`this ${kind}`);
    await notify(client, [`team:${teamId}`]);
  });
}

/** Gives a webhook a new secret address. The old one stops working. */
export async function renewWebhookToken(db: Database, actor: Actor, id: string): Promise<string> {
  const { teamId, settings, userId } = await authorizeTrigger(db, actor, "webhook", id, "stop");
  // Whoever has the address starts runs in the owner's name.
  if (userId !== actor.userId)
    throw new SlotworkError("forbidden", "Only its owner gets a webhook's address. Take it over first.");
  const token = newToken("swh");
  await audited(db, actor, { action: "webhook.saved", subject: settings.name, detail: "a new address" }, (client) =>
    client.trigger.updateMany({ where: { teamId, id, userId }, data: { hash: sha256(token) } }),
  );
  return token;
}
