import type { FolderJob, TeamFolder, ThingName } from "@slotwork/core/folder";
import { joinFolders, pinOfJob } from "@slotwork/core/folder";
import type { GraphDocument, Pin } from "@slotwork/core/graph";
import { pinKey, statedDigest, withPins } from "@slotwork/core/graph";
import type { FolderDigests } from "./digests.ts";

/** A folder that things are taken from: as it is compared, and with its files' contents. */
interface Source {
  digests: FolderDigests;
  whole: TeamFolder;
}

/** Gathers things from two folders, whose versions may have different numbers. The earlier folder's numbers stay. */
export class Merger {
  readonly folder = joinFolders();
  private readonly numbers = new Map<string, Pin>();
  private readonly taken: Set<string>;

  constructor(
    private readonly server: Source,
    earlier: Source,
  ) {
    this.taken = new Set(earlier.whole.versions.keys());
    for (const [key, { name: graph }] of earlier.whole.versions) {
      const pin = { graph, version: Number(key.slice(graph.length + 1)) };
      this.numbers.set(earlier.digests.ofPin(pin) ?? "", pin);
    }
  }

  take({ kind, name }: ThingName, source: Source): void {
    const { folder } = this;
    const thing = source.whole[kind].get(name);
    const graph = kind === "graphs" && source.whole.graphs.get(name);
    const pin = (kind === "schedules" || kind === "webhooks") && pinOfJob(thing as FolderJob);
    const repinned = graph
      ? { document: this.repinned(graph.document, source) }
      : pin && { version: this.bring(pin, source).version };
    (folder[kind] as Map<string, unknown>).set(name, repinned ? { ...thing, ...repinned } : thing);
    const listing = kind === "connections" && (this.server.whole.listings.get(name) ?? source.whole.listings.get(name));
    if (listing) folder.listings.set(name, listing);
  }

  private repinned(document: GraphDocument, source: Source): GraphDocument {
    return withPins(document, (pin) => ({ digest: statedDigest(document, pin), ...this.bring(pin, source) }));
  }

  private bring(pin: Pin, preferred: Source): { version: number; digest?: string } {
    const source = preferred.whole.versions.has(pinKey(pin)) ? preferred : this.server;
    const [document, digest] = [source.whole.versions.get(pinKey(pin)), source.digests.ofPin(pin)];
    if (!document || !digest) return { version: pin.version };
    const here = this.numbers.get(digest) ?? { ...pin };
    while (!this.numbers.has(digest) && this.taken.has(pinKey(here))) here.version++;
    this.numbers.set(digest, here);
    this.taken.add(pinKey(here));
    if (!this.folder.versions.has(pinKey(here)))
      this.folder.versions.set(pinKey(here), this.repinned(document, source));
    return { version: here.version, digest };
  }
}
