import { expect, test } from "vitest";
import { Suspects } from "./suspects.ts";

test("many waiting suspects ask again in turn, and a lone one soon", () => {
  const suspects = new Suspects();
  const delays = Array.from({ length: 1000 }, () => suspects.nextTryIn(0));
  expect(delays[0]).toBe(500);
  expect(delays.filter((delay) => delay < 1500)).toHaveLength(20);
  expect(suspects.nextTryIn(Math.max(...delays))).toBe(500);
});
