import assert from "node:assert/strict";
import { mapValues } from "@slotwork/core/common";
import { at, compose, graphOf } from "@slotwork/core/test-support";
import { dayAfter, dayOf } from "@slotwork/core/usage";
import { indexedText } from "@slotwork/server/runs";
import { addUpUsage } from "@slotwork/server/usage";
import { Cluster } from "../tests/support/cluster.ts";
import { interleaved, medians, range, timed } from "./measure.ts";

const [DAYS, GRAPHS, PEOPLE] = [90, 20, 10];
const orderOf = (n) => `INV-${1_000_000 + n}`;

/** Ended runs, spread evenly over the days and at random over graphs and people. Each graph has its context and model. */
async function teamWithHistory(cluster, count) {
  const { db } = cluster;
  const team = await cluster.team();
  const graphIds = [];
  for (const n of range(GRAPHS))
    graphIds.push(await team.importGraph(graphOf([compose("a", at("order"))], { name: `graph-${n}` })));
  const id = await team.start(graphIds[0], { inputs: { order: "ORDER" } });
  await db.pool.query(
    `INSERT INTO "Run" (id, "teamId", "graphId", title, context, status, setup, result, "startedBy", "createdAt", "endedAt", tokens)
     SELECT gen_random_uuid(), "teamId", ($3::text[])[g + 1], title, 'context-' || g % 4, 'succeeded',
       replace(setup, 'ORDER', 'INV-' || 1000000 + n),
       '[{"type":"text","text":"Your refund is on its way' || CASE WHEN n % 100 = 0 THEN ', after an escalation' ELSE '' END
         || '. Спасибо за заказ. Reference ' || left(md5(n::text), 12) || '"}]',
       'person-' || p || '@example.com', at, at, g
     FROM "Run", (SELECT n, floor(random() * ${GRAPHS})::int AS g, floor(random() * ${PEOPLE})::int AS p,
       now() - interval '${DAYS} days' * (1 - n::float / $2) AS at FROM generate_series(1, $2::int) n) made
     WHERE id = $1`,
    [id, count, graphIds],
  );
  await db.prisma.run.delete({ where: { id } });
  // In place of the worker, which would take an hour to make and index this many.
  await db.pool.query(
    `INSERT INTO "UsageEntry" ("teamId", day, "graphId", context, person, "apiKeyId", model, runs, calls, "inputTokens", "outputTokens", cost)
     SELECT "teamId", "createdAt"::date, "graphId", context, "startedBy", '', 'models/m' || tokens % 3, 1, 1, 700, 300, 0.002 FROM "Run";
     INSERT INTO "RunText" SELECT id, epoch, lower(title || E'\\norder: ' || substring(setup FROM 'INV-\\d+') || E'\\n' || replace(result::json -> 0 ->> 'text', 'С', 'с')) || '${indexedText("Спасибо за заказ.").replace(/^.*/, "")}', '{}' FROM "Run";
     TRUNCATE "RunChange"`,
  );
  await addUpUsage(db);
  await db.pool.query("VACUUM ANALYZE");
  const { total } = await team.call("usage.report", { from: dayAfter(dayOf(Date.now()), -DAYS) });
  assert.equal(total.calls, count);
  return team;
}

/** What the Usage page and a search ask the web app for, with 10,000 runs and with 1,000,000. */
export async function benchHistory(serverUrl) {
  const clusters = { small: new Cluster(), large: new Cluster() };
  try {
    for (const cluster of Object.values(clusters)) await cluster.start({ serverUrl, workers: 0 });
    const teams = {
      small: await teamWithHistory(clusters.small, 10_000),
      large: await teamWithHistory(clusters.large, 1_000_000),
    };
    const from = dayAfter(dayOf(Date.now()), -29);
    const search = (words, found) => async (team) =>
      assert.equal((await team.call("runs.list", { search: words })).runs.length, found);
    const requests = {
      async usagePageMs(team) {
        const reports = await Promise.all(["day", "graph"].map((by) => team.call("usage.report", { from, by })));
        assert.deepEqual(
          reports.map(({ rows }) => rows.length),
          [30, GRAPHS],
        );
      },
      searchForOneMs: search(orderOf(4711), 1),
      searchForFewMs: search("escalation", 50),
      searchForAllMs: search("refund", 50),
      searchInRussianMs: search("возврат", 0),
      searchForNoneMs: search("zeppelin", 0),
    };
    const results = {};
    for (const [name, ask] of Object.entries(requests))
      results[name] = medians(
        await interleaved(
          mapValues(teams, (team) => () => timed(() => ask(team))),
          60,
          20,
        ),
      );
    return results;
  } finally {
    await Promise.all(Object.values(clusters).map((cluster) => cluster.stop()));
  }
}
