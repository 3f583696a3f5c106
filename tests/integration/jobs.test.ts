import { at, compose, fixedTo, generate, graphOf, rulesOf } from "@slotwork/core/test-support";
import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { until } from "../support/command.ts";
import { lastText, sendJson, startMailServer, startServer } from "../support/servers.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

let mail;
const cluster = useCluster(async () => {
  mail = await startMailServer();
  return { workers: 2, env: { SLOTWORK_SMTP_URL: mail.url } };
});
const greeting = graphOf([compose("a", `Hello ${at("name", "Name")}`)]);
const runsOf = async (team) => (await team.call("runs.list")).runs;

test("a batch of 1,000 accounts for every row, though a worker is killed, and lets an interactive run through", async () => {
  const team = await cluster.team();
  let gate = Promise.resolve();
  const model = await team.addModel((body) => gate.then(() => lastText(body)));
  const graphId = await team.publish(
    graphOf([generate("g", `${at("n")}:${at("word")}:${at("shared")}`)], { parameters: { n: { type: "number" } } }),
  );
  const [bad, waiting] = [
    [10, 500, 999],
    [0, 1, 2, 3, 400, 700, 998],
  ];
  const text = [
    "N;Word",
    ...Array.from({ length: 1000 }, (_, n) => `${bad.includes(n) ? "x" : n};${waiting.includes(n) ? "" : `w${n}`}`),
  ].join("\r\n");
  const batch = { graphId, name: "rows.csv", text, concurrency: 16 };
  expect(await team.call("batches.preview", batch)).toMatchObject({
    counts: { rows: 1000, bad: 3, asking: 7 },
    shared: [{ name: "shared" }],
  });
  const { id } = await team.call("batches.start", { ...batch, inputs: { shared: "s" } });
  const counts = async () => (await team.call("batches.get", { id })).counts;

  await until(() => model.requests.length >= 500);
  let release;
  gate = new Promise((resolve) => {
    release = resolve;
  });
  await expect.poll(async () => (await counts()).running).toBe(16);
  expect((await team.run(greeting, { inputs: { name: "you" } })).output.text).toBe("Hello you");
  await Promise.all([...cluster.workers].map((worker) => cluster.replaceWorker("SIGKILL", worker)));
  release();
  await expect.poll(counts).toEqual({ succeeded: 990, waiting: 7, invalid: 3 });

  for (const request of (await team.call("inbox.list")).requests)
    await team.call("runs.answer", { requestId: request.id, values: { word: "late" } });
  await expect.poll(counts).toEqual({ succeeded: 997, invalid: 3 });
  const rows = (await (await team.request(`/api/batches/${id}/results`)).text())
    .trim()
    .split("\r\n")
    .slice(1)
    .map((line) => line.split(","));
  expect(rows.map(([line, , , status, output]) => [Number(line), status, output])).toEqual(
    Array.from({ length: 1000 }, (_, n) =>
      bad.includes(n)
        ? [n + 2, "invalid", ""]
        : [n + 2, "succeeded", `${n}:${waiting.includes(n) ? "late" : `w${n}`}:s`],
    ),
  );
  expect(mail.mails.filter(({ to }) => to === team.actor.email)).toHaveLength(1);
}, 240_000);

test("a batch's failed rows can be retried, and the rest cancelled", async () => {
  const team = await cluster.team();
  let isBroken = true;
  await team.addModel((body, response) =>
    isBroken && lastText(body) === "b" ? sendJson(response, {}, 400) : lastText(body),
  );
  const { id } = await team.call("batches.start", {
    graphId: await team.publish(graphOf([generate("g", at("x"))])),
    name: "r.jsonl",
    text: '{"x":"a"}\n{"x":"b"}\n{}',
  });
  await expect
    .poll(() => team.call("batches.get", { id }))
    .toMatchObject({ counts: { succeeded: 1, failed: 1, waiting: 1 }, tokens: 10 });
  isBroken = false;
  await team.call("batches.retry", { id });
  await expect.poll(async () => (await team.call("batches.get", { id })).counts.succeeded).toBe(2);
  await team.call("batches.cancel", { id });
  expect((await team.call("batches.get", { id })).counts).toEqual({ succeeded: 2, cancelled: 1 });
});

