import { readdirSync } from "node:fs";
import path from "node:path";
import { isAtLeast, ROLES } from "@slotwork/core/team";
import { at, compose, graphOf, REPOSITORY } from "@slotwork/core/test-support";
import { logCall } from "@slotwork/server/calls";
import { beforeAll, describe, expect, test } from "vitest";
import { ROUTE_RIGHTS } from "../../apps/web/src/server/route-rights.ts";
import { appRouter } from "../../apps/web/src/server/router.ts";
import { until } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const procedures = Object.entries(appRouter._def.procedures).map(([name, { _def }]) => ({
  name,
  ..._def.meta,
  type: _def.type,
}));

/** The weakest role that may call each procedure, written apart from the routers. */
const WEAKEST = {
  viewer:
    "usage.report runs.turn connections.listedPrices cases.report cases.latest folder.pull folder.diff graphs.list graphs.names graphs.get graphs.revision graphs.problems graphs.export graphs.unlinkedTools graphs.versions graphs.version runs.get runs.origin runs.step runs.progress runs.list inbox.count inbox.list inbox.dismiss tools.list tools.matrix tools.explain tools.declare tools.tryCall contexts.list contexts.check contexts.tryRules contexts.suggestRules groups.list connections.list calls.list calls.get batches.list batches.get batches.rows schedules.list webhooks.list endpoints.list endpoints.deliveries members.list keys.list keys.create keys.revoke live.changes team.session team.leave dependents.of dependents.broken connections.orphanedRules connections.operations grants.list grants.revoke",
  runner:
    "contexts.save graphs.inputs runs.start runs.answer runs.assign runs.cancel runs.retry runs.again contexts.declarations contexts.checkCall batches.preview batches.start batches.cancel batches.retry batches.correctRow batches.rowInputs grants.begin",
  editor:
    "cases.start cases.cancel cases.save cases.readTable folder.applyChanges graphs.requirePass graphs.create graphs.import graphs.previewImport graphs.edit graphs.duplicate graphs.archive graphs.linkTools graphs.previewPublish graphs.publish graphs.restore graphs.setOwners schedules.save schedules.setPaused schedules.delete webhooks.save webhooks.setPaused webhooks.delete webhooks.deliveries webhooks.renewAddress",
  admin:
    "budgets.list budgets.save budgets.resume groups.save groups.delete contexts.require contexts.saveTeamLayer contexts.delete contexts.setDefault connections.create connections.update connections.test connections.makeDefault connections.acceptChange connections.delete endpoints.create endpoints.delete endpoints.redeliver endpoints.turnOn members.setRole members.remove members.invitations members.invite members.revokeInvitation audit.list team.rename connections.pickOperations",
  person: "account.createTeam account.acceptInvitation clients.answer",
};
const weakestFor = (name) => Object.keys(WEAKEST).find((role) => WEAKEST[role].split(" ").includes(name));

const MARK = "THEIR-OWN-DATA";
const people = {};
let owner;
let stranger;
let ids;

beforeAll(async () => {
  [owner, stranger] = [await cluster.team(), await cluster.team()];
  for (const role of ROLES)
    people[role] = await signedIn(cluster.url, "sign-in", { email: (await cluster.member(owner, role)).actor.email });
  const idOf = async (procedure, input) => (await owner.call(procedure, input)).id;
  const graphId = await owner.publish(graphOf([compose("a", MARK + at("x"))], { title: MARK, name: "theirs" }));
  const job = { name: MARK, graphId, inputs: { x: "1" } };
  const receiver = await startServer((_request, response) => response.end());
  const endpoints = await idOf("endpoints.create", { name: "e", url: receiver.url });
  await owner.call("contexts.save", { name: "theirs", tools: ["graph/theirs"], layer: {} });
  await owner.call("groups.save", { name: "theirs", members: [owner.actor.email] });
  await owner.call("members.invite", { role: "viewer" });
  const run = await owner.run(graphId, { reportTo: "e" });
  ids = {
    graphs: graphId,
    runs: run.id,
    request: run.requests[0].id,
    endpoints,
    inbox: run.id,
    calls: Number(
      await logCall(cluster.db, {
        teamId: owner.actor.teamId,
        tool: MARK,
        caller: MARK,
        outcome: "ok",
        hiddenAttempts: 0,
        durationMs: 0,
        stored: {},
      }),
    ),
    dependents: graphId,
    cases: await idOf("cases.start", { document: { nodes: [compose("a", MARK)], cases: [{ name: MARK }] } }),
    delivery: (
      await until(async () => (await owner.call("endpoints.deliveries")).find(({ status }) => status === "delivered"))
    ).id,
    members: (await owner.call("members.invitations"))[0].id,
    keys: (await owner.call("keys.list"))[0].id,
    connections: await idOf("connections.create", { name: "c", kind: "http", url: receiver.url }),
    batches: await idOf("batches.start", { name: MARK, graphId, text: "x\n1" }),
    schedules: await idOf("schedules.save", { ...job, cron: "0 0 1 1 *", timeZone: "UTC" }),
    webhooks: await idOf("webhooks.save", job),
    file: (await (await owner.request("/api/files", { method: "POST", body: MARK })).json()).id,
  };
  const grant = {
    teamId: owner.actor.teamId,
    connectionId: ids.connections,
    holder: "team",
    scope: MARK,
    connectedBy: MARK,
  };
  ids.grants = (await cluster.db.prisma.grant.create({ data: { ...grant, sealedSecret: "" } })).id;
});

