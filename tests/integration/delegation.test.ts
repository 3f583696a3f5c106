// Groups, managers, readers, owners and approvers. What each may do to a run is in run-access.test.ts.

import { at, callStep, compose, fixedTo, generate, graphOf, rulesOf, toolChip } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp, refundTool, startUpstream, textTool } from "../support/mcp.ts";
import { callsThenReports, startMailServer, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

let mail;
const cluster = useCluster(async () => {
  mail = await startMailServer();
  return { env: { SLOTWORK_SMTP_URL: mail.url } };
});

const REFUND = refundTool(["account"], { meta: textTool("", ["tenant", "note"]).inputSchema });
const refunding = (amount, rest = {}) => graphOf([callStep("c", "up/refund", { amount, ...rest })]);
const emailOf = ({ actor }) => actor.email;
const refused = (status, message = /./) => ({ status, message: expect.stringMatching(message) });

async function teamOf(...roles) {
  const [admin, upstream] = [await cluster.team(), await startUpstream([REFUND])];
  await admin.addUpstream(upstream.url);
  const members = [];
  for (const role of roles) members.push(await cluster.member(admin, role));
  const save = (settings, by = admin) => by.call("contexts.save", { name: "desk", layer: {}, ...settings });
  return { admin, upstream, members, save };
}

test("a manager tightens their own context and nothing else, and a later rule of the team's still wins", async () => {
  const {
    admin,
    members: [lead, other],
    save,
  } = await teamOf("runner", "editor");
  await admin.call("groups.save", { name: "Leads", members: [emailOf(lead)] });
  await admin.call("contexts.saveTeamLayer", { layer: rulesOf("up/refund", { "/meta/tenant": fixedTo("acme") }) });
  await save({ managers: ["group:leads"], tools: ["up/*"] });
  const layer = rulesOf("up/refund", { amount: { maximum: 50 }, account: fixedTo("desk") });
  await save({ layer }, lead);
  expect((await lead.call("contexts.list")).manages).toEqual(["desk"]);
  await expect(save({ layer }, other)).rejects.toMatchObject(refused(403));
  await expect(save({ name: "new" }, lead)).rejects.toMatchObject(refused(403));
  await expect(lead.call("contexts.saveTeamLayer", { layer: {} })).rejects.toMatchObject(refused(403));
  for (const loosening of [
    { layer: rulesOf("up/refund", { "/meta/tenant": { enabled: true } }) },
    { managers: [emailOf(other)] },
    { tools: ["*"] },
  ])
    await expect(save(loosening, lead)).rejects.toMatchObject(refused(400, /only tighten|Only an admin/));

  await admin.call("contexts.saveTeamLayer", { layer: rulesOf("up/refund", { account: fixedTo("main") }) });
  const { verdict } = await lead.call("tools.tryCall", {
    tool: "up/refund",
    context: "desk",
    arguments: { amount: 5 },
  });
  expect(verdict.effective).toEqual({ amount: 5, account: "main" });
  await admin.call("groups.save", { name: "leads", members: [] });
  await expect(save({ layer }, lead)).rejects.toMatchObject(refused(403));
});

test("a manager's rule stays a manager's when it is carried over to a renamed parameter", async () => {
  const {
    admin,
    upstream,
    members: [lead],
    save,
  } = await teamOf("runner");
  await save({ managers: [emailOf(lead)] });
  await save({ layer: rulesOf("up/refund", { account: fixedTo("desk") }) }, lead);
  await admin.call("contexts.saveTeamLayer", { layer: rulesOf("up/refund", { account: fixedTo("main") }) });
  const [{ id }] = await admin.call("connections.list");
  upstream.tools = [refundTool(["merchant"])];
  await admin.tested(id);
  const change = { id, tool: "refund" };
  const orphans = await until(() => admin.call("connections.orphanedRules", change).catch(() => undefined));
  const rules = Object.fromEntries(orphans.map((orphan) => [orphan.id, "merchant"]));
  await admin.call("connections.acceptChange", { ...change, seen: upstream.tools[0], rules });
  const { verdict } = await admin.call("tools.tryCall", { tool: "up/refund", context: "desk", arguments: {} });
  expect(verdict.effective).toEqual({ merchant: "main" });
});

test("a group that is empty or deleted means nobody, and a member who is removed leaves it", async () => {
  const {
    admin,
    members: [runner],
    save,
  } = await teamOf("runner");
  const graphId = await admin.publish(refunding(1));
  await expect(save({ runners: ["group:desk"] })).rejects.toThrow(/There is no group "desk"/);
  await expect(admin.call("groups.save", { name: "desk", members: ["nobody@example.com"] })).rejects.toThrow(
    /not a member/,
  );
  const { revision } = await admin.call("groups.save", { name: "desk", members: [emailOf(runner)], revision: 0 });
  await expect(admin.call("groups.save", { name: "desk", members: [], revision: revision - 1 })).rejects.toMatchObject(
    refused(409),
  );
  expect((await save({ readers: ["nobody@example.com"] })).warnings).toEqual([expect.stringMatching(/not a member/)]);
  expect((await save({ runners: ["group:desk"], readers: [] })).warnings).toEqual([
    expect.stringMatching(/every member will see/),
  ]);
  expect((await runner.run(graphId, { context: "desk" })).status).toBe("succeeded");
  expect(await admin.call("dependents.of", { action: "groups.delete", name: "desk" })).toContainEqual(
    expect.objectContaining({ id: "desk", message: 'It names the group "desk", which does not exist.' }),
  );
  await admin.call("groups.delete", { name: "desk" });
  await expect(runner.start(graphId, { context: "desk" })).rejects.toMatchObject(refused(403));
  await admin.call("groups.save", { name: "desk", members: [emailOf(runner)] });
  await admin.call("members.remove", { userId: runner.actor.userId });
  expect(await admin.call("groups.list")).toMatchObject([{ members: [] }]);
});

test("someone who is no reader finds nothing of a context, even after it is deleted", async () => {
  const {
    admin,
    upstream,
    members: [reader, outsider],
    save,
  } = await teamOf("editor", "editor");
  const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  upstream.reply = () => ({ content: [{ type: "image", mimeType: "image/png", data: PIXEL }] });
  const context = "SECRET-client";
  await save({
    name: context,
    readers: [emailOf(reader)],
    layer: rulesOf("up/refund", { account: fixedTo("SECRET-account") }),
  });
  const asking = await admin.publish(
    graphOf([compose("a", at("doc") + at("x"))], { name: "asking", parameters: { doc: { type: "file" } } }),
  );
  const doc = await reader.upload("a.txt", "SECRET-file");
  await admin.call("endpoints.create", {
    name: "e",
    url: (await startServer((_request, response) => response.end())).url,
  });
  const waiting = await reader.run(asking, { context, inputs: { doc }, reportTo: "e" });
  await until(async () => (await reader.call("endpoints.deliveries")).length > 0);
  const image = (await reader.run(refunding(1), { context })).output.parts[0].file;
  await reader.call("batches.start", {
    name: "SECRET-batch",
    graphId: asking,
    context,
    text: "x\nSECRET",
    inputs: { doc },
  });
  await reader.call("webhooks.save", { name: "SECRET-hook", graphId: asking, context });
  const [call] = await until(
    async () => (await reader.call("calls.list")).calls.length > 0 && (await reader.call("calls.list")).calls,
  );
  const lists = [
    ["runs.list"],
    ["inbox.list", {}],
    ["batches.list"],
    ["webhooks.list"],
    ["calls.list"],
    ["endpoints.deliveries"],
    ["contexts.list"],
    ["tools.matrix", { tool: "up/refund" }],
    ["dependents.broken"],
    ["dependents.of", { action: "contexts.delete", name: context }],
    ["contexts.tryRules", { layer: { tools: { "*": { enabled: false } } } }],
  ];
  const seenBy = (client) =>
    Promise.all(
      lists.map(async ([name, input]) =>
        /SECRET|"callId"|"runId"/.test(JSON.stringify(await client.call(name, input))),
      ),
    );
  const filesOf = (client) =>
    Promise.all([doc, image].map(async ({ id }) => (await client.request(`/api/files/${id}`)).status));
  expect(await seenBy(reader)).toEqual(lists.map(([name]) => name !== "dependents.broken"));
  expect([await filesOf(reader), await filesOf(admin)]).toEqual([
    [200, 200],
    [200, 200],
  ]);
  for (const [name, input] of [
    ["dependents.of", { action: "contexts.setDefault", name: context }],
    ["tools.explain", { tool: "up/refund", context }],
    ["contexts.check", { name: "mine", extends: [context], layer: {} }],
    ["contexts.suggestRules", { name: context, layer: {} }],
  ])
    await expect(outsider.call(name, input)).rejects.toThrow(/There is no context "SECRET-client".$/);
  await expect(outsider.start(asking, { context: "SECRET-clien" })).rejects.toThrow(/"SECRET-clien".$/);
  await expect(outsider.start(asking, { context })).rejects.toMatchObject(refused(403));
  await expect(reader.start(asking, { context, assignee: emailOf(outsider) })).rejects.toThrow(/may not read/);

  for (const change of [() => {}, () => admin.call("contexts.delete", { name: context })]) {
    await change();
    expect(await seenBy(outsider)).toEqual(lists.map(() => false));
    expect([await outsider.call("inbox.count"), await filesOf(outsider)]).toEqual([0, [404, 404]]);
    await expect(outsider.call("runs.get", { id: waiting.id })).rejects.toMatchObject(refused(404));
    await expect(outsider.call("calls.get", { id: call.id })).rejects.toMatchObject(refused(404));
    await expect(outsider.start(asking, { inputs: { doc } })).rejects.toThrow(/not among this team's files/);
  }
});

test("only a graph's owners change it, and an admin can change who they are", async () => {
  const {
    admin,
    members: [owner, editor],
  } = await teamOf("editor", "editor");
  const document = graphOf([compose("a", "x")]);
  const id = await admin.publish(document);
  await admin.call("groups.save", { name: "authors", members: [emailOf(owner)] });
  await expect(owner.call("graphs.setOwners", { id, owners: ["nobody@example.com"] })).rejects.toThrow(/None of these/);
  await owner.call("graphs.setOwners", { id, owners: ["group:authors"] });
  const changes = [
    ["graphs.edit", { id, revision: 1, changes: [{ path: ["description"], before: "", after: "new" }] }],
    ["graphs.import", { graphId: id, document: { ...document, description: "newer" } }],
    ["graphs.publish", { id }],
    ["graphs.restore", { id, version: 1 }],
    ["graphs.linkTools", { id, links: {} }],
    ["graphs.archive", { id }],
  ];
  for (const [name, input] of changes) {
    for (const other of [editor, admin])
      await expect(other.call(name, input), name).rejects.toMatchObject(refused(403, /Only its owners/));
    await owner.call(name, input);
  }
  await expect(editor.call("graphs.setOwners", { id, owners: [] })).rejects.toMatchObject(refused(403));
  await expect(admin.call("graphs.setOwners", { id, owners: [], from: ["admin"] })).rejects.toMatchObject(refused(409));
  await admin.call("graphs.setOwners", { id, owners: [] });
  await editor.call("graphs.archive", { id, archived: false });
});

test("an approval by amount goes to the approvers, not to the starter, and a denial's reason reaches the model", async () => {
  const {
    admin,
    upstream,
    members: [starter, approver, bystander],
    save,
  } = await teamOf("editor", "runner", "runner");
  await admin.addModel(callsThenReports(["up_refund", { amount: 5 }], ["up_refund", { amount: 9000 }]));
  const layer = rulesOf("up/refund", {}, { approval: { argument: "amount", is: ">", to: 50 } });
  await save({ approvers: [starter, approver].map(emailOf), selfApproval: false, layer });
  const run = await starter.run(graphOf([generate("g", toolChip("up/refund"))]), { context: "desk" });
  expect([run.requests, upstream.calls]).toMatchObject([
    [{ reason: "Approval is needed when amount > 50." }],
    [{ amount: 5 }],
  ]);
  const mine = async (client) => (await client.call("inbox.list", { mine: true })).requests.length;
  expect(await Promise.all([approver, starter, bystander].map(mine))).toEqual([1, 0, 0]);
  await expect
    .poll(() => mail.mails.filter(({ text: body }) => body.includes(run.id)).map(({ to }) => to))
    .toEqual([emailOf(approver)]);
  const secondKey = await cluster.key(starter.actor, { role: "editor" });
  await expect(secondKey.answer(run, { decision: "approve" })).rejects.toMatchObject(
    refused(403, /someone else must approve/),
  );
  const ended = await approver.answer(run, { decision: "deny", comment: " Ask for a receipt. " });
  expect(ended.output.text).toContain("A person denied this call. Their reason: Ask for a receipt.");
  expect((await admin.call("audit.list", { area: "call" })).entries[0].detail).toContain("Ask for a receipt.");
});

test("an approver's edit of a value keeps what the layers put inside it, and needs no second approval", async () => {
  const {
    admin,
    upstream,
    members: [starter],
    save,
  } = await teamOf("editor");
  await save({ layer: rulesOf("up/refund", { "/meta/tenant": fixedTo("acme") }, { approval: true }) });
  let run = await starter.run(refunding(1, { meta: { note: "a" } }), { context: "desk" });
  expect(run.requests[0]).toMatchObject({
    effective: { meta: { note: "a", tenant: "acme" } },
    supplied: { meta: { note: "a" } },
  });
  const sneaked = { amount: 2, meta: { tenant: "other" } };
  run = await admin.answer(run, { decision: "approve", arguments: sneaked });
  expect(run.requests[0]).toMatchObject({
    notice: expect.stringContaining('"/meta/tenant" is hidden'),
    refusedEdit: sneaked,
  });
  run = await admin.answer(run, { decision: "approve", arguments: { amount: 2, meta: { note: "b" } } });
  expect([run.status, upstream.calls]).toEqual(["succeeded", [{ amount: 2, meta: { note: "b", tenant: "acme" } }]]);
});

test("a context's list holds for runs only when it says so, and an heir can take its parents' lists", async () => {
  const {
    admin,
    members: [runner, other],
    save,
  } = await teamOf("runner", "runner");
  const graphId = await admin.publish({ ...refunding(1), name: "pay" });
  await save({ tools: ["current_time"], runners: [emailOf(runner)] });
  expect((await runner.run(graphId, { context: "desk" })).status).toBe("succeeded");
  await save({ onlyListedTools: true });
  await expect(runner.start(graphId, { context: "desk" })).rejects.toThrow(/not among the tools of context "desk"/);
  await save({ tools: ["graph/pay"] });
  expect((await runner.run(graphId, { context: "desk" })).error.message).toMatch(
    /not among the tools of context "desk"/,
  );
  await save({ name: "heir", extends: ["desk"], inheritLists: true, tools: ["up/*"] });
  expect((await runner.run(graphId, { context: "heir" })).status).toBe("succeeded");
  await expect(other.start(graphId, { context: "heir" })).rejects.toMatchObject(refused(403));
  expect(await (await connectMcp(runner, "/mcp/heir")).names()).toEqual(expect.arrayContaining(["pay", "up_refund"]));
});

test("a team is warned while a context can be avoided, and can require one", async () => {
  const { admin, save } = await teamOf();
  const graphId = await admin.publish(refunding(9000));
  const capped = { layer: rulesOf("up/refund", { amount: { maximum: 50 } }) };
  await expect(admin.call("contexts.require", { required: true })).rejects.toThrow(/Make a context first/);
  expect((await save(capped)).warnings).toEqual([expect.stringMatching(/names no context meets none/)]);
  const earlier = await admin.run(graphId);
  await admin.call("webhooks.save", { name: "hook", graphId });
  expect(await admin.call("dependents.of", { action: "contexts.require", required: true })).toMatchObject([
    { title: "hook" },
  ]);
  await admin.call("contexts.require", { required: true });
  expect((await save(capped)).warnings).toEqual([]);
  for (const [name, input] of [
    ["runs.start", { graphId }],
    ["runs.again", { id: earlier.id }],
    ["batches.start", { name: "b", graphId, text: "x\n1" }],
  ])
    await expect(admin.call(name, input), name).rejects.toThrow(/requires a context/);
  await admin.call("contexts.setDefault", { name: "desk" });
  expect(await admin.run(graphId)).toMatchObject({ status: "failed", context: "desk" });
});
