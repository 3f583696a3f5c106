import { expect, test } from "vitest";
import { breaksOf } from "./compare-shapes.ts";

const text = { type: "string" };
const object = (properties, required = []) => ({ type: "object", properties, required });
const compare = (was, now) => breaksOf("x", { contracts: { x: was } }, { contracts: { x: now } });

test.each([
  ["takes", object({ a: text }), object({}), "input.a is lost"],
  ["takes", object({ a: text }), object({ a: text }, ["a"]), "input.a is now required"],
  ["takes", object({}), object({ b: text }, ["b"]), "input.b is now required"],
  ["takes", { enum: ["a", "b"] }, { enum: ["a"] }, 'input: "b" is lost'],
  ["takes", text, { enum: ["a"] }, "input: string is lost"],
  ["takes", { ...text, maxLength: 9 }, { ...text, maxLength: 8 }, "input is narrowed by maxLength"],
  ["takes", { type: "number" }, { type: "number", minimum: 1 }, "input is narrowed by minimum"],
  ["takes", object({}), { ...object({}), additionalProperties: false }, "input is narrowed by additionalProperties"],
  ["gives", { type: "array", items: object({ a: text }) }, { type: "array", items: object({}) }, "output[].a is lost"],
  ["gives", object({ a: text }, ["a"]), object({ a: text }), "output.a is now optional"],
  ["gives", text, { anyOf: [text, { type: "null" }] }, "output may now be null"],
  ["gives", text, { anyOf: [text, { type: "undefined" }] }, "output may now be undefined"],
  ["gives", text, {}, "output may now be any value"],
])("a change in what it %s is a break: %j to %j", (direction, was, now, message) => {
  expect(compare({ [direction]: was }, { [direction]: now })).toEqual([message]);
});

test.each([
  ["takes", object({ a: text }, ["a"]), object({ a: text, b: text })],
  ["takes", { type: "integer", maximum: 5 }, { type: "number" }],
  ["gives", object({ a: text }), object({ a: text, b: text }, ["a", "b"])],
  ["gives", { enum: ["a"] }, { enum: ["a", "b"] }],
  ["gives", { type: "undefined" }, object({ a: text })],
])("a change in what it %s is no break: %j to %j", (direction, was, now) => {
  expect(compare({ [direction]: was }, { [direction]: now })).toEqual([]);
});

test("a name that is gone is a break", () => {
  expect(compare({}, undefined)).toEqual(["It is lost"]);
});

test("a query that became a mutation is a break", () => {
  expect(compare({ kind: "query" }, { kind: "mutation" })).toEqual(["It is now a mutation"]);
});
