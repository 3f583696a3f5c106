import { refuse, SlotworkError } from "@slotwork/core/common";
import type { TeamFolder, ThingName, Things } from "@slotwork/core/folder";
import { missingVersion, pinsOfThing, placeOf, versionFile } from "@slotwork/core/folder";
import type { GraphDocument, Pin } from "@slotwork/core/graph";
import {
  checkDocument,
  parseDocument,
  pinKey,
  pinsOf,
  refuseProblems,
  statedDigest,
  withPins,
} from "@slotwork/core/graph";
import { isAmong, withGroupMembers } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { changeTeamConfig, loadTeamConfig } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { createGraph, getDraft, lockDraft, replaceDraft } from "../graphs/drafts.ts";
import { archiveGraph } from "../graphs/library.ts";
import { setGraphOwners } from "../graphs/owners.ts";
import { setRequirePass } from "../graphs/require-pass.ts";
import { storeVersion } from "../graphs/versions.ts";
import { findVersion } from "../snapshots/digests.ts";
import { loadGraphVersion, snapshotDraft, storeSnapshot } from "../snapshots/snapshots.ts";
import { checkPublished } from "./check-published.ts";
import { inPlace } from "./load-folder.ts";
import type { Plan } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";

const fileOf = (name: string): string => placeOf({ kind: "graphs", name });

/** Publishes a folder's graphs. They may call each other in any order, so all are stored first and checked afterwards. */
export class GraphApplier {
  /** By the folder's `pinKey`, the number that a version has in this team. */
  private readonly numbers = new Map<string, number>();
  /** The graphs of which a version was published for a pin. */
  private readonly brought = new Set<string>();
  /** Those whose newest version that still is. */
  private readonly displaced = new Set<string>();
  private readonly published = new Map<string, GraphDocument>();

  constructor(
    private readonly db: Database,
    private readonly actor: Actor,
    private readonly plan: Plan,
    private readonly written: TeamFolder,
  ) {}

  idOf(name: string): string | undefined {
    return this.plan.team.ids.get(keyOf({ kind: "graphs", name }));
  }

  /** Finds a pinned version by its content, or else publishes it: under its own number, if that is still to come. */
  async bring(pin: Pin): Promise<number> {
    const key = pinKey(pin);
    const digest = this.plan.wanted.ofPin(pin) ?? refuse(missingVersion(pin));
    const version =
      this.numbers.get(key) ??
      (await findVersion(this.db, this.actor.teamId, pin, digest)) ??
      (await inPlace(versionFile(key), () => this.publishPinned(pin)));
    this.numbers.set(key, version);
    return version;
  }

  /** The versions that these things pin, lowest first, so that as many as can keep their numbers. */
  async bringAll(things: readonly ThingName[]): Promise<void> {
    const pins = things
      .flatMap((thing) => pinsOfThing(this.written, thing).map((pin) => ({ pin, thing })))
      .filter(({ pin, thing }) => thing.kind !== "graphs" || this.written.versions.has(pinKey(pin)))
      .sort((one, other) => one.pin.version - other.pin.version);
    for (const { pin, thing } of pins) await inPlace(placeOf(thing), () => this.bring(pin));
  }

  /** `names` are those of the graphs that differ. It comes after `bringAll`, since the live version must be the newest. */
  async apply(names: readonly string[]): Promise<void> {
    const documents = new Map<string, GraphDocument>();
    for (const name of names) {
      const { document, draft } = this.written.graphs.get(name) as Things["graphs"];
      documents.set(name, await inPlace(fileOf(name), () => this.localised(document, draft)));
    }
    for (const [name, document] of documents) await inPlace(fileOf(name), () => this.applyGraph(name, document));
    for (const name of this.displaced) {
      const live = this.plan.team.folder.graphs.get(name)?.document as GraphDocument;
      await inPlace(fileOf(name), () => this.publish(name, live));
    }
  }

  /** Comes last, since the actor may be no owner afterwards. */
  async applySettings(name: string): Promise<void> {
    const { owners = [], requirePass = false } = this.plan.wanted.folder.graphs.get(name) ?? {};
    const draft = await getDraft(this.db.prisma, this.actor.teamId, this.idOf(name) ?? "");
    if (draft.requirePass !== requirePass) await setRequirePass(this.db, this.actor, draft.id, requirePass);
    if (!equal(draft.owners.toSorted(), owners)) await setGraphOwners(this.db, this.actor, { id: draft.id, owners });
  }

