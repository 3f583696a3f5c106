import fc from "fast-check";
import { createScanner } from "jsonc-parser";
import { compareNumber, isLosslessNumber, LosslessNumber } from "lossless-json";

/** A 64-bit id, which JSON.parse turns into …705300. */
export const LONG_ID = "1917043659912705296";

const digits = (maxLength) =>
  fc.string({ unit: fc.constantFrom(..."0123456789"), minLength: 1, maxLength, size: "max" });
const whole = fc
  .oneof(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.bigInt(2n ** 53n - 9n, 2n ** 53n + 9n), fc.integer())
  .map(String);
const number = fc.oneof(
  whole,
  fc.tuple(whole, digits(25)).map((parts) => parts.join(".")),
  fc.tuple(whole, fc.integer({ min: -400, max: 400 })).map((parts) => parts.join("e")),
);
const ODD_TEXTS = [
  "__proto__",
  "constructor",
  "",
  "0",
  "a.b",
  "$ref",
  "\0",
  "\ud800",
  "e\u0301",
  "\\",
  '":',
  ` ${LONG_ID}`,
  "\u2028",
];
const string = fc
  .oneof(fc.string({ unit: "binary", maxLength: 8 }), fc.constantFrom(...ODD_TEXTS))
  .map((text) => JSON.stringify(text));

/** JSON as text, with long numbers, odd and repeated keys, and any Unicode. */
export const jsonTextArbitrary = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    number,
    string,
    fc.constantFrom("true", "false", "null"),
    tie("list"),
    tie("object"),
    tie("object"),
  ),
  list: fc.array(tie("value"), { maxLength: 4 }).map((items) => `[${items.join(", ")}]`),
  object: fc
    .array(fc.tuple(string, tie("value")), { maxLength: 4 })
    .map((entries) => `{${entries.map((entry) => entry.join(": ")).join(",\n")}}`),
})).value;

/** Reads JSON with none of the code under test. An object is its entries in the order of their keys, repeated ones too. */
function readWhole(text) {
  const scanner = createScanner(text, true);
  const next = () => {
    scanner.scan();
    return text.substr(scanner.getTokenOffset(), scanner.getTokenLength());
  };
  const read = (token) => {
    if (token !== "[" && token !== "{") return /^[-\d]/.test(token) ? new LosslessNumber(token) : JSON.parse(token);
    const items = [];
    for (let inner = next(); inner !== "]" && inner !== "}"; inner = next())
      if (inner !== ",") items.push(token === "[" ? read(inner) : [JSON.parse(inner), next() && read(next())]);
    return [token, ...(token === "[" ? items : items.sort(([one], [other]) => (one < other ? -1 : 1)))];
  };
  return read(next());
}

function same(one, other) {
  if (isLosslessNumber(one)) return isLosslessNumber(other) && compareNumber(one.value, other.value) === 0;
  if (!Array.isArray(one)) return one === other;
  return Array.isArray(other) && one.length === other.length && one.every((item, index) => same(item, other[index]));
}

/** Whether two JSON texts hold the same value, to the last digit. */
export const sameJson = (one, other) => same(readWhole(one), readWhole(other));
