// Inputs within the stated limits that could fail or stall everyone else. Each takes a new team, and asserts what becomes
// of its own work. The tests run each alone; the chaos run and the benchmark run them beside another team's plain runs.

import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  at,
  callStep,
  compose,
  generate,
  graphOf,
  outputOf,
  PNG,
  rulesOf,
  scopeWith,
  stepOf,
} from "@slotwork/core/test-support";
import { until } from "../support/command.ts";
import { startUpstream, textTool } from "../support/mcp.ts";
import { chatChunk, sendEvents, sendJson, startServer, startStreamingServer } from "../support/servers.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const LONG_TEXT = randomBytes(1_500_000).toString("base64");

/** The run without its steps, once it waits or has ended. */
function settled(team, id) {
  return until(async () => {
    const run = await team.call("runs.get", { id, steps: false });
    return ["queued", "running"].includes(run.status) ? sleep(100) : run;
  });
}

const run = async (team, document, inputs) => settled(team, await team.start(document, { inputs }));

async function startBatch(team, document, text, options = {}) {
  const graphId = await team.publish(document);
  const { id } = await team.call("batches.start", { name: "rows", graphId, text, ...options });
  return { id, counts: async () => (await team.call("batches.get", { id })).counts };
}

const rowsOf = (count) => ["n", ...range(count)].join("\n");

async function countsAtEnd({ counts }) {
  return until(async () => {
    const now = await counts();
    return now.queued || now.running ? sleep(100) : now;
  });
}

const storedValues = ({ db }, { id }) => db.prisma.runValue.count({ where: { runId: id } });

function wideGraph(columns) {
  const names = range(columns).map((n) => `column_${n}`);
  return { names, document: graphOf([compose("a", names.map((name) => at(name)).join(" "))]) };
}

