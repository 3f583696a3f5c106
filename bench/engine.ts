import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mapValues } from "@slotwork/core/common";
import pg from "pg";
import { newDatabase } from "../tests/support/cluster.ts";
import { stopProcess } from "../tests/support/command.ts";
import { startPeer } from "./contenders/peer.ts";
import { startSlotworkContender } from "./contenders/slotwork.ts";
import { cpuTimes, interleaved, kilobyte, median, medians, processTree, range, timed } from "./measure.ts";

const CONTENDERS = ["slotwork", "dbos", "langgraph", "floor"];
/** Time for what runs have set going to end, such as the queue marking its jobs as done. It counts too. */
const SETTLE_MS = 250;

/** One task for each run, which checks its result. */
async function tasksOf({ build, built }, { shape, size, runs }) {
  const texts = shape === "long" ? range(size).map(kilobyte) : undefined;
  if (!built.has(shape + size)) built.set(shape + size, await build(shape, texts ?? size));
  const run = built.get(shape + size);
  const expected = {
    agent: /^A.* acme$/s,
    chain: `in${"x".repeat(size)}`,
    long: texts?.at(-1),
    fan: "inxy".repeat(size),
    pause: "inxAy",
  }[shape];
  const tasks = [];
  for (const _ of range(runs)) {
    const work = shape === "pause" ? await run() : run;
    tasks.push(async () => (shape === "agent" ? assert.match : assert.equal)(await work("A"), expected));
  }
  return tasks;
}

/** What a contender has used so far: in its own processes, and in the database's that serve it. */
async function countersOf(admin, { child, database }) {
  const { rows } = await admin.query(
    `SELECT (pg_current_wal_insert_lsn() - '0/0')::float AS wal, coalesce(sum(calls), 0)::float AS statements,
       ARRAY(SELECT pid FROM pg_stat_activity WHERE datname = $1) AS backends
     FROM pg_stat_statements JOIN pg_database d ON d.oid = dbid WHERE datname = $1`,
    [database],
  );
  return { ...rows[0], cpu: await cpuTimes([...(await processTree(child)), ...rows[0].backends]) };
}

async function measure(admin, contender, work) {
  const tasks = await tasksOf(contender, work);
  if (work.shape === "pause") await sleep(SETTLE_MS);
  const before = await countersOf(admin, contender);
  const times = [];
  const wallMs = await timed(() =>
    Promise.all(
      range(work.atOnce ?? 1).map(async () => {
        for (let task = tasks.pop(); task; task = tasks.pop()) times.push(await timed(task));
      }),
    ),
  );
  await sleep(SETTLE_MS);
  const after = await countersOf(admin, contender);
  const cpuMs = Object.entries(after.cpu).reduce((sum, [pid, ms]) => sum + Math.max(0, ms - (before.cpu[pid] ?? 0)), 0);
  return {
    runsPerSecond: (1000 * work.runs) / wallMs,
    p50: median(times),
    cpuMs: cpuMs / work.runs,
    statements: (after.statements - before.statements) / work.runs,
    walMegabytes: (after.wal - before.wal) / work.runs / 2 ** 20,
  };
}

/** Starts each contender, with a database of its own on one server. `measuring` gives a case for each. */
async function withContenders(serverUrl, bench) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query("CREATE EXTENSION IF NOT EXISTS pg_stat_statements");
  const mocks = fork(path.join(import.meta.dirname, "mocks-process.ts"));
  const contenders = {};
  try {
    const [mocksUrl] = await once(mocks, "message");
    for (const name of CONTENDERS) {
      const url = await newDatabase(serverUrl);
      const started = await (name === "slotwork"
        ? startSlotworkContender(url, mocksUrl)
        : startPeer(name, url, mocksUrl));
      contenders[name] = { ...started, built: new Map(), database: new URL(url).pathname.slice(1) };
    }
    return await bench((work) => mapValues(contenders, (contender) => () => measure(admin, contender, work)));
  } finally {
    const children = [mocks, ...Object.values(contenders).map(({ child }) => child)];
    await Promise.all(children.map((child) => stopProcess(child, "SIGTERM")));
    await admin.end();
  }
}

const figure = (results, name) => medians(results, (result) => result[name]);

async function raceBusy(measuring, shape, size) {
  const busy = await interleaved(measuring({ shape, size, runs: 400, atOnce: 16 }), 5, 4);
  return {
    [`${shape}RunsPerSecond`]: figure(busy, "runsPerSecond"),
    [`${shape}CpuMs`]: figure(busy, "cpuMs"),
    [`${shape}Statements`]: figure(busy, "statements"),
    [`${shape}AloneMs`]: figure(await interleaved(measuring({ shape, size, runs: 30 }), 5, 0), "p50"),
  };
}

/** A model, a tool with a hidden argument, and the model again. */
export const benchAgent = (serverUrl) => withContenders(serverUrl, (measuring) => raceBusy(measuring, "agent", 0));

/** Steps that only join text, so that all the time is the engine's. */
export const benchEngine = (serverUrl) =>
  withContenders(serverUrl, async (measuring) => {
    const results = {
      ...(await raceBusy(measuring, "chain", 10)),
      fanOutMs: figure(await interleaved(measuring({ shape: "fan", size: 100, runs: 5 }), 5), "p50"),
      answerMs: figure(await interleaved(measuring({ shape: "pause", size: 0, runs: 60 }), 5, 2), "p50"),
    };
    const sizes = [100, 1000].flatMap((size) =>
      Object.entries(measuring({ shape: "long", size, runs: size === 100 ? 3 : 1 })).map(([name, run]) => [
        `${name} ${size}`,
        run,
      ]),
    );
    const long = await interleaved(Object.fromEntries(sizes), 3, 0);
    const at = (size, pick) =>
      Object.fromEntries(CONTENDERS.map((name) => [name, median(long[`${name} ${size}`].map(pick))]));
    return {
      ...results,
      stepOf100Ms: at(100, (result) => result.p50 / 100),
      stepOf1000Ms: at(1000, (result) => result.p50 / 1000),
      walOf1000Megabytes: at(1000, ({ walMegabytes }) => walMegabytes),
    };
  });