test("a batch's later rows meet a changed rule, and stop when whoever started it is removed", async () => {
  const team = await cluster.team();
  const runner = await cluster.member(team, "runner");
  const waiting = [];
  const model = await team.addModel((body) => new Promise((resolve) => waiting.push(() => resolve(lastText(body)))));
  const graphId = await team.publish(graphOf([generate("g", at("n") + at("tenant"))]));
  const fixTenant = (value) =>
    team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { tenant: fixedTo(value) }) });
  await fixTenant("old");
  const { id } = await runner.call("batches.start", { graphId, name: "r.csv", text: "n\na\nb\nc", concurrency: 1 });
  await until(() => waiting[0]);
  await fixTenant("new");
  waiting[0]();
  await until(() => waiting[1]);
  await team.call("members.remove", { userId: runner.actor.userId });
  expect((await team.call("batches.get", { id })).counts).toEqual({ succeeded: 1, cancelled: 2 });
  expect(model.requests.map(({ text }) => lastText(JSON.parse(text)))).toEqual(["aold", "bnew"]);
});

describe("a schedule", () => {
  const timing = { name: "Yearly", cron: "0 0 29 2 *", timeZone: "Europe/Oslo" };
  /** Moves its next time into the past, and waits for a worker to have dealt with it. */
  async function comeDue(team, id, nextAt) {
    await cluster.db.prisma.trigger.update({ where: { id }, data: { nextAt } });
    return until(async () =>
      (await team.call("schedules.list")).find((schedule) => Date.parse(schedule.nextAt) > Date.now()),
    );
  }

  test("needs a value or an assignee for each parameter, and fires once for a time, however long ago and however many look", async () => {
    const team = await cluster.team();
    const person = await cluster.member(team, "runner");
    const settings = { ...timing, graphId: await team.publish(greeting) };
    await expect(team.call("schedules.save", settings)).rejects.toThrow('Nobody will be there to answer "Name"');
    const { id } = await team.call("schedules.save", { ...settings, assignees: { name: person.actor.email } });
    // The second time stands for a worker that died after it started the run.
    for (let look = 0; look < 2; look++) await comeDue(team, id, new Date("2000-02-29"));
    expect(await runsOf(team)).toHaveLength(1);
    expect((await until(() => mail.mails.find(({ to }) => to === person.actor.email))).text).toContain(
      `/runs/${(await runsOf(team))[0].id}`,
    );
    expect((await person.call("inbox.list", { mine: true })).requests).toHaveLength(1);
  });

  test("cannot have its time taken by a caller's idempotency key", async () => {
    const team = await cluster.team();
    const settings = { ...timing, graphId: await team.publish(greeting), inputs: { name: "x" } };
    const { id } = await team.call("schedules.save", settings);
    await team.start(settings.graphId, { idempotencyKey: `schedule ${id} ${new Date(1000).toISOString()}` });
    await comeDue(team, id, new Date(1000));
    expect(await runsOf(team)).toHaveLength(2);
  });

  test("and a webhook start nothing once the key that saved them is revoked", async () => {
    const team = await cluster.team();
    const key = await team.key({ role: "editor" });
    const settings = { graphId: await team.publish(greeting), inputs: { name: "x" } };
    const { id } = await key.call("schedules.save", { ...timing, ...settings });
    const { url } = await key.call("webhooks.save", { name: "Hook", ...settings });
    await team.call("keys.revoke", { id: key.id });
    expect((await comeDue(team, id, new Date(1000))).lastProblem).toMatch(/revoked or has expired/);
    expect((await team.call("inbox.list")).notices).toMatchObject([
      { message: expect.stringContaining("Save it again") },
    ]);
    expect((await new TeamClient(url, "", {}).post("", {})).status).toBe(403);
    expect(await runsOf(team)).toEqual([]);
  });

  test("skips a time while its last run is still going", async () => {
    const team = await cluster.team();
    await team.addModel(() => undefined);
    const { id } = await team.call("schedules.save", {
      ...timing,
      graphId: await team.publish(graphOf([generate("g", "x")])),
    });
    await comeDue(team, id, new Date(1000));
    expect((await comeDue(team, id, new Date(2000))).lastProblem).toMatch(/Skipped/);
    expect(await runsOf(team)).toHaveLength(1);
  });
});

