import type { GraphDocument, Pin, Problem } from "@slotwork/core/graph";
import { pinKey, pinsOf, placeOfPin, statedDigest, withPins } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import { digestsOfPins, findVersion, snapshotOfPin } from "../snapshots/digests.ts";

/** For a document that leaves the team. */
export async function withStatedPins(db: Database, teamId: string, document: GraphDocument): Promise<GraphDocument> {
  const digests = await digestsOfPins(db, teamId, document);
  return withPins(document, (pin) => ({ ...pin, digest: digests.get(pinKey(pin)) }));
}

/** The reverse: each pin gets the number that its content has here. One that cannot keeps its digest, and is a problem. */
export async function withLocalPins(
  db: Database,
  teamId: string,
  document: GraphDocument,
): Promise<{ document: GraphDocument; warnings: string[] }> {
  const warnings: string[] = [];
  const local = new Map<string, { version: number; digest?: string }>();
  for (const pin of pinsOf(document)) {
    const digest = statedDigest(document, pin);
    const version = digest ? await findVersion(db, teamId, pin, digest) : undefined;
    const pinned = `It pins version ${pin.version} of "${pin.graph}"`;
    if (version && version !== pin.version) warnings.push(`${pinned}, which is version ${version} in this team.`);
    if (!digest && (await snapshotOfPin(db, teamId, pin)))
      warnings.push(`${pinned} by its number alone. If the file is from another team, that may be other content here.`);
    local.set(pinKey(pin), version ? { version } : { version: pin.version, digest });
  }
  return { document: withPins(document, (pin: Pin) => local.get(pinKey(pin)) ?? pin), warnings };
}

export const PINS_PATH = ["metadata", "pins"];

/** The pins that would run other content here than where they were made. */
export async function pinProblems(db: Database, teamId: string, document: GraphDocument): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const pin of pinsOf(document)) {
    const digest = statedDigest(document, pin);
    const version = digest ? await findVersion(db, teamId, pin, digest) : pin.version;
    if (version === pin.version) continue;
    const advice = version
      ? `In this team that content is version ${version}. Choose that version.`
      : "No version in this team has that content. Bring it along with slotwork pull and apply, or choose another version.";
    const message = `The pin of version ${pin.version} of "${pin.graph}" cannot be honoured. ${advice}`;
    problems.push({ blocks: "run", ...placeOfPin(document, pin), path: PINS_PATH, message });
  }
  return problems;
}
