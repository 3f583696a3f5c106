import { SlotworkError } from "@slotwork/core/common";
import { checkFolder, describeThing, isOperatorServer, joinFolders, placeOf, SETTINGS } from "@slotwork/core/folder";
import { requireRight } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { changeTeamWhole } from "../config/team-config.ts";
import { listFaults } from "../dependents/dependents.ts";
import type { Fault } from "../dependents/fault.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import type { NewSecret } from "./apply-changes.ts";
import { ChangeMaker } from "./apply-changes.ts";
import type { TriedConnection } from "./apply-connections.ts";
import { settingsOf, tryConnection } from "./apply-connections.ts";
import { failuresOfUnchanged } from "./check-published.ts";
import type { FolderDiff } from "./diff-folder.ts";
import { describePlan } from "./diff-folder.ts";
import { inPlace } from "./load-folder.ts";
import type { FolderInput, LoadedFolder, Plan, PlannedChange } from "./plan-changes.ts";
import { loadFolder, planChanges } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";
import { recordApplied } from "./record-applied.ts";

export interface ApplyInput extends FolderInput {
  /** Deletes what only the server has. A graph is archived. */
  prune?: boolean;
  /** Overwrites what was changed on the server. */
  force?: boolean;
}

export interface AppliedFolder extends FolderDiff {
  /** What only the server has, and was left. */
  left: string[];
  warnings: string[];
  secrets: NewSecret[];
  /** The lock file's new text. */
  lock: string;
}

/** The other kinds' own functions check who may change them. */
const needsAdmin = ({ kind, action }: PlannedChange): boolean =>
  ["groups", "connections", "endpoints", "team"].includes(kind) || (kind === "contexts" && action === "remove");

/** The changes that are to be made, once the actor is known to be allowed to, and to undo nobody's work unawares. */
async function approvedPlan(
  db: Database,
  actor: Actor,
  loaded: LoadedFolder,
  { prune, force }: ApplyInput,
): Promise<Plan & { left: PlannedChange[] }> {
  const plan = await planChanges(db, actor, loaded);
  const isLeft = ({ kind, name, action }: PlannedChange): boolean => {
    const connection = kind === "connections" && plan.team.folder.connections.get(name);
    return action === "remove" && (!prune || Boolean(connection && isOperatorServer(connection)));
  };
  const changes = plan.changes.filter((change) => !isLeft(change));
  for (const change of changes.filter(needsAdmin))
    await inPlace(placeOf(change), async () => requireRight(actor.role, "administer", "change this"));
  const conflicts = changes.flatMap((change) =>
    change.conflict && !force ? `${placeOf(change)}: ${change.conflict}` : [],
  );
  if (conflicts.length > 0)
    throw new SlotworkError(
      "conflict",
      `${conflicts.join("\n")}\nPull to take the server's changes in, or overwrite them with --force.`,
    );
  return { ...plan, changes, left: plan.changes.filter(isLeft) };
}

const connectionsIn = ({ changes }: Plan): PlannedChange[] =>
  changes.filter(({ kind, action }) => kind === "connections" && action !== "remove");

/** Every variable is looked at before any server is. */
async function tryConnections(
  db: Database,
  teamId: string,
  plan: Plan,
  { variables }: LoadedFolder,
): Promise<Map<string, TriedConnection>> {
  const changes = connectionsIn(plan);
  const settings = await Promise.all(
    changes.map((change) => inPlace(placeOf(change), async () => settingsOf(plan, change.name, variables))),
  );
  const tried = new Map<string, TriedConnection>();
  for (const one of settings)
    tried.set(
      one.name,
      await inPlace(`${placeOf({ kind: "connections", name: one.name })}: Its tools could not be listed`, () =>
        tryConnection(db, teamId, one),
      ),
    );
  return tried;
}

