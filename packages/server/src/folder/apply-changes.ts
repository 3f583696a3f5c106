import { parseWith, refuse } from "@slotwork/core/common";
import type { FolderJob, JobKind, ThingKind, ThingName, Things } from "@slotwork/core/folder";
import { JOB_KINDS, pinOfJob, placeOf, SETTINGS } from "@slotwork/core/folder";
import { AVOIDABLE } from "@slotwork/core/team";
import { endpointSchema } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { deleteGroup, saveGroup } from "../accounts/groups.ts";
import { deleteConnection } from "../connections/connections.ts";
import { deleteContext, savePolicyPart } from "../contexts/save-policy.ts";
import { createEndpoint, deleteEndpoint } from "../endpoints/endpoints.ts";
import { archiveGraph } from "../graphs/library.ts";
import { saveTrigger } from "../triggers/save-trigger.ts";
import { deleteTrigger } from "../triggers/triggers.ts";
import type { TriedConnection } from "./apply-connections.ts";
import { applyConnection, holdUnreviewedTools } from "./apply-connections.ts";
import { GraphApplier } from "./apply-graphs.ts";
import { applyContext, applyDefaults, parentsFirst } from "./apply-policy.ts";
import { inPlace, requireVariable } from "./load-folder.ts";
import type { LoadedFolder, Plan } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";

/** A new webhook's token, or a new endpoint's signing secret. Each is given once. */
export interface NewSecret extends ThingName {
  secret: string;
}

/** Each comes before what it may name. */
const DELETIONS: [ThingKind, (db: Database, actor: Actor, id: string, name: string) => Promise<void>][] = [
  ["webhooks", (db, actor, id) => deleteTrigger(db, actor, "webhook", id)],
  ["schedules", (db, actor, id) => deleteTrigger(db, actor, "schedule", id)],
  ["contexts", (db, actor, _id, name) => deleteContext(db, actor, name)],
  ["graphs", (db, actor, id) => archiveGraph(db, actor, id, true)],
  ["endpoints", deleteEndpoint],
  ["connections", (db, actor, id) => deleteConnection(db, actor, id)],
  ["groups", (db, actor, _id, name) => deleteGroup(db, actor, name)],
];

/** Makes a plan's changes with the functions that the pages use, so that each is checked and audited as it is by hand. */
export class ChangeMaker {
  readonly warnings: string[] = [];
  readonly secrets: NewSecret[] = [];
  private readonly graphs: GraphApplier;

  constructor(
    private readonly db: Database,
    private readonly actor: Actor,
    private readonly plan: Plan,
    private readonly loaded: LoadedFolder,
  ) {
    this.graphs = new GraphApplier(db, actor, plan, loaded.written);
  }

  async make(
    tried: ReadonlyMap<string, TriedConnection>,
    { prune, force }: { prune?: boolean; force?: boolean },
  ): Promise<void> {
    const { db, actor, plan, graphs } = this;
    const { written } = this.loaded;
    await this.each("groups", (name) => saveGroup(db, actor, { name, members: written.groups.get(name) ?? [] }));
    const connectionIds = new Map<string, string>();
    await this.each("connections", async (name) =>
      connectionIds.set(name, await applyConnection(db, actor, plan, tried.get(name) as TriedConnection)),
    );
    await this.each("endpoints", (name) => this.addEndpoint(name));
    await graphs.bringAll(plan.changes.filter(({ action }) => action !== "remove"));
    await graphs.apply(this.namesOf("graphs"));
    await this.applyRules();
    for (const kind of ["schedules", "webhooks"] as const) await this.each(kind, (name) => this.saveJob(kind, name));
    await this.each("graphs", (name) => graphs.applySettings(name));
    if (prune) await this.prune();
    for (const [name, id] of connectionIds) {
      const [reviewed, listed] = [written.listings.get(name), tried.get(name)?.tools];
      if (reviewed && listed && !plan.team.folder.connections.has(name))
        await holdUnreviewedTools(db, actor.teamId, id, reviewed, listed);
    }
    this.warnings.push(...(await graphs.check(force)));
  }

