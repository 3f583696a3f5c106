import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLayerText, printLayerText } from "../layer/layer-text.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { printTypedText, readTypedText } from "../parameter/typed-text.ts";
import { schemaIssues } from "../schema/validate.ts";
import { ruled, SEEDED, toolWith } from "../test-support/documents.ts";
import { jsonTextArbitrary, LONG_ID, sameJson } from "../test-support/json-text.ts";
import { admitCall } from "../visibility/gate.ts";
import { stringifyJson } from "./long-number.ts";
import { parseJson } from "./parse-json.ts";
import { wrapLongNumbers } from "./scan-json.ts";

const NEXT_ID = String(BigInt(LONG_ID) + 1n);

test("the check that these tests use tells a rounded number and a lost key", () => {
  expect(
    [LONG_ID, '{"a":1,"a":2}', '{"b":1.0,"a":[]}'].map((text) => sameJson(text, JSON.stringify(JSON.parse(text)))),
  ).toEqual([false, false, true]);
});

test("any JSON that is typed into a form is stored and shown unchanged, or refused by its repeated key", () => {
  const field = fieldOf("x", { type: "json" });
  fc.assert(
    fc.property(jsonTextArbitrary, (text) => {
      const { value, problem } = readTypedText(field, text);
      if (problem) expect(problem).toMatch(/^The key ".*" is in one object twice/s);
      else expect(sameJson(text, printTypedText(field, JSON.parse(JSON.stringify(value))))).toBe(true);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("a number that JavaScript holds exactly stays a plain number", () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (number) => {
      expect(parseJson(`[${number}]`)).toEqual([number + 0]);
    }),
    SEEDED,
  );
});

test.each([
  [LONG_ID, LONG_ID],
  ["1.917.043.659.912.705.296", LONG_ID],
  ["+0,1234567890123456789", "0.1234567890123456789"],
  ["1e999", "1e999"],
])("the typed number %s keeps every digit", (typed, digits) => {
  expect(stringifyJson(readTypedText(fieldOf("x", { type: "number" }), typed).value)).toBe(digits);
});

test("only the values of the named keys are wrapped, at any depth", () => {
  const read = JSON.parse(
    wrapLongNumbers(`{"a":${LONG_ID},"args":{"args":[${LONG_ID}],"b":${LONG_ID}},"c":[{"args":null,"d":${LONG_ID}}]}`, [
      "args",
    ]),
  );
  expect(
    stringifyJson(read)
      .match(/\d+/g)
      .map((digits) => digits === LONG_ID),
  ).toEqual([false, true, true, false]);
});

test("more long numbers than any value has room for are refused", () => {
  expect(() => parseJson(`[${Array(150_001).fill(LONG_ID)}]`)).toThrow("at most 150,000 numbers");
});

test.each([
  `{"tools":{"t":{"parameters":{"id":{"default":${LONG_ID}}}}}}`,
  `[tools.t.parameters.id]\ndefault = ${LONG_ID}`,
])("a layer's value keeps every digit, also when it is printed and read again: %j", (text) => {
  expect(printLayerText(parseLayerText(printLayerText(parseLayerText(text))))).toContain(`"default": ${LONG_ID}\n`);
});

test.each([
  ["default = 0.1234567890123456789", /0.1234567890123456789 cannot be kept.*as text/],
  ["default = inf", /cannot be kept/],
  [`maximum = ${LONG_ID}`, /maximum: A bound with this many digits would be rounded/],
])("a layer that cannot keep %j says so", (line, message) => {
  expect(() => parseLayerText(`[tools.t.parameters.id]\n${line}`)).toThrow(message);
});

test.each([
  [{ type: "integer" }, {}, LONG_ID, "admitted"],
  [{ type: "string" }, {}, LONG_ID, "rejected"],
  [{ type: "object" }, {}, LONG_ID, "rejected"],
  [parseJson('{"type":"integer","maximum":9223372036854775807}'), {}, LONG_ID, "admitted"],
  [{ type: "array", uniqueItems: true }, {}, `[${LONG_ID},${NEXT_ID}]`, "admitted"],
  [{ type: "array", uniqueItems: true }, {}, `[${LONG_ID},${LONG_ID}]`, "rejected"],
  [{ type: "integer" }, { enum: [parseJson(LONG_ID)] }, LONG_ID, "admitted"],
  [{ type: "integer" }, { enum: [parseJson(LONG_ID)] }, NEXT_ID, "rejected"],
  [{ enum: [parseJson(LONG_ID)] }, {}, LONG_ID, "admitted"],
  [{ enum: [parseJson(LONG_ID)] }, {}, NEXT_ID, "rejected"],
  [{ enum: [parseJson(LONG_ID)] }, {}, String(Number(LONG_ID)), "rejected"],
  [{ items: { maximum: 2 ** 53 } }, {}, "[9007199254740993]", "rejected"],
  [{ type: "integer" }, {}, "1.00000000000000000001", "rejected"],
  [{ type: "number" }, { maximum: 100 }, "100.00000000000000000001", "rejected"],
  [{ type: "number" }, { maximum: 100 }, "99.99999999999999999999", "admitted"],
])("the gate takes a long number as a number, by all its digits (%#)", (schema, rule, text, outcome) => {
  const verdict = admitCall(ruled(toolWith({ id: schema }), { id: rule }), {
    arguments: { id: parseJson(text) },
    by: "model",
  });
  expect([verdict.outcome, stringifyJson(verdict.effective?.id)]).toEqual([
    outcome,
    outcome === "admitted" ? text : "",
  ]);
});

test("a lone long number is checked by all its digits too", () => {
  const schema = { const: parseJson(LONG_ID) };
  expect([LONG_ID, NEXT_ID].map((text) => schemaIssues(schema, parseJson(text)).length)).toEqual([0, 1]);
});