/** After pruning, the folder is all that the team has, so it must be whole by itself. */
async function requireWhole(teamId: string, plan: Plan, tried: ReadonlyMap<string, TriedConnection>): Promise<void> {
  const folder = joinFolders(plan.wanted.folder);
  for (const [name, listing] of plan.team.folder.listings) folder.listings.set(name, listing);
  for (const [name, { tools }] of tried) if (tools) folder.listings.set(name, tools);
  // The default provider follows by itself, and a folder with no team.toml leaves the team layer as it is.
  const { defaultProvider: _follows, ...settings } = folder.team.get(SETTINGS) ??
    plan.team.folder.team.get(SETTINGS) ?? { layer: {} };
  folder.team.set(SETTINGS, settings);
  const { errors } = await withSandboxedChecks(teamId, () => checkFolder(folder));
  if (errors.length > 0) throw new SlotworkError("invalid", errors.join("\n"));
}

/** Edits of drafts do not wait for the team's lock. Nor do those of jobs, which are saved on their revision. */
async function lockChanged({ prisma }: Database, teamId: string, { changes, team }: Plan): Promise<void> {
  const ids = changes.flatMap((change) => team.ids.get(keyOf(change)) ?? []);
  await prisma.$executeRaw`SELECT FROM "Graph" WHERE "teamId" = ${teamId} AND id = ANY(${ids}) FOR NO KEY UPDATE`;
}

const describeFault = ({ kind, title, message }: Fault): string => `${kind} "${title}": ${message}`;

/** A live graph that would no longer run takes `force`. Whatever else breaks is a warning. */
async function makeChanges(
  db: Database,
  actor: Actor,
  plan: Plan,
  loaded: LoadedFolder,
  tried: ReadonlyMap<string, TriedConnection>,
  input: ApplyInput,
): Promise<Pick<AppliedFolder, "warnings" | "secrets">> {
  if (plan.changes.length === 0) return { warnings: [], secrets: [] };
  const findFaults = async (): Promise<string[][]> => [
    await failuresOfUnchanged(db, actor.teamId, plan),
    (await listFaults(db, actor)).map(describeFault),
  ];
  const known = new Set((await findFaults()).flat());
  const maker = new ChangeMaker(db, actor, plan, loaded);
  await maker.make(tried, input);
  const [failures = [], faults = []] = (await findFaults()).map((lines) => lines.filter((line) => !known.has(line)));
  if (failures.length > 0 && !input.force)
    throw new SlotworkError("conflict", `${failures.join("\n")}\nMend that too, or break it anyway with --force.`);
  return { warnings: [...maker.warnings, ...faults], secrets: maker.secrets };
}

/** Makes the team what a folder says, in one transaction. */
export async function applyFolder(outer: Database, actor: Actor, input: ApplyInput): Promise<AppliedFolder> {
  const { teamId } = actor;
  const loaded = await loadFolder(outer, actor, input);
  const expected = await approvedPlan(outer, actor, loaded, input);
  // A worker cannot see into the transaction, so tools are listed before it.
  const tried = await tryConnections(outer, teamId, expected, loaded);
  return changeTeamWhole(outer, teamId, async (db) => {
    await lockChanged(db, teamId, expected);
    const plan = await approvedPlan(db, actor, loaded, input);
    if (
      connectionsIn(plan).some(
        ({ name }) => !equal(settingsOf(plan, name, loaded.variables), tried.get(name)?.settings),
      )
    )
      throw new SlotworkError("conflict", "Someone changed a connection just now. Apply the folder again.");
    if (plan.changes.some(({ action }) => action === "remove")) await requireWhole(teamId, plan, tried);
    const diff = await describePlan(teamId, plan, loaded);
    const { warnings, secrets } = await makeChanges(db, actor, plan, loaded, tried, input);
    const after = await planChanges(db, actor, loaded);
    if (plan.changes.length > 0) {
      const detail = plan.changes.map(
        (change) => `${change.action} ${describeThing(change)}${change.conflict ? " (forced)" : ""}`,
      );
      await audit(db.prisma, actor, { action: "folder.applied", subject: "a folder", detail: detail.join("\n") });
    }
    const unsettled = after.changes.filter(({ action }) => action !== "remove");
    return {
      ...diff,
      left: plan.left.map(describeThing),
      warnings: [
        ...warnings,
        ...unsettled.map(
          (change) =>
            `${placeOf(change)}: The server keeps it in another spelling, so diff will show it. Pull --force brings that.`,
        ),
      ],
      secrets,
      lock: await recordApplied(db, teamId, loaded, plan, after),
    };
  });
}
