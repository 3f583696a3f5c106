import { at, callStep, generate, graphOf, PHOTO, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 2 });
const post = (name, rest = {}) => ["api_request", { method: "POST", path: `/${name}`, ...rest }];
test("fetch_url gives a page's readable text, and neither it nor an API follows a redirect to a host that is not allowed", async () => {
  const team = await cluster.team();
  const inner = await startServer((_request, response) => response.end("private"));
  const api = await team.addApi(({ url }, response) =>
    url === "/away"
      ? response.writeHead(302, { location: inner.url }).end()
      : response
          .writeHead(200, { "content-type": "text/html" })
          .end("<nav>Menu</nav><script>x</script><h1>Größe</h1><p>Body</p>"),
  );
  expect((await team.run(graphOf([callStep("c", "fetch_url", { url: api.url })]))).output.text).toBe("Größe\n\nBody");
  expect((await team.run(graphOf([callStep("c", "api/request", { path: "/away" })]))).error.message).toMatch(
    /redirected.*away/,
  );
  expect(inner.requests).toEqual([]);
});

test("a path is no way round a rule on the query, and an outside tool gets a file's bytes", async () => {
  const team = await cluster.team();
  const api = await team.addApi();
  const sending = (sent) =>
    team.run(
      graphOf([callStep("c", "api/request", { method: "POST", body: at("photo"), ...sent })], {
        parameters: { photo: { type: "image" } },
      }),
      { inputs: { photo: PHOTO } },
    );
  expect((await sending({ path: "/items?all=1" })).error.message).toContain("may hold no ?");
  await sending({ path: "/items" });
  expect(api.requests.map(({ body }) => body)).toEqual([PHOTO]);
});

test("a run makes at most 16 calls at once", async () => {
  const team = await cluster.team();
  const held = [];
  await team.addModel(() => new Promise((resolve) => held.push(resolve)));
  const id = await team.start(graphOf(Array.from({ length: 20 }, (_, n) => generate(`g${n}`, "x"))));
  await until(() => held.length >= 16);
  held[0]("done");
  await until(
    async () =>
      held.length >= 17 && (await team.call("runs.get", { id })).steps.some(({ status }) => status === "succeeded"),
  );
  expect(held).toHaveLength(17);
  await team.call("runs.cancel", { id });
});

test("a write that times out is an unknown outcome, left for a person", async () => {
  const team = await cluster.team();
  const api = await team.addApi(() => {});
  const run = await team.run(
    graphOf([callStep("c", "api/request", post("slow")[1])], {
      layer: rulesOf("api/request", {}, { options: { timeoutSeconds: 1 } }),
    }),
  );
  expect(run.requests).toMatchObject([{ kind: "outcome" }]);
  expect([(await team.answer(run, { decision: "skip" })).status, api.requests.length]).toEqual(["succeeded", 1]);
});
