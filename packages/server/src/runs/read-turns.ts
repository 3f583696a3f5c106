import { MEGABYTE, megabytes, SlotworkError } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import type { Address, ModelTurn, RunSetup } from "@slotwork/core/run";
import {
  modelTurnOf,
  newRunState,
  ReplayError,
  RunLimitError,
  snapshotNeededBy,
  transition,
  visitValues,
} from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { EventReader } from "@slotwork/db/queue";
import type { AuthorizedRun } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { Shares } from "../sharing/shares.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { eventsIn } from "./read-events.ts";

/** A run's model turns, each with what the engine sent. No event holds that, so the run is replayed, and nothing is done. */
export async function* replayTurns(db: Database, run: AuthorizedRun): AsyncGenerator<ModelTurn> {
  const setup: RunSetup = JSON.parse(run.setup);
  const documents = new Map<string, GraphDocument>();
  const state = newRunState(setup, (snapshot) => documents.get(snapshot) as GraphDocument);
  const advance = async (snapshot: string | undefined, ...events: Parameters<typeof transition>[1]): Promise<void> => {
    if (snapshot && !documents.has(snapshot)) documents.set(snapshot, await loadSnapshot(db, run.teamId, snapshot));
    for (const _flow of transition(state, events)) await takeTurn(run.teamId);
  };
  await advance(setup.snapshot);
  const reader = new EventReader(db, run.id);
  for await (const logged of eventsIn(reader, {})) {
    const event = await reader.whole(logged);
    if (event.type === "model.replied" || event.type === "model.failed") {
      const work = state.turnAt(event.at);
      if (work) yield modelTurnOf(work, { event, time: logged.time });
    }
    await advance(snapshotNeededBy(event), event);
    // Otherwise the state would keep all the work that was ever due.
    state.takeWork();
  }
  for (const work of state.openTurns) yield modelTurnOf(work);
}

/** A replay can take as much memory as its run did. */
const replays = new Shares({ each: 1, all: 4 });
const LARGEST_TURN = 32 * MEGABYTE;

function requireShowable(turn: ModelTurn): ModelTurn {
  let length = 0;
  visitValues(turn, (value) => {
    if (length <= LARGEST_TURN) length += (typeof value === "string" ? value : JSON.stringify(value)).length;
  });
  if (length > LARGEST_TURN)
    throw new SlotworkError("too_large", `This turn is over ${megabytes(LARGEST_TURN)}, the limit for showing one.`);
  return turn;
}

export async function readTurn(db: Database, run: AuthorizedRun, at: Address): Promise<ModelTurn> {
  try {
    const turn = await replays.use(run.teamId, 1, async () => {
      for await (const candidate of replayTurns(db, run)) if (candidate.at === at) return candidate;
      return undefined;
    });
    return requireShowable(found(turn, "model turn"));
  } catch (error) {
    if (!(error instanceof ReplayError || error instanceof RunLimitError)) throw error;
    throw new SlotworkError("conflict", `The run cannot be replayed as far as this turn. ${error.message}`);
  }
}
