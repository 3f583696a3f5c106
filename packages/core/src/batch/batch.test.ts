import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldOf } from "../parameter/metadata.ts";
import { SEEDED } from "../test-support/documents.ts";
import { planBatch } from "./plan-batch.ts";
import { csvHeader, csvLines } from "./write-csv.ts";

const fields = [fieldOf("city", { title: "Home City" }), fieldOf("price", { type: "number" })];
const inputs = (text) => planBatch(text, fields).rows.map((row) => row.inputs);

test.each([
  "city,price\nMalmö,1.5\nLima,0",
  "\uFEFFcity;price\r\nMalmö;1,5\r\nLima;0\r\n",
  "Prices, 2026\n\n HOME CITY \tPrice\nMalmö\t1.5\n\t\n\nLima\t0\n",
  'sep=;\n"Price";"City";notes\n"1,5";"Malmö";"a;b"\n0;Lima;\n',
  '{"city":"Malmö","price":1.5}\r\n\r\n{"Home City":"Lima","price":"0"}',
])("%j reads as the clean file", (text) => {
  expect(inputs(text)).toEqual([
    { city: "Malmö", price: 1.5 },
    { city: "Lima", price: 0 },
  ]);
});

test("in JSON Lines an empty text is a value", () => {
  expect(inputs('{"city":"","price":null}')).toEqual([{ city: "" }]);
});

test("a bad row is reported by its number, and a missing column is asked once", () => {
  const { rows, shared } = planBatch("price,note\nx,\n1,a,b\n,c", fields);
  expect(rows.map(({ line, problems, missing }) => [line, problems[0], missing])).toEqual([
    [2, "price: Expected a number.", []],
    [3, expect.stringContaining("more cells"), []],
    [4, undefined, ["price"]],
  ]);
  expect(shared).toMatchObject([{ name: "city" }]);
});

test.each([
  ["a,b\n1,2", /No header row/],
  ["city,City\na,b", /both name/],
  ['city\n"open', /never closed/],
  ["city\n", /no rows/],
  ["PK\u0003\u0004", /workbook/],
  [`city\n${"x\n".repeat(10_001)}`, /10,000 rows/],
])("an unreadable file names the cause (%#)", (text, message) => {
  expect(() => planBatch(text, fields)).toThrow(message);
});

test("no cell of the results can run as a formula", () => {
  expect(csvLines([["=1+1", "@a", " +x", "-5", "a;=b"]])).toBe(`"'=1+1","'@a","' +x",-5,"a;=b"\r\n`);
});

test("whatever is written as CSV is read back into the same rows", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", ",", ";", '"', "\n", "|", " ") }).map((text) => `x${text}x`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, fc.nat()), { minLength: 1 }), (rows) => {
      expect(inputs(csvHeader(["city", "price"]) + csvLines(rows))).toEqual(
        rows.map(([city, price]) => ({ city, price })),
      );
    }),
    SEEDED,
  );
});
