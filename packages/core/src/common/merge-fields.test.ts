import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../test-support/documents.ts";
import { isField, mergeAfterSaves } from "./merge-fields.ts";

const RULES = { isWhole: isField, isSet: ([key]) => key === "people" };
const record = fc.record(
  { max: fc.nat(2), name: fc.constantFrom("a", "b"), people: fc.subarray(["x", "y", "z"]) },
  { noNullPrototype: true },
);
const sorted = ({ people, ...rest }) => ({ ...rest, people: people.toSorted() });

test("what is typed after saves with no reply stays, whichever of them worked, beside a colleague's other field", () => {
  fc.assert(
    fc.property(record, fc.array(record, { maxLength: 3 }), record, fc.nat(), (base, saves, typed, pick) => {
      const stored = { ...[base, ...saves][pick % (saves.length + 1)], note: "theirs" };
      const { merged, clashes } = mergeAfterSaves({ base, saves, mine: typed }, stored, RULES);
      expect([sorted(merged), clashes]).toEqual([{ ...typed, note: "theirs" }, []]);
    }),
    SEEDED,
  );
});

test.each([5, 500, 7])("a stored value that no save of mine had clashes with %i", (max) => {
  const { clashes } = mergeAfterSaves({ base: { max: 5 }, saves: [{ max: 500 }], mine: { max } }, { max: 9 }, RULES);
  expect(clashes).toEqual([{ path: ["max"], mine: max, theirs: 9 }]);
});
