import { expect, test } from "vitest";
import { deferCostlyChecks } from "./check-budget.ts";
import { schemaIssues } from "./validate.ts";

const schema = { type: "string", pattern: "[a-z]{1,100}[0-9]" };

async function checkAll(values) {
  let sentElsewhere = 0;
  const elsewhere = async (...check) => {
    sentElsewhere++;
    return schemaIssues(...check);
  };
  const fits = await deferCostlyChecks(
    () => values.map((value) => schemaIssues(schema, value).length === 0),
    elsewhere,
  );
  return { fits, sentElsewhere };
}

test("a cheap check is done in place, and a costly one elsewhere", async () => {
  expect(await checkAll(["a1", "a".repeat(10_000)])).toEqual({ fits: [true, false], sentElsewhere: 1 });
});

test("many cheap checks share one budget, and none is made again after a break", async () => {
  const values = Array.from({ length: 100 }, (_, n) => "a".repeat(100 + n) + (n % 2 ? "1" : ""));
  const { fits, sentElsewhere } = await checkAll(values);
  expect(fits).toEqual(values.map((value) => value.endsWith("1")));
  expect([sentElsewhere > 0, sentElsewhere < 50]).toEqual([true, true]);
});
