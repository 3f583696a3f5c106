import { modelName } from "./model-turn.ts";
import { everyNode } from "./trace.ts";
import type { TraceNode } from "./trace-types.ts";

/** A stretch of a run in which it waited for something. */
export interface Stretch {
  key: string;
  waitsFor: "worker" | "model" | "tool" | "person" | "other";
  title: string;
  startedAt: number;
  endedAt: number;
}

const WAITS = { parameters: "answer", approval: "approval", outcome: "decision" };

function stretchesOf(
  { at, title, startedAt, endedAt, turns = [], waits = [], openTurn, call, children }: TraceNode,
  end: number,
): Stretch[] {
  const ofModels = turns.map(
    ({ at: key, model, ms = 0, endedAt: repliedAt }): Stretch => ({
      key,
      waitsFor: "model",
      title: `${title}: ${model ? modelName(model) : "model"}`,
      startedAt: repliedAt - ms,
      endedAt: repliedAt,
    }),
  );
  if (openTurn)
    ofModels.push({
      key: openTurn.at,
      waitsFor: "model",
      title: `${title}: no reply`,
      startedAt: openTurn.startedAt,
      endedAt: end,
    });
  const ofPeople = waits.map(
    (wait): Stretch => ({
      key: wait.at,
      waitsFor: "person",
      title: `${title}: ${WAITS[wait.kind]}`,
      startedAt: wait.startedAt,
      endedAt: wait.endedAt ?? endedAt ?? end,
    }),
  );
  const sentAt = ofPeople.at(-1)?.endedAt ?? startedAt;
  const isSent = call?.effective && children.length === 0 && sentAt !== undefined;
  const ofTool: Stretch[] = isSent
    ? [{ key: at, waitsFor: "tool", title, startedAt: sentAt, endedAt: endedAt ?? end }]
    : [];
  return [...ofModels, ...ofPeople, ...ofTool];
}

/** A shorter gap is not worth a line. */
const LEAST_GAP = { share: 0.05, ms: 250 };

/** Where a run's time went, in order. Each long gap has a stretch too, so that no wait goes unshown. */
export function timelineOf(steps: readonly TraceNode[], start: number, end: number): Stretch[] {
  const nodes = everyNode(steps);
  const firstAt = nodes.reduce((first, { startedAt = end }) => Math.min(first, startedAt), end);
  const known = nodes.flatMap((node) => stretchesOf(node, end)).filter(({ startedAt, endedAt }) => endedAt > startedAt);
  const stretches: Stretch[] = [
    { key: "queue", waitsFor: "worker", title: "In the queue", startedAt: start, endedAt: firstAt },
  ];
  let reached = firstAt;
  const noteGap = (endedAt: number): void => {
    if (endedAt - reached > Math.max(LEAST_GAP.ms, LEAST_GAP.share * (end - start)))
      stretches.push({ key: `gap ${reached}`, waitsFor: "other", title: "In between", startedAt: reached, endedAt });
  };
  for (const stretch of known.sort((one, other) => one.startedAt - other.startedAt)) {
    noteGap(stretch.startedAt);
    stretches.push(stretch);
    reached = Math.max(reached, stretch.endedAt);
  }
  noteGap(end);
  return stretches;
}