test("a webhook starts one run for a key, and the run's wait and end are reported, signed and with retries", async () => {
  const team = await cluster.team();
  const receiver = await startServer((_request, response) =>
    response.writeHead(receiver.requests.length === 1 ? 500 : 204).end(),
  );
  const { secret } = await team.call("endpoints.create", { name: "ours", url: receiver.url });
  const { url } = await team.call("webhooks.save", {
    name: "Hook",
    graphId: await team.publish(greeting),
    reportTo: "ours",
  });
  const send = (body) => new TeamClient(url, "", {}).post("", body, { "idempotency-key": "k" });
  expect((await send({ name: 1 })).status).toBe(400);
  const [first, again] = [await (await send({})).json(), await (await send({})).json()];
  expect(again).toEqual(first);
  await until(() => receiver.requests.length === 2);
  await team.answer(await team.settled(first.id), { values: { name: "hook" } });
  await expect
    .poll(() => team.call("endpoints.deliveries"))
    .toMatchObject([
      { status: "delivered", attempts: 1 },
      { status: "delivered", attempts: 2 },
    ]);
  expect(receiver.requests.map(({ text, headers }) => new Webhook(secret).verify(text, headers))).toMatchObject([
    { type: "run.waiting" },
    { type: "run.waiting" },
    { type: "run.succeeded", data: { output: { text: "Hello hook" } } },
  ]);
});

test("a deadline fails the run, says why, and tells the assignee", async () => {
  const team = await cluster.team();
  const id = await team.start(greeting, { deadlineMinutes: 0.001 });
  await expect
    .poll(async () => (await team.call("inbox.list")).notices)
    .toMatchObject([{ runId: id, message: expect.stringContaining('Nobody answered "Name" by the deadline.') }]);
  await until(() => mail.mails.find(({ to, text }) => to === team.actor.email && text.includes("failed")));
  expect((await team.settled(id)).status).toBe("failed");
});

test("a deadline that was set on one request is told to its assignee, and so is a second failure", async () => {
  const team = await cluster.team();
  const run = await team.run(greeting);
  const notices = async () => (await team.call("inbox.list")).notices;
  for (let round = 0; round < 2; round++) {
    const [{ id: requestId }] = (await team.settled(run.id)).requests;
    await team.call("runs.assign", { requestId, assignee: team.actor.email, deadlineMinutes: 0.001 });
    await expect.poll(notices).toMatchObject([{ runId: run.id, message: expect.stringContaining("deadline") }]);
    await expect.poll(async () => (await team.call("runs.get", { id: run.id })).status).toBe("failed");
    await team.call("runs.retry", { id: run.id });
    expect(await notices()).toEqual([]);
  }
});

test("a batch that fails again after a retry is told of again", async () => {
  const team = await cluster.team();
  await team.addModel((_body, response) => sendJson(response, {}, 400));
  const graphId = await team.publish(graphOf([generate("g", at("x"))]));
  const { id } = await team.call("batches.start", { graphId, name: "r.csv", text: "x\na" });
  const failures = () => mail.mails.filter(({ to, text }) => to === team.actor.email && text.includes("failed")).length;
  await expect.poll(failures).toBe(1);
  await team.call("batches.retry", { id });
  await expect.poll(failures).toBe(2);
});

test("a schedule's refused input has the path that scripts of 0.1.0 read", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("name"))], { parameters: { name: { type: "number" } } }));
  const schedule = { name: "Nightly", graphId, cron: "0 9 1 1 *", timeZone: "UTC", inputs: { name: "many" } };
  const { error } = await (await team.post("/api/trpc/schedules.save", schedule)).json();
  expect(error.data.issues).toEqual([{ path: ["name"], message: "Expected a number." }]);
});
