import { expect, test } from "vitest";
import { allowsOtherFields, blankRow, rowsOfSchema, schemaOfRows } from "./field-table.ts";

const objectOf = (properties, rest) => ({ type: "object", properties, required: [], ...rest });
const throughTable = (schema) => schemaOfRows(rowsOfSchema(schema), { isOpen: allowsOtherFields(schema) });
const CLOSED = { additionalProperties: false };

test.each([
  objectOf({ name: { type: "string" } }),
  objectOf({ day: { type: "string", format: "date" } }, CLOSED),
  objectOf({ lines: { type: "array", items: objectOf({ sum: { type: "number" } }) } }, CLOSED),
  objectOf({ buyer: objectOf({}, CLOSED) }),
])("a schema allows through its table what it allowed before: %j", (schema) => {
  expect(throughTable(schema)).toEqual(schema);
});

test("a new table allows no other field, and checks its dates", () => {
  const schema = schemaOfRows([{ ...blankRow("day"), type: "date" }], { isOpen: allowsOtherFields(undefined) });
  expect(schema).toMatchObject({ ...CLOSED, properties: { day: { pattern: expect.any(String) } } });
  expect(throughTable(schema)).toEqual(schema);
});

test("a schema that says more than a table can has no rows", () => {
  expect(rowsOfSchema(objectOf({ name: { type: "string", maxLength: 5 } }))).toBeUndefined();
});
