// What release 0.1.0 could not store. A later one's database has all of it.

import { at, callStep, compose, graphOf, inLoop } from "@slotwork/core/test-support";
import { until } from "../support/command.ts";

const SPEC = {
  openapi: "3.1.0",
  paths: { "/a": { get: { operationId: "a" } }, "/b": { post: { operationId: "b" } } },
};
export const SIGNING_SECRET = "a signing secret";

/** Gives the run that waits in the middle of a list, the webhook's path, and what some queries give. */
export async function storeLaterThings(team, email) {
  await team.call("groups.save", { name: "leads", members: [email] });
  const settings = { name: "shop", kind: "openapi", url: "http://127.0.0.1:9", spec: JSON.stringify(SPEC) };
  const connection = await team.call("connections.create", settings);
  await team.probed(connection.id);
  await team.call("connections.pickOperations", { ...connection, operations: ["a"] });
  await team.call("contexts.save", {
    name: "desk",
    tools: ["shop/*"],
    readers: ["group:leads"],
    managers: ["group:leads"],
    selfApproval: false,
    callLimits: { "shop/*": { calls: 5, per: "hour" } },
    layer: { tools: { "api/req*": { approval: { argument: "method", is: "=", to: "POST" } } } },
  });
  await team.call("budgets.save", { kind: "context", subject: "desk", dollars: 12.5 });

  const cases = [{ name: "Greets", inputs: { who: "Kim" }, expect: [{ value: "Kim", is: "=", to: "Kim" }] }];
  const graphId = await team.publish(graphOf([compose("a", at("who"))], { title: "Greeter", cases }));
  await team.call("graphs.setOwners", { id: graphId, owners: ["group:leads"] });
  const report = { id: (await team.call("cases.start", { graphId })).id };
  await until(async () => (await team.call("cases.report", report)).isDone);
  const hook = await team.call("webhooks.save", {
    name: "Issues",
    graphId,
    map: { who: "/sender" },
    verify: { scheme: "github", secret: SIGNING_SECRET },
  });

  // The first item's write is made, and the second's waits for approval.
  const layer = { tools: { "api/request": { approval: { argument: "path", is: "=", to: "/list/2" } } } };
  const write = { method: "POST", path: `/list/${inLoop("item")}` };
  const list = await team.run(graphOf([callStep("all", "api/request", write, { each: { in: [1, 2] }, layer })]));

  const queries = [
    ["groups.list"],
    ["contexts.list"],
    ["budgets.list"],
    ["connections.operations", connection],
    ["graphs.get", { id: graphId }],
    ["cases.report", report],
  ];
  const reads = [];
  for (const [procedure, input] of queries) reads.push({ procedure, input, gave: await team.call(procedure, input) });
  return { list: list.id, hookPath: new URL(hook.url).pathname, reads };
}
