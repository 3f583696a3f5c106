import fc from "fast-check";
import { expect, test } from "vitest";
import { build, graphOf, SEEDED } from "../test-support/index.ts";
import { receiveDraft, settleClash } from "./draft-copy.ts";

const NAMES = ["a", "b", "c", "d"];
const acts = fc.array(fc.constantFrom("keep", "keep", "edit", "rename", "remove"), { minLength: 4, maxLength: 4 });

const fieldAfter = (act, name, who) =>
  ({ keep: [[name, name]], edit: [[name, `${name} ${who}`]], rename: [[`${name}_${who}`, name]], remove: [] })[act];
const building = (fields) => graphOf([build("s", Object.fromEntries(fields))]);

test("whatever two people do to built fields, a choice decides only the fields that both touched", () => {
  fc.assert(
    fc.property(acts, acts, fc.constantFrom("mine", "theirs"), (mine, theirs, choice) => {
      const sides = { mine, theirs };
      const fieldsOf = (who) => NAMES.flatMap((name, at) => fieldAfter(sides[who][at], name, who));
      const saved = building(NAMES.map((name) => [name, name]));
      let copy = receiveDraft(
        { saved, revision: 1, document: building(fieldsOf("mine")), clashes: [] },
        { document: building(fieldsOf("theirs")), revision: 2 },
      );
      while (copy.clashes.length > 0) copy = settleClash(copy, 0, choice);
      const expected = NAMES.flatMap((name, at) => {
        const who = mine[at] === "keep" ? "theirs" : theirs[at] === "keep" ? "mine" : choice;
        return fieldAfter(sides[who][at], name, who);
      });
      expect(copy.document.nodes[0].configuration.value).toEqual(Object.fromEntries(expected));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
