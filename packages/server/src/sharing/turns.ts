// Long work runs on the event loop in slices, and teams take those in turn.

const SLICE_MS = 5;

/** By team, in the order of their next turns. */
const waiting = new Map<string, (() => void)[]>();
let sliceEnd: number | undefined;

function beginSlice(): void {
  sliceEnd = performance.now() + SLICE_MS;
  setImmediate(endSlice);
}

function endSlice(): void {
  sliceEnd = undefined;
  const [next] = waiting;
  if (!next) return;
  const [teamId, queue] = next;
  queue.shift()?.();
  waiting.delete(teamId);
  if (queue.length > 0) waiting.set(teamId, queue);
  beginSlice();
}

/** Await this between small pieces of work. It gives nothing while the current slice lasts, and then the team's next turn. */
export function takeTurn(teamId: string): Promise<void> | undefined {
  if (sliceEnd === undefined) beginSlice();
  if (performance.now() < (sliceEnd as number)) return undefined;
  return new Promise((resolve) => {
    const queue = waiting.get(teamId) ?? [];
    queue.push(resolve);
    waiting.set(teamId, queue);
  });
}
