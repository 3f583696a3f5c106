import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { at, callStep, compose, generate, graphOf, rulesOf, toolChip } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { MIGRATIONS } from "../support/cluster.ts";
import { startUpstream, textTool } from "../support/mcp.ts";
import { startModel } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const lines = (faults) => faults.map(({ kind, title, message }) => `${kind} ${title}: ${message}`);
const YEARLY = { cron: "0 0 1 1 *", timeZone: "UTC" };

async function addProvider(team, name) {
  const model = await startModel();
  const settings = { name, kind: "openai-compatible", url: model.url, apiKey: "sk-test-key", defaultModel: "m" };
  return { model, settings, ...(await team.call("connections.create", settings)) };
}

/** A team in which each thing is used by something. */
async function busyTeam() {
  const team = await cluster.team();
  const [editor, approver] = [await cluster.member(team, "editor"), await cluster.member(team, "runner")];
  await addProvider(team, "usual");
  const ids = {
    editor: editor.actor.userId,
    approver: approver.actor.userId,
    provider: (await addProvider(team, "models")).id,
    upstream: (await team.addUpstream((await startUpstream([textTool("pay", ["to"])])).url)).id,
    endpoint: (await team.call("endpoints.create", { name: "reports", url: "http://127.0.0.1:1" })).id,
    callee: await team.publish(graphOf([compose("a", at("city"))], { name: "callee", title: "Callee" })),
  };
  await team.publish(graphOf([callStep("c", "graph/callee", { city: "Oslo" })], { name: "caller", title: "Caller" }));
  await team.publish(
    graphOf([generate("g", toolChip("up/pay"), { model: "models/m-big" })], { name: "payer", title: "Payer" }),
  );
  await team.call("contexts.save", { name: "night", approvers: [approver.actor.email], layer: {} });
  const job = { name: "Nightly", graphId: ids.callee, inputs: { city: "Oslo" }, context: "night", reportTo: "reports" };
  ids.schedule = (await editor.call("schedules.save", { ...job, ...YEARLY })).id;
  ids.key = (await editor.call("keys.list"))[0].id;
  return { team, ids };
}

describe("the warning before a change is what is marked after it", () => {
  test.each([
    ["connections.delete", (ids) => ({ id: ids.provider }), [/^graph Payer: .*"models" was deleted/]],
    [
      "connections.delete",
      (ids) => ({ id: ids.upstream }),
      [/^graph Payer: .*"up\/pay", which the team does not have/],
    ],
    ["contexts.delete", () => ({ name: "night" }), [/^schedule Nightly: .*"night"/]],
    ["endpoints.delete", (ids) => ({ id: ids.endpoint }), [/^schedule Nightly: It reports to "reports"/]],
    [
      "graphs.archive",
      (ids) => ({ id: ids.callee }),
      [/^graph Caller: .*graph\/callee/, /^schedule Nightly: Its graph is archived/],
    ],
    ["keys.revoke", (ids) => ({ id: ids.key }), [/^schedule Nightly: The API key/]],
    [
      "members.setRole",
      (ids) => ({ userId: ids.editor, role: "viewer" }),
      [/^schedule Nightly: /, /^key editor: It has only the viewer role/],
    ],
  ])("%s (%#)", async (action, inputOf, expected) => {
    const { team, ids } = await busyTeam();
    expect(await team.call("dependents.broken")).toEqual([]);
    const warned = await team.call("dependents.of", { action, ...inputOf(ids) });
    expect(lines(warned)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    await team.call(action, inputOf(ids));
    expect(await team.call("dependents.broken")).toEqual(warned);
    await team.call("schedules.setPaused", { id: ids.schedule, paused: true });
  });

  test.each([
    ["contexts.delete", () => ({ name: "night" })],
    ["endpoints.delete", (ids) => ({ id: ids.endpoint })],
    ["graphs.archive", (ids) => ({ id: ids.callee })],
  ])("a job that %s broke can still be saved, and stays marked", async (action, inputOf) => {
    const { team, ids } = await busyTeam();
    await team.call(action, inputOf(ids));
    const [{ settings }] = await team.call("schedules.list");
    await team.call("schedules.save", { ...settings, id: ids.schedule, name: "Renamed", paused: true });
    expect(await team.call("schedules.list")).toMatchObject([
      { settings: { ...settings, name: "Renamed", paused: true } },
    ]);
    expect(lines(await team.call("dependents.broken"))).toContainEqual(expect.stringMatching(/^schedule Renamed: /));
  });

  test("contexts.delete, of one that another extends", async () => {
    const { team } = await busyTeam();
    await team.call("contexts.save", { name: "later", extends: ["night"], layer: {} });
    const warned = await team.call("dependents.of", { action: "contexts.delete", name: "night" });
    expect(lines(warned)).toContainEqual(expect.stringMatching(/^context later: It extends "night"/));
  });

  test("members.remove", async () => {
    const { team, ids } = await busyTeam();
    expect(lines(await team.call("dependents.of", { action: "members.remove", userId: ids.approver }))).toEqual([
      "context night: No member may approve its calls.",
      "key runner: It is deleted too.",
    ]);
    await team.call("members.remove", { userId: ids.approver });
    expect(lines(await team.call("dependents.broken"))).toEqual(["context night: No member may approve its calls."]);
  });

  test("graphs.publish, of a renamed parameter", async () => {
    const { team, ids } = await busyTeam();
    await team.call("graphs.import", { graphId: ids.callee, document: graphOf([compose("a", at("town"))]) });
    const warned = await team.call("dependents.of", { action: "graphs.publish", id: ids.callee });
    expect(lines(warned)).toEqual([
      expect.stringMatching(/^graph Caller: .*passes "city"/),
      expect.stringMatching(/^schedule Nightly: Its runs are refused/),
    ]);
    await team.call("graphs.publish", { id: ids.callee });
    expect(await team.call("dependents.broken")).toEqual(warned);
  });
});

test("a name that passes to another parameter is named on Publish, with the job and the rule that use it", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("city", "Origin") + at("dest", "Destination"))]));
  await team.call("webhooks.save", { name: "Ship", graphId, inputs: { city: "Oslo" }, map: { dest: "/to" } });
  await team.call("webhooks.save", { name: "Pinned", graphId, version: 1, inputs: { city: "Oslo", dest: "Lima" } });
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { city: { maxLength: 9 } }) });
  const parameters = { city: { title: "Destination", formerNames: ["dest"] } };
  await team.call("graphs.import", { graphId, document: graphOf([compose("a", at("city"))], { parameters }) });
  expect(await team.call("graphs.previewPublish", { id: graphId })).toMatchObject({
    changes: expect.arrayContaining(['Removed parameter "city"', 'Renamed parameter "dest" to "city"']),
    breaks: [{ message: '"city" was removed, and that name now means "Destination".' }],
    orphanedRules: ['In the team layer, the rule for "city" under "graph/test" would now apply to "Destination".'],
  });
  const warned = lines(await team.call("dependents.of", { action: "graphs.publish", id: graphId }));
  expect(warned).toContain('webhook Ship: What it gives as "city" would now be taken as "Destination".');
  expect(warned.join()).not.toContain("Pinned");
});

