import { at, compose, fixedTo, graphOf, outputOf, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

test("a step that was tried alone is run again alone, on the same outputs", async () => {
  const team = await cluster.team();
  const document = graphOf([
    compose("a", "one"),
    compose("b", `${outputOf("a")} two`),
    compose("c", `${outputOf("b")} three`),
  ]);
  const start = { graphId: await team.importGraph(document), version: "draft" };
  const whole = await team.settled((await team.call("runs.start", start)).id);
  const { id } = await team.call("runs.start", { ...start, trial: { stepId: "b", afterRunId: whole.id } });
  await team.settled(id);
  expect((await team.settled((await team.call("runs.again", { id })).id)).output.text).toBe("one two");
});

test("an answer that no longer fits is asked for again, and is refused where a default would replace it", async () => {
  const team = await cluster.team();
  const document = graphOf([compose("a", at("amount"))], { parameters: { amount: { type: "number" } } });
  const { id } = await team.answer(await team.run(document), { values: { amount: 80 } });
  const limit = (amount) => team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { amount }) });
  await limit({ maximum: 50 });
  expect((await team.settled((await team.call("runs.again", { id })).id)).status).toBe("waiting");
  await limit({ maximum: 50, default: 10 });
  await expect(team.call("runs.again", { id })).rejects.toThrow(/amount.*50/s);
});

test("Run again repeats the inputs as an approver changed them", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", `${at("amount")} to ${at("who")}`)]));
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", {}, { approval: true }) });
  const waiting = await team.run(graphId, { inputs: { amount: "500", who: "shop" } });
  await (await cluster.member(team, "admin")).answer(waiting, {
    decision: "approve",
    arguments: { amount: "3", who: "shop" },
  });
  await team.call("contexts.saveTeamLayer", { layer: {} });
  const again = await team.call("runs.again", { id: waiting.id });
  expect((await team.settled(again.id)).output.text).toBe("3 to shop");
});

test("an answer is refused where another value has been fixed since", async () => {
  const team = await cluster.team();
  const { id } = await team.answer(await team.run(graphOf([compose("a", at("to"))])), { values: { to: "shop" } });
  const fix = (value) => team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { to: fixedTo(value) }) });
  await fix("bank");
  await expect(team.call("runs.again", { id })).rejects.toThrow('"to" cannot be set any more');
  await fix("shop");
  expect((await team.settled((await team.call("runs.again", { id })).id)).output.text).toBe("shop");
});

test("an answer follows its parameter through a rename in the draft", async () => {
  const team = await cluster.team();
  const named = (name, rest) =>
    graphOf([compose("a", at(name, "Payee"))], { parameters: { [name]: { title: "Payee", ...rest } } });
  const graphId = await team.importGraph(named("to"));
  const { id } = await team.answer(await team.run(graphId), { values: { to: "shop" } });
  await team.call("graphs.import", { graphId, document: named("who", { default: "bank" }) });
  expect((await team.settled((await team.call("runs.again", { id })).id)).output.text).toBe("shop");
});
