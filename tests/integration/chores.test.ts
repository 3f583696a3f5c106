import { at, compose, graphOf } from "@slotwork/core/test-support";
import { claimChore } from "@slotwork/db/queue";
import { deleteOldData, noteMentions } from "@slotwork/server/retention";
import { loadGraphVersion } from "@slotwork/server/snapshots";
import { expect, test } from "vitest";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

test("of many workers that ask for a chore, one gets it in each interval", async () => {
  const granted = async (intervalMs) =>
    (await Promise.all([1, 2, 3, 4].map(() => claimChore(cluster.db, "sweep", intervalMs)))).filter(Boolean).length;
  expect([await granted(3_600_000), await granted(3_600_000)]).toEqual([1, 0]);
  await cluster.db.prisma.chore.update({ where: { name: "sweep" }, data: { beganAt: new Date(0) } });
  expect(await granted(3_600_000)).toBe(1);
});

test("retention reads a run once, and again only when it has changed", async () => {
  const team = await cluster.team();
  const waiting = await team.run(graphOf([compose("a", at("x"))]));
  expect([await noteMentions(cluster.db), await noteMentions(cluster.db)]).toEqual([1, 0]);
  await team.answer(waiting, { values: { x: "1" } });
  expect([await noteMentions(cluster.db), await noteMentions(cluster.db)]).toEqual([1, 0]);
});

test("retention deletes ended runs and unused files, and keeps what waits or is in use", async () => {
  const team = await cluster.team();
  const file = (text) => ({ name: "f.txt", mediaType: "text/plain", data: btoa(text) });
  const graphId = await team.importGraph(
    graphOf([compose("a", at("doc") + at("x"))], { parameters: { doc: { type: "file", sample: file("sample") } } }),
  );
  await team.run(graphId, { inputs: { doc: file("old"), x: "1" } });
  const waiting = await team.run(graphId, { inputs: { doc: file("waiting") } });
  await deleteOldData(cluster.db, new Date(Date.now() + 1000));
  expect((await team.call("runs.list")).runs).toMatchObject([{ id: waiting.id }]);
  expect(
    (await cluster.db.prisma.file.findMany({ where: { teamId: team.actor.teamId } }))
      .map(({ data }) => Buffer.from(data).toString())
      .sort(),
  ).toEqual(["sample", "waiting"]);
  expect((await team.answer(waiting, { values: { x: "1" } })).status).toBe("succeeded");
});

test("retention spares an old draft's snapshot that a starting run has just taken", async () => {
  const team = await cluster.team();
  const { teamId } = team.actor;
  const graphId = await team.importGraph(graphOf([compose("a", "first")]));
  await loadGraphVersion(cluster.db, teamId, graphId, "draft");
  await cluster.db.prisma.snapshot.updateMany({ where: { teamId }, data: { usedAt: new Date(0) } });
  const { snapshot: id } = await loadGraphVersion(cluster.db, teamId, graphId, "draft");
  await team.call("graphs.import", { graphId, document: graphOf([compose("a", "second")]) });
  const keptAfter = async (before) => {
    await deleteOldData(cluster.db, new Date(before));
    return cluster.db.prisma.snapshot.count({ where: { teamId, id } });
  };
  expect([await keptAfter(Date.now() - 86_400_000), await keptAfter(Date.now() + 1000)]).toEqual([1, 0]);
});