describe("a step whose provider is deleted", () => {
  const document = graphOf([generate("g", "a private prompt", { model: "models/m-big" })]);
  const FAILED = { status: "failed", error: { message: expect.stringContaining('"models" was deleted') } };

  test("fails, sends nothing to another provider, and works when it is back", async () => {
    const team = await cluster.team();
    const [other, { id, settings }] = [await addProvider(team, "other"), await addProvider(team, "models")];
    const graphId = await team.publish(document);
    await team.call("connections.delete", { id });
    const run = await team.run(graphId);
    expect(run).toMatchObject(FAILED);
    expect(other.model.requests.filter(({ text }) => text.includes("private"))).toEqual([]);
    expect((await team.call("graphs.previewPublish", { id: graphId })).warnings).toHaveLength(1);
    await team.call("connections.create", settings);
    await team.call("runs.retry", { id: run.id });
    expect((await team.settled(run.id)).output.text).toBe("a private prompt");
  });

  test("is not rehearsed, even if the deletion was before the upgrade", async () => {
    const team = await cluster.team();
    await team.call("connections.delete", { id: (await addProvider(team, "models")).id });
    const folder = readdirSync(MIGRATIONS).find((name) => name.endsWith("deleted_providers"));
    const [backfill] = /UPDATE "Team".*/s.exec(readFileSync(path.join(MIGRATIONS, folder, "migration.sql"), "utf8"));
    await cluster.db.prisma.team.update({ where: { id: team.actor.teamId }, data: { deletedProviders: [] } });
    await cluster.db.pool.query(backfill);
    expect(await team.run(document)).toMatchObject(FAILED);
  });
});

test("a published step fails without a tool that it mentions, unless a rule turns the tool off", async () => {
  const team = await cluster.team();
  const model = await team.addModel();
  const { id } = await team.addUpstream((await startUpstream([textTool("pay", ["to"])])).url);
  const graphId = await team.publish(graphOf([generate("g", toolChip("up/pay"))]));
  await team.call("contexts.save", { name: "without", layer: rulesOf("up/pay", {}, { enabled: false }) });
  await team.call("connections.delete", { id });
  expect(await team.run(graphId)).toMatchObject({
    status: "failed",
    error: { cause: expect.stringContaining("up/pay") },
  });
  expect(model.requests.filter(({ method }) => method === "POST")).toEqual([]);
  expect((await team.run(graphId, { context: "without" })).status).toBe("succeeded");
  // Its leftover rule must not keep anyone from saving it.
  const saved = await team.call("contexts.save", {
    name: "without",
    runners: ["admin"],
    layer: rulesOf("up/pay", {}, { enabled: false }),
  });
  expect(saved.warnings).toEqual([expect.stringContaining("up/pay"), expect.stringContaining("names no context")]);
});

test("a draft's new required parameter names the schedule that would wait for nobody", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", "x")]));
  await team.call("schedules.save", { name: "Yearly", graphId, ...YEARLY });
  await team.call("graphs.import", { graphId, document: graphOf([compose("a", at("city"))]) });
  expect(await team.call("dependents.of", { action: "graphs.publish", id: graphId })).toMatchObject([
    { kind: "schedule", message: expect.stringContaining('Nobody will be there to answer "city"') },
  ]);
});
