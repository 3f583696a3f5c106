import path from "node:path";
import { seededRandom } from "../support/random.ts";
import { dueAfter, play } from "./play.ts";
import { SCENARIOS, simulationOf } from "./scenarios.ts";

/** Seed 0 takes the work in order, with no mishap. */
const SEEDS = [0, 1, 2, 3];

/** Runs each scenario on a checkout's engine. Each log comes with the work that was due at every cut of it. */
export async function recordEventLogs(checkout) {
  const { Simulation } = await import(path.join(checkout, "packages/core/src/test-support/simulation.ts"));
  return Object.entries(SCENARIOS).flatMap(([name, scenario]) =>
    SEEDS.map((seed) => {
      const random = seededRandom(`${name} ${seed}`);
      const run = play(simulationOf(Simulation, scenario), scenario, (count) => seed && Math.floor(random() * count));
      const { document, setup, events } = run;
      const due = Array.from({ length: events.length + 1 }, (_, cut) => dueAfter(run, events.slice(0, cut)));
      return { scenario: name, seed, document, setup, events, due };
    }),
  );
}
