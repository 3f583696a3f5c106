import { callStep, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { dayAfter, dayOf } from "@slotwork/core/usage";
import { logCall } from "@slotwork/server/calls";
import { expect, test } from "vitest";
import { refundTool, startUpstream } from "../support/mcp.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

test("an approval's entry has the tool, the arguments before and after, both people and keys, the comment and a link", async () => {
  const [team, upstream] = [await cluster.team(), await startUpstream([refundTool(["account", "memo"])])];
  await team.addUpstream(upstream.url);
  await team.call("contexts.save", {
    name: "desk",
    layer: rulesOf("up/refund", { account: fixedTo("acme") }, { approval: true }),
  });
  const graphId = await team.publish(graphOf([callStep("c", "up/refund", { amount: 90, memo: "Broken" })]));
  const [asker, approver] = [await team.key({ name: "shop" }), await cluster.member(team, "runner")];
  const comment = '=HYPERLINK("x"), half\nof it';
  const { id } = await approver.answer(await asker.run(graphId, { context: "desk" }), {
    decision: "approve",
    arguments: { amount: 45 },
    comment,
  });

  const found = async (filter) => (await team.call("audit.list", { area: "call", ...filter })).entries;
  const [entry] = await found({});
  expect(entry).toMatchObject({ actor: approver.actor.email, keyName: "runner", action: "call.approve", runId: id });
  expect(entry.decision).toEqual({
    tool: "up/refund",
    context: "desk",
    askedBy: team.actor.email,
    askedWithKey: "shop",
    before: { amount: 90, memo: "Broken", account: "acme" },
    after: upstream.calls[0],
    comment,
  });
  const day = entry.createdAt.slice(0, 10);
  const counts = [];
  for (const filter of [
    { actor: approver.actor.email.toUpperCase() },
    { subject: "up/ref" },
    { from: day, to: day },
    { actor: team.actor.email },
    { subject: "%" },
    { from: dayAfter(day) },
  ])
    counts.push((await found(filter)).length);
  expect(counts).toEqual([1, 1, 1, 0, 0, 0]);
  expect(await team.csv("/api/audit/export?area=call")).toMatchObject([
    {
      key: "runner",
      comment: `'${comment}`,
      editedArguments: JSON.stringify(entry.decision.after),
      link: `${cluster.url}/runs/${id}?team=${team.actor.teamId}`,
    },
  ]);
  expect((await approver.request("/api/audit/export")).status).toBe(403);
});

test("any change names the key that made it, after the key is gone too", async () => {
  const team = await cluster.team();
  const key = await team.key({ name: "deploy", role: "admin" });
  const { id } = await key.run(
    graphOf([callStep("c", "current_time")], { layer: rulesOf("current_time", {}, { approval: true }) }),
  );
  await key.call("runs.cancel", { id });
  await team.call("keys.revoke", { id: key.id });
  expect((await team.call("audit.list", { actor: "deploy" })).entries[0]).toMatchObject({
    action: "run.cancelled",
    keyName: "deploy",
    runId: id,
  });
});

test("the call log's export has every page of what the reader may see, as text", async () => {
  const team = await cluster.team();
  await team.call("contexts.save", { name: "closed", readers: ["admin"], layer: {} });
  const call = { teamId: team.actor.teamId, caller: team.actor.email, outcome: "ok", hiddenAttempts: 0, durationMs: 1 };
  await Promise.all(
    Array.from({ length: 450 }, (_, n) =>
      logCall(cluster.db, { ...call, tool: "@sum", stored: { n }, context: n < 50 ? "closed" : null }),
    ),
  );
  const rows = await (await cluster.member(team, "viewer")).csv("/api/calls/export");
  expect([new Set(rows.map(({ storedArguments }) => storedArguments)).size, rows.length, rows[0].tool]).toEqual([
    400,
    400,
    "'@sum",
  ]);
  const lengths = [];
  for (const query of ["context=closed", "hiddenOnly=true", `from=${dayAfter(dayOf(Date.now()))}`])
    lengths.push((await team.csv(`/api/calls/export?${query}`)).length);
  expect([lengths, (await team.request("/api/calls/export?from=soon")).status]).toEqual([[50, 0, 0], 400]);
});
