import { MEGABYTE } from "@slotwork/core/common";
import { expect, test } from "vitest";
import { MemoryBudget } from "./memory-budget.ts";

const runOf = (teamId, megabytes) => ({ teamId, bytes: megabytes * MEGABYTE });
const admitted = (budget, teamId, count, megabytes) =>
  Array.from({ length: count }, () => runOf(teamId, megabytes)).filter((run) => budget.admits(run)).length;

test("a team that asks for more than its share gets its share, and takes nothing from another's", () => {
  const budget = new MemoryBudget();
  expect([admitted(budget, "a", 500, 2), admitted(budget, "b", 500, 2)]).toEqual([24, 24]);
});

test("on a full worker a team still has room for a few values", () => {
  const budget = new MemoryBudget();
  expect([..."abcde"].map((teamId) => admitted(budget, teamId, 500, 2))).toEqual([24, 24, 24, 8, 2]);
});

test("one very large run at a time grows beyond its share, and teams take that place in turn", () => {
  const budget = new MemoryBudget();
  const [first, second, ofOther] = [runOf("a", 60), runOf("a", 60), runOf("b", 60)];
  expect([first, ofOther, second].map((run) => budget.admits(run))).toEqual([true, false, false]);
  first.bytes = 200 * MEGABYTE;
  expect(budget.admits(first)).toBe(true);
  budget.release(first);
  expect([second, ofOther].map((run) => budget.admits(run))).toEqual([false, true]);
});