async function attempt(client, { name, type }, input) {
  if (type !== "subscription") {
    const response = await client.post(`/api/trpc/${name}`, input);
    return { status: response.status, text: await response.text() };
  }
  let text = "";
  for await (const chunk of (await client.request(`/api/trpc/${name}`)).body) {
    text += Buffer.from(chunk);
    if (/data: \[|httpStatus/.test(text)) break;
  }
  return { status: Number(/"httpStatus":(\d+)/.exec(text)?.[1] ?? 200), text };
}

describe.each(procedures)("$name", (procedure) => {
  const weakest = weakestFor(procedure.name);

  test("admits the roles that it should, and nobody who is signed out", async () => {
    expect([procedure.right, weakest], "Declare its right, and list it above.").not.toContain(undefined);
    // The right is checked before the input, so input that fits nothing tells who gets in, and changes nothing.
    expect((await attempt(new TeamClient(cluster.url, "sw_wrong"), procedure, 0)).status).toBe(401);
    for (const role of ROLES) {
      const { status } = await attempt(people[role], procedure, 0);
      expect([role, status]).toEqual([
        role,
        weakest === "person" || isAtLeast(role, weakest) ? expect.toBeOneOf([200, 400]) : 403,
      ]);
    }
  });

  test("gives another team nothing", async () => {
    const [area, action] = procedure.name.split(".");
    const input = {
      id: action === "redeliver" ? ids.delivery : ids[area],
      graphId: ids.graphs,
      requestId: ids.request,
      runId: ids.runs,
      required: area === "graphs" || undefined,
      userId: owner.actor.userId,
      tool: "graph/theirs",
      name: "theirs",
      context: "theirs",
      values: { x: "1" },
      role: "viewer",
      teamId: owner.actor.teamId,
      action: "graphs.archive",
      line: 2,
      inputs: {},
      paused: true,
      at: "/s0",
      revision: 1,
      changes: [],
      links: {},
      owners: [],
      connectionId: ids.connections,
      operations: null,
      version: 1,
      text: "x\n1",
      format: area === "graphs" ? "slotwork" : "mcp",
      arguments: {},
      cron: "* * * * *",
      timeZone: "UTC",
      document: area === "cases" ? undefined : { nodes: [] },
      settings: { name: "c", kind: "http", url: "https://example.com" },
    };
    const { status, text } = await attempt(stranger, procedure, input);
    expect(text).not.toMatch(new RegExp(`${MARK}|${owner.actor.email}`));
    const namesTheirs =
      !/\.(list|names|count|create|invite|invitations|deliveries|changes|check|saveTeamLayer|session|rename|broken)$|^account|^clients|^contexts|^folder|^groups.save|^usage|^budgets|listedPrices/.test(
        procedure.name,
      );
    expect(status).toEqual(namesTheirs ? 404 : expect.toBeOneOf([200, 400, 403, 404]));
  });
});

test("every route has a right, and holds to it for each role, another team and a stranger", async () => {
  const app = path.join(REPOSITORY, "apps/web/src/app");
  const routes = readdirSync(app, { recursive: true })
    .filter((file) => file.endsWith("route.ts"))
    .map((file) => `/${path.dirname(file)}`);
  expect(routes.sort()).toEqual(Object.keys(ROUTE_RIGHTS).sort());
  const requests = {
    "/api/files": ["/api/files", { method: "POST", body: "x" }, "runner", 200],
    "/api/files/[id]": [`/api/files/${ids.file}`, {}, "viewer", 404],
    "/api/usage/export": ["/api/usage/export", {}, "viewer", 200],
    "/api/calls/export": ["/api/calls/export", {}, "viewer", 200],
    "/api/audit/export": ["/api/audit/export", {}, "admin", 200],
    "/api/batches/[id]/results": [`/api/batches/${ids.batches}/results`, {}, "viewer", 404],
  };
  for (const route of routes.filter((name) => !ROUTE_RIGHTS[name].open)) {
    const [address, init, weakest, forStranger] = requests[route];
    const statuses = await Promise.all(
      [new TeamClient(cluster.url, "", {}), stranger, ...ROLES.map((role) => people[role])].map(
        async (client) => (await client.request(address, init)).status,
      ),
    );
    expect(statuses).toEqual([401, forStranger, ...ROLES.map((role) => (isAtLeast(role, weakest) ? 200 : 403))]);
  }
  const mcp = await Promise.all(
    [new TeamClient(cluster.url, "", {}), stranger, await owner.key({ role: "viewer" })].map(
      async (client) => (await client.post("/mcp/theirs", {})).status,
    ),
  );
  expect(mcp).toEqual([401, 404, 403]);
  expect((await stranger.post("/api/hooks/guess", {})).status).toBe(404);
});

test("a key that is bound to a context gets in only where that is declared", async () => {
  const key = await owner.key({ role: "owner", context: "theirs" });
  const admitted = [];
  for (const procedure of procedures)
    if ((await attempt(key, procedure, 0)).status !== 403) admitted.push(procedure.name);
  expect(admitted).toEqual([
    "graphs.inputs",
    "runs.start",
    "runs.get",
    "runs.list",
    "runs.answer",
    "runs.cancel",
    "runs.retry",
    "contexts.declarations",
    "contexts.checkCall",
  ]);
  await expect(key.call("runs.get", { id: ids.runs })).rejects.toThrow(/no such run/);
});
