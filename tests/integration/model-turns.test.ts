// A run's trace, held against what the provider and the tools really got.

import { everyNode, timelineOf } from "@slotwork/core/run";
import { textOf } from "@slotwork/core/template";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  inLoop,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { refundTool, startUpstream } from "../support/mcp.ts";
import { callsThenReports, chatChunk, lastText, sendEvents, sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

const plain = (content) => (Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? ""));

const asReceived = ({ body: { model, messages, tools = [], temperature } }) => ({
  model,
  temperature,
  tools,
  messages: messages.map(({ role, content, tool_calls = [] }) => [
    role,
    plain(content),
    ...tool_calls.map((call) => call.function.name),
  ]),
});

const asTraced = ({ model, settings, declarations, system, messages }) => ({
  model: model.model,
  temperature: settings.temperature,
  tools: declarations,
  messages: [
    ...(system ? [["system", system]] : []),
    ...messages.flatMap(({ role, parts, content, results }) => {
      if (role === "tool") return results.map((result) => [role, textOf(result.parts)]);
      if (role === "user") return [[role, textOf(parts)]];
      return [
        [role, textOf(content.filter(({ type }) => type === "text")), ...content.flatMap(({ name }) => name ?? [])],
      ];
    }),
  ],
});

async function turnsOf(team, { id, steps }) {
  const turns = everyNode(steps).flatMap((node) => node.turns ?? []);
  return Promise.all(turns.map((turn) => team.call("runs.turn", { id, at: turn.at })));
}

function script(body, response) {
  const system = plain(body.messages[0].content);
  if (body.model === "broken") return sendJson(response, { error: { message: "No such model" } }, 400);
  if (system.includes("Divide the user")) {
    const isLater = JSON.stringify(body).includes("Still planned");
    return JSON.stringify({
      todo: isLater && !lastText(body).includes("Two") ? [] : [{ task: "Last" }, ...(isLater ? [] : [{ task: "Two" }])],
    });
  }
  if (system.includes("Choose the one route")) return '{"route":"left"}';
  if (system.includes("as JSON alone")) return lastText(body).includes("cannot be used") ? '{"n":1}' : "Not JSON";
  return callsThenReports([body.tools?.[0].function.name, { word: "hello" }])(body);
}

const helper = {
  graphs: { helper: scopeWith([generate("inner", `Repeat ${at("word")} ${at("secret")}`)], { secret: fixedTo("s") }) },
};
const wired = (...steps) => ({ edges: steps.slice(1).map((to, index) => ({ from: steps[index], to })) });
const planOf = (strategy) =>
  graphOf([compose("a", "By wire"), stepOf("plan", "p", `Do it ${toolChip("#helper")}`, { strategy })], {
    ...helper,
    ...wired("a", "p"),
  });

test.each([
  [
    "a generate step with a wire, a system prompt and settings",
    1,
    graphOf([compose("a", "By wire"), generate("g", "Go", { system: "Be brief", temperature: 0.3 })], wired("a", "g")),
  ],
  [
    "a JSON reply that is corrected",
    2,
    graphOf([generate("g", "Count", { output: { type: "json", schema: { type: "object" } } })]),
  ],
  ["a tool call that runs a subgraph", 3, graphOf([generate("g", `Use ${toolChip("#helper")}`)], helper)],
  ["a call step", 1, graphOf([callStep("c", "#helper", { word: "hi" })], helper)],
  ["a parallel plan", 7, planOf("parallel")],
  ["a sequential plan", 7, planOf("sequential")],
  ["an adaptive plan", 9, planOf("adaptive")],
  [
    "a route step",
    1,
    graphOf([stepOf("route", "r", "Choose a way", { by: "model" }), compose("l", "L"), compose("x", "R")], {
      edges: [
        { from: "r", to: "l", route: "left" },
        { from: "r", to: "x", route: "right" },
      ],
    }),
  ],
  ["an ask step's answer, by wire", 1, graphOf([stepOf("ask", "q", "Why?"), generate("g", "Go")], wired("q", "g"))],
  ["a list", 2, graphOf([generate("g", `Item ${inLoop("item")}`, { each: { in: ["a", "b"] } })])],
  [
    "rounds",
    2,
    graphOf([
      generate("g", `Round ${inLoop("number")}`, { repeat: { until: { value: inLoop("number"), is: "=", to: 2 } } }),
    ]),
  ],
  ["a fallback", 2, graphOf([generate("g", "Go", { model: "broken", fallback: "m" })])],
  ["a large value", 1, graphOf([compose("a", "long ".repeat(8000)), generate("g", "Go")], wired("a", "g"))],
])("the turns of %s are what the provider received", async (_name, count, graph) => {
  const team = await cluster.team();
  const model = await team.addModel(script);
  let run = await team.run(graph);
  if (run.status === "waiting") run = await team.answer(run, { values: { answer: "Because" } });
  const inOrder = (list) =>
    list.toSorted((one, other) => JSON.stringify(one.messages).localeCompare(JSON.stringify(other.messages)));
  expect([run.status, run.error, model.requests.length]).toEqual(["succeeded", null, count]);
  expect(inOrder((await turnsOf(team, run)).map(asTraced))).toEqual(inOrder(model.requests.map(asReceived)));
});

