import { SEEDED } from "@slotwork/core/test-support";
import fc from "fast-check";
import { expect, test } from "vitest";
import { indexedText, soughtPieces } from "./search-text.ts";

const matches = (text, search) => soughtPieces(search).every((piece) => indexedText(text).includes(piece));
const textOf = (alphabet) => fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 12 });

test("any part of a text finds it, in any script and letter case", () => {
  const text = textOf("abZ1 -éÅжЯ退款😀");
  fc.assert(
    fc.property(text, text, text, (before, part, after) => matches(before + part + after, part.toUpperCase())),
    SEEDED,
  );
});

test("the spellings for the index find nothing by themselves", () => {
  const word = textOf("abcdefghijжя退");
  fc.assert(
    fc.property(word, word, (text, search) => matches(text, search.slice(0, 2)) === text.includes(search.slice(0, 2))),
    SEEDED,
  );
  expect(soughtPieces("退款")).toEqual(["退款", expect.stringMatching(/^[A-Z]{4}$/)]);
});
