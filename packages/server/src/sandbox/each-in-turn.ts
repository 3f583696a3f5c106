import { takeTurn } from "../sharing/turns.ts";
import { withSandboxedChecks } from "./sandbox.ts";

/** Does `work` on each item, and lets other teams have their turns between. */
export async function eachInTurn<Item, Result>(
  teamId: string,
  items: readonly Item[],
  work: (item: Item) => Result | Result[] | undefined,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await takeTurn(teamId);
    results.push(...([(await withSandboxedChecks(teamId, () => work(item))) ?? []].flat() as Result[]));
  }
  return results;
}
