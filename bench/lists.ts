import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded } from "@slotwork/core/run";
import { at, callStep, graphOf, inLoop } from "@slotwork/core/test-support";
import { Cluster } from "../tests/support/cluster.ts";
import { closeServers } from "../tests/support/servers.ts";
import { interleaved, medians, range, residentMegabytes, timed } from "./measure.ts";

/** One run that sends a write for each item of a list, started and followed over HTTP. */
export async function benchLists(serverUrl) {
  const cluster = await new Cluster().start({ serverUrl });
  try {
    const team = await cluster.team();
    const api = await team.addApi(({ url }, response) => response.end(url));
    const send = callStep(
      "send",
      "api/request",
      { method: "POST", path: `/${inLoop("item")}` },
      { each: { in: at("items"), concurrency: 16 } },
    );
    const graphId = await team.publish(graphOf([send], { parameters: { items: { type: "number", list: true } } }));
    let peak = 0;
    const perItem = (count) => async () => {
      let id = "";
      api.requests.length = 0;
      const ms = await timed(async () => {
        id = await team.start(graphId, { inputs: { items: range(count) } });
        while (!hasEnded((await team.call("runs.get", { id, steps: false })).status)) {
          peak = Math.max(peak, residentMegabytes(cluster.workers[0]));
          await sleep(100);
        }
      });
      assert.deepEqual(
        JSON.parse((await team.call("runs.get", { id })).output.text),
        range(count).map((item) => `/${item}`),
      );
      assert.equal(api.requests.length, count);
      return ms / count;
    };
    const listItemMs = medians(await interleaved({ small: perItem(1000), large: perItem(10_000) }, 3));
    return { listItemMs, listMegabytes: { worker: peak } };
  } finally {
    await Promise.all([cluster.stop(), closeServers()]);
  }
}
