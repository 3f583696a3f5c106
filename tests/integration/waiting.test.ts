import { setTimeout as sleep } from "node:timers/promises";
import { at, compose, generate, graphOf, outputOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

/** A team whose model answers only when it is let go. */
async function heldModel() {
  const team = await cluster.team();
  let letGo;
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  const model = await team.addModel(() => held.then(() => "done"));
  const asked = () => until(() => model.requests.some(({ url }) => url.endsWith("/completions")));
  return { team, letGo, asked };
}

const waitFor = (client, id, waitSeconds = 50) => client.call("runs.get", { id, waitSeconds });

test("runs.get waits for a run to end, also under its id in capitals", async () => {
  const { team, letGo, asked } = await heldModel();
  const id = await team.start(graphOf([generate("g", "Go")]));
  const waits = [waitFor(team, id), waitFor(team, id.toUpperCase())];
  await asked();
  letGo();
  expect((await Promise.all(waits)).map(({ output, steps }) => [output.text, steps.length])).toEqual([
    ["done", 1],
    ["done", 1],
  ]);
});

test("it returns for a question while another branch runs, and after the answer waits for the end", async () => {
  const { team, letGo } = await heldModel();
  const id = await team.start(
    graphOf([generate("g", "Go"), compose("c", at("city")), compose("both", outputOf("g") + outputOf("c"))]),
  );
  const { status, requests } = await waitFor(team, id);
  expect([status, requests.length]).toEqual(["running", 1]);
  await team.call("runs.answer", { requestId: requests[0].id, values: { city: "Oslo" } });
  const ended = waitFor(team, id);
  letGo();
  expect((await ended).output.text).toBe("doneOslo");
});

test("it gives the run as it is when the time is up, returns for a cancel, and refuses a longer wait", async () => {
  const { team, asked } = await heldModel();
  const id = await team.start(graphOf([generate("g", "Go")]));
  await asked();
  expect((await waitFor(team, id, 0.2)).status).toBe("running");
  await expect(waitFor(team, id, 51)).rejects.toMatchObject({ status: 400 });
  await expect(waitFor(await cluster.team(), id)).rejects.toMatchObject({ status: 404 });
  const cancelled = waitFor(team, id);
  await team.call("runs.cancel", { id });
  expect((await cancelled).status).toBe("cancelled");
});

test("a key that is revoked while it waits does not get the result", async () => {
  const { team, letGo, asked } = await heldModel();
  const key = await team.key();
  const id = await team.start(graphOf([generate("g", "Go")]));
  const outcome = waitFor(key, id).catch(({ status }) => status);
  await asked();
  await key.call("runs.get", { id });
  await team.call("keys.revoke", { id: key.id });
  await sleep(1000);
  letGo();
  expect(await outcome).toBe(401);
});
