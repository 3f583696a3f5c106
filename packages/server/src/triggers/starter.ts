import { SlotworkError } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { DEFAULT_TOKEN_BUDGET, resolveStart, whyStarterCannotRun } from "@slotwork/core/run";
import { requireRight } from "@slotwork/core/team";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { withDates } from "@slotwork/core/trigger";
import { inputFields } from "@slotwork/core/visibility";
import type { Database, Prisma } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { actorOfLiveKey, actorOfUser } from "../access/authenticate.ts";
import type { OwnedTrigger } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import type { StartRunInput } from "../runs/start-run.ts";
import { prepareStart } from "../runs/start-run.ts";

export const KEY_IS_LOST = "The API key that saved it is revoked or has expired.";

type Owned = Pick<Prisma.TriggerModel, "teamId" | "userId" | "apiKeyId" | "kind">;

export async function ownerOf(db: Database, { userId, teamId }: Owned): Promise<Actor> {
  const owner = await actorOfUser(db, userId, teamId);
  return found(owner?.teamId === teamId ? owner : undefined, "member");
}

/** Its owner, or their key, as they are now, so that a trigger keeps no right that they or their key have lost. */
export async function starterOf(db: Database, trigger: Owned): Promise<Actor> {
  const starter = await (trigger.apiKeyId ? actorOfLiveKey(db, "id", trigger.apiKeyId) : ownerOf(db, trigger));
  if (!starter)
    throw new SlotworkError(
      "forbidden",
      `The API key that saved this ${trigger.kind} is revoked or has expired. Save it again.`,
    );
  requireRight(starter.role, "run", "start runs");
  return starter;
}

type StartSettings = Omit<TriggerSettings, "version"> & Pick<StartRunInput, "version">;

/** `due` is the moment from which a schedule's dates are counted. */
export function startInputOf(settings: StartSettings, due = new Date()): StartRunInput {
  const { inputs: given, timeZone } = settings;
  const inputs = given && timeZone ? withDates(given, due, timeZone) : given;
  return { ...settings, inputs, onMissing: "ask", tokenBudget: DEFAULT_TOKEN_BUDGET, unattended: true };
}

/** The parameters that a published graph takes in a context. */
export async function unattendedFields(
  db: Database,
  actor: Actor,
  { graphId, version, context }: Pick<StartSettings, "graphId" | "version" | "context">,
): Promise<Field[]> {
  const input = startInputOf({ graphId, version, context, name: "" });
  return inputFields(
    resolveStart((await prepareStart(db, actor, { ...input, mayBeDraft: version === "draft" })).start),
  );
}

export async function hasLostItsKey(db: Database, { apiKeyId }: Owned): Promise<boolean> {
  return apiKeyId !== null && !(await actorOfLiveKey(db, "id", apiKeyId));
}

/** Why it can start nothing in its owner's name just now. */
export async function ownerProblem(db: Database, trigger: OwnedTrigger): Promise<string | null> {
  if (await hasLostItsKey(db, trigger)) return KEY_IS_LOST;
  const owner = await ownerOf(db, trigger);
  const { policy } = await loadTeamConfig(db, trigger.teamId);
  return whyStarterCannotRun({ actor: owner, run: trigger, policy, starter: owner }) ?? null;
}
