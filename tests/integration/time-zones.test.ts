// The processes run in New York, and their database in Tokyo.

import { at, compose, graphOf } from "@slotwork/core/test-support";
import { migrate } from "@slotwork/db/setup";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { releaseFile } from "../release/fixtures.ts";
import { databaseFrom, MIGRATIONS } from "../support/cluster.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const asking = graphOf([compose("a", at("name"))]);
const hoursFromNow = (time) => Math.round((new Date(time) - Date.now()) / 3_600_000) || 0;

test("a run's times and its deadline are the instants that they stand for", async () => {
  const { status, createdAt, requests } = await (await cluster.team()).run(asking, { deadlineMinutes: 60 });
  expect([status, hoursFromNow(createdAt), hoursFromNow(requests[0].dueAt)]).toEqual(["waiting", 0, 1]);
});

test("so is a deadline that is set on one request", async () => {
  const team = await cluster.team();
  const { id, requests } = await team.run(asking);
  await team.call("runs.assign", { requestId: requests[0].id, deadlineMinutes: 120 });
  const { rows } = await cluster.db.pool.query(`SELECT "dueAt" FROM "Request" WHERE "runId" = $1`, [id]);
  expect(hoursFromNow(rows[0].dueAt)).toBe(2);
});

test("a key expires a day from now by the database's clock too", async () => {
  const { id } = await (await cluster.team()).key({ expiresInDays: 1 });
  const { rows } = await cluster.db.pool.query(`SELECT "expiresAt" FROM "ApiKey" WHERE id = $1`, [id]);
  expect(hoursFromNow(rows[0].expiresAt)).toBe(24);
});

const TIMES = `SELECT "createdAt" FROM "Team" UNION ALL SELECT "createdAt" FROM "ApiKey" UNION ALL SELECT "createdAt" FROM "Run" ORDER BY 1`;

/** The times in a database of 0.1.0, which was recorded in UTC, before and after it is moved to a zone and upgraded. */
async function upgradedIn(zone, asWrittenThere) {
  const url = await databaseFrom(releaseFile("0.1.0", "database.sql"), zone);
  const pool = new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  const before = (await pool.query(TIMES)).rows;
  for (const table of asWrittenThere ? ["Team", "ApiKey"] : [])
    await pool.query(`UPDATE "${table}" SET "createdAt" = ("createdAt" AT TIME ZONE 'UTC') AT TIME ZONE $1`, [zone]);
  await migrate(url, MIGRATIONS);
  return { before, after: (await pool.query(TIMES)).rows };
}

test.each(["America/New_York", "Asia/Tokyo"])(
  "an upgrade corrects the times that 0.1.0 shifted in %s",
  async (zone) => {
    const { before, after } = await upgradedIn(zone, true);
    expect(after).toEqual(before);
  },
);

test("an upgrade leaves times alone that were written under another zone than the server now has", async () => {
  const { before, after } = await upgradedIn("Asia/Tokyo", false);
  expect(after).toEqual(before);
});
