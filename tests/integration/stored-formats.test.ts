// What an earlier format stored must open in every later release. The fixtures are never edited.

import { readFileSync } from "node:fs";
import path from "node:path";
import { checkDocument, problemsBlocking } from "@slotwork/core/graph";
import { parseLayerText } from "@slotwork/core/layer";
import { readGraph } from "@slotwork/core/source";
import { REPOSITORY } from "@slotwork/core/test-support";
import { actorOfApiKey } from "@slotwork/server/access";
import { loadTeamConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { expect, onTestFinished, test } from "vitest";
import { Cluster, databaseFrom } from "../support/cluster.ts";
import { slotwork } from "../support/command.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";

const fixturePath = (name, format) => path.join(REPOSITORY, `tests/fixtures/format-${format}`, name);
const fixture = (name, format = 1) => readFileSync(fixturePath(name, format), "utf8");

test.each([1, 2])("a graph and a layer of format %i open whole", (format) => {
  const { document } = readGraph(fixture("graph.json", format));
  expect(document).toMatchObject(JSON.parse(fixture("graph.json", format)));
  expect(problemsBlocking(checkDocument(document), "run")).toEqual([]);
  expect(parseLayerText(fixture("layer.toml", format))).toMatchObject(JSON.parse(fixture("layer.json", format)));
});

test("a team's folder of format 2 passes its check", async () => {
  const { code, stdout, stderr } = await slotwork(["check", fixturePath("team", 2)]);
  expect(code, stdout + stderr).toBe(0);
});

test("a provider of format 1 keeps its speech model, and gains no limit on its tools", async () => {
  const copies = ["openai", "openai-compatible"].map(
    (kind) =>
      `INSERT INTO public."Connection" (id, "teamId", name, kind) SELECT '${kind}', id, '${kind}', '${kind}' FROM public."Team" LIMIT 1;`,
  );
  const cluster = await new Cluster().start({
    url: await databaseFrom(fixture("database.sql") + copies.join("")),
    webs: 0,
    workers: 0,
  });
  onTestFinished(() => cluster.stop());
  expect(
    await cluster.db.prisma.connection.findMany({
      where: { kind: { startsWith: "openai" } },
      orderBy: { name: "asc" },
    }),
  ).toMatchObject([
    { speechModel: "gpt-4o-mini-tts", imageModel: null, maxTools: null },
    { speechModel: null, maxTools: 10_000 },
  ]);
});

test("a database of format 1 migrates, and its people, secrets, rules and waiting runs go on", async () => {
  const { apiKey, email, approval, question, finished } = JSON.parse(fixture("database.json"));
  const cluster = await new Cluster().start({ url: await databaseFrom(fixture("database.sql")) });
  onTestFinished(() => cluster.stop());
  const team = new TeamClient(cluster.url, apiKey);
  const person = await signedIn(cluster.url, "sign-in", { email });

  expect((await team.settled(finished)).output.text).toMatch(/^Dear Kim,.*haiku/s);
  expect((await person.answer(await team.settled(approval), { decision: "approve" })).output.text).toMatch(
    /^Dear Kim,.*ballad/s,
  );
  let run = await team.settled(question);
  for (const answer of [{ values: { answer: 5 } }, { values: { account: "A-1" } }, { decision: "approve" }])
    run = await person.answer(run, answer);
  expect(run.output.text).toBe("Refund 5 to A-1.");

  const { teamId } = await actorOfApiKey(cluster.db, apiKey);
  const { connections, policy } = await loadTeamConfig(cluster.db, teamId);
  expect([secretOf(cluster.db, teamId, connections[0]), policy.contexts[0].layer]).toEqual([
    { headers: { authorization: "Bearer fixture" } },
    JSON.parse(fixture("layer.json")),
  ]);
  expect([(await team.call("schedules.list")).length, (await team.call("batches.list"))[0].counts]).toEqual([
    1,
    { succeeded: 2 },
  ]);
});
