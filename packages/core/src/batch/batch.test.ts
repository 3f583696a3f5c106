import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../common/long-number.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { SEEDED } from "../test-support/documents.ts";
import { LONG_ID } from "../test-support/json-text.ts";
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

test("outer spaces are kept only inside quotes, and a row shows its cells as they were read", () => {
  const { rows } = planBatch('note,city,price\n"a,""b","  one\n two\n"," 1 "\n"",  Lima , 2', fields);
  expect(rows.map((row) => [row.inputs, row.cells[1]])).toEqual([
    [{ city: "  one\n two\n", price: 1 }, "  one\n two\n"],
    [{ city: "Lima", price: 2 }, "Lima"],
  ]);
});

test("a row in doubt has no reading of a number that its column does not settle", () => {
  const doubtful = (other) => planBatch(`city;price\nOslo;${other}\nLima;25.000;extra`, fields).rows[1].doubtfulInputs;
  expect([doubtful("1,5"), doubtful("7")]).toEqual([{ city: "Lima", price: 25000 }, { city: "Lima" }]);
});

test("in JSON Lines an empty text is a value", () => {
  expect(inputs('{"city":"","price":null}')).toEqual([{ city: "" }]);
});

test("a bad row is reported by its number, and a missing column is asked once", () => {
  const { rows, shared } = planBatch("price,note\nx,\n1,a,b\n,c", fields);
  expect(rows.map(({ line, problems, missing }) => [line, problems[0], missing])).toEqual([
    [2, "price: Expected a number.", []],
    [3, expect.stringContaining('more cells than the header: "b" has no column'), []],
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

const amounts = (text, decimal = undefined) =>
  planBatch(text, fields, { decimal }).rows.map((row) => row.inputs.price ?? row.problems[0]);

test.each([
  ["city;price\na;25.000\nb;12,5\nc;1.250,75", [25000, 12.5, 1250.75]],
  ['city,price\na,"25,000"\nb,12.5', [25000, 12.5]],
  ["city;price\na;25,000\nb;12,5", [25, 12.5]],
  ["city;price\na;25.000\nb;0.125", [25, 0.125]],
  ["city\tprice\na\t25.000\nb\t1.250.000", [25000, 1250000]],
  ["city,price\na,25.000\nb,3", [25, 3]],
  ["city\tprice\na\t25.000\nb\t300\nTotal\t25.300", [25000, 300]],
  ['{"price":"25.000"}\n{"price":"1,5"}\n{"price":1.125}', [25000, 1.5, 1.125]],
])("a column's clear cells settle its unclear ones: %j", (text, read) => {
  expect([amounts(text), planBatch(text, fields).unclearNumber]).toEqual([read, undefined]);
});

test.each(["city;price\na;25.000\nb;3", "city\tprice\na\t25.000\nb\t1,5\nc\t1.5"])(
  "%j asks what its unclear number means",
  (text) => {
    expect(planBatch(text, fields).unclearNumber).toBe("25.000");
    expect([undefined, ",", "."].map((decimal) => amounts(text, decimal)[0])).toEqual([
      'price: "25.000" could mean 25000 or 25. Write one of those.',
      25000,
      25,
    ]);
  },
);

test.each(["Total;26.263,25", "SUMME:;26263,25", "Grand total;26.263,25\n;\n"])(
  "the last row %j is left out, and that is said",
  (last) => {
    const { rows, notes } = planBatch(`city;price\na;25.000\nb;12,5\nc;1.250,75\n${last}`, fields);
    expect(rows.map((row) => row.inputs.city)).toEqual(["a", "b", "c"]);
    expect(notes).toEqual([
      "Row 5 is the total of the rows above, so it is left out.",
      'In "price", 25.000 is read as 25000, because the column also has 12,5.',
    ]);
  },
);

test.each([
  ["city,price\na,1\nb,2\nTotal,7", expect.stringContaining("may be a total")],
  ["city,price\na,1\nb,2\n,3", expect.stringContaining("may be a total")],
  ["city,price\na,1\nb,2\nTotal (EUR),3", expect.stringContaining("may be a total")],
  ["city,price\na,1\nb,2\nTotal Energies,9", 9],
  ["city,price\na,1\nb,2\nc,3", 3],
  ["city,price,land\na,1,SE\nTotal,7,FR", 7],
])("the last row of %j is run only if it cannot be a total", (text, last) => {
  expect(amounts(text).at(-1)).toEqual(last);
});

test("rows in a code fence keep their numbers, and the fence is no row", () => {
  const { rows } = planBatch("Here you are:\n```csv\ncity\nLima\n```\nAnything else?", fields);
  expect(rows.map(({ line, inputs: read }) => [line, read.city])).toEqual([[4, "Lima"]]);
});

test.each([`city,price\n${LONG_ID},${LONG_ID}`, `{"city":${LONG_ID},"price":${LONG_ID}}`])(
  "%j keeps every digit",
  (text) => {
    expect(stringifyJson(inputs(text))).toBe(`[{"city":"${LONG_ID}","price":${LONG_ID}}]`);
  },
);

test("a line of JSON with a key twice cannot run", () => {
  expect(amounts('{"price":1,"price":2}')).toEqual(['The key "price" is in one object twice. Keep one.']);
});

test("subtotals are not run, nor is a total above a footer", () => {
  const doubt = expect.stringContaining("may be a total");
  expect(amounts("city,price\na,1\na,2\na Total,3\nc,4\nc Total,4\nGrand Total,7")).toEqual([1, 2, doubt, 4, doubt]);
  expect(amounts("city,price\na,1\nb,2\nTotal,3\nExported today,")).toEqual([1, 2, doubt, undefined]);
});

test("an id that a spreadsheet has rounded cannot run", () => {
  const refusal = expect.stringContaining("A spreadsheet has rounded this");
  expect(amounts("city,price\na,1.91704E+18\nb,6.02214E+23")).toEqual([refusal, 6.02214e23]);
  expect(planBatch("city\n4,00638E+12", fields).rows[0].problems).toEqual([refusal]);
});

test("a string in JSON Lines is not read as JSON a second time", () => {
  const { rows } = planBatch('{"data": "1.50"}\n{"data": "hello"}', [fieldOf("data", { type: "json" })]);
  expect(rows.map((row) => row.inputs.data)).toEqual(["1.50", "hello"]);
});

test("a date's order is settled by its column, and otherwise asked for", () => {
  const days = (text, choices) => {
    const { rows, unclearDate } = planBatch(`day\n${text}`, [fieldOf("day", { type: "date" })], choices);
    return [rows[0].inputs.day, unclearDate];
  };
  expect(days("03/04/2026\n04/13/2026")).toEqual(["2026-03-04", undefined]);
  expect(days("03/04/2026\n13/04/2026")).toEqual(["2026-04-03", undefined]);
  expect(days("03/04/2026\n13/04/2026\n04/13/2026")).toEqual([undefined, "03/04/2026"]);
  expect(days("03/04/2026\n13.04.2026")).toEqual([undefined, "03/04/2026"]);
  expect(days("03/04/2026", { dateOrder: "day first" })).toEqual(["2026-04-03", "03/04/2026"]);
});

test("a cell for a list of texts must say where its items end", () => {
  const { rows } = planBatch('n,tags\n1,"a\nb"\n2,"[""a, b""]"\n3,"a, b"', [
    fieldOf("n", {}),
    fieldOf("tags", { list: true }),
  ]);
  expect(rows.map((row) => row.inputs.tags ?? row.problems[0])).toEqual([
    ["a", "b"],
    ["a, b"],
    expect.stringMatching(/one item or several/),
  ]);
});

test("of two cells that differ only by folder, neither gets the file", () => {
  const files = [{ id: "a".repeat(64), name: "inv.txt", mediaType: "text/plain" }];
  const { rows } = planBatch("scan\njan/inv.txt\nfeb/inv.txt", [fieldOf("scan", { type: "file" })], { files });
  expect(rows.map(({ problems }) => problems.join())).toEqual(Array(2).fill(expect.stringMatching(/only by folder/)));
});
