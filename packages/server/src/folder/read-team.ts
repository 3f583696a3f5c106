import { own, quoteList, refuse } from "@slotwork/core/common";
import type { ConnectionKind, ConnectionSecret } from "@slotwork/core/connection";
import type { FolderConnection, FolderJob, TeamFolder, ThingName } from "@slotwork/core/folder";
import {
  describeThing,
  joinFolders,
  mapSecrets,
  pinsOfThing,
  SETTINGS,
  secretsOf,
  thingNames,
  tidyConnection,
  tidyContext,
  tidyGraphSettings,
  tidyJob,
  tidyMembers,
  tidyTeam,
} from "@slotwork/core/folder";
import type { GraphDocument, Pin } from "@slotwork/core/graph";
import { pinKey, pinsOf } from "@slotwork/core/graph";
import { acceptedListing } from "@slotwork/core/signature";
import { policyFor } from "@slotwork/core/team";
import type { TriggerKind } from "@slotwork/core/trigger";
import type { Database, Prisma } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { visibleTriggers } from "../access/run-access.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { readableSecret } from "../connections/secret.ts";
import { canUnseal, unseal } from "../secrets/seal.ts";
import { takeTurn } from "../sharing/turns.ts";
import { snapshotOfPin } from "../snapshots/digests.ts";
import { loadSnapshot, readStoredDocument } from "../snapshots/snapshots.ts";

export const keyOf = ({ kind, name }: ThingName): string => `${kind}/${name}`;

/** In a team's folder, it stands where a file has a variable. */
export const SECRET = "secret";

/** A team as a folder, and what else the server knows of its things, each by `keyOf`. */
export interface TeamAsFolder {
  folder: TeamFolder;
  ids: Map<string, string>;
  /** A thing's secrets by their places, and what it has stored them as. They never leave the server. */
  secrets: Map<string, { values: Map<string, string>; stored: string }>;
  /** The drafts of published graphs, by name, where they differ from the live version. */
  drafts: Map<string, GraphDocument>;
  /** Of the jobs. */
  revisions: Map<string, number>;
  /** The archived graphs that were asked for, by name. */
  archived: TeamFolder["graphs"];
  /** The things that the actor may not read. */
  hidden: Set<string>;
  /** What the folder lacks. */
  notes: string[];
}

function connectionOf(
  row: Omit<Prisma.ConnectionModel, "outline">,
  { clientSecret, ...secret }: ConnectionSecret,
): FolderConnection {
  const { kind, url, defaultModel, imageModel, speechModel, maxTools, strict, specUrl } = row;
  const auth = row.auth && { ...JSON.parse(row.auth), clientSecret };
  const settings = {
    kind: kind as ConnectionKind,
    url,
    defaultModel,
    imageModel,
    speechModel,
    maxTools,
    prices: JSON.parse(row.prices),
    strict,
    specUrl,
  };
  const document = { spec: specUrl ? null : row.spec, operations: JSON.parse(row.operations ?? "null") };
  return tidyConnection({ ...settings, ...document, ...secret, auth } as FolderConnection);
}

const pinsIn = (folder: TeamFolder): Pin[] => thingNames(folder).flatMap((thing) => pinsOfThing(folder, thing));

class TeamReader implements TeamAsFolder {
  readonly folder = joinFolders();
  readonly ids = new Map<string, string>();
  readonly secrets: TeamAsFolder["secrets"] = new Map();
  readonly drafts = new Map<string, GraphDocument>();
  readonly revisions = new Map<string, number>();
  readonly archived: TeamFolder["graphs"] = new Map();
  readonly hidden = new Set<string>();
  readonly notes: string[] = [];
  private readonly graphNames = new Map<string, string>();

  constructor(
    private readonly db: Database,
    private readonly actor: Actor,
  ) {}

  async readPolicy(): Promise<void> {
    const { policy, connections } = await loadTeamConfig(this.db, this.actor.teamId);
    const { teamLayer: layer, contexts, groups = {}, ...defaults } = policyFor(policy, this.actor);
    const defaultProvider = connections.find(({ isDefault }) => isDefault)?.name;
    this.folder.team.set(SETTINGS, tidyTeam({ ...defaults, layer, defaultProvider }));
    for (const [name, members] of Object.entries(groups)) this.folder.groups.set(name, tidyMembers(members));
    for (const context of contexts)
      this.folder.contexts.set(context.name, tidyContext({ ...context, managed: own(policy.managed, context.name) }));
    for (const { name } of policy.contexts)
      if (!this.folder.contexts.has(name)) this.hidden.add(keyOf({ kind: "contexts", name }));
    if (this.hidden.size > 0)
      this.notes.push("The contexts that you may not read are passed over, and so are their jobs.");
  }

