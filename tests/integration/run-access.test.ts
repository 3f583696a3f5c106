import { at, callStep, compose, graphOf, outputOf, rulesOf, scopeWith } from "@slotwork/core/test-support";
import { beforeAll, describe, expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

const ACTORS = [
  "its starter",
  "another of the context's runners",
  "an approver of the context",
  "an editor outside the context",
  "an admin outside the context",
  "a viewer",
  "a key bound to the context",
  "a key bound to another context",
  "another team's owner",
  "one of its runners by a group",
  "a manager of the context",
  "an editor who is not among its readers",
  "one of its runners who is not among its readers",
];

// biome-ignore format: a table
const STATUSES = {
  //                     starter  runner  approver  editor  admin  viewer  key  other key  other team  by group  manager  no reader  listed, no reader
  "read a run":          [200,    200,    200,      200,    200,   200,    404, 404,       404,        200,      200,     404,        404],
  "read its events":     [200,    200,    200,      200,    200,   200,    403, 403,       404,        200,      200,     404,        404],
  "list runs after it":  [200,    200,    200,      200,    200,   200,    404, 404,       404,        200,      200,     404,        404],
  "try a step after it": [200,    200,    403,      200,    200,   403,    404, 404,       404,        200,      403,     404,        404],
  "answer its question": [200,    200,    200,      403,    403,   403,    404, 404,       404,        200,      403,     404,        404],
  "assign its question": [200,    200,    200,      403,    403,   403,    403, 403,       404,        200,      403,     404,        404],
  "approve its call":    [403,    403,    200,      403,    403,   403,    404, 404,       404,        403,      403,     404,        404],
  "deny its call":       [403,    403,    200,      403,    403,   403,    404, 404,       404,        403,      403,     404,        404],
  "cancel it":           [200,    200,    403,      403,    200,   403,    404, 404,       404,        200,      403,     404,        404],
  "retry it":            [200,    200,    403,      403,    403,   403,    404, 404,       404,        200,      403,     404,        404],
  "run it again":        [200,    200,    403,      403,    403,   403,    403, 403,       404,        200,      403,     404,        404],
  "cancel a batch":      [200,    200,    403,      403,    200,   403,    403, 403,       404,        200,      403,     404,        404],
  "retry a batch":       [200,    200,    403,      403,    403,   403,    403, 403,       404,        200,      403,     404,        404],
  "pause a schedule":    [200,    200,    403,      403,    200,   403,    403, 403,       404,        200,      403,     404,        404],
  "resume a schedule":   [200,    200,    403,      403,    403,   403,    403, 403,       404,        200,      403,     404,        404],
  "repoint a schedule":  [200,    200,    403,      403,    200,   403,    403, 403,       404,        200,      403,     404,        404],
  "delete a schedule":   [200,    200,    403,      403,    200,   403,    403, 403,       404,        200,      403,     404,        404],
};

const context = "sales";
const graphs = {};
let clients;
let starter;

beforeAll(async () => {
  const admin = await cluster.team();
  const [colleague, approver, outsider, viewer] = [
    await cluster.member(admin, "editor"),
    await cluster.member(admin, "runner"),
    await cluster.member(admin, "editor"),
    await cluster.member(admin, "viewer"),
  ];
  const [grouped, manager, noReader, listedNoReader] = [
    await cluster.member(admin, "editor"),
    await cluster.member(admin, "runner"),
    await cluster.member(admin, "editor"),
    await cluster.member(admin, "editor"),
  ];
  starter = await cluster.member(admin, "editor");
  const documents = {
    asks: graphOf([compose("a", "theirs"), compose("b", outputOf("a") + at("x"))]),
    calls: graphOf([callStep("c", "#sub", {}, { layer: rulesOf("sub", {}, { approval: true }) })], {
      graphs: { sub: scopeWith([compose("s", "x")]) },
    }),
    fails: graphOf([callStep("c", "current_time", { timezone: at("x") })]),
  };
  for (const [name, document] of Object.entries(documents)) graphs[name] = await admin.publish({ ...document, name });
  const emailsOf = (...people) => people.map(({ actor }) => actor.email);
  await admin.call("groups.save", { name: "desk", members: emailsOf(grouped) });
  await admin.call("groups.save", {
    name: "client",
    members: emailsOf(starter, colleague, approver, outsider, viewer, manager),
  });
  const open = { tools: ["graph/*"], layer: {} };
  await admin.call("contexts.save", { ...open, name: "other" });
  await admin.call("contexts.save", {
    ...open,
    name: context,
    runners: [...emailsOf(starter, colleague, viewer, listedNoReader), "group:desk"],
    readers: ["group:client", "group:desk"],
    managers: emailsOf(manager),
    approvers: emailsOf(approver),
  });
  const keyOf = async ({ actor }, bound) => cluster.key(actor, { role: "editor", context: bound });
  const keys = [await keyOf(starter, context), await keyOf(starter, "other")];
  clients = [
    starter,
    colleague,
    approver,
    outsider,
    admin,
    viewer,
    ...keys,
    await cluster.team(),
    grouped,
    manager,
    noReader,
    listedNoReader,
  ];
});

const run = (graph, inputs) => starter.run(graphs[graph], { context, inputs });
const asking = () => run("asks");
const calling = () => run("calls");
const failed = () => run("fails", { x: "Nowhere" });

async function batch(graph, status) {
  const text = graph === "fails" ? "x\nNowhere" : "x,note\n,empty";
  const { id } = await starter.call("batches.start", { name: "rows", graphId: graphs[graph], context, text });
  await until(async () => (await starter.call("batches.get", { id })).counts[status] === 1);
  return { id };
}

const timing = () => ({ name: "s", graphId: graphs.asks, inputs: { x: "1" }, cron: "0 0 1 1 *", timeZone: "UTC" });
const schedule = (paused) => starter.call("schedules.save", { ...timing(), context, paused });
const byId = ({ id }) => ({ id });
const toRequest =
  (answer) =>
  ({ requests: [{ id }] }) => ({ requestId: id, ...answer });

/** For each action: what it acts on, its procedure, and its input. */
const ACTIONS = {
  "read a run": [asking, "runs.get", byId],
  "read its events": [asking, "runs.progress", byId],
  "list runs after it": [asking, "runs.list", ({ id }) => ({ cursor: id })],
  "try a step after it": [
    asking,
    "runs.start",
    ({ id }) => ({ graphId: graphs.asks, inputs: { x: "1" }, trial: { stepId: "b", afterRunId: id } }),
  ],
  "answer its question": [asking, "runs.answer", toRequest({ values: { x: "1" } })],
  "assign its question": [asking, "runs.assign", toRequest({ deadlineMinutes: 60 })],
  "approve its call": [calling, "runs.answer", toRequest({ decision: "approve" })],
  "deny its call": [calling, "runs.answer", toRequest({ decision: "deny" })],
  "cancel it": [asking, "runs.cancel", byId],
  "retry it": [failed, "runs.retry", byId],
  "run it again": [failed, "runs.again", byId],
  "cancel a batch": [() => batch("asks", "waiting"), "batches.cancel", byId],
  "retry a batch": [() => batch("fails", "failed"), "batches.retry", byId],
  "pause a schedule": [
    () => schedule(false),
    "schedules.save",
    ({ id }) => ({ ...timing(), context, id, paused: true }),
  ],
  "resume a schedule": [() => schedule(true), "schedules.save", ({ id }) => ({ ...timing(), context, id })],
  "repoint a schedule": [() => schedule(false), "schedules.save", ({ id }) => ({ ...timing(), context: "other", id })],
  "delete a schedule": [() => schedule(false), "schedules.delete", byId],
};

/** All that is stored of a run, a batch or a schedule, and how many runs and audit entries there are. */
async function storedOf({ id }) {
  const { prisma } = cluster.db;
  return Promise.all([
    prisma.run.findMany({
      where: { OR: [{ id }, { batchId: id }] },
      include: { requests: true, events: { orderBy: { seq: "asc" } } },
    }),
    prisma.trigger.findMany({ where: { id } }),
    prisma.run.count(),
    prisma.auditEntry.count(),
  ]);
}

describe.each(Object.keys(STATUSES))("to %s", (action) => {
  const [prepare, procedure, inputFor] = ACTIONS[action];

  test.each(ACTORS.map((actor, index) => [actor, STATUSES[action][index], index]))(
    "%s gets %i",
    async (_actor, expected, index) => {
      const target = await prepare();
      const before = await storedOf(target);
      const response = await clients[index].post(`/api/trpc/${procedure}`, inputFor(target));
      expect(response.status, await response.text()).toBe(expected);
      if (expected !== 200) expect(await storedOf(target)).toEqual(before);
    },
  );
});
