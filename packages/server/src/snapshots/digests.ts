// A digest names what a document does, and is the same on every server.

import type { GraphDocument, Pin } from "@slotwork/core/graph";
import { contentOf, pinKey, pinsOf, statedDigest } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import { perDatabase } from "@slotwork/db/client";
import { LRUCache } from "lru-cache";
import { sha256 } from "../common/tokens.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot } from "./snapshots.ts";

/** `digestOfPin` gives nothing for a version that is not there. */
export function digestWith(document: GraphDocument, digestOfPin: (pin: Pin) => string | undefined): string {
  return sha256(contentOf(document, (pin) => digestOfPin(pin) ?? `missing ${pinKey(pin)}`));
}

/** Of published versions, whose pins are all there and never change. */
const digestsOf = perDatabase(() => new LRUCache<string, string>({ max: 10_000 }));

async function digestOfSnapshot(db: Database, teamId: string, snapshot: string): Promise<string> {
  const key = `${teamId}/${snapshot}`;
  const digest =
    digestsOf(db).get(key) ?? (await digestOfDocument(db, teamId, await loadSnapshot(db, teamId, snapshot)));
  digestsOf(db).set(key, digest);
  return digest;
}

/** An archived graph's versions count too. */
export async function snapshotOfPin(
  db: Database,
  teamId: string,
  { graph, version }: Pin,
): Promise<string | undefined> {
  const where = { graph: { teamId, name: graph }, version: version < 2 ** 31 ? version : 0 };
  return (await db.prisma.graphVersion.findFirst({ where, select: { snapshot: true } }))?.snapshot;
}

async function digestOfVersion(db: Database, teamId: string, pin: Pin): Promise<string | undefined> {
  const snapshot = await snapshotOfPin(db, teamId, pin);
  return snapshot && digestOfSnapshot(db, teamId, snapshot);
}

/** By `pinKey`: the content that a document says it pins, or else that of this team's version. */
export async function digestsOfPins(
  db: Database,
  teamId: string,
  document: GraphDocument,
): Promise<Map<string, string | undefined>> {
  const digests = new Map<string, string | undefined>();
  for (const pin of pinsOf(document))
    digests.set(pinKey(pin), statedDigest(document, pin) ?? (await digestOfVersion(db, teamId, pin)));
  return digests;
}

export async function digestOfDocument(db: Database, teamId: string, document: GraphDocument): Promise<string> {
  await takeTurn(teamId);
  const digests = await digestsOfPins(db, teamId, document);
  return digestWith(document, (pin) => digests.get(pinKey(pin)));
}

/** The number that some content has in this team: the pin's own if that fits, or else the newest that does. */
export async function findVersion(db: Database, teamId: string, pin: Pin, digest: string): Promise<number | undefined> {
  if ((await digestOfVersion(db, teamId, pin)) === digest) return pin.version;
  const versions = await db.prisma.graphVersion.findMany({
    where: { graph: { teamId, name: pin.graph } },
    orderBy: { version: "desc" },
  });
  for (const { version, snapshot } of versions)
    if ((await digestOfSnapshot(db, teamId, snapshot)) === digest) return version;
  return undefined;
}

export async function liveDigest(db: Database, teamId: string, graph: string): Promise<string | undefined> {
  const live = (await loadTeamConfig(db, teamId)).published.get(graph)?.at(-1);
  return live && digestOfSnapshot(db, teamId, live.snapshot);
}
