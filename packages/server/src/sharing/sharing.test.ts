import { SEEDED } from "@slotwork/core/test-support";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Shares } from "./shares.ts";
import { takeTurn } from "./turns.ts";

const limits = { each: 4, all: 9 };
const demands = fc.array(
  fc.record({
    owner: fc.constantFrom("a", "b", "c", "d"),
    amount: fc.integer({ min: 1, max: 4 }),
    fails: fc.boolean(),
  }),
  { maxLength: 30 },
);
const sum = (list) => list.reduce((total, { amount }) => total + amount, 0);

test("in any order of endings, no share is exceeded, each owner is served in order, and all is given back", async () => {
  await fc.assert(
    fc.asyncProperty(demands, fc.scheduler(), async (wanted, scheduler) => {
      const shares = new Shares(limits);
      const [holding, served, excesses] = [new Set(), [], []];
      const use = (demand) =>
        shares.use(demand.owner, demand.amount, async () => {
          served.push(demand);
          const held = [...holding.add(demand)];
          const own = held.filter(({ owner }) => owner === demand.owner);
          if (sum(held) > limits.all || sum(own) > limits.each) excesses.push(held);
          await scheduler.schedule(Promise.resolve());
          holding.delete(demand);
          if (demand.fails) throw new Error("failed");
        });
      await scheduler.waitFor(Promise.allSettled(wanted.map(use)));
      const byOwner = (list) => list.toSorted((left, right) => left.owner.localeCompare(right.owner));
      expect([excesses, byOwner(served)]).toEqual([[], byOwner(wanted)]);
      expect([shares.tryTake("a", 4), shares.tryTake("b", 4), shares.tryTake("c", 1)]).not.toContain(undefined);
    }),
    SEEDED,
  );
});

test("an amount above the share is granted only to an owner who has nothing else", () => {
  const shares = new Shares(limits);
  const giveBack = shares.tryTake("a");
  expect(shares.tryTake("a", 100)).toBeUndefined();
  giveBack();
  expect(shares.tryTake("a", 100)).toBeDefined();
});

test("giving back twice makes no more room", () => {
  const shares = new Shares({ each: 2, all: 2 });
  const [giveBack] = [shares.tryTake("a"), shares.tryTake("a")];
  giveBack();
  giveBack();
  expect(shares.tryTake("a", 2)).toBeUndefined();
});

test("a team with one long job has its turn before a team with many has its third", async () => {
  const order = [];
  const job = async (team) => {
    // Uses up the slice, however long that is.
    let turn;
    do turn = takeTurn(team);
    while (!turn);
    await turn;
    order.push(team);
  };
  await Promise.all(["many", "many", "many", "many", "one"].map(job));
  expect(order).toEqual(["many", "one", "many", "many", "many"]);
});
