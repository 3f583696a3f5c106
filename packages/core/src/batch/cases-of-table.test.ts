import { expect, test } from "vitest";
import { fieldOf } from "../parameter/metadata.ts";
import { casesOfTable } from "./cases-of-table.ts";
import { planBatch } from "./plan-batch.ts";

const read = (text) =>
  casesOfTable(planBatch(text, [fieldOf("ticket", {}), fieldOf("amount", { type: "number" })]), ["due_date"]);

test("each good row is a case, and other columns say what to expect", () => {
  const { cases, notes } = read(
    "CASE;Ticket;Amount;Expected Due date;contains;Judge;Remark\nLate;Hello;1,5;2026-03-31;sorry;Is it kind?;x\n;Bad;abc;;;;\n;Plain;2;;;;\n",
  );
  expect(cases).toMatchObject([
    {
      name: "Late",
      inputs: { ticket: "Hello", amount: 1.5 },
      expect: [
        { value: expect.stringContaining('"field":["due_date"]'), is: "=", to: "2026-03-31" },
        { is: "contains", to: "sorry" },
        { judge: "Is it kind?" },
      ],
    },
    { name: "Row 4" },
  ]);
  expect(notes).toEqual([expect.stringContaining('"Remark"')]);
});

test("a cell never becomes a chip", () => {
  expect(() => read(JSON.stringify({ ticket: "x", expected: '{{"type":"in","path":""}}' }))).toThrow(
    "would be read as a chip",
  );
});
