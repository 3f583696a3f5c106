import { at, callStep, compose, fixedTo, generate, graphOf, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { PASSWORD } from "../support/cluster.ts";
import { slotwork, until } from "../support/command.ts";
import { sendJson, startMailServer, startServer } from "../support/servers.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

let mail;
const cluster = useCluster(async () => {
  mail = await startMailServer();
  return { webs: 2, workers: 2, env: { SLOTWORK_SMTP_URL: mail.url } };
});
const mailTo = (email) => until(() => mail.mails.findLast(({ to }) => to === email));

async function openStream(client, input = {}) {
  const stream = { text: "", hasEnded: false };
  const response = await client.request(`/api/trpc/live.changes?input=${JSON.stringify(input)}`);
  void (async () => {
    for await (const chunk of response.body) stream.text += Buffer.from(chunk);
  })()
    .catch(() => {})
    .finally(() => {
      stream.hasEnded = true;
    });
  await until(() => stream.text.includes("data: ["));
  return stream;
}

test("the first account is open, and later ones need an invitation, which works once", async () => {
  const owner = await signedIn(cluster.url, "sign-up", { email: "first@example.com" });
  await owner.call("account.createTeam", { name: "First" });
  await expect(signedIn(cluster.url, "sign-up", { email: "second@example.com" })).rejects.toThrow(/invitation/);
  await owner.call("members.invite", { role: "runner", email: "second@example.com" });
  const cookie = `slotwork_invitation=${/invite\/(\S+)/.exec((await mailTo("second@example.com")).text)[1]}`;
  await expect(signedIn(cluster.url, "sign-up", { email: "third@example.com" }, cookie)).rejects.toThrow(
    /is for second/,
  );
  const invited = await signedIn(cluster.url, "sign-up", { email: "second@example.com" }, cookie);
  expect(await invited.call("members.list")).toMatchObject([
    { role: "owner" },
    { email: "second@example.com", role: "runner" },
  ]);
  expect(await owner.call("members.invitations")).toEqual([]);
  await expect(invited.call("account.createTeam", { name: "Own" })).rejects.toThrow(/only the owner of a team/);
  await expect(owner.call("members.remove", { userId: (await owner.call("members.list"))[0].userId })).rejects.toThrow(
    /needs an owner/,
  );
});

test("a password is reset by mail or by the operator, and guessing is limited", async () => {
  const { email } = (await cluster.team()).actor;
  const visitor = new TeamClient(cluster.url, "", { origin: cluster.url });
  await visitor.post("/api/auth/request-password-reset", { email });
  await visitor.post("/api/auth/reset-password", {
    token: /token=(\S+)/.exec((await mailTo(email)).text)[1],
    newPassword: "from the mail",
  });
  const session = await signedIn(cluster.url, "sign-in", { email, password: "from the mail" });
  await slotwork(["reset-password", "--email", email, "--password", PASSWORD], { env: cluster.env });
  await expect(session.call("graphs.list")).rejects.toMatchObject({ status: 401 });
  await signedIn(cluster.url, "sign-in", { email });
  const refusal = await until(async () => {
    const response = await visitor.post("/api/auth/sign-in/email", { email, password: "a wrong guess" });
    return response.status === 429 && response;
  });
  expect(Number(refusal.headers.get("retry-after"))).toBeGreaterThan(0);
});

test("live updates cross between processes, and a removed member loses streams and keys at once", async () => {
  const team = await cluster.team();
  const member = await cluster.member(team, "editor");
  const elsewhere = new TeamClient(cluster.webs.find(({ url }) => url !== cluster.url).url, member.apiKey);
  const run = await team.run(graphOf([compose("a", at("x"))]));
  const stream = await openStream(elsewhere, { runId: run.id });
  stream.text = "";
  await team.answer(run, { values: { x: "1" } });
  // A poll would name every kind, so a message without "config" came by notification.
  await expect.poll(() => stream.text).toMatch(/data: \[("team",)?"run"(,"team")?\]/);
  await team.call("members.remove", { userId: member.actor.userId });
  await expect.poll(() => stream.hasEnded).toBe(true);
  await expect(elsewhere.call("graphs.list")).rejects.toMatchObject({ status: 401 });
});

test("a context says who may run and approve, and the default cannot be left out", async () => {
  const team = await cluster.team();
  const [runner, approver] = [await cluster.member(team, "runner"), await cluster.member(team, "runner")];
  const graphId = await team.publish(graphOf([compose("a", at("x"))]));
  await team.call("contexts.save", {
    name: "usual",
    approvers: [approver.actor.email],
    layer: rulesOf("graph/test", { x: fixedTo("fixed") }, { approval: true }),
  });
  await team.call("contexts.save", { name: "strong", runners: ["admin"], layer: {} });
  await team.call("contexts.setDefault", { name: "usual" });
  for (const options of [{ context: "strong" }, { layer: {} }, { version: "draft" }])
    await expect(runner.start(graphId, options)).rejects.toMatchObject({ status: 403 });
  const run = await runner.run(graphId, { context: "" });
  await expect(team.answer(run, { decision: "approve" })).rejects.toThrow(/not among those who may approve/);
  await expect(runner.call("runs.assign", { requestId: run.requests[0].id, deadlineMinutes: 1 })).rejects.toThrow(
    /not among/,
  );
  expect((await approver.answer(run, { decision: "approve" })).output.text).toBe("fixed");
  await expect(team.call("contexts.save", { name: "usual", layer: rulesOf("absent", {}) })).rejects.toThrow(
    /No tool matches/,
  );
  expect((await team.call("audit.list")).entries.map(({ action }) => action).slice(0, 6)).toEqual([
    "call.approve",
    "layer.default_set",
    "layer.saved",
    "layer.saved",
    "graph.published",
    "key.created",
  ]);
});

test("saving a context keeps the lists that are left out, and an empty list clears one", async () => {
  const team = await cluster.team();
  const lists = { extends: ["base"], tools: ["fetch_url"], runners: ["admin"], approvers: ["owner"] };
  await team.call("contexts.save", { name: "base", layer: {} });
  await team.call("contexts.save", { name: "heir", ...lists, layer: {} });
  await team.call("contexts.save", { name: "heir", runners: [], layer: {} });
  expect((await team.call("contexts.list")).contexts.find(({ name }) => name === "heir")).toMatchObject({
    ...lists,
    runners: [],
  });
});

test("a key is no stronger than its owner, and expires", async () => {
  const team = await cluster.team();
  const admin = await cluster.member(team, "admin");
  await expect(admin.key({ role: "owner" })).rejects.toThrow(/stronger/);
  const key = await admin.key({ role: "admin", expiresInDays: 1 });
  await admin.call("members.invite", { role: "admin" });
  await team.call("members.setRole", { userId: admin.actor.userId, role: "viewer" });
  expect(await team.call("members.invitations")).toEqual([]);
  await expect(key.call("audit.list")).rejects.toMatchObject({ status: 403 });
  await cluster.db.prisma.apiKey.update({ where: { id: key.id }, data: { expiresAt: new Date() } });
  await expect(key.call("graphs.list")).rejects.toMatchObject({ status: 401 });
});

test("another site's page cannot act with a person's cookie, and pages carry a policy", async () => {
  const person = await signedIn(cluster.url, "sign-in", { email: (await cluster.team()).actor.email });
  expect(
    (await person.post("/api/trpc/graphs.create", { title: "x" }, { origin: "https://other.example" })).status,
  ).toBe(403);
  expect((await person.request("/")).headers.get("content-security-policy")).toMatch(
    /script-src 'self' 'nonce-\w+'.*frame-ancestors 'none'/,
  );
});

test("a planted secret is in no response, log, export or table", async () => {
  const team = await cluster.team();
  const secret = "PLANTED-0123456789";
  const { url, requests } = await startServer(({ headers }, response) =>
    sendJson(response, { error: { message: `Refused ${headers.authorization}` } }, 400),
  );
  const headers = { authorization: `Bearer ${secret}` };
  for (const settings of [
    { kind: "openai-compatible", apiKey: secret, defaultModel: "m" },
    { kind: "http", headers },
    { kind: "mcp", headers },
  ]) {
    const { id } = await team.call("connections.create", { name: settings.kind, url, ...settings });
    await team.call("connections.test", { id });
    await team.probed(id);
  }
  const runs = [
    await team.run(graphOf([generate("g", "x")])),
    await team.run(graphOf([callStep("c", "http/request", { path: "/" })])),
  ];
  const seen = [runs, cluster.log, await team.call("graphs.export", { id: runs[1].graphId })];
  for (const area of ["connections", "audit", "calls", "keys", "tools"]) seen.push(await team.call(`${area}.list`));
  const { rows } = await cluster.db.pool.query(
    "SELECT query_to_xml(format('TABLE %I.%I', schemaname, tablename), true, false, '')::text FROM pg_tables WHERE schemaname IN ('public', 'graphile_worker')",
  );
  expect(
    requests.filter((request) => request.headers.authorization === headers.authorization).length,
  ).toBeGreaterThanOrEqual(5);
  expect(JSON.stringify([seen, rows])).toContain("Refused [secret]");
  for (const hidden of [secret, team.apiKey, PASSWORD])
    expect(JSON.stringify([seen, rows]).includes(hidden)).toBe(false);
});
