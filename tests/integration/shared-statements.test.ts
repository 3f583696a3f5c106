import { MEGABYTE } from "@slotwork/core/common";
import { closeDatabase, gathered, isTransient, openDatabase } from "@slotwork/db/client";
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
