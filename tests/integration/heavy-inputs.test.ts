import { expect, test } from "vitest";
import { HEAVY_INPUTS } from "../neighbours/heavy-inputs.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

test.each(Object.entries(HEAVY_INPUTS))("when %s, it ends as stated and the worker lives", async (_name, input) => {
  const [worker] = cluster.workers;
  await input(await cluster.team(), cluster);
  expect([worker.exitCode, worker.signalCode]).toEqual([null, null]);
});
