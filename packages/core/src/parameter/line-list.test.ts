import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../test-support/documents.ts";
import { printLines, readLines } from "./line-list.ts";

const asText = (line) => line;

test("a line that is added to a list changes none of the others", () => {
  const awkward = fc.string({ unit: fc.constantFrom(" ", "\n", "\r", '"', "\\", "5", "a"), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.oneof(awkward, fc.constantFrom(5, null, true, ["a"]))), (values) => {
      expect(readLines(`${printLines(values)}\n new \n`, values, asText)).toEqual([...values, "new"]);
    }),
    SEEDED,
  );
});

test("quotes mean something only around text that a plain line cannot hold", () => {
  expect(readLines('""\n" a"\n"b"', [], asText)).toEqual(["", " a", '"b"']);
});
