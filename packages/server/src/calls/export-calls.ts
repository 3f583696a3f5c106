import { csvHeader, csvLines } from "@slotwork/core/batch";
import { stringifyJson } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { everyPage } from "../common/page.ts";
import type { CallFilter } from "./read-calls.ts";
import { pageOfCalls } from "./read-calls.ts";

const HEADINGS = [
  "time",
  "tool",
  "outcome",
  "context",
  "caller",
  "key",
  "milliseconds",
  "hiddenAttempts",
  "storedArguments",
  "effectiveArguments",
  "reason",
  "link",
];
const CALLS_AT_ONCE = 200;

/** Newest first. `origin` is the address of the pages. */
export async function* callsCsv(
  db: Database,
  actor: Actor,
  filter: CallFilter,
  origin: string,
): AsyncGenerator<string> {
  yield csvHeader(HEADINGS);
  for await (const { calls } of everyPage((cursor) => pageOfCalls(db, actor, { ...filter, cursor }, CALLS_AT_ONCE)))
    yield csvLines(
      calls.map((call) =>
        [
          call.createdAt,
          call.tool,
          call.outcome,
          call.context,
          call.caller,
          call.keyName ?? call.apiKeyId,
          Math.round(call.durationMs),
          call.hiddenAttempts,
          stringifyJson(call.stored),
          call.effective && stringifyJson(call.effective),
          call.reason,
          call.runId && `${origin}/runs/${call.runId}?team=${actor.teamId}`,
        ].map((cell) => cell ?? ""),
      ),
    );
}
