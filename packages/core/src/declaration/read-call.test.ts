import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../common/long-number.ts";
import { fixedTo, ruled, SEEDED, toolWith } from "../test-support/documents.ts";
import { LONG_ID } from "../test-support/json-text.ts";
import { admitCall } from "../visibility/gate.ts";
import { readModelCall, readTriedCall } from "./read-call.ts";

const signature = toolWith(
  {
    n: { type: "integer" },
    price: { type: "number" },
    on: { type: "boolean" },
    tags: { type: "array", items: { type: "string" } },
    lines: { type: "array", items: { $ref: "#/$defs/Line" } },
    either: { anyOf: [{ type: "integer" }, { type: "string" }] },
    maybe: { type: ["integer", "null"] },
    anything: {},
  },
  { $defs: { Line: { type: "object", properties: { count: { type: "integer" }, note: { type: "string" } } } } },
);
const gate = (sent, rules = {}) => {
  const tool = ruled(signature, rules);
  return admitCall(tool, readTriedCall(tool, sent));
};

test.each([
  [{ n: "5" }, '{"n":5}', ['n: The text "5" was read as 5.']],
  [{ n: LONG_ID }, `{"n":${LONG_ID}}`, [expect.stringContaining(`as ${LONG_ID}.`)]],
  [{ on: "false" }, '{"on":false}', [expect.any(String)]],
  [{ tags: '["a"]' }, '{"tags":["a"]}', [expect.any(String)]],
  [{ n: null }, "{}", ["n: Null was read as left out."]],
  [
    { lines: '[{"count":"2","note":null}]' },
    '{"lines":[{"count":2}]}',
    [expect.any(String), expect.stringMatching(/^lines\[0\].count/), expect.any(String)],
  ],
  [
    { n: "5", either: "5", maybe: null, anything: null, tags: ["5"] },
    '{"n":5,"either":"5","maybe":null,"anything":null,"tags":["5"]}',
    [expect.any(String)],
  ],
])("%j is read as its schema asks, and the verdict says so", (sent, effective, readings) => {
  const verdict = gate(sent);
  expect([stringifyJson(verdict.effective), verdict.readings]).toEqual([effective, readings]);
});

test.each([
  { n: "5.5" },
  { n: "05" },
  { n: "" },
  { price: "1.500" },
  { price: "1,5" },
  { on: "yes" },
  { tags: "a" },
  { maybe: "null" },
])("%j has no one reading, and is rejected", (sent) => expect(gate(sent).outcome).toBe("rejected"));

test("the gate checks what was read", () => {
  expect(gate({ n: "500" }, { n: { maximum: 10 } }).message).toContain("<= 10");
  expect(gate({ n: null }, { n: { maximum: 10 } }).message).toContain("required");
  expect(gate({ n: null }, { n: fixedTo(1) }).hiddenAttempts).toEqual(["n"]);
});

test("a call that is valid as it was sent reaches the tool as it was sent", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.jsonValue({ maxDepth: 1 }).map((json) => JSON.stringify(json)),
  );
  let valid = 0;
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom(...Object.keys(signature.schema.properties)), value, { minKeys: 1, maxKeys: 2 }),
      (sent) => {
        if (admitCall(ruled(signature), { arguments: sent, by: "model" }).outcome !== "admitted") return;
        valid++;
        expect(gate(sent).effective).toEqual(sent);
      },
    ),
    { ...SEEDED, numRuns: 500 },
  );
  expect(valid).toBeGreaterThan(50);
});

test("reading gives up on a schema that would make it costly, and leaves the rest as it was sent", () => {
  const line = {
    anyOf: Array.from({ length: 2000 }, (_, index) => ({
      type: "object",
      properties: { n: { type: "integer", maximum: index } },
    })),
  };
  const tool = ruled(toolWith({ lines: { type: "array", items: line } }));
  const { lines } = readModelCall(
    tool,
    { names: { lines: "lines" }, nullable: true },
    { lines: Array(50_000).fill({ n: "0" }) },
  ).arguments;
  expect([lines[0], lines.at(-1), lines.length]).toEqual([{ n: 0 }, { n: "0" }, 50_000]);
});
