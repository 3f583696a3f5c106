import { invalidInput, own } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { admitRun, DEFAULT_TOKEN_BUDGET, resolveStart } from "@slotwork/core/run";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { nextTimeOf } from "@slotwork/core/trigger";
import { inputFields } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audited } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import type { StartRunInput } from "../runs/start-run.ts";
import { prepareStart } from "../runs/start-run.ts";

export type TriggerKind = "schedule" | "webhook";

export interface TriggerSummary {
  id: string;
  kind: TriggerKind;
  owner: string;
  settings: TriggerSettings;
  nextAt: string | null;
  lastAt: string | null;
  lastRunId: string | null;
  lastProblem: string | null;
}

export function startInputOf(settings: TriggerSettings): StartRunInput {
  return { ...settings, onMissing: "ask", tokenBudget: DEFAULT_TOKEN_BUDGET, unattended: true };
}

/** The parameters that a published graph takes in a context. */
export async function unattendedFields(
  db: Database,
  actor: Actor,
  settings: Pick<TriggerSettings, "graphId" | "version" | "context">,
): Promise<Field[]> {
  return inputFields(resolveStart((await prepareStart(db, actor, startInputOf({ ...settings, name: "" }))).start));
}

/** Whoever saves it becomes its owner, so that nobody can make runs start in another's name. A new webhook gives its token, once. */
export async function saveTrigger(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  given: TriggerSettings,
  id?: string,
): Promise<{ id: string; token?: string }> {
  const { start, store } = await prepareStart(db, actor, startInputOf(given));
  const unanswered = admitRun(start).start.verdict.deferred.filter(
    ({ name }) => !given.assignee && !own(given.assignees, name),
  );
  if (kind === "schedule" && unanswered.length > 0)
    throw invalidInput(
      unanswered.map(({ name, title }) => ({
        path: ["inputs", name],
        message: `Nobody will be there to answer "${title}". Give it a value or an assignee.`,
      })),
    );
  await store();
  const data = {
    userId: actor.userId,
    apiKeyId: actor.apiKeyId ?? null,
    settings: JSON.stringify({ ...given, inputs: start.inputs }),
    nextAt: nextTimeOf(given, new Date()),
  };
  const token = kind === "webhook" && !id ? newToken("swh") : undefined;
  return audited(db, actor, { action: `${kind}.saved`, subject: given.name }, async (client) => {
    if (!id)
      return {
        id: (
          await client.trigger.create({ data: { ...data, teamId: actor.teamId, kind, hash: token && sha256(token) } })
        ).id,
        token,
      };
    found(
      (await client.trigger.updateMany({ where: { teamId: actor.teamId, kind, id: requireUuid(id, kind) }, data }))
        .count || undefined,
      kind,
    );
    return { id };
  });
}

export async function listTriggers(db: Database, actor: Actor, kind: TriggerKind): Promise<TriggerSummary[]> {
  const rows = await db.prisma.trigger.findMany({
    where: { teamId: actor.teamId, kind },
    include: { owner: { select: { user: { select: { email: true } } } } },
    orderBy: { createdAt: "asc" },
  });
  return rows.map(({ id, owner, settings, nextAt, lastAt, lastRunId, lastProblem }) => ({
    id,
    kind,
    lastRunId,
    lastProblem,
    owner: owner.user.email,
    settings: JSON.parse(settings),
    nextAt: nextAt?.toISOString() ?? null,
    lastAt: lastAt?.toISOString() ?? null,
  }));
}

export async function deleteTrigger(db: Database, actor: Actor, kind: TriggerKind, id: string): Promise<void> {
  const where = { teamId: actor.teamId, kind, id: requireUuid(id, kind) };
  const { settings } = found(await db.prisma.trigger.findFirst({ where }), kind);
  await audited(db, actor, { action: `${kind}.deleted`, subject: JSON.parse(settings).name }, (client) =>
    client.trigger.deleteMany({ where }),
  );
}
