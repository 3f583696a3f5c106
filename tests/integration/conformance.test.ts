// The official MCP conformance suite, against a context's endpoint and against Slotwork as a client.

import { readdirSync, readFileSync } from "node:fs";
import { request as forward } from "node:http";
import path from "node:path";
import { REPOSITORY } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { KNOWN_FAILURES } from "../conformance/known-failures.ts";
import { playClient } from "../conformance/play-client.ts";
import { startExpectedUpstream } from "../conformance/upstream.ts";
import { runProgram, scratchFolder } from "../support/command.ts";
import { startServer, startStreamingServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const NODE =
  process.env.SLOTWORK_NODE_22 ?? (Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : undefined);
const SUITE = path.join(REPOSITORY, "tests/node_modules/@modelcontextprotocol/conformance/dist/index.js");
const REVISIONS = ["2025-11-25", "2026-07-28"];
if (!NODE) console.warn("The MCP conformance suite is skipped: it needs Node 22, or SLOTWORK_NODE_22.");

/** A scenario in which nothing was seen to hold has not passed. */
function failuresIn(checks) {
  const failed = checks.filter(({ status }) => status === "FAILURE");
  if (failed.length === 0 && !checks.some(({ status }) => status === "SUCCESS")) return ["No check passed."];
  return failed.map(({ id, errorMessage, description }) => `${id}: ${errorMessage ?? description}`);
}

/** Runs what a revision requires, and gives the messages of each scenario's failed checks. */
async function runSuite(side, revision, ...options) {
  const folder = scratchFolder();
  await runProgram(NODE, [SUITE, side, "--requirements", revision, "--output-dir", folder, ...options]);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith("checks.json"));
  return Object.fromEntries(
    files.map((file) => [
      path
        .dirname(file)
        .replace(/-\d{4}-\d\d-\d\dT.*/, "")
        .replace(new RegExp(`^${side}-`), ""),
      failuresIn(JSON.parse(readFileSync(path.join(folder, file), "utf8"))),
    ]),
  );
}

/** A scenario that begins to pass must leave the list too. */
function expectOnlyKnownFailures(side, revision, results) {
  if (process.env.DUMP)
    console.log(
      side,
      revision,
      Object.keys(results).length,
      JSON.stringify(
        Object.entries(results)
          .filter(([, m]) => m.length)
          .map(
            ([k, m]) =>
              `${k}: ${m
                .slice(0, 7)
                .map((x) => x.slice(0, 230))
                .join(" || ")}`,
          ),
        null,
        1,
      ),
    );
  const known = Object.values(KNOWN_FAILURES[side]).flat();
  const failed = Object.entries(results).filter(([, messages]) => messages.length > 0);
  expect(failed.filter(([scenario]) => !known.includes(scenario))).toEqual([]);
  expect(known.filter((scenario) => results[scenario]?.length === 0)).toEqual([]);
  expect(Object.keys(results).length - failed.length).toBeGreaterThanOrEqual(15);
}

describe.skipIf(!NODE)("the conformance suite", () => {
  const cluster = useCluster({ env: { SLOTWORK_ALLOW_HOSTS: "127.0.0.1,localhost" } });

  test.each(REVISIONS)(
    "a context's endpoint, in %s",
    async (revision) => {
      const team = await cluster.team();
      await team.addUpstream((await startExpectedUpstream()).url, "test");
      await team.call("contexts.save", {
        name: "c",
        tools: ["test/*"],
        resources: ["test/*"],
        prompts: ["test/*"],
        layer: { tools: { "test/schema": { rename: "json_schema_2020_12_tool" } } },
      });
      // The suite has no way to send a key. It takes the proxy's origin for Slotwork's own.
      const proxy = await startStreamingServer((request, response) => {
        const own = request.headers.origin === proxy.url && { origin: cluster.url };
        const options = { method: request.method, headers: { ...request.headers, ...team.headers, ...own } };
        const onward = forward(`${cluster.url}/mcp/c`, options, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        );
        request.pipe(onward.on("error", () => response.destroy()));
        response.on("close", () => onward.destroy());
      });
      expectOnlyKnownFailures("server", revision, await runSuite("server", revision, "--url", proxy.url));
    },
    400_000,
  );

  test.each(REVISIONS)(
    "Slotwork as a client, in %s",
    async (revision) => {
      const { url } = await startServer(({ body }, response) =>
        playClient(cluster, body).then(
          () => response.end(),
          (error) => response.writeHead(500).end(error.message),
        ),
      );
      const command = `${process.execPath} ${path.join(import.meta.dirname, "../conformance/hand-over.js")} ${url}`;
      expectOnlyKnownFailures(
        "client",
        revision,
        await runSuite("client", revision, "--command", command, "--timeout", "180000"),
      );
    },
    400_000,
  );
});
