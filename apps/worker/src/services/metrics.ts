import type { Database } from "@slotwork/db/client";
import { queueDepth } from "@slotwork/db/queue";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  registry: Registry;
  runs: Counter<"status">;
  stepSeconds: Histogram<"type">;
  gatewaySeconds: Histogram<"outcome">;
  rejections: Counter<"hidden">;
}

export function createMetrics(db: Database): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const buckets = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 300];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    registers,
    name: "slotwork_queue_depth",
    help: "Jobs that are due and that no worker has taken.",
    async collect(): Promise<void> {
      this.set(await queueDepth(db));
    },
  });
  return {
    registry,
    runs: new Counter({
      registers,
      name: "slotwork_runs_total",
      help: "Runs that this worker brought to an end or to a wait.",
      labelNames: ["status"],
    }),
    stepSeconds: new Histogram({
      registers,
      buckets,
      name: "slotwork_step_seconds",
      help: "Time from a step's start to its result, on one worker.",
      labelNames: ["type"],
    }),
    gatewaySeconds: new Histogram({
      registers,
      buckets,
      name: "slotwork_gateway_seconds",
      help: "Time to answer a tool call on an MCP endpoint.",
      labelNames: ["outcome"],
    }),
    rejections: new Counter({
      registers,
      name: "slotwork_rejections_total",
      help: "Calls that the gate rejected, by whether they set a hidden parameter.",
      labelNames: ["hidden"],
    }),
  };
}
