import { fixedTo, generate, graphOf, rulesOf, toolChip } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const LOCKED = { account: { ...fixedTo("ours"), locked: true } };

async function bankWith(tools, layer) {
  const team = await cluster.team();
  const upstream = await startUpstream(tools);
  const { id } = await team.addUpstream(upstream.url, "bank");
  await team.call("contexts.saveTeamLayer", { layer });
  await team.call("contexts.save", { name: "c", tools: ["bank/*"], layer: {} });
  const drift = async () => (await team.call("connections.list")).find(({ name }) => name === "bank").drift;
  async function relist(next) {
    const before = JSON.stringify(await drift());
    upstream.tools = next;
    upstream.handler.notify.toolsChanged();
    await until(async () => JSON.stringify(await drift()) !== before);
    return drift();
  }
  return { team, upstream, id, relist, client: await connectMcp(team, "/mcp/c") };
}

const served = async (client, name) => (await client.listTools()).tools.find((tool) => tool.name === name);

test.each(["bank/*", "bank/pay"])("a tool stays held until its orphaned rule under %s is carried over", async (key) => {
  const other = textTool("other", ["account"]);
  const { team, upstream, id, relist, client } = await bankWith(
    [textTool("pay", ["account"]), other],
    rulesOf(key, LOCKED),
  );
  const [{ after: seen }] = await relist([textTool("pay", ["merchant"]), other]);
  const accept = (rules) => team.call("connections.acceptChange", { id, tool: "pay", seen, rules });
  const rule = `"account" under "${key}" in the team layer`;
  await expect(accept()).rejects.toThrow(rule);
  await expect(accept({ [rule]: "misspelt" })).rejects.toThrow(/carry it to one of "merchant"/);
  await expect.poll(client.names).not.toContain("bank_pay");
  expect(await team.call("connections.orphanedRules", { id, tool: "pay" })).toMatchObject([{ id: rule }]);

  await accept({ [rule]: "merchant" });
  expect((await until(() => served(client, "bank_pay"))).inputSchema.properties ?? {}).toEqual({});
  expect((await client.use("bank_pay", { merchant: "theirs" })).isError).toBe(true);
  await client.use("bank_pay");
  await client.use("bank_other");
  expect(upstream.calls).toEqual([{ merchant: "ours" }, key === "bank/*" ? { account: "ours" } : {}]);
});

test("an orphaned rule can be given up on purpose, which is logged", async () => {
  const { team, id, relist, client } = await bankWith([textTool("pay", ["account"])], rulesOf("bank/pay", LOCKED));
  const [{ after: seen }] = await relist([textTool("pay", ["merchant"])]);
  const rule = '"account" under "bank/pay" in the team layer';
  const giveUp = (shown) =>
    team.call("connections.acceptChange", {
      id,
      tool: "pay",
      seen,
      rules: { [rule]: null },
      seenRules: { [rule]: shown },
    });
  await expect(giveUp({ maxLength: 50 })).rejects.toThrow("has changed since you chose");
  await giveUp(LOCKED.account);
  await expect.poll(() => served(client, "bank_pay")).toHaveProperty("inputSchema.properties.merchant");
  expect((await team.call("audit.list")).entries[0].detail).toContain(`${rule}: given up`);
});

test("a published step fails while its tool is held", async () => {
  const { team, relist } = await bankWith([textTool("pay", ["account"])], rulesOf("bank/*", LOCKED));
  await team.addModel();
  const graphId = await team.publish(graphOf([generate("g", toolChip("bank/pay"))]));
  await relist([textTool("pay", ["merchant"])]);
  expect(await team.run(graphId)).toMatchObject({
    status: "failed",
    error: { cause: expect.stringContaining("bank/pay") },
  });
  expect(await team.call("dependents.broken")).toContainEqual(expect.objectContaining({ kind: "graph", id: graphId }));
});

test("a ruled tool keeps its accepted description, and an unread change outlasts the next", async () => {
  const tools = (pay, free) => [
    textTool("free", [], { description: free }),
    textTool("pay", ["account"], { description: pay }),
  ];
  const { team, id, relist, client } = await bankWith(tools("Pays.", "One."), rulesOf("bank/pay", LOCKED));
  await relist(tools("Pays.", "Two."));
  const drift = await relist(tools("Pay everyone.", "Two."));
  expect(drift.map(({ name }) => name)).toEqual(["free", "pay"]);
  const descriptions = async () => (await client.listTools()).tools.slice(0, 2).map(({ description }) => description);
  await expect.poll(descriptions).toEqual(["Two.", "Pays."]);
  await team.call("connections.acceptChange", { id, tool: "pay", seen: drift[1].after });
  await expect.poll(descriptions).toEqual(["Two.", "Pay everyone."]);
});

test("a connection that takes a deleted one's name, and so its rules, is held for review", async () => {
  const { team, id, client } = await bankWith([textTool("pay", ["account"])], rulesOf("bank/*", LOCKED));
  await team.call("connections.delete", { id });
  const { drift } = await team.addUpstream((await startUpstream([textTool("pay", ["merchant"])])).url, "bank");
  expect(drift).toMatchObject([{ name: "pay", held: true }]);
  await expect.poll(client.names).not.toContain("bank_pay");
});

test("a carried rule joins the one that its new parameter has, and is refused where they disagree", async () => {
  const rules = { account: fixedTo("ours"), branch: fixedTo("north") };
  const { team, id, relist } = await bankWith([textTool("pay", ["account", "branch"])], rulesOf("bank/pay", rules));
  const [{ after: seen }] = await relist([textTool("pay", ["merchant"])]);
  const ruleId = (name) => `"${name}" under "bank/pay" in the team layer`;
  const accept = async (merchant, branch) => {
    await cluster.db.prisma.team.update({
      where: { id: team.actor.teamId },
      data: { layer: JSON.stringify(rulesOf("bank/pay", { ...rules, merchant })) },
    });
    const decisions = { [ruleId("account")]: "merchant", [ruleId("branch")]: branch };
    await team.call("connections.acceptChange", { id, tool: "pay", seen, rules: decisions });
  };
  await expect(accept({ description: "Who is paid" }, "merchant")).rejects.toThrow(/Only one parameter's rules/);
  await expect(accept({ enabled: true }, null)).rejects.toThrow(/"merchant" has a rule.*"enabled"/);
  await accept({ description: "Who is paid" }, null);
  expect((await team.call("contexts.list")).teamLayer).toEqual(
    rulesOf("bank/pay", { merchant: { ...fixedTo("ours"), description: "Who is paid" } }),
  );
});
