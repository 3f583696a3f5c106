import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../test-support/index.ts";
import { costOf, printCost, printDollars } from "./cost.ts";
import { costAt } from "./price.ts";

test("a cache changes the cost only where it has a price of its own", () => {
  const tokens = fc.integer({ min: 1, max: 1_000_000 });
  const price = fc.record({ input: fc.nat(100), output: fc.nat(100) });
  fc.assert(
    fc.property(price, tokens, tokens, tokens, (plain, fresh, cached, output) => {
      const usage = { input: fresh + cached, output };
      expect(costAt(plain, { ...usage, cached })).toBe(costAt(plain, usage));
      expect(costAt({ ...plain, cached: 0 }, { ...usage, cached })).toBe(costAt(plain, { input: fresh, output }));
    }),
    SEEDED,
  );
});

test("with no tokens counted, only a price by the call is known", () => {
  const none = { input: 0, output: 0 };
  expect([costAt({ input: 1, output: 0 }, none), costAt({ ...none, call: 0.04 }, none)]).toEqual([null, 0.04]);
});

test("what is not free never reads as nothing", () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-10, max: 1e6, noNaN: true }), (dollars) => /[1-9]/.test(printDollars(dollars))),
    SEEDED,
  );
  expect(
    [costOf(0, 0), costOf(0, 1), costOf(0.1 + 0.2, 1), costOf(0.00123, 0), costOf(1234.5, 0)].map(printCost),
  ).toEqual(["$0.00", "unknown", "at least $0.30", "$0.0012", "$1,234.50"]);
});