  /** Refuses what publishing would, and gives what it would warn of. */
  async check(force: boolean | undefined): Promise<string[]> {
    const warnings: string[] = [];
    for (const [file, document] of this.published) {
      const publication = { document, isLive: file === fileOf(document.name), force, brought: this.brought };
      const found = await inPlace(file, () => checkPublished(this.db, this.actor, this.plan, publication));
      warnings.push(...found.map((warning) => `${file}: ${warning}`));
    }
    return warnings;
  }

  /** With this team's files and numbers. A draft may pin what nobody has. */
  private async localised(given: GraphDocument, isDraft = false): Promise<GraphDocument> {
    const isAtHand = (pin: Pin): boolean => !isDraft || this.written.versions.has(pinKey(pin));
    for (const pin of pinsOf(given).filter(isAtHand)) await this.bring(pin);
    const { value, store } = await prepareFiles(this.db, this.actor, given);
    await store();
    const document = parseDocument(
      withPins(value, (pin) =>
        isAtHand(pin)
          ? { version: this.numbers.get(pinKey(pin)) ?? pin.version }
          : { ...pin, digest: statedDigest(given, pin) },
      ),
    );
    refuseProblems(checkDocument(document), "save");
    return document;
  }

  /** Makes sure that the team has the graph, and that it is not archived. Gives its id. */
  private async open(document: GraphDocument): Promise<string> {
    const { db, actor } = this;
    const { name } = document;
    const id = this.idOf(name);
    if (!id) {
      const made = await createGraph(db, actor, document);
      if (made.name !== name) throw new SlotworkError("conflict", "Someone has made a graph of this name just now.");
      this.plan.team.ids.set(keyOf({ kind: "graphs", name }), made.id);
      return made.id;
    }
    const draft = await getDraft(db.prisma, actor.teamId, id);
    const { owners = [] } = this.plan.wanted.folder.graphs.get(name) ?? draft;
    const { groups } = (await loadTeamConfig(db, actor.teamId)).policy;
    const isOwnerOf = (list: string[]): boolean => isAmong(withGroupMembers(list, groups), actor);
    if (!isOwnerOf(draft.owners) && isOwnerOf(owners)) await setGraphOwners(db, actor, { id, owners });
    if (draft.archived) await archiveGraph(db, actor, id, false);
    return id;
  }

  private async publishPinned(pin: Pin): Promise<number> {
    const graph = this.plan.wanted.folder.graphs.get(pin.graph);
    if (!graph || graph.draft)
      refuse(`The folder has no published graph "${pin.graph}" that this could be a version of.`);
    const document = await this.localised(this.written.versions.get(pinKey(pin)) as GraphDocument);
    await this.open(document);
    this.brought.add(pin.graph);
    this.displaced.add(pin.graph);
    this.published.set(versionFile(pinKey(pin)), document);
    return this.publish(pin.graph, document, pin.version);
  }

  private async applyGraph(name: string, document: GraphDocument): Promise<void> {
    const { db, actor } = this;
    const { server, wanted } = this.plan;
    const [before, after] = [server, wanted].map(({ folder }) => folder.graphs.get(name));
    const id = await this.open(document);
    const { latestVersion } = await getDraft(db.prisma, actor.teamId, id);
    if (after?.draft && latestVersion)
      refuse("It is published in this team, and cannot become a draft again. Remove `draft` in team.toml.");
    const isSame = before && after && server.ofDrawing(before.document) === wanted.ofDrawing(after.document);
    if (isSame && !before.draft) return;
    await replaceDraft(db, actor, { id, document, logged: { action: "graph.replaced", detail: "from a folder" } });
    if (after?.draft) return;
    this.displaced.delete(name);
    this.published.set(fileOf(name), document);
    const newest = latestVersion && (await loadGraphVersion(db, actor.teamId, id, latestVersion)).document;
    if (!equal(newest, document)) await this.publish(name);
  }

  /** With no `document`, the draft. */
  private publish(name: string, document?: GraphDocument, wantedNumber = 1): Promise<number> {
    const { db, actor } = this;
    const id = this.idOf(name) ?? "";
    return changeTeamConfig(db, actor.teamId, async (client) => {
      const { latestVersion } = await lockDraft(client, actor, id);
      const version = Math.max(wantedNumber, (latestVersion ?? 0) + 1);
      const snapshot = await (document
        ? storeSnapshot(client, actor.teamId, document)
        : snapshotDraft(client, actor.teamId, id));
      await storeVersion(client, actor, { id, name, version, snapshot });
      return version;
    });
  }
}
