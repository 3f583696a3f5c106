import { refuse } from "@slotwork/core/common";
import type { Digests, FolderJob, TeamFolder, ThingKind, ThingName, Things } from "@slotwork/core/folder";
import { mapSecrets, pinOfJob, thingNames, versionFile } from "@slotwork/core/folder";
import type { GraphDocument, Pin } from "@slotwork/core/graph";
import { pinKey, scopeIds, scopeOf, statedDigest } from "@slotwork/core/graph";
import { canonicalText } from "@slotwork/core/parameter";
import { sha256 } from "../common/tokens.ts";
import { digestWith } from "../snapshots/digests.ts";
import type { TeamAsFolder } from "./read-team.ts";
import { keyOf, SECRET } from "./read-team.ts";

const short = (value: unknown): string => sha256(canonicalText(value)).slice(0, 20);

export const secretKeyOf = (thing: ThingName): string => `secrets/${keyOf(thing)}`;

/** Compares a folder's things with another's. The numbers of versions and the names of variables make no difference. */
export class FolderDigests {
  private readonly ofVersions = new Map<string, string | null>();
  private readonly ofThings = new Map<string, string>();

  constructor(readonly folder: TeamFolder) {}

  /** Nothing if the folder lacks that version. */
  ofPin(pin: Pin): string | undefined {
    const key = pinKey(pin);
    const document = this.folder.versions.get(key);
    if (document && !this.ofVersions.has(key)) {
      this.ofVersions.set(key, null);
      this.ofVersions.set(key, this.ofDocument(document));
    }
    const digest = this.ofVersions.get(key);
    return digest === null ? refuse(`${versionFile(key)}: Its pins lead back to itself.`) : digest;
  }

  ofDocument(document: GraphDocument): string {
    return digestWith(document, (pin) => this.ofPin(pin) ?? statedDigest(document, pin));
  }

  /** With the places of its cards, which a folder keeps too. */
  ofDrawing(document: GraphDocument): string {
    const places = scopeIds(document)
      .sort()
      .map((id) => scopeOf(document, id).nodes.map(({ metadata }) => metadata.visual ?? null));
    return short([this.ofDocument(document), places]);
  }

  private ofJob(job: FolderJob): object {
    const pin = pinOfJob(job);
    const content = pin && this.ofPin(pin);
    return { ...job, version: content ? `content ${content.slice(0, 8)}` : job.version, verify: job.verify?.scheme };
  }

  private readonly essences: { [Kind in ThingKind]: (thing: Things[Kind]) => unknown } = {
    groups: (members) => members,
    connections: (connection) => ({
      ...mapSecrets(connection, () => SECRET),
      spec: connection.spec && `content ${short(connection.spec).slice(0, 8)}`,
    }),
    endpoints: () => ({}),
    graphs: ({ document, ...settings }) => ({ ...settings, document: this.ofDrawing(document) }),
    team: (settings) => settings,
    contexts: ({ managed: _managed, name: _name, ...context }) => context,
    schedules: (job) => this.ofJob(job),
    webhooks: (job) => this.ofJob(job),
  };

  /** What of a thing is compared. Nothing if the folder lacks it. */
  essenceOf({ kind, name }: ThingName): unknown {
    const thing = this.folder[kind].get(name);
    return thing && JSON.parse(JSON.stringify((this.essences[kind] as (given: unknown) => unknown)(thing)));
  }

  ofThing(thing: ThingName): string | undefined {
    if (!this.ofThings.has(keyOf(thing)) && this.folder[thing.kind].has(thing.name))
      this.ofThings.set(keyOf(thing), short(this.essenceOf(thing)));
    return this.ofThings.get(keyOf(thing));
  }
}

/** What a lock keeps of a team. A secret's digest is that of its encrypted form, and tells nothing about it. */
export function digestsOfTeam({ folder, secrets }: TeamAsFolder, digests = new FolderDigests(folder)): Digests {
  return Object.fromEntries(
    thingNames(folder).flatMap((thing) => {
      const stored = secrets.get(keyOf(thing))?.stored;
      return [[keyOf(thing), digests.ofThing(thing)], ...(stored ? [[secretKeyOf(thing), short(stored)]] : [])];
    }),
  );
}
