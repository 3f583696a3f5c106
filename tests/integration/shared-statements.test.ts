import { randomUUID } from "node:crypto";
import { MEGABYTE } from "@slotwork/core/common";
import { compose, graphOf, SEEDED } from "@slotwork/core/test-support";
import { closeDatabase, gathered, isTransient, openDatabase } from "@slotwork/db/client";
import { authorizeRun } from "@slotwork/server/access";
import { importGraph } from "@slotwork/server/graphs";
import { startRun } from "@slotwork/server/runs";
import fc from "fast-check";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { TEST_SECRET } from "../support/cluster.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ webs: 0, workers: 0 });

test("of the callers who share a statement, only the one whose item is refused gets the error", async () => {
  const asInteger = gathered(async ({ pool }, items) =>
    (await pool.query("SELECT unnest($1::int[]) AS n", [items])).rows.map(({ n }) => n),
  );
  const results = await Promise.allSettled([1, 2, 1.5, 4].map((item) => asInteger(cluster.db, item)));
  expect(results.map(({ value, reason }) => value ?? reason.code)).toEqual([1, 2, "22P02", 4]);
});

test("a statement carries at most a megabyte or a single item, and small items do not queue behind large ones", async () => {
  const statements = [];
  const send = gathered(
    async (_db, sizes) => {
      statements.push(sizes);
      return sizes;
    },
    (size) => size * MEGABYTE,
  );
  await Promise.all([2, 2, 0.4, 0.4, 0.4, 0].map((size) => send(cluster.db, size)));
  expect(statements).toEqual([[2], [0], [2], [0.4, 0.4], [0.4]]);
});

test("lookups that share a statement each get their own row, and none of another team's", async () => {
  const teams = [await cluster.team(), await cluster.team()];
  const graphs = await Promise.all(
    teams.map(({ actor }) => importGraph(cluster.db, actor, graphOf([compose("a", "Hi")]))),
  );
  const runs = await Promise.all(
    teams.map(({ actor }, index) =>
      startRun(cluster.db, actor, { graphId: graphs[index].id, onMissing: "ask", tokenBudget: 1 }),
    ),
  );
  const ids = [...runs.map(({ id }) => id), randomUUID()];
  const asks = fc.array(fc.tuple(fc.nat(1), fc.nat(2)), { maxLength: 12 });
  const eachGetsItsOwn = fc.asyncProperty(asks, async (asked) => {
    const read = ([team, run]) =>
      authorizeRun(cluster.db, teams[team].actor, ids[run], "read").then(
        ({ id }) => id,
        ({ code }) => code,
      );
    expect(await Promise.all(asked.map(read))).toEqual(
      asked.map(([team, run]) => (team === run ? ids[run] : "not_found")),
    );
  });
  await fc.assert(eachGetsItsOwn, SEEDED);
});

const CLIENTS = {
  pg: ({ pool }, sql) => pool.query(sql),
  Prisma: ({ prisma }, sql) => prisma.$queryRawUnsafe(sql),
};

test.each(Object.keys(CLIENTS))("through %s, an outage is told from bad data by its code", async (client) => {
  const unreachable = openDatabase(`postgres://nobody@127.0.0.1:${await getPort()}/none`, TEST_SECRET, 1);
  onTestFinished(() => closeDatabase(unreachable));
  const isOutage = (db, sql) => CLIENTS[client](db, sql).then(() => "no error", isTransient);
  expect({
    unreachable: await isOutage(unreachable, "SELECT 1"),
    cutOff: await isOutage(cluster.db, "SELECT pg_terminate_backend(pg_backend_pid())"),
    unterminatedText: await isOutage(cluster.db, "SELECT 'connection"),
    missingTable: await isOutage(cluster.db, "SELECT FROM connection"),
  }).toEqual({ unreachable: true, cutOff: true, unterminatedText: false, missingTable: false });
});

test("broken JSON is no outage", () => {
  expect(isTransient(new SyntaxError("Unterminated string in JSON at position 9"))).toBe(false);
});
