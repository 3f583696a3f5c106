// Measures Slotwork beside its peers on one PostgreSQL with fsync on. Name parts to run only those.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { startThrowawayPostgres } from "@slotwork/db/setup";
import pg from "pg";
import { benchEditor } from "./editor.ts";
import { benchAgent, benchEngine } from "./engine.ts";
import { benchGateway } from "./gateway.ts";
import { benchHistory } from "./history.ts";
import { benchLists } from "./lists.ts";
import { benchLargeDatabase, benchSlowModel } from "./load.ts";
import { benchNeighbours } from "./neighbours.ts";
import { benchOffline } from "./offline.ts";

const PARTS = {
  agent: benchAgent,
  gateway: benchGateway,
  engine: benchEngine,
  lists: benchLists,
  "slow-model": benchSlowModel,
  "large-database": benchLargeDatabase,
  history: benchHistory,
  neighbours: benchNeighbours,
  offline: benchOffline,
  editor: benchEditor,
};
const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" } } });

const bestPeer = (best, { dbos, langgraph }) => best(dbos, langgraph);
/** In the protocol revision where it is more. */
const added = (ms, tool) => Math.max(ms[tool] - ms.direct, ms[`${tool}2026`] - ms.direct2026);
const addedByFastMcp = ({ direct, fastmcp }) => fastmcp - direct;
const growth = ({ small, large }) => large / small;

/** Each ratio: the figure that it needs, how it is worked out, and its target. */
const RATIOS = {
  agentVsBestPeer: ["agentRunsPerSecond", (all) => all.slotwork / bestPeer(Math.max, all), { atLeast: 1.5 }],
  gatewayVsFastMcp: ["mcpCallMs", (all) => added(all, "read") / addedByFastMcp(all), { atMost: 0.2 }],
  writeVsFastMcp: ["mcpCallMs", (all) => (added(all, "write") - all.commit) / addedByFastMcp(all), { atMost: 0.2 }],
  chainVsBestPeer: ["chainRunsPerSecond", (all) => all.slotwork / bestPeer(Math.max, all), { atLeast: 3 }],
  statementsPerRun: ["chainStatements", (all) => all.slotwork, { atMost: 25 }],
  chainAloneVsBestPeer: ["chainAloneMs", (all) => all.slotwork / bestPeer(Math.min, all), { atMost: 1 }],
  fanOutVsBestPeer: ["fanOutMs", (all) => all.slotwork / bestPeer(Math.min, all), { atMost: 1 }],
  answerVsDbos: ["answerMs", (all) => all.slotwork / all.dbos, { atMost: 1 }],
  stepTimeGrowth: ["stepOf1000Ms", (all, { stepOf100Ms }) => all.slotwork / stepOf100Ms.slotwork, { atMost: 1.3 }],
  listItemGrowth: ["listItemMs", growth, { atMost: 1.3 }],
  listWorkerMegabytes: ["listMegabytes", ({ worker }) => worker, { atMost: 500 }],
  walVsFloor: ["walOf1000Megabytes", (all) => all.slotwork / all.floor, { atMost: 2 }],
  addedReadVsFastMcp: ["mcpCallMs", (all) => (all.read - all.direct) / addedByFastMcp(all), { atMost: 1 / 3 }],
  addedWriteVsFastMcp: ["mcpCallMs", (all) => (all.write - all.direct) / addedByFastMcp(all), { atMost: 1 / 3 }],
  slowModelTime: ["slowModel", (all) => all.timesTheModel, { atMost: 1.5 }],
  slowModelMegabytes: ["slowModel", (all) => all.peakMegabytes, { atMost: 500 }],
  // The target is five times the quiet figure, or a second if that is more.
  neighbourP99VsTarget: ["neighbourP99Ms", ({ quiet, worst }) => worst / Math.max(5 * quiet, 1000), { atMost: 1 }],
  busyWorkerMegabytes: ["busyMegabytes", ({ worker }) => worker, { atMost: 1024 }],
  workerMemoryGrowth: ["idleWorkerMegabytes", growth, { atMost: 1.2 }],
  inboxGrowth: ["inboxMs", growth, { atMost: 2 }],
  runsListGrowth: ["runsListMs", growth, { atMost: 2 }],
  runPageGrowth: ["runPageMs", growth, { atMost: 2 }],
  commandVsRelease: ["commandMs", ({ now, release }) => now / release, { atMost: 1 }],
  longestFrameMs: ["editorFrameMs", ({ longest }) => longest, { atMost: 50 }],
  usagePageGrowth: ["usagePageMs", growth, { atMost: 3 }],
  searchGrowth: [
    "searchForOneMs",
    (_one, all) =>
      Math.max(...Object.entries(all).flatMap(([name, ms]) => (name.startsWith("search") ? growth(ms) : []))),
    { atMost: 3 },
  ],
};

const rounded = (value) => Number(value.toPrecision(3));

const postgres = await startThrowawayPostgres();
try {
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  await admin.query("ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements");
  const [{ version, fsync }] = (
    await admin.query("SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync")
  ).rows;
  await admin.end();
  await postgres.restart();
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, PostgreSQL ${version}, fsync ${fsync}\n`,
  );

  const figures = {};
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    for (const [name, values] of Object.entries(await PARTS[part](postgres.url))) {
      figures[name] = values;
      console.log(
        name.padEnd(22) +
          Object.entries(values)
            .map(([who, value]) => `${who} ${rounded(value)}`.padEnd(19))
            .join(" "),
      );
    }
  }

  console.log();
  const ratios = {};
  for (const [name, [figure, ratioOf, { atLeast, atMost }]] of Object.entries(RATIOS)) {
    const ratio = figures[figure] && ratioOf(figures[figure], figures);
    if (!Number.isFinite(ratio)) continue;
    ratios[name] = rounded(ratio);
    console.log(
      `${name.padEnd(22)} ${String(ratios[name]).padEnd(8)} ${(atLeast ? `at least ${atLeast}` : `at most ${rounded(atMost)}`).padEnd(15)} ${ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity) ? "met" : "MISSED"}`,
    );
  }
  if (options.json) console.log(JSON.stringify({ ...ratios, figures }));
} finally {
  await postgres.stop();
}
