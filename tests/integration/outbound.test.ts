import { callStep, generate, graphOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const servers = {};
const cluster = useCluster(async () => {
  servers.closed = await startServer((_request, response) => response.end("private"));
  servers.allowed = await startServer(({ url }, response) =>
    url === "/on" ? response.writeHead(302, { location: servers.closed.url }).end() : response.end("allowed"),
  );
  return { env: { SLOTWORK_ALLOW_HOSTS: `127.0.0.1:${servers.allowed.port}` } };
});

test("the worker calls only the private hosts that are listed, by address, by name and after a redirect", async () => {
  const team = await cluster.team();
  const fetched = (url) => team.run(graphOf([callStep("c", "fetch_url", { url })]));
  expect((await fetched(servers.allowed.url)).output.text).toBe("allowed");
  for (const url of [servers.closed.url, `http://localhost:${servers.closed.port}`, `${servers.allowed.url}/on`])
    expect((await fetched(url)).error.message).toContain("SLOTWORK_ALLOW_HOSTS");
  await team.call("connections.create", {
    name: "model",
    kind: "openai-compatible",
    url: servers.closed.url,
    defaultModel: "m",
  });
  expect((await team.run(graphOf([generate("g", "x")]))).error.message).toContain("SLOTWORK_ALLOW_HOSTS");
  expect((await team.addUpstream(servers.closed.url)).probe.message).toContain("SLOTWORK_ALLOW_HOSTS");
  expect(servers.closed.requests).toEqual([]);
});
