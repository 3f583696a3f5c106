import { filterKeys, invalidInput } from "@slotwork/core/common";
import type { TriggerInput, TriggerKind, TriggerSettings } from "@slotwork/core/trigger";
import { checkTriggerStart, nextTimeOf, startTheSame, timeBindingOf } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import type { OwnedTrigger } from "../access/run-access.ts";
import { authorizeTrigger } from "../access/run-access.ts";
import { audited } from "../audit/audit.ts";
import { found } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { prepareFiles } from "../files/files.ts";
import { prepareStart } from "../runs/start-run.ts";
import { seal } from "../secrets/seal.ts";
import { withEventSettings } from "./event-settings.ts";
import { patchTrigger } from "./patch-trigger.ts";
import { hasLostItsKey, startInputOf } from "./starter.ts";
import { innerQuestions } from "./unanswered.ts";

export interface SavedTrigger {
  id: string;
  revision: number;
  /** In whose name its runs start from now on. */
  owner: string;
  /** The required parameters that it gives no value. A run waits for a person unless a webhook's body has them. */
  expects?: string[];
  /** A new webhook's secret. It is given once. */
  token?: string;
}

/** Gives the settings as they are to be stored, once the actor is known to be able to start such a run. */
async function checkSettings(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  given: TriggerSettings,
): Promise<{ settings: TriggerSettings; expects: string[] }> {
  const { start, store } = await prepareStart(db, actor, startInputOf(given));
  const { issues, missing } = checkTriggerStart(kind, given, start, await innerQuestions(db, actor.teamId, start));
  if (issues.length > 0) throw invalidInput(issues);
  await store();
  const bound = filterKeys(given.inputs ?? {}, (name) => timeBindingOf(given.inputs?.[name]) !== undefined);
  return {
    settings: { ...given, inputs: start.inputs && { ...start.inputs, ...bound } },
    expects: missing.map(({ name }) => name).filter((name) => !Object.hasOwn(given.map ?? {}, name)),
  };
}

/** Whether a save does no more than pause, resume or rename the trigger, and so leaves its owner as they were. */
async function keepsItsOwner(
  db: Database,
  actor: Actor,
  stored: OwnedTrigger,
  given: TriggerSettings,
): Promise<boolean> {
  const { value: settings } = await prepareFiles(db, actor, given);
  if (!startTheSame(stored.settings, settings)) return false;
  // Saving again is how a trigger gets another key: its owner's new one, or anyone's once its own is revoked.
  const isUnchanged = given.name === stored.settings.name && Boolean(given.paused) === Boolean(stored.settings.paused);
  if (isUnchanged && stored.userId === actor.userId) return false;
  return Boolean(given.paused) || !(await hasLostItsKey(db, stored));
}

/** Whoever changes what a trigger starts, or when, becomes its owner, so that nobody's choices run in another's name. */
export async function saveTrigger(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  { id, takeOver, revision, ...input }: TriggerInput & { id?: string; takeOver?: boolean; revision?: number },
): Promise<SavedTrigger> {
  const { teamId, userId, email: owner } = actor;
  const stored = id ? await authorizeTrigger(db, actor, kind, id, "stop") : undefined;
  if (stored) requireRevision(revision, stored.revision, `this ${kind}`);
  const { settings: given, secret } = withEventSettings(input, stored?.settings);
  if (stored && !takeOver && !secret && (await keepsItsOwner(db, actor, stored, given)))
    return patchTrigger(db, actor, kind, stored.id, { name: given.name, paused: Boolean(given.paused) }, revision);

  const { settings, expects } = await checkSettings(db, actor, kind, given);
  const data = {
    userId,
    apiKeyId: actor.apiKeyId ?? null,
    settings: JSON.stringify(settings),
    nextAt: nextTimeOf(given, new Date()),
    sealedSecret: secret ? seal(db.secretKey, teamId, secret) : given.verify ? undefined : null,
  };
  const detail = stored && stored.startedBy !== owner ? `owner: ${stored.startedBy} → ${owner}` : undefined;
  return audited(db, actor, { action: `${kind}.saved`, subject: given.name, detail }, async (client) => {
    await notify(client, [`team:${teamId}`]);
    if (stored) {
      const [updated] = await client.trigger.updateManyAndReturn({
        where: { teamId, id: stored.id },
        data: { ...data, revision: { increment: 1 } },
      });
      const saved = found(updated, kind);
      requireRevision(revision, saved.revision - 1, `this ${kind}`);
      return { id: saved.id, revision: saved.revision, owner, expects };
    }
    const token = kind === "webhook" ? newToken("swh") : undefined;
    const created = await client.trigger.create({ data: { ...data, teamId, kind, hash: token && sha256(token) } });
    return { id: created.id, revision: created.revision, owner, token, expects };
  });
}