export const HEAVY_INPUTS = {
  async "a provider reports 1.5 tokens"(team) {
    const usage = { prompt_tokens: 1.5, completion_tokens: 1e30 };
    await team.addModel((_body, response) => {
      sendEvents(response, [chatChunk({ content: "ok" }), { ...chatChunk({}, "stop"), usage }]).end();
    });
    const batch = await startBatch(team, graphOf([generate("g", at("n"))]), rowsOf(50));
    assert.deepEqual(await countsAtEnd(batch), { succeeded: 50 });
  },

  async "270 steps side by side pass on one 2 MB text"(team, cluster) {
    const steps = range(270).map((n) => compose(`s${n}`, at("text")));
    const edges = steps.map(({ id }) => ({ from: id, to: "end" }));
    const done = await run(team, graphOf([...steps, compose("end", "done")], { edges }), { text: LONG_TEXT });
    assert.deepEqual([done.output?.text, await storedValues(cluster, done)], ["done", 1]);
  },

  async "270 steps side by side each make a text of 2 MB"(team) {
    const steps = range(270).map((n) => compose(`s${n}`, `${at("text")}${n}`));
    const { error } = await run(team, graphOf(steps), { text: LONG_TEXT });
    assert.match(error.message, /more than 200 MB of values/);
  },

  async "the outputs of 270 last steps are 2 MB each"(team) {
    const { error } = await run(team, graphOf(range(270).map((n) => compose(`s${n}`, at("text")))), {
      text: LONG_TEXT,
    });
    assert.match(error.message, /an output of more than 25 MB/);
  },

  async "8 subgraphs each call the next 10 times"(team) {
    const calls = (level) => range(10).map((n) => callStep(`c${n}`, `#g${level}`));
    const graphs = range(8).map((level) => [
      `g${level}`,
      scopeWith(level < 7 ? calls(level + 1) : [compose("a", "x")]),
    ]);
    const { error } = await run(team, graphOf(calls(0), { graphs: Object.fromEntries(graphs) }));
    assert.match(error.message, /more than 50,000 steps under way/);
  },

  async "a chain passes 2 MB through 270 steps, and then asks"(team, cluster) {
    const chain = range(270).map((n) => compose(`s${n}`, n === 0 ? at("text") : outputOf(`s${n - 1}`)));
    const waiting = await run(team, graphOf([...chain, compose("end", outputOf("s269") + at("more"))]), {
      text: LONG_TEXT,
    });
    await team.call("runs.answer", { requestId: waiting.requests[0].id, values: { more: "!" } });
    const done = await settled(team, waiting.id);
    assert.deepEqual([done.output?.text === `${LONG_TEXT}!`, await storedValues(cluster, done)], [true, 2]);
    const reply = await (await team.post("/api/trpc/runs.get", { id: done.id })).arrayBuffer();
    assert.ok(reply.byteLength < 25e6, `runs.get gave ${reply.byteLength} bytes.`);
  },

  async "a page has 190 nested quotes round 100,000 lines"(team) {
    const html = `${"<blockquote>".repeat(190)}<pre>${"x\n".repeat(100_000)}</pre>`;
    const site = await startServer((_request, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(html),
    );
    const { status, error } = await run(team, graphOf([callStep("c", "fetch_url", { url: site.url })]));
    // A fast machine may read it within the budget.
    if (status !== "succeeded") assert.match(error.message, /could not be read within/);
    assert.equal(site.requests.length, 1);
  },

  async "an output schema has a slow pattern, and the reply is 100 KB"(team) {
    const model = await team.addModel(() => JSON.stringify("a".repeat(100_000)));
    const output = { type: "json", schema: { type: "string", pattern: "[a-z]{1,1000}[0-9]" } };
    const { error } = await run(team, graphOf([generate("g", "x", { output })]));
    assert.match(error.message, /twice gave a reply that cannot be used/);
    assert.equal(model.requests.length, 2);
  },

  async "a tool's schema has a slow pattern, and an argument is 100 KB"(team) {
    const inputSchema = { type: "object", properties: { a: { type: "string", pattern: "[a-z]{1,1000}[0-9]" } } };
    await team.addUpstream((await startUpstream([{ name: "slow", inputSchema }])).url);
    await team.call("contexts.save", { name: "all", tools: ["up/*"], layer: {} });
    const call = { context: "all", name: "up/slow", arguments: { a: "a".repeat(100_000) } };
    assert.equal((await team.call("contexts.checkCall", call)).outcome, "rejected");
    assert.equal((await run(team, graphOf([callStep("c", "up/slow", call.arguments)]))).status, "failed");
  },

  async "a batch shares a 24 MB image, 32 rows at once"(team) {
    const image = Buffer.concat([PNG, randomBytes(24 * 1024 * 1024)]);
    const photo = await (await team.request("/api/files?name=photo.png", { method: "POST", body: image })).json();
    const bodies = [];
    const provider = await startStreamingServer(async (request, response) => {
      // Only the first body is kept, to be decoded.
      const kept = bodies.push(0) === 1 ? [] : undefined;
      for await (const chunk of request) kept?.push(chunk);
      if (kept) bodies[0] = kept;
      sendEvents(response, [chatChunk({ content: "ok" }), chatChunk({}, "stop")]).end();
    });
    await team.call("connections.create", {
      name: "m",
      kind: "openai-compatible",
      url: provider.url,
      defaultModel: "m",
    });
    const document = graphOf([generate("g", at("n") + at("photo"))], { parameters: { photo: { type: "image" } } });
    const batch = await startBatch(team, document, rowsOf(32), { inputs: { photo }, concurrency: 32 });
    assert.deepEqual([await countsAtEnd(batch), bodies.length], [{ succeeded: 32 }, 32]);
    const { url } = JSON.parse(Buffer.concat(bodies[0])).messages[0].content.at(-1).image_url;
    assert.equal(
      createHash("sha256")
        .update(url.slice(url.indexOf(",") + 1), "base64")
        .digest("hex"),
      photo.id,
    );
  },

  async "32 rows at once send one 24 MB image to a tool"(team) {
    const image = Buffer.concat([PNG, randomBytes(24 * 1024 * 1024)]);
    const photo = await (await team.request("/api/files?name=photo.png", { method: "POST", body: image })).json();
    const lengths = [];
    const api = await startStreamingServer((request, response) => {
      lengths.push(Number(request.headers["content-length"]));
      request.resume().on("end", () => response.end("ok"));
    });
    await team.call("connections.create", { name: "api", kind: "http", url: api.url });
    const send = callStep("c", "api/request", { method: "POST", path: at("n"), body: at("photo") });
    const document = graphOf([send], { parameters: { photo: { type: "image" } } });
    const batch = await startBatch(team, document, rowsOf(32), { inputs: { photo }, concurrency: 32 });
    assert.deepEqual(await countsAtEnd(batch), { succeeded: 32 });
    assert.equal(lengths.filter((length) => length > image.length).length, 32);
  },

  async "150 runs at once each fetch 2 MB beside a write, and wait for a model"(team, { db }) {
    const page = LONG_TEXT.slice(100_000);
    const api = await team.addApi(({ method }, response) => response.end(method === "GET" ? page : "written"));
    // It answers only once some run has had to leave its worker for lack of memory.
    const where = { teamId: team.actor.teamId, neededBytes: { gt: 0 } };
    const isFull = until(async () => (await db.prisma.run.count({ where })) > 0 || sleep(200));
    const model = await team.addModel(() => isFull.then(() => sleep(500, "ok")));
    const write = (id) => callStep(id, "api/request", { method: "POST", path: `/${id}/${at("n")}` });
    const steps = [callStep("get", "api/request", { path: "/" }), compose("more", `${outputOf("get")}!`)];
    const edges = [
      ["get", "before"],
      ["more", "after"],
      ["after", "g"],
    ].map(([from, to]) => ({ from, to }));
    const graphId = await team.publish(
      graphOf([...steps, write("beside"), write("before"), write("after"), generate("g", "x")], { edges }),
    );
    const ids = await Promise.all(range(150).map((n) => team.start(graphId, { inputs: { n: String(n) } })));
    for (const id of ids) assert.equal((await settled(team, id)).status, "succeeded");
    const writes = api.requests.filter(({ method }) => method === "POST").map(({ url }) => url);
    assert.deepEqual(
      [writes.length, new Set(writes).size, api.requests.length, model.requests.length],
      [450, 450, 600, 150],
    );
  },

  async "12 contexts with a slow default are saved at once"(team) {
    const inputSchema = { type: "object", properties: { a: { type: "string", pattern: "[a-z]{1,1000}[0-9]" } } };
    await team.addUpstream((await startUpstream([{ name: "slow", inputSchema }])).url);
    const layer = rulesOf("up/slow", { a: { default: "a".repeat(10_000) } });
    const saves = range(12).map((n) => team.call("contexts.save", { name: `c${n}`, tools: ["up/*"], layer }));
    const statuses = (await Promise.allSettled(saves)).map(({ reason }) => reason?.status);
    assert.deepEqual(statuses, Array(12).fill(400));
  },

  async "a batch of 200 columns, and one of 20,000, are previewed"(team) {
    const { names, document } = wideGraph(200);
    const preview = { name: "wide", graphId: await team.publish(document) };
    const text = [names, ...range(30).map(() => names.map(() => "x"))].map((row) => row.join(",")).join("\n");
    assert.deepEqual((await team.call("batches.preview", { ...preview, text })).counts, {
      rows: 30,
      bad: 0,
      asking: 0,
    });
    const widest = `${range(20_000).map((n) => `column_${n}`)}\nx`;
    await assert.rejects(team.call("batches.preview", { ...preview, text: widest }), /at most 500 columns/);
  },

  async "a batch of 10,000 rows and 50 columns starts"(team) {
    const { names, document } = wideGraph(50);
    const { id } = await startBatch(team, document, `${names}\n${`${names.map(() => "value")}\n`.repeat(10_000)}`);
    await team.call("batches.cancel", { id });
    assert.equal((await team.call("batches.get", { id })).total, 10_000);
  },

  async "a provider asks 300 rows to wait for 300 seconds"(team) {
    const model = await team.addModel((_body, response) =>
      sendJson(response, { error: { message: "Slow down" } }, 429, { "retry-after": "300" }),
    );
    const batch = await startBatch(team, graphOf([generate("g", at("n"))]), rowsOf(300));
    await until(async () => (await team.call("batches.get", { id: batch.id })).pause?.connection === "mock");
    // Long enough for any retry that does not heed the pause.
    await sleep(3000);
    assert.deepEqual(await batch.counts(), { queued: 300 });
    assert.ok(model.requests.length <= 8, `It was asked ${model.requests.length} times.`);
    await team.call("batches.cancel", { id: batch.id });
  },

  async "an endpoint hangs on 500 reports"(team, cluster) {
    const receiver = await startServer(() => {});
    const endpoint = await team.call("endpoints.create", { name: "hangs", url: receiver.url });
    const batch = await startBatch(team, graphOf([compose("a", at("n"))]), rowsOf(500), { reportTo: "hangs" });
    assert.deepEqual(await countsAtEnd(batch), { succeeded: 500 });
    await until(async () => (await team.call("endpoints.deliveries", { offset: 499 })).length === 1);
    const open = receiver.requests.filter(({ aborted }) => aborted === undefined).length;
    const workers = cluster.workers.length;
    assert.ok(open <= 16 * workers, `${open} deliveries were open on ${workers} workers.`);
    await team.call("endpoints.delete", { id: endpoint.id });
    await receiver.close();
  },

  async "one run takes 200 answers"(team) {
    const steps = range(200).map((n) => stepOf("ask", `s${n}`, n === 0 ? "?" : outputOf(`s${n - 1}`)));
    const id = await team.start(graphOf(steps));
    for (const n of range(200)) {
      const { requests } = await until(async () => {
        const now = await team.call("runs.get", { id, steps: false });
        return now.status === "waiting" && now;
      });
      await team.call("runs.answer", { requestId: requests[0].id, values: { answer: String(n) } });
    }
    assert.equal((await settled(team, id)).output.text, "199");
  },

  async "calls are checked in a context of 2,000 tools"(team) {
    await team.addUpstream((await startUpstream(range(2000).map((n) => textTool(`tool_${n}`, ["a", "b", "c"])))).url);
    await team.call("contexts.save", { name: "all", tools: ["up/*"], layer: {} });
    for (const n of range(50)) {
      const verdict = await team.call("contexts.checkCall", {
        context: "all",
        name: `up_tool_${n}`,
        arguments: { a: "x" },
      });
      assert.equal(verdict.outcome, "admitted");
    }
  },
};