  async readConnections(): Promise<void> {
    const {
      db,
      folder,
      actor: { teamId },
    } = this;
    for (const row of await db.prisma.connection.findMany({ where: { teamId }, omit: { outline: true } })) {
      const { id, name, sealedSecret, tools, drift } = row;
      const connection = connectionOf(row, readableSecret(db, teamId, row));
      folder.connections.set(
        name,
        mapSecrets(connection, () => SECRET),
      );
      this.note({ kind: "connections", name }, id, secretsOf(connection), sealedSecret);
      if (tools) folder.listings.set(name, acceptedListing(JSON.parse(tools), JSON.parse(drift ?? "[]")));
      if (sealedSecret && !canUnseal(db.secretKey, teamId, sealedSecret))
        this.notes.push(`The secrets of connection "${name}" cannot be read, so no variable is named for them.`);
    }
    for (const { id, name, url } of await db.prisma.endpoint.findMany({ where: { teamId } })) {
      folder.endpoints.set(name, { url: SECRET });
      this.note({ kind: "endpoints", name }, id, new Map([["url", url]]), id);
    }
  }

  async readGraphs(wanted: TeamFolder["graphs"]): Promise<void> {
    const {
      db,
      actor: { teamId },
    } = this;
    const graphs = await db.prisma.graph.findMany({
      where: { teamId },
      omit: { draft: true },
      include: { versions: { orderBy: { version: "desc" }, take: 1 } },
    });
    for (const {
      id,
      name,
      archivedAt,
      draftHash,
      versions: [live],
      ...settings
    } of graphs) {
      this.graphNames.set(id, name);
      this.note({ kind: "graphs", name }, id);
      if (archivedAt && !wanted.has(name)) continue;
      await takeTurn(teamId);
      const row =
        live?.snapshot === draftHash
          ? undefined
          : await db.prisma.graph.findFirstOrThrow({ where: { teamId, id }, select: { draft: true } });
      const draft = row && readStoredDocument(row.draft);
      const document = live ? await loadSnapshot(db, teamId, live.snapshot) : (draft as GraphDocument);
      (archivedAt ? this.archived : this.folder.graphs).set(name, {
        document,
        ...tidyGraphSettings({ ...settings, draft: !live }),
      });
      if (live && draft) this.drafts.set(name, draft);
    }
  }

  async readJobs(): Promise<void> {
    const { db, folder, actor } = this;
    for (const { id, settings, sealedSecret, revision, kind: type } of await visibleTriggers(db, actor, {})) {
      const { graphId, verify, ...rest } = settings;
      const thing = { kind: type === "schedule" ? "schedules" : "webhooks", name: settings.name } as const;
      if (folder[thing.kind].has(thing.name))
        refuse(
          `Two ${thing.kind} are named ${quoteList([thing.name])}, and a folder knows things by their names. Rename one.`,
        );
      const job: FolderJob = {
        ...rest,
        graph: this.graphNames.get(graphId) ?? "",
        verify: verify && { ...verify, secret: SECRET },
      };
      folder[thing.kind].set(thing.name, tidyJob(job));
      this.revisions.set(keyOf(thing), revision);
      const secret =
        sealedSecret &&
        canUnseal(db.secretKey, actor.teamId, sealedSecret) &&
        unseal(db.secretKey, actor.teamId, sealedSecret);
      this.note(thing, id, new Map(secret ? [["verify.secret", secret]] : []), sealedSecret);
      if (!folder.graphs.has(job.graph))
        this.notes.push(`The graph of ${describeThing(thing)} is archived, and so is left out.`);
    }
  }

  async readHiddenJobs(): Promise<void> {
    for (const { kind, settings } of await this.db.prisma.trigger.findMany({
      where: { teamId: this.actor.teamId },
      select: { kind: true, settings: true },
    })) {
      const key = keyOf({ kind: `${kind as TriggerKind}s`, name: JSON.parse(settings).name });
      if (!this.revisions.has(key)) this.hidden.add(key);
    }
  }

  async readVersions(wanted: readonly Pin[]): Promise<void> {
    const {
      db,
      folder,
      actor: { teamId },
    } = this;
    const pins = [...wanted, ...pinsIn(folder)];
    for (const pin of pins) {
      const snapshot = !folder.versions.has(pinKey(pin)) && (await snapshotOfPin(db, teamId, pin));
      if (!snapshot) continue;
      const document = await loadSnapshot(db, teamId, snapshot);
      folder.versions.set(pinKey(pin), document);
      pins.push(...pinsOf(document));
    }
  }

  private note(thing: ThingName, id: string, values = new Map<string, string>(), stored: string | null = null): void {
    this.ids.set(keyOf(thing), id);
    if (stored) this.secrets.set(keyOf(thing), { values, stored });
  }
}

/**
 * All of a team that the actor may see. A graph is its live version, or its draft if it has none. `other` is the folder
 * that it will be set beside, whose archived graphs and missing versions are read too.
 */
export async function readTeamAsFolder(db: Database, actor: Actor, other: TeamFolder): Promise<TeamAsFolder> {
  const reader = new TeamReader(db, actor);
  await reader.readPolicy();
  await reader.readConnections();
  await reader.readGraphs(other.graphs);
  await reader.readJobs();
  await reader.readHiddenJobs();
  await reader.readVersions(pinsIn(other).filter((pin) => !other.versions.has(pinKey(pin))));
  return reader;
}
