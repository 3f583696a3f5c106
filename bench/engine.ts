import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mapValues } from "@slotwork/core/common";
import pg from "pg";
import { newDatabase } from "../tests/support/cluster.ts";
import { stopProcess } from "../tests/support/command.ts";
import { interleaved, median, medians } from "./measure.ts";

const CONTENDERS = ["slotwork", "dbos", "langgraph", "floor"];

async function reply(child) {
  const stop = new AbortController();
  const [message] = await Promise.race(
    ["message", "exit"].map((event) => once(child, event, { signal: stop.signal })),
  ).finally(() => stop.abort());
  if (child.exitCode !== null) throw new Error("A contender stopped.");
  return message;
}

/** The same workflows on each contender, each in a database of its own on one server. */
export async function benchEngine(serverUrl) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query("CREATE EXTENSION IF NOT EXISTS pg_stat_statements");
  const children = {};
  try {
    for (const name of CONTENDERS) {
      const url = await newDatabase(serverUrl);
      children[name] = Object.assign(
        fork(path.join(import.meta.dirname, "contender-process.ts"), [name, url], {
          stdio: ["ignore", 2, 2, "ipc"],
          execArgv: [...process.execArgv, "--no-warnings"],
        }),
        { database: new URL(url).pathname.slice(1) },
      );
      await reply(children[name]);
    }
    const counters = async ({ database }) =>
      (
        await admin.query(
          "SELECT (pg_current_wal_insert_lsn() - '0/0')::float AS wal, coalesce(sum(calls), 0)::float AS statements FROM pg_stat_statements JOIN pg_database d ON d.oid = dbid WHERE datname = $1",
          [database],
        )
      ).rows[0];
    const measuring = (child, work) => async () => {
      const before = await counters(child);
      child.send(work);
      const result = await reply(child);
      // The queue marks jobs as done a moment later, and those statements count too.
      await sleep(150);
      const after = await counters(child);
      return {
        ...result,
        statements: (after.statements - before.statements) / work.runs,
        walMegabytes: (after.wal - before.wal) / work.runs / 2 ** 20,
      };
    };
    const race = (work, warmUps = 1) =>
      interleaved(
        mapValues(children, (child) => measuring(child, work)),
        5,
        warmUps,
      );
    const p50 = ({ p50: value }) => value;

    const busy = await race({ shape: "chain", size: 10, runs: 200, atOnce: 16 }, 3);
    const results = {
      chainRunsPerSecond: medians(busy, ({ runsPerSecond }) => runsPerSecond),
      chainStatements: medians(busy, ({ statements }) => statements),
      chainAloneMs: medians(await race({ shape: "chain", size: 10, runs: 30 }), p50),
      fanOutMs: medians(await race({ shape: "fan", size: 100, runs: 5 }), p50),
      answerMs: medians(await race({ shape: "pause", size: 0, runs: 40 }), p50),
    };
    const sizes = Object.entries(children).flatMap(([name, child]) =>
      [100, 1000].map((size) => [
        `${name} ${size}`,
        measuring(child, { shape: "long", size, runs: size === 100 ? 3 : 1 }),
      ]),
    );
    const long = await interleaved(Object.fromEntries(sizes), 3, 0);
    const at = (size, pick) => mapValues(children, (_child, name) => median(long[`${name} ${size}`].map(pick)));
    return {
      ...results,
      stepOf100Ms: at(100, (result) => result.p50 / 100),
      stepOf1000Ms: at(1000, (result) => result.p50 / 1000),
      walOf1000Megabytes: at(1000, ({ walMegabytes }) => walMegabytes),
    };
  } finally {
    await Promise.all(Object.values(children).map((child) => stopProcess(child)));
    await admin.end();
  }
}
