import assert from "node:assert/strict";
import { fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fixedTo, rulesOf } from "@slotwork/core/test-support";
import getPort from "get-port";
import pg from "pg";
import { newDatabase } from "../tests/support/cluster.ts";
import { stopProcess, until } from "../tests/support/command.ts";
import { connectMcp } from "../tests/support/mcp.ts";
import { startInstallation } from "./installation.ts";
import { interleaved, medians, timed } from "./measure.ts";

const PYTHON = process.env.BENCH_PYTHON ?? "python3";

/**
 * One call with a hidden argument: direct, through a byte pipe, at the public address of `slotwork start`, and through
 * FastMCP if it is installed. Only Slotwork tells a read from a write, which it commits to its log first.
 */
export async function benchGateway(serverUrl) {
  const databaseUrl = await newDatabase(serverUrl);
  const database = new pg.Client(databaseUrl);
  const children = [fork(path.join(import.meta.dirname, "upstream-process.ts"))];
  const clients = [];
  try {
    const [url] = await once(children[0], "message");
    children.push(fork(path.join(import.meta.dirname, "pipe-process.ts"), [url]));
    const [pipeUrl] = await once(children[1], "message");
    const { child, team, runner } = await startInstallation(databaseUrl);
    children.push(child);
    await team.addUpstream(url);
    await team.call("contexts.save", {
      name: "c",
      tools: ["up/*"],
      layer: rulesOf("up/*", { tenant: fixedTo("acme") }),
    });
    const routes = {
      direct: [{ url }, "/mcp", "read", { tenant: "acme" }],
      pipe: [{ url: pipeUrl }, "/mcp", "read", { tenant: "acme" }],
      read: [runner, "/mcp/c", "up_read"],
      write: [runner, "/mcp/c", "up_write"],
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
    await database.connect();
    await database.query("CREATE TABLE commits (id serial PRIMARY KEY)");
    cases.commit = () => timed(() => database.query("INSERT INTO commits DEFAULT VALUES"));
    return { mcpCallMs: medians(await interleaved(cases, 500, 700)) };
  } finally {
    await Promise.all(clients.map((client) => client.close()));
    await Promise.all([database.end(), ...children.map((child) => stopProcess(child, "SIGTERM"))]);
  }
}
