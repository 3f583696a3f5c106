import { MEGABYTE, megabytes, SlotworkError } from "@slotwork/core/common";
import type { RunEvent, StoredEvent } from "@slotwork/core/run";
import { LARGE_VALUE, splitLargeValues } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import type { LoggedEvent } from "@slotwork/db/queue";
import { EventReader } from "@slotwork/db/queue";
import type { AuthorizedRun } from "../access/run-access.ts";

/** What one reply may hold of a run's events with their values. */
const WHOLE_BYTES = 64 * MEGABYTE;
/** A caller that takes a part is showing it, and wants a small reply. */
const PART_BYTES = 2 * MEGABYTE;

interface EventFilter {
  afterSeq?: number;
  keep?: (event: RunEvent) => boolean;
}

export async function* eventsIn(reader: EventReader, { afterSeq = 0, keep }: EventFilter): AsyncGenerator<LoggedEvent> {
  for (let [seq, hasMore] = [afterSeq, true]; hasMore; ) {
    const page = await reader.page(seq);
    yield* page.events.filter(({ event }) => keep?.(event) ?? true);
    [seq, hasMore] = [page.events.at(-1)?.seq ?? seq, page.hasMore];
  }
}

/** The events with their values whole, or nothing if they are more than a reply may hold. */
export async function tryReadEvents(
  db: Database,
  run: AuthorizedRun,
  filter: EventFilter = {},
): Promise<StoredEvent[] | undefined> {
  const reader = new EventReader(db, run.id);
  const found: LoggedEvent[] = [];
  let bytes = 0;
  for await (const logged of eventsIn(reader, filter)) {
    bytes += logged.refs.reduce((sum, [, , length]) => sum + length, logged.length);
    if (bytes > WHOLE_BYTES) return undefined;
    found.push(logged);
  }
  const events: StoredEvent[] = [];
  for (const logged of found) events.push({ seq: logged.seq, time: logged.time, event: await reader.whole(logged) });
  return events;
}

export async function readEvents(db: Database, run: AuthorizedRun, filter: EventFilter): Promise<StoredEvent[]> {
  const events = await tryReadEvents(db, run, filter);
  if (events) return events;
  throw new SlotworkError(
    "too_large",
    `This part of the run is over ${megabytes(WHOLE_BYTES)}, the limit for one reply. runs.progress with largestValue gives it in parts.`,
  );
}

/**
 * As many events as make a small reply. An event is shortened if it has a value longer than `largestValue`, or if the
 * reply has no more room for large values.
 */
export async function readEventPart(
  db: Database,
  run: AuthorizedRun,
  { largestValue, bytes = PART_BYTES, ...filter }: EventFilter & { largestValue: number; bytes?: number },
): Promise<{ events: StoredEvent[]; hasMore: boolean }> {
  const reader = new EventReader(db, run.id);
  const events: StoredEvent[] = [];
  const room = { events: bytes, values: bytes };
  for await (const logged of eventsIn(reader, filter)) {
    if (room.events <= 0) return { events, hasMore: true };
    const { seq, time, event, refs, length } = logged;
    // Engine 1 kept large values inside their events.
    const inline = length >= LARGE_VALUE && refs.length === 0 ? splitLargeValues(event) : undefined;
    const lengths = inline?.values.map(({ json }) => json.length) ?? refs.map(([, , ofValue]) => ofValue);
    const total = lengths.reduce((sum, ofValue) => sum + ofValue, 0);
    room.events -= inline ? length - total : length;
    const fits = total <= room.values && lengths.every((ofValue) => ofValue <= largestValue);
    if (fits) room.values -= total;
    events.push({
      seq,
      time,
      ...(fits ? { event: await reader.whole(logged) } : { event: inline?.event ?? event, shortened: true }),
    });
  }
  return { events, hasMore: false };
}

/** The events as far as a reply may hold them, with only the beginnings of their large values. */
export function readShortenedEvents(
  db: Database,
  run: AuthorizedRun,
): Promise<{ events: StoredEvent[]; hasMore: boolean }> {
  return readEventPart(db, run, { largestValue: 0, bytes: WHOLE_BYTES });
}