test("a turn has its thinking, its tries and the parts of its tokens, and one that failed names its model", async () => {
  const team = await cluster.team();
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 50,
    prompt_tokens_details: { cached_tokens: 40 },
    completion_tokens_details: { reasoning_tokens: 30 },
  };
  const model = await team.addModel(
    (body, response) => {
      if (body.model === "wrong") return sendJson(response, { error: { message: "No such model" } }, 404);
      if (model.requests.length === 1) return sendJson(response, { error: { message: "Busy" } }, 503);
      sendEvents(response, [
        chatChunk({ reasoning_content: "Hmm" }),
        chatChunk({ content: "Oslo" }),
        { ...chatChunk({}, "stop"), usage },
      ]).end();
    },
    { prices: { m: { input: 10_000, output: 20_000, cached: 1000 } } },
  );
  const run = await team.run(graphOf([generate("a", "Go"), generate("b", "On", { model: "wrong" })], wired("a", "b")));
  expect(await turnsOf(team, run)).toMatchObject([
    {
      model: { connection: "mock", model: "m" },
      tries: 2,
      usage: { input: 100, output: 50, cached: 40, reasoning: 30 },
      cost: expect.closeTo(0.6 + 0.04 + 1),
      reply: expect.arrayContaining([expect.objectContaining({ type: "reasoning", text: "Hmm" })]),
    },
    {
      model: { connection: "mock", model: "wrong" },
      tries: 1,
      cost: 0,
      failure: { message: expect.stringContaining("No such model") },
    },
  ]);
  await expect(team.call("runs.turn", { id: run.id, at: "/s0/m7" })).rejects.toMatchObject({ status: 404 });
  await expect((await cluster.team()).call("runs.turn", { id: run.id, at: "/s0/m0" })).rejects.toMatchObject({
    status: 404,
  });
});

test("an approver's edit is marked as theirs, and the request of a retry tells of it", async () => {
  const [team, upstream] = [await cluster.team(), await startUpstream([refundTool([])])];
  await team.addUpstream(upstream.url);
  const approver = await cluster.member(team, "runner");
  upstream.reply = () => ({ isError: true, content: [{ type: "text", text: "Down" }] });
  const waiting = await team.run(
    graphOf([callStep("c", "up/refund", { amount: 90 })], { layer: rulesOf("up/refund", {}, { approval: true }) }),
  );
  const failed = await approver.answer(waiting, { decision: "approve", arguments: { amount: 40 } });
  expect(failed.steps[0].children[0].call).toMatchObject({
    effective: { amount: 40 },
    edit: { by: approver.actor.email, before: { amount: 90 } },
  });
  await team.call("runs.retry", { id: failed.id });
  const [request] = (await team.settled(failed.id)).requests;
  expect([request.effective, request.notice]).toEqual([
    { amount: 90 },
    expect.stringContaining(`${approver.actor.email} changed amount from 90 to 40`),
  ]);
});

test("a run that is cancelled during a write says that the write was sent, and its timeline has each wait", async () => {
  const team = await cluster.team();
  const api = await team.addApi(() => {});
  await team.addModel((body) => new Promise((resolve) => setTimeout(resolve, 20, lastText(body))));
  const graph = graphOf(
    [generate("g", "Go"), callStep("c", "api/request", { method: "POST", path: `/${at("id")}` })],
    wired("g", "c"),
  );
  const { id, requests } = await team.run(graph);
  await team.call("runs.answer", { requestId: requests[0].id, values: { id: "1" } });
  await until(() => api.requests.length === 1);
  await team.call("runs.cancel", { id });
  const { steps, createdAt, endedAt, tokens } = await team.settled(id);
  expect([tokens, steps[1].children[0].warnings]).toEqual([10, [expect.stringContaining("The write was sent")]]);
  const stretches = timelineOf(steps, Date.parse(createdAt), Date.parse(endedAt));
  expect(stretches.map(({ waitsFor }) => waitsFor).filter((kind) => kind !== "other")).toEqual([
    "worker",
    "model",
    "person",
    "tool",
  ]);
});

test("a turn that a cancel cut off still shows what was sent", async () => {
  const team = await cluster.team();
  const model = await team.addModel((body) => (body.messages.length === 1 ? [["current_time", {}]] : undefined));
  const id = await team.start(graphOf([generate("g", toolChip("current_time"))]));
  await until(() => model.requests.length === 2);
  await team.call("runs.cancel", { id });
  const [{ openTurn }] = (await team.settled(id)).steps;
  expect(asTraced(await team.call("runs.turn", { id, at: openTurn.at }))).toEqual(asReceived(model.requests[1]));
});
