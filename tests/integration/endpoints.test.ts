import { compose, graphOf } from "@slotwork/core/test-support";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

/** The receiver gives these answers in turn, and then takes every report. */
async function reporting(...answers) {
  const team = await cluster.team();
  const receiver = await startServer((_request, response) => response.writeHead(...(answers.shift() ?? [204])).end());
  const endpoint = await team.call("endpoints.create", { name: "e", url: receiver.url });
  const graphId = await team.importGraph(graphOf([compose("c", "Größe ✓")]));
  /** Runs the graph, and gives its report once that has an outcome. */
  const report = async () => {
    const runId = await team.start(graphId, { reportTo: "e" });
    return until(async () =>
      (await team.call("endpoints.deliveries")).find((delivery) => delivery.runId === runId && delivery.lastResult),
    );
  };
  return { team, receiver, endpoint, report };
}

test("a Retry-After puts off the next try", async () => {
  const { report } = await reporting([429, { "retry-after": "7200" }]);
  const { status, nextTryAt, createdAt } = await report();
  const hoursLater = (time) => Math.round((new Date(time) - new Date(createdAt)) / 3_600_000);
  expect([status, hoursLater(nextTryAt)]).toEqual(["pending", 2]);
  await expect
    .poll(async () =>
      (
        await cluster.db.prisma.$queryRaw`SELECT run_at FROM graphile_worker.jobs WHERE task_identifier = 'deliver'`
      ).map(({ run_at }) => hoursLater(run_at)),
    )
    .toEqual([2]);
});

test("a 410 turns an endpoint off, and no report is lost before an admin turns it on", async () => {
  const { team, receiver, endpoint, report } = await reporting([503, { "retry-after": "3600" }], [410]);
  await report();
  await report();
  await until(async () => (await team.call("endpoints.list"))[0].offSince);
  const missed = await report();
  expect((await team.call("endpoints.deliveries")).map(({ status, lastResult }) => `${status}: ${lastResult}`)).toEqual(
    ["failed: Not sent: the endpoint is off.", "failed: HTTP 410", "failed: Not sent: the endpoint is off."],
  );
  expect(receiver.requests).toHaveLength(2);

  await team.call("endpoints.turnOn", { id: endpoint.id });
  expect((await report()).status).toBe("delivered");
  await team.call("endpoints.redeliver", { id: missed.id });
  const { text, headers } = await until(() => receiver.requests[3]);
  expect(new Webhook(endpoint.secret).verify(text, headers).data).toMatchObject({
    runId: missed.runId,
    output: { text: "Größe ✓" },
  });
  expect(() => new Webhook(endpoint.secret).verify(text.replace("✓", "✗"), headers)).toThrow("No matching signature");
});

test("an endpoint's bad name is not refused as a context's", async () => {
  const team = await cluster.team();
  const refusal = await team.call("endpoints.create", { name: "My reports!", url: "http://127.0.0.1:1" }).catch(String);
  expect(refusal).toMatch(/name: .*letters/);
  expect(refusal).not.toMatch(/context/);
});
