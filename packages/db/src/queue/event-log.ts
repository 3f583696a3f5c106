import { createHash } from "node:crypto";
import type { KeyPath } from "@slotwork/core/common";
import { isObject, MEGABYTE, tryParseJson } from "@slotwork/core/common";
import type { RunEvent, StoredEvent } from "@slotwork/core/run";
import { LARGE_VALUE, ReplayError, splitLargeValues, withValueAt } from "@slotwork/core/run";
import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";

/** A large value that is stored apart: where in its event it belongs, its SHA-256, and its length as JSON. */
export type ValueRef = [path: KeyPath, hash: string, length: number];

/** An event as it is written. */
export interface EncodedEvent {
  event: RunEvent;
  text: string;
  refs: string | undefined;
  /** Its large values as JSON, by hash. */
  values: Map<string, string>;
}

const hashOf = (json: string): string => createHash("sha256").update(json).digest("hex");

export function encodeEvent(whole: RunEvent): EncodedEvent {
  const { event, values } = splitLargeValues(whole);
  const hashed = values.map(({ path, json }) => ({ path, json, hash: hashOf(json) }));
  const refs = hashed.map(({ path, hash, json }): ValueRef => [path, hash, json.length]);
  return {
    event: whole,
    text: JSON.stringify(event),
    refs: refs.length > 0 ? JSON.stringify(refs) : undefined,
    values: new Map(hashed.map(({ hash, json }) => [hash, json])),
  };
}

/** Stores a value before any event that refers to it. It needs no lease: a value that no event has does no harm. */
export async function storeValue(db: Database, runId: string, hash: string, json: string): Promise<void> {
  await query(db, "store_value", `INSERT INTO "RunValue" VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, [
    runId,
    hash,
    json,
  ]);
}

/** An event as it is read. It has only the beginning of each value in `refs`. */
export interface LoggedEvent extends StoredEvent {
  refs: ValueRef[];
  /** Of its stored text. */
  length: number;
}

const PAGE_EVENTS = 500;
const PAGE_BYTES = MEGABYTE / 2;

/** Reads one run's events a part at a time. It throws if one is missing or cannot be read. */
export class EventReader {
  private readonly values = new Map<string, unknown>();

  constructor(
    private readonly db: Database,
    private readonly runId: string,
  ) {}

  /** The events that follow `afterSeq`, as many as make a small reply, and whether more follow those. */
  async page(afterSeq: number): Promise<{ events: LoggedEvent[]; hasMore: boolean }> {
    const rows = await query<{ seq: number; event: string; refs: string | null; createdAt: Date; found: number }>(
      this.db,
      "read_events",
      `SELECT seq, event, refs, "createdAt", found FROM (
         SELECT *, sum(octet_length(event)) OVER (ORDER BY seq) - octet_length(event) AS before, (count(*) OVER ())::int AS found
         FROM (SELECT * FROM "RunEvent" WHERE "runId" = $1 AND seq > $2 ORDER BY seq LIMIT ${PAGE_EVENTS}) e) e
       WHERE before < ${PAGE_BYTES} ORDER BY seq`,
      [this.runId, afterSeq],
    );
    const events = rows.map(({ seq, event: text, refs, createdAt }): LoggedEvent => {
      const event = tryParseJson(text);
      if (!isObject(event) || typeof event.type !== "string" || typeof event.at !== "string")
        throw new ReplayError(`Event ${seq} cannot be read.`);
      return {
        seq,
        time: createdAt.getTime(),
        event: event as unknown as RunEvent,
        refs: JSON.parse(refs ?? "[]"),
        length: text.length,
      };
    });
    const found = rows[0]?.found ?? 0;
    return { events, hasMore: found === PAGE_EVENTS || found > rows.length };
  }

  /** The event with its large values in place. Events that have the same value share one copy of it. */
  async whole({ seq, event, refs, length }: LoggedEvent): Promise<RunEvent> {
    if (refs.length === 0) return length < LARGE_VALUE ? event : this.withSharedValues(event);
    let whole = event;
    for (const [path, hash] of refs) {
      if (!this.values.has(hash)) {
        const sql = `SELECT json FROM "RunValue" WHERE "runId" = $1 AND hash = $2`;
        const [row] = await query<{ json: string }>(this.db, "read_value", sql, [this.runId, hash]);
        if (!row) throw new ReplayError(`A value of event ${seq} is missing.`);
        this.values.set(hash, JSON.parse(row.json));
      }
      whole = withValueAt(whole, path, this.values.get(hash));
    }
    return whole;
  }

  /** Engine 1 kept large values inside their events. */
  private withSharedValues(event: RunEvent): RunEvent {
    return splitLargeValues(event).values.reduce((whole, { path, json }) => {
      const hash = hashOf(json);
      if (!this.values.has(hash)) this.values.set(hash, JSON.parse(json));
      return withValueAt(whole, path, this.values.get(hash));
    }, event);
  }
}
