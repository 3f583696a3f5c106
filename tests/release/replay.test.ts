// Logs that a release stored must replay exactly in every later one, wherever they were cut off.

import { ADDRESS_KINDS, EVENT_TYPES, parseAddress } from "@slotwork/core/run";
import { textOf } from "@slotwork/core/template";
import { Simulation } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { RELEASES, releaseLines } from "./fixtures.ts";
import { dueAfter, play } from "./play.ts";
import { SCENARIOS, simulationOf } from "./scenarios.ts";

const logs = RELEASES.flatMap((release) =>
  releaseLines(release, "event-logs.jsonl").map((log) => ({ release, ...log })),
);
const allEvents = logs.flatMap(({ events }) => events);

test("the logs have every type of event", () => {
  expect(new Set(allEvents.map(({ type }) => type))).toEqual(new Set(EVENT_TYPES));
});

test("the logs, with the scenarios that await recording, have every kind of address", () => {
  // A scenario that is newer than the last release is recorded at the next.
  const unrecorded = Object.entries(SCENARIOS)
    .filter(([name]) => !logs.some(({ scenario }) => scenario === name))
    .flatMap(([, scenario]) => play(simulationOf(Simulation, scenario), scenario, () => 0).events);
  const kinds = [...allEvents, ...unrecorded].flatMap(({ at }) => parseAddress(at).map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(ADDRESS_KINDS));
});

describe.each(logs)("release $release, $scenario, seed $seed", ({ scenario: name, document, setup, events, due }) => {
  const scenario = SCENARIOS[name];
  const stored = () => Object.assign(simulationOf(Simulation, scenario), { document, setup });
  const cuts = due.map((_due, length) => events.slice(0, length));
  const playedOn = (cut) => play(Object.assign(stored(), { events: [...cut] }).restart(), scenario);

  test("at every cut, the same work is due", () => {
    expect(cuts.map((cut) => dueAfter(stored(), cut))).toEqual(due);
  });

  test("from every cut, it ends as it did", () => {
    expect(new Set(cuts.map((cut) => playedOn(cut).events.at(-1).type))).toEqual(new Set([events.at(-1).type]));
  });

  test("from no cut is a write made twice", () => {
    const repeated = cuts.flatMap((cut) => {
      const run = playedOn(cut);
      const sent = new Set(run.ofType("call.sent").map(({ at }) => at));
      const writes = run
        .ofType("call.finished")
        .filter(({ at, isError }) => sent.has(at) && !isError)
        .map(({ parts }) => textOf(parts));
      return writes.filter((write, index) => writes.indexOf(write) !== index);
    });
    expect(repeated).toEqual([]);
  });

  test("with one letter changed in any one address, it does not fit", () => {
    const accepted = events.filter((changed) => {
      const at = changed.at.replace(/[a-z](?=\d+$)/, "z");
      try {
        dueAfter(stored(), events.with(events.indexOf(changed), { ...changed, at }));
        return true;
      } catch (error) {
        return error.name !== "ReplayError";
      }
    });
    expect(accepted).toEqual([]);
  });
});
