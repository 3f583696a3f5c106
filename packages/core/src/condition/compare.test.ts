import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../common/parse-json.ts";
import { SEEDED } from "../test-support/documents.ts";
import { compare } from "./compare.ts";
import { conditionSchema, OPERATORS } from "./condition.ts";
import { decide } from "./decide.ts";

test.each([
  ["9", "<", "10", true],
  [" 1,250.50 ", ">", 1000, true],
  [parseJson("9007199254740993"), ">", 9007199254740992, true],
  ["1000", "=", 1000, true],
  ["007", "=", "7", false],
  ["none", "=", 0, false],
  [" Yes ", "=", "yes", true],
  ["yes", "=", true, true],
  [false, "=", "", false],
  [undefined, "=", "", true],
  [undefined, "!=", 0, true],
  [{ a: [1] }, "=", '{"a": [1]}', true],
  ["2026-03-09", "<", "10 March 2026", true],
  ["2026-03-31T23:30:00-05:00", ">", "2026-04-01T01:00:00Z", true],
  ["2026-03-31T23:30:00Z", "=", "2026-03-31", true],
  ["Looks GOOD", "contains", "good", true],
  [["apple", 2], "contains", "app", false],
  [["apple", 2], "contains", "2", true],
  ["[112, 7]", "contains", 12, false],
  [undefined, "not contains", "x", true],
  ["INV-17", "matches", "^inv-\\d+$", true],
  [0, "empty", undefined, false],
  [false, "empty", undefined, false],
  [" [ ] ", "empty", undefined, true],
  [null, "not empty", undefined, false],
])("%j %s %j is %s", (value, is, to, holds) => expect(compare(value, is, to)).toEqual({ holds }));

test.each([
  ["apple", "<", "pear", /Only numbers and dates/],
  [undefined, ">", 5, /nothing and a number/],
  ["", "<", 5, /text and a number/],
  [true, ">", 0, /yes or no/],
  ["2026-03-31", ">", 5, /Only numbers and dates/],
  ["1,500", ">", 1000, /comma/],
  ["1,500", "=", 1500, /comma/],
  ["03/04/2026", "<", "2026-05-01", /day or its month first/],
  ["2026-03-31T10:00", "<", "2026-03-31T11:00Z", /zone/],
  ["text", "contains", undefined, /nothing to look for/],
  [{ a: 1 }, "contains", "a", /needs text/],
  ["x".repeat(2_000_000), "matches", "(a|b){50}", /too long/],
])("case %# cannot be decided", (value, is, to, problem) => expect(compare(value, is, to).problem).toMatch(problem));

test("an earlier part of a group guards a later one", () => {
  const parts = [
    { value: "", is: "not empty" },
    { value: "", is: ">", to: 5 },
  ];
  expect(decide({ all: parts }, (value) => value, [])).toEqual({ holds: false });
  expect(decide({ any: parts }, (value) => value, []).problem).toBeDefined();
});

test("a condition has exactly one of its forms", () => {
  const wrong = [
    {},
    { value: 1 },
    { all: [], any: [] },
    { all: [], value: 1, is: "=" },
    { any: [{ value: 1, is: "==" }] },
  ];
  expect(wrong.filter((condition) => conditionSchema.safeParse(condition).success)).toEqual([]);
});

test("opposite comparisons never agree, and none throws", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer().map(String),
    fc.constantFrom("2026-03-31", "4/5/2026", undefined),
  );
  const opposites = [
    ["=", "!="],
    ["<", ">="],
    [">", "<="],
    ["contains", "not contains"],
    ["empty", "not empty"],
  ];
  fc.assert(
    fc.property(value, value, (one, other) => {
      const holds = Object.fromEntries(OPERATORS.map((is) => [is, compare(one, is, other).holds]));
      for (const [yes, no] of opposites) expect(holds[no]).toBe(holds[yes] === undefined ? undefined : !holds[yes]);
      expect(compare(other, "=", one).holds).toBe(holds["="]);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
