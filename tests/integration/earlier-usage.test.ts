// What runs used before totals were kept is counted by the migration that brings them.

import { randomUUID } from "node:crypto";
import { buildTrace, everyNode, modelName } from "@slotwork/core/run";
import { migrate } from "@slotwork/db/setup";
import pg from "pg";
import { expect, test } from "vitest";
import { releaseFile, releaseLines } from "../release/fixtures.ts";
import { databaseFrom, MIGRATIONS } from "../support/cluster.ts";

test("the model calls in the logs of 0.1.0 are in the totals, at an unknown cost", async () => {
  const release = "0.1.0";
  const logs = releaseLines(release, "event-logs.jsonl").map(({ events }) => events);
  const url = await databaseFrom(releaseFile(release, "database.sql"));
  const client = new pg.Client(url);
  await client.connect();
  try {
    const expected = {};
    for (const events of logs) {
      const id = randomUUID();
      await client.query(
        `INSERT INTO "Run" (id, "teamId", title, status, setup, "startedBy") SELECT $1, id, '', 'cancelled', '{}', 'logs' FROM "Team" LIMIT 1`,
        [id],
      );
      await client.query(
        `INSERT INTO "RunEvent" ("runId", seq, event) SELECT $1, n, event FROM unnest($2::text[]) WITH ORDINALITY e(event, n)`,
        [id, events.map((event) => JSON.stringify(event))],
      );
      const { steps } = buildTrace(
        [],
        events.map((event, seq) => ({ event, seq, time: 0 })),
        "cancelled",
      );
      for (const { model, usage } of everyNode(steps).flatMap(({ turns = [] }) => turns))
        if (usage) expected[modelName(model)] = (expected[modelName(model)] ?? 0) + usage.input + usage.output;
    }
    await migrate(url, MIGRATIONS);
    const { rows } = await client.query(
      `SELECT model, sum("inputTokens" + "outputTokens")::int AS tokens, bool_and(calls = "unpricedCalls") AS "isUnpriced" FROM "UsageTotal" WHERE person = 'logs' AND model <> '' GROUP BY model`,
    );
    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(
      Object.entries(expected).map(([model, tokens]) => ({ model, tokens, isUnpriced: model !== "rehearsal" })),
    );
    const counts = await client.query(
      `SELECT (SELECT sum(runs)::int FROM "UsageTotal" WHERE model = '') AS counted, (SELECT count(*)::int FROM "RunChange") AS searchable, count(*)::int AS runs FROM "Run"`,
    );
    const [{ runs }] = counts.rows;
    expect(counts.rows).toEqual([{ runs, counted: runs, searchable: runs }]);
  } finally {
    await client.end();
  }
});
