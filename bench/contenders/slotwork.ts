import { hasEnded } from "@slotwork/core/run";
import { at, compose, outputOf } from "@slotwork/core/test-support";
import { openDatabase } from "@slotwork/db/client";
import { migrate } from "@slotwork/db/setup";
import { authorizeRun } from "@slotwork/server/access";
import { importGraph, publishGraph } from "@slotwork/server/graphs";
import { answerRequest, startRun, viewOfRun } from "@slotwork/server/runs";
import pg from "pg";
import { Cluster, MIGRATIONS, TEST_SECRET } from "../../tests/support/cluster.ts";
import { range } from "../measure.ts";

/** Through the queue and a worker process, from the function that `runs.start` calls to reading the stored result. */
export default async function slotworkContender(url) {
  await migrate(url, MIGRATIONS);
  const cluster = Object.assign(new Cluster(), {
    db: openDatabase(url, TEST_SECRET),
    env: { DATABASE_URL: url, SLOTWORK_SECRET: TEST_SECRET },
  });
  await cluster.addWorker();
  const { db } = cluster;
  const { actor } = await cluster.team();

  // A run can end before its start has returned, so announcements are kept until someone waits for them.
  const announcements = new Map();
  const announcementOf = (id) => {
    if (!announcements.has(id)) {
      const announcement = {};
      announcement.made = new Promise((resolve) => {
        announcement.make = resolve;
      });
      announcements.set(id, announcement);
    }
    return announcements.get(id);
  };
  const listener = new pg.Client(url);
  await listener.connect();
  await listener
    .on("notification", ({ payload }) => announcementOf(/^run:(\S+) team:\S+$/.exec(payload)?.[1]).make())
    .query("LISTEN slotwork");
  const reaching = async (status, id) => {
    for (;;) {
      await announcementOf(id).made;
      announcements.delete(id);
      const run = await viewOfRun(db, await authorizeRun(db, actor, id, "read"));
      if (run.status === status || hasEnded(run.status)) return run;
    }
  };

  const starter = async (nodes, edges = []) => {
    const { id: graphId } = await importGraph(db, actor, { nodes, edges });
    await publishGraph(db, actor, graphId);
    return async () =>
      (await startRun(db, actor, { graphId, inputs: { input: "in" }, onMissing: "ask", tokenBudget: 1 })).id;
  };
  const runner = async (nodes, edges) => {
    const start = await starter([compose("head", `${at("input")}x`), ...nodes], edges);
    return async () => (await reaching("succeeded", await start())).output.text;
  };
  const before = (position) => (position > 0 ? `s${position - 1}` : "head");
  return {
    chain: (count) =>
      runner(range(count - 1).map((position) => compose(`s${position}`, `${outputOf(before(position))}x`))),
    long: (texts) =>
      runner(
        texts.map((text, position) => compose(`s${position}`, text)),
        texts.map((_text, position) => ({ from: before(position), to: `s${position}` })),
      ),
    fan: (count) =>
      runner([
        ...range(count).map((position) => compose(`b${position}`, `${outputOf("head")}y`)),
        compose(
          "join",
          range(count)
            .map((position) => outputOf(`b${position}`))
            .join(""),
        ),
      ]),
    async pause() {
      const start = await starter([
        compose("head", `${at("input")}x`),
        compose("tail", `${outputOf("head")}${at("answer")}y`),
      ]);
      return async () => {
        const { id, requests } = await reaching("waiting", await start());
        return async (answer) => {
          await answerRequest(db, actor, requests[0].id, { values: { answer } });
          return (await reaching("succeeded", id)).output.text;
        };
      };
    },
  };
}
