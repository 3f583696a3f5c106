import assert from "node:assert/strict";
import { fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fixedTo, rulesOf } from "@slotwork/core/test-support";
import getPort from "get-port";
import { Cluster } from "../tests/support/cluster.ts";
import { stopProcess, until } from "../tests/support/command.ts";
import { connectMcp } from "../tests/support/mcp.ts";
import { interleaved, medians, timed } from "./measure.ts";

const PYTHON = process.env.BENCH_PYTHON ?? "python3";

/**
 * One call with a hidden argument: direct, through Slotwork's worker, and through FastMCP if it is installed. Only
 * Slotwork tells a read from a write, which it commits to its log first.
 */
export async function benchGateway(serverUrl) {
  const cluster = new Cluster();
  const children = [fork(path.join(import.meta.dirname, "upstream-process.ts"))];
  const clients = [];
  try {
    const [url] = await once(children[0], "message");
    await cluster.start({ serverUrl });
    const team = await cluster.team();
    await team.addUpstream(url);
    await team.call("contexts.save", {
      name: "c",
      tools: ["up/*"],
      layer: rulesOf("up/*", { tenant: fixedTo("acme") }),
    });
    const worker = { ...team, url: cluster.workers[0].url };
    const routes = {
      direct: [{ url }, "/mcp", "read", { tenant: "acme" }],
      read: [worker, "/mcp/c", "up_read"],
      write: [worker, "/mcp/c", "up_write"],
    };
    for (const [name, route] of Object.entries(routes)) routes[`${name}2026`] = route;
    if (spawnSync(PYTHON, ["-c", "import fastmcp"]).status === 0) {
      const port = await getPort();
      children.push(
        spawn(PYTHON, [path.join(import.meta.dirname, "fastmcp_gateway.py"), `${url}/mcp`, String(port)], {
          env: { ...process.env, FASTMCP_CHECK_FOR_UPDATES: "off", FASTMCP_LOG_LEVEL: "ERROR" },
          stdio: ["ignore", 2, 2],
        }),
      );
      routes.fastmcp = [{ url: `http://127.0.0.1:${port}` }, "/mcp", "read"];
    } else console.error("FastMCP is left out. Set BENCH_PYTHON to a Python that has it.");
    const cases = {};
    for (const [name, [target, route, tool, extra]] of Object.entries(routes)) {
      const client = await until(() =>
        connectMcp(target, route, name.endsWith("2026") ? "modern" : "legacy").catch(() => undefined),
      );
      clients.push(client);
      cases[name] = () =>
        timed(async () =>
          assert.deepEqual(JSON.parse((await client.use(tool, { text: "hi", ...extra })).text), {
            text: "hi",
            tenant: "acme",
          }),
        );
    }
    return { mcpCallMs: medians(await interleaved(cases, 500, 300)) };
  } finally {
    await Promise.all(clients.map((client) => client.close()));
    await Promise.all([cluster.stop(), ...children.map((child) => stopProcess(child))]);
  }
}
