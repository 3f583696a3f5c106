import fc from "fast-check";
import { expect, test } from "vitest";
import { at, SEEDED } from "../test-support/documents.ts";
import { chipTitle, printChip } from "./chip.ts";
import { textOf, textPart } from "./content.ts";
import { fillTemplate } from "./fill.ts";
import { chipsIn, parseTemplate, printTemplate } from "./parse.ts";

const pieces = fc.oneof(
  fc.constantFrom(
    "{",
    "}",
    "{{",
    "}}",
    '"',
    "\\",
    '{"type":"param"',
    ',"path":"x"',
    "\n",
    at("city"),
    at("a", "}} {{"),
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const templates = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(""));

test("JSON and doubled braces around a chip stay text", () => {
  const text = 'Reply as {"a":{"b":1}} or {{"c":2}} about ';
  expect(parseTemplate(text + at("city")).map(({ kind, source }) => [kind, source])).toEqual([
    ["text", text],
    ["chip", at("city")],
  ]);
});

test("a chip is found after a stray brace, with spaces inside, and with }} in its title", () => {
  expect(chipsIn(`{${at("a", 'x }} "y"')}} {{ "path": "b", "type": "param" }}`).map(chipTitle)).toEqual([
    'x }} "y"',
    "b",
  ]);
});

test("a value that looks like a chip is not parsed again", () => {
  expect(textOf(fillTemplate(`${at("a")}!`, () => [textPart(at("other"))]))).toBe(`${at("other")}!`);
});

test("printing a parsed template gives the same text", () => {
  fc.assert(
    fc.property(templates, (template) => void expect(printTemplate(parseTemplate(template))).toBe(template)),
    { ...SEEDED, numRuns: 2000 },
  );
});

test("any chip survives printing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), fc.string(), (name, title) => {
      expect(chipsIn(`a ${printChip({ type: "asset", path: name, title })} b`)).toEqual([
        { type: "asset", path: name, title },
      ]);
    }),
    SEEDED,
  );
});

test("no character of a hostile template is read more than a few times", () => {
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 5 }), (unit) => {
      const text = unit.join("").repeat(300);
      let reads = 0;
      const counting = new Proxy(
        {},
        {
          get: (_target, key) => {
            reads++;
            return typeof text[key] === "function" ? text[key].bind(text) : text[key];
          },
        },
      );
      parseTemplate(counting);
      expect(reads).toBeLessThanOrEqual(text.length * 12 + 12);
    }),
    SEEDED,
  );
});
