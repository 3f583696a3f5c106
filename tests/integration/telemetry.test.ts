import { at, callStep, generate, graphOf, outputOf, toolChip } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { startCollector } from "../support/collector.ts";
import { until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { A_DOLLAR_A_REPLY, callsThenReports } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const PRIVATE = "PRIVATE-WORDS";

function useTracedCluster(env) {
  const traced = {};
  traced.cluster = useCluster(async () => {
    traced.collector = await startCollector();
    return { env: { OTEL_EXPORTER_OTLP_ENDPOINT: traced.collector.url, OTEL_BSP_SCHEDULE_DELAY: "50", ...env } };
  });
  /** Each trace of a run, once there are that many. A root is sent first, and a small trace in one request. */
  traced.tracesOf = async (id, count = 1) => {
    const roots = () =>
      traced.collector.spans.filter((span) => span["slotwork.run.id"] === id && span.name.startsWith("invoke"));
    await until(() => roots().length >= count);
    await new Promise((resolve) => setTimeout(resolve, 300));
    return roots().map(({ traceId }) => traced.collector.spans.filter((span) => span.traceId === traceId));
  };
  traced.agent = async () => {
    const [team, upstream] = [await traced.cluster.team(), await startUpstream([textTool("find", ["q"])])];
    await team.addUpstream(upstream.url);
    await team.addModel(callsThenReports(["up_find", { q: PRIVATE }]), A_DOLLAR_A_REPLY);
    await team.call("contexts.save", { name: "desk", tools: ["up/*"], layer: {} });
    return team;
  };
  return traced;
}

const treeOf = (spans, parentId = "") =>
  spans
    .filter((span) => span.parentId === parentId)
    .flatMap(({ name, id, hasFailed }) => [
      hasFailed ? `${name}!` : name,
      ...treeOf(spans, id).map((line) => `  ${line}`),
    ]);

const named = (step, title) => ({ ...step, metadata: { title } });
const look = named(generate("look", `${PRIVATE} ${toolChip("up/find")}`), "Look");

describe("by default", () => {
  const traced = useTracedCluster({
    OTEL_EXPORTER_OTLP_HEADERS: "authorization=Basic%20abc",
    OTEL_RESOURCE_ATTRIBUTES: "deployment.environment.name=test",
  });

  test("a run that waits and changes workers is one trace, with each span once and no content", async () => {
    const team = await traced.agent();
    const waiting = await team.run(
      graphOf([look, named(generate("sum", outputOf("look") + at("x")), "Sum")], { title: "Desk" }),
    );
    await traced.cluster.replaceWorker();
    const { id, createdAt, endedAt } = await team.answer(waiting, { values: { x: PRIVATE } });
    const [spans, other] = await traced.tracesOf(id);
    expect([treeOf(spans), other]).toEqual([
      [
        "invoke_workflow Desk",
        "  step Look",
        "    chat m",
        "    chat m",
        "    execute_tool up/find",
        "  step Sum",
        "    chat m",
        "    wait parameters",
      ],
      undefined,
    ]);
    expect(spans.find(({ name }) => name === "chat m")).toMatchObject({
      "service.name": "slotwork",
      "deployment.environment.name": "test",
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "openai",
      "gen_ai.request.model": "m",
      "gen_ai.usage.input_tokens": 7,
      "gen_ai.usage.output_tokens": 3,
      "slotwork.cost": 1,
    });
    expect(spans[0].times).toEqual([Date.parse(createdAt), Date.parse(endedAt)]);
    expect(JSON.stringify(spans)).not.toContain(PRIVATE);
    expect(traced.collector.headers[0]).toMatchObject({ url: "/v1/traces", authorization: "Basic abc" });
  });

  test("a retry is a trace of what happened since, and a cancelled run has one too", async () => {
    const team = await traced.agent();
    const api = await team.addApi((_request, response) =>
      response.writeHead(api.requests.length === 1 ? 422 : 200).end(PRIVATE),
    );
    const send = named(callStep("send", "api/request", { method: "POST", path: "/", body: outputOf("think") }), "Send");
    const { id } = await team.run(graphOf([named(generate("think", "Go"), "Think"), send], { title: "Desk" }));
    await team.call("runs.retry", { id });
    const traces = await traced.tracesOf(id, 2);
    expect(traces.map((spans) => treeOf(spans))).toEqual([
      ["invoke_workflow Desk!", "  step Think", "    chat m", "  step Send!", "    execute_tool api/request!"],
      ["invoke_workflow Desk", "  step Send", "    execute_tool api/request"],
    ]);
    expect(JSON.stringify(traces)).not.toContain(PRIVATE);
    const waiting = await team.run(graphOf([generate("g", at("x"))]));
    await team.call("runs.cancel", { id: waiting.id });
    expect((await traced.tracesOf(waiting.id))[0].map((span) => span["slotwork.status"])).toEqual([
      "cancelled",
      "stopped",
      undefined,
    ]);
  });

  test("a gateway call is a span under its client's own", async () => {
    const client = await connectMcp(await traced.agent(), "/mcp/desk");
    const [traceId, parentId] = ["1".repeat(32), "2".repeat(16)];
    await client.callTool({
      name: "up_find",
      arguments: { q: PRIVATE },
      _meta: { traceparent: `00-${traceId}-${parentId}-01` },
    });
    const span = await until(() => traced.collector.spans.find((candidate) => candidate.traceId === traceId));
    expect(span).toMatchObject({
      name: "tools/call up/find",
      parentId,
      "gen_ai.tool.name": "up/find",
      "slotwork.context": "desk",
    });
    expect(JSON.stringify(span)).not.toContain(PRIVATE);
  });

  test("while the collector never answers, runs and calls end as ever", async () => {
    traced.collector.isDown = true;
    const team = await traced.agent();
    const [graphId, client] = [await team.importGraph(graphOf([look])), await connectMcp(team, "/mcp/desk")];
    const runs = await Promise.all(Array.from({ length: 120 }, () => team.run(graphId)));
    expect([[...new Set(runs.map(({ status }) => status))], (await client.use("up_find", { q: "a" })).text]).toEqual([
      ["succeeded"],
      '{"q":"a"}',
    ]);
  });

  test("a worker refuses to start with a protocol that it cannot speak", async () => {
    await expect(traced.cluster.addWorker({ env: { OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" } })).rejects.toThrow(
      "Traces cannot be sent by grpc",
    );
  });
});

describe("when the operator turns content on", () => {
  const traced = useTracedCluster({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "true" });

  test("spans have the messages and the arguments", async () => {
    const [spans] = await traced.tracesOf((await (await traced.agent()).run(graphOf([look]))).id);
    const last = spans.findLast(({ name }) => name === "chat m");
    expect(JSON.parse(last["gen_ai.input.messages"])).toEqual([
      { role: "user", parts: [{ type: "text", content: expect.stringContaining(PRIVATE) }] },
      { role: "assistant", parts: [{ type: "tool_call", id: "call_0", name: "up_find", arguments: { q: PRIVATE } }] },
      { role: "tool", parts: [{ type: "tool_call_response", id: "call_0", response: `{"q":"${PRIVATE}"}` }] },
    ]);
    expect(spans.at(-1)["gen_ai.tool.call.arguments"]).toBe(`{"q":"${PRIVATE}"}`);
  });
});
