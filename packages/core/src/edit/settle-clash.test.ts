import { expect, test } from "vitest";
import { compose, graphOf } from "../test-support/index.ts";
import { receiveDraft, settleClash } from "./draft-copy.ts";

const withCase = (parts) => graphOf([compose("a", "Hi")], { cases: [{ name: "One", ...parts }] });
const expecting = (...words) => ({ expect: words.map((to) => ({ is: "contains", to })) });

test.each([
  [
    { inputs: { amount: 1 } },
    { inputs: { amount: 50, city: "Milan" } },
    { inputs: { amount: 70, note: "B" } },
    { inputs: { amount: 50, city: "Milan", note: "B" } },
    { inputs: { amount: 70, city: "Milan", note: "B" } },
  ],
  [
    expecting("a", "b", "c"),
    expecting("mine", "b", "C"),
    expecting("theirs", "B", "c"),
    expecting("mine", "B", "C"),
    expecting("theirs", "B", "C"),
  ],
])("settling a clash in a case keeps both people's other edits: %j", (base, mine, theirs, ifMine, ifTheirs) => {
  const edited = { saved: withCase(base), revision: 1, document: withCase(mine), clashes: [] };
  const copy = receiveDraft(edited, { document: withCase(theirs), revision: 2 });
  expect(copy.clashes).toHaveLength(1);
  expect(["mine", "theirs"].map((choice) => settleClash(copy, 0, choice).document.cases[0])).toMatchObject([
    ifMine,
    ifTheirs,
  ]);
});