  private namesOf(kind: ThingKind, isRemoved = false): string[] {
    return this.plan.changes.flatMap((change) =>
      change.kind === kind && (change.action === "remove") === isRemoved ? change.name : [],
    );
  }

  private async each(
    kind: ThingKind,
    change: (name: string) => Promise<unknown>,
    names = this.namesOf(kind),
  ): Promise<void> {
    for (const name of names) await inPlace(placeOf({ kind, name }), () => change(name));
  }

  private warn(thing: ThingName, warnings: readonly string[]): void {
    this.warnings.push(...warnings.map((warning) => `${placeOf(thing)}: ${warning}`));
  }

  private async addEndpoint(name: string): Promise<void> {
    const { written, variables } = this.loaded;
    if (this.plan.team.folder.endpoints.has(name))
      refuse(
        "An endpoint keeps its address, and its variable holds another. Unset that, or give the new address another name.",
      );
    const endpoint = parseWith(endpointSchema, {
      name,
      url: requireVariable(variables, written.endpoints.get(name)?.url ?? ""),
    });
    this.secrets.push({
      kind: "endpoints",
      name,
      secret: (await createEndpoint(this.db, this.actor, endpoint)).secret,
    });
  }

  private async applyRules(): Promise<void> {
    const { db, actor, plan } = this;
    const { written } = this.loaded;
    const [before, after] = [plan.server, plan.wanted].map(({ folder }) => folder.team.get(SETTINGS)?.layer);
    await this.each("team", async (name) => {
      if (equal(before, after)) return;
      this.warn(
        { kind: "team", name },
        (await savePolicyPart(db, actor, { layer: written.team.get(name)?.layer ?? {} })).warnings,
      );
    });
    const { defaultContext, requireContext } = written.team.get(SETTINGS) ?? {};
    const saveContext = async (name: string): Promise<void> => {
      const warnings = await applyContext(db, actor, written.contexts.get(name) as Things["contexts"]);
      this.warn(
        { kind: "contexts", name },
        defaultContext || requireContext ? warnings.filter((one) => one !== AVOIDABLE) : warnings,
      );
    };
    await this.each("contexts", saveContext, parentsFirst(written, this.namesOf("contexts")));
    await this.each("team", () => applyDefaults(db, actor, plan.wanted.folder));
  }

  private async saveJob(kind: JobKind, name: string): Promise<void> {
    const { written, variables } = this.loaded;
    const job = written[kind].get(name) as FolderJob;
    const { graph, map = null, when = null, verify, ...settings } = job;
    const pin = pinOfJob(job);
    const isKept = verify?.scheme === this.plan.team.folder[kind].get(name)?.verify?.scheme;
    const isNew = this.plan.changes.some(
      (change) => change.kind === kind && change.name === name && change.secrets.length > 0,
    );
    const secret = verify && (isKept && !isNew ? undefined : requireVariable(variables, verify.secret));
    const { token } = await saveTrigger(this.db, this.actor, JOB_KINDS[kind], {
      ...settings,
      id: this.plan.team.ids.get(keyOf({ kind, name })),
      revision: this.plan.team.revisions.get(keyOf({ kind, name })),
      graphId: this.graphs.idOf(graph) ?? refuse(`graph: There is no graph "${graph}".`),
      version: pin && (await this.graphs.bring(pin)),
      map,
      when,
      verify: verify ? { scheme: verify.scheme, secret } : null,
    });
    if (token) this.secrets.push({ kind, name, secret: token });
  }

  private async prune(): Promise<void> {
    const { ids, folder } = this.plan.team;
    for (const [kind, remove] of DELETIONS) {
      const names = this.namesOf(kind, true);
      const ordered = kind === "contexts" ? parentsFirst(folder, names).reverse() : names;
      await this.each(kind, (name) => remove(this.db, this.actor, ids.get(keyOf({ kind, name })) ?? "", name), ordered);
    }
  }
}
