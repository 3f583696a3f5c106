import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../test-support/documents.ts";
import { fieldOf } from "./metadata.ts";
import { dateInWords, readDate } from "./read-date.ts";
import { printTypedText, readTypedText } from "./typed-text.ts";
import { valueProblem } from "./values.ts";

test.each([
  "2026-03-31",
  "2026/3/31",
  "31/03/2026",
  "3/31/2026",
  "31.3.2026",
  "31. 3. 2026",
  "31 March 2026",
  "31st of march, 2026",
  "Tue, Mar 31, 2026",
  "31-MAR-2026",
  "2026-03-31 00:00:00",
  "3/31/2026 12:00:00 AM",
  "２０２６年3月31日",
])("%s is read as a date", (text) => expect(readDate(text)).toEqual({ value: "2026-03-31" }));

test.each([
  ["03/04/2026", /could mean 3 April 2026 or 4 March 2026/],
  ["31/03/26", /four digits/],
  ["2026-02-29", /The calendar has no such day/],
  ["30 Feb 2027", /The calendar has no such day/],
  ["31.4.2027", /The calendar has no such day/],
  ["2026-03-31 14:00", /Expected a date/],
  ["46112", /Expected a date/],
  ["ma 3, 2026", /Expected a date/],
])("%s is refused", (text, problem) => expect(readDate(text).problem).toMatch(problem));

test("any day is read back from its words, and from either order once that is known", () => {
  const days = fc.date({ min: new Date("1900-01-01"), max: new Date("2200-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(days, (date) => {
      const value = date.toISOString().slice(0, 10);
      const [year, month, day] = value.split("-");
      const read = [
        readDate(dateInWords(value)),
        readDate(`${day}/${month}/${year}`, "day first"),
        readDate(`${month}-${day}-${year}`, "month first"),
      ];
      expect(read).toEqual([{ value }, { value }, { value }]);
    }),
    SEEDED,
  );
});

const listOf = (type, rest = {}) => fieldOf("l", { type, list: true, ...rest });

test.each([
  ["text", "Paris, France\n\n Rome ", ["Paris, France", "Rome"]],
  ["text", '["a\\nb", ""]', ["a\nb", ""]],
  ["number", "1, 2.5\n3; 4,5", [1, 2.5, 3, 4.5]],
  ["date", "March 3, 2026, 2026-03-04", ["2026-03-03", "2026-03-04"]],
  ["boolean", "yes,no", [true, false]],
])("a list of %s is read from %j", (type, text, value) => expect(readTypedText(listOf(type), text)).toEqual({ value }));

test("each item of a list must fit the type and its bounds", () => {
  const field = listOf("number", { integer: true, minimum: 1, maximum: 5 });
  expect([[1, 5], 3, [1, 1.5], [6]].map((value) => valueProblem(field, value))).toEqual([
    undefined,
    "Expected a list.",
    "Item 2: Expected a whole number.",
    "Item 1: Expected at most 5.",
  ]);
  for (const text of ["1,2", "1,500", "101,102,103", "101 102"])
    expect(readTypedText(listOf("number"), text).problem).toMatch(/could be one number or several/);
});

test("a printed list is read back as it was", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(...'a ,;[]"\n\r1') })), (value) => {
      expect(readTypedText(listOf("text"), printTypedText(listOf("text"), value))).toEqual({ value });
    }),
    SEEDED,
  );
});

test("4.000 is not taken for a whole 4", () => {
  expect(readTypedText(fieldOf("n", { type: "number", integer: true }), "4.000").problem).toMatch(
    /could mean 4000 or 4/,
  );
});
