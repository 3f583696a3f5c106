import { afterAll, beforeAll } from "vitest";
import { Cluster } from "./cluster.ts";
import { closeServers } from "./servers.ts";

/** A cluster for the tests of one file. */
export function useCluster(options = {}) {
  const cluster = new Cluster();
  beforeAll(async () => void (await cluster.start(typeof options === "function" ? await options() : options)));
  afterAll(async () => {
    await cluster.stop();
    await closeServers();
  });
  return cluster;
}
