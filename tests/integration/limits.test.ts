import { once } from "node:events";
import { request as httpRequest } from "node:http";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  outputOf,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { toolResults } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

// Under a cap on each process's heap, so that work that outgrows its input fails here.
const cluster = useCluster({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const MEGABYTE = 1024 * 1024;

const outputOfRun = (run) => {
  if (run.error) throw new Error(run.error.message);
  return run.output.text;
};

/** Each tries its limit at a size, and throws if it is refused. */
const TRIES = [
  [
    "steps",
    2000,
    40_000,
    /2,000 steps/,
    async (team, size) =>
      outputOfRun(await team.run({ nodes: times(size, (n) => compose(`s${n}`, n ? outputOf(`s${n - 1}`) : "x")) })),
  ],
  [
    "parameters",
    500,
    50_000,
    /500 parameters/,
    async (team, size) =>
      outputOfRun(
        await team.run(
          { nodes: [compose("a", times(size, (n) => at(`p${n}`)).join(""))] },
          { inputs: Object.fromEntries(times(size, (n) => [`p${n}`, "x"])) },
        ),
      ),
  ],
  [
    "a text value",
    2 * MEGABYTE,
    20 * MEGABYTE,
    /2 MB/,
    async (team, size) =>
      outputOfRun(await team.run({ nodes: [compose("a", at("x"))] }, { inputs: { x: "x".repeat(size) } })),
  ],
  [
    "a tool's result",
    2 * MEGABYTE,
    200 * MEGABYTE,
    /2,097,152 bytes/,
    async (team, size) => {
      await team.addApi((_request, response) => response.end(Buffer.alloc(size, "x")));
      return outputOfRun(await team.run({ nodes: [callStep("c", "api/request", { path: "/" })] }));
    },
  ],
  [
    "a document",
    24.9 * MEGABYTE,
    33 * MEGABYTE,
    /25 MB/,
    (team, size) => team.importGraph({ nodes: [], assets: { big: { value: "x".repeat(size) } } }),
  ],
  [
    "a file",
    25 * MEGABYTE,
    26 * MEGABYTE,
    /25 MB/,
    async (team, size) =>
      outputOfRun(
        await team.run(graphOf([generate("g", at("f"))], { parameters: { f: { type: "file" } } }), {
          inputs: { f: { name: "f", mediaType: "application/pdf", data: Buffer.alloc(size, 0xfe).toString("base64") } },
        }),
      ),
  ],
  [
    "nesting",
    60,
    2000,
    /64 levels/,
    async (team, size) =>
      outputOfRun(
        await team.run(graphOf([compose("a", at("j"))], { parameters: { j: { type: "json" } } }), {
          inputs: { j: JSON.parse("[".repeat(size) + "]".repeat(size)) },
        }),
      ),
  ],
  [
    "nested calls",
    8,
    200,
    /8 levels/,
    async (team, size) =>
      outputOfRun(
        await team.run(
          graphOf([callStep("c", "#g1")], {
            graphs: Object.fromEntries(
              times(size, (n) => [
                `g${n + 1}`,
                scopeWith([n + 1 < size ? callStep("c", `#g${n + 2}`) : compose("end", "x")]),
              ]),
            ),
          }),
        ),
      ),
  ],
  [
    "model rounds",
    25,
    1000,
    /25 rounds/,
    async (team, size) => {
      await team.addModel((body) => (toolResults(body).length + 1 < size ? [["current_time", {}]] : "done"));
      return outputOfRun(await team.run({ nodes: [generate("g", toolChip("current_time"))] }));
    },
  ],
  [
    "tasks",
    100,
    10_000,
    /100 tasks/,
    async (team, size) => {
      await team.addModel((body) =>
        body.response_format ? JSON.stringify({ todo: times(size, () => ({ task: "t" })) }) : "done",
      );
      const [{ warnings, children }] = (await team.run({ nodes: [stepOf("plan", "p", "x")] })).steps;
      if (children.length < size) throw new Error(warnings[0]);
      return children;
    },
  ],
  [
    "tools",
    2000,
    50_000,
    /2,000 tools/,
    async (team, size) => {
      const { probe } = await team.addUpstream((await startUpstream(times(size, (n) => textTool(`t${n}`, ["a"])))).url);
      if (!probe.ok) throw new Error(probe.message);
      await team.call("contexts.save", { name: "c", tools: ["up/*"], layer: rulesOf("up/*", { a: fixedTo("x") }) });
      return (await (await connectMcp(team, "/mcp/c")).names())[size - 1];
    },
  ],
  [
    "rows",
    10_000,
    5_000_000,
    /10,000 rows/,
    async (team, size) => {
      const batch = await team.call("batches.start", {
        graphId: await team.publish({ nodes: [compose("a", at("x"))] }),
        name: "r.csv",
        text: `x\n${"1\n".repeat(size)}`,
      });
      await team.call("batches.cancel", batch);
      return (await team.call("batches.get", batch)).total === size;
    },
  ],
];

test.each(TRIES)("%s: %d is taken, and %d is refused by name", async (_what, below, above, message, attempt) => {
  await expect(attempt(await cluster.team(), above)).rejects.toThrow(message);
  expect(await attempt(await cluster.team(), below)).toBeTruthy();
  expect([cluster.webs.length, cluster.workers.length]).toEqual([1, 1]);
});

test.each(["/api/files", "/api/trpc/graphs.import", "/mcp/c"])(
  "%s refuses a body by its stated length, before it is sent",
  async (route) => {
    const { headers } = await cluster.team();
    const request = httpRequest(cluster.url + route, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json", "content-length": 5e9 },
    }).on("error", () => {});
    request.write("{");
    const [response] = await once(request, "response");
    request.destroy();
    expect(response.statusCode).toBe(413);
  },
);
