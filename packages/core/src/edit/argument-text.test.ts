import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldOf } from "../parameter/metadata.ts";
import { SEEDED } from "../test-support/documents.ts";
import { printArgumentFor, readArgumentText } from "./argument-text.ts";

const JSON_FIELD = fieldOf("value", { type: "json" });

test("a text that is shown for a JSON field is read back as that text", () => {
  const spelledAsJson = fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(fc.oneof(spelledAsJson, fc.string({ minLength: 1 })), (text) => {
      expect(readArgumentText(JSON_FIELD, printArgumentFor(JSON_FIELD, text))).toBe(text);
    }),
    SEEDED,
  );
});

test("only a text that would be misread is shown in quotes", () => {
  expect(["4711", 4711, "Oslo"].map((value) => printArgumentFor(JSON_FIELD, value))).toEqual([
    '"4711"',
    "4711",
    "Oslo",
  ]);
  expect(printArgumentFor(fieldOf("value", {}), "4711")).toBe("4711");
});
