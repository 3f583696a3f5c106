import { expect, test } from "vitest";
import { DELIVERY_ATTEMPTS, waitBeforeNextTryMs } from "./schedule.ts";

const DAY = 86_400_000;

test("a report's tries span three days, and then end", () => {
  const waits = Array.from({ length: DELIVERY_ATTEMPTS }, (_, index) => waitBeforeNextTryMs(index + 1));
  expect(waits.pop()).toBeUndefined();
  expect(Math.floor(waits.reduce((sum, wait) => sum + wait) / DAY)).toBe(3);
});

test("a receiver can ask for a longer wait, up to a day", () => {
  expect([waitBeforeNextTryMs(1, 60_000), waitBeforeNextTryMs(1, 9 * DAY)]).toEqual([60_000, DAY]);
});
