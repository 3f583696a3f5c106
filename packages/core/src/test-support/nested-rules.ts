// Random nested tools, rules and calls, for property tests.

import fc from "fast-check";
import type { Json } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import type { ParameterRule } from "../layer/layer.ts";
import type { Signature } from "../signature/signature.ts";
import { toolWith } from "./documents.ts";

const text = { type: "string" };
const FILTER = { type: "object", properties: { owner: text, path: text, limit: { type: "integer" } } };

export const nestedTools: fc.Arbitrary<Signature> = fc
  .constantFrom<object>(
    FILTER,
    { $ref: "#/$defs/Filter" },
    { anyOf: [{ $ref: "#/$defs/Filter" }, { type: "null" }] },
    { allOf: [{ $ref: "#/$defs/Filter" }, { type: "object", properties: { owner: { minLength: 1 } } }] },
  )
  .map((filter) =>
    toolWith(
      { owner: text, filter, lines: { type: "array", items: filter }, tags: { type: "array", items: text } },
      { $defs: { Filter: FILTER } },
    ),
  );

const TEXTS = ["/a/1", "/a/22", "/b/1"];
const textValue = fc.constantFrom<Json>(...TEXTS);
const limit = fc.constantFrom(1, 5, 9);
const filterValue = fc.record(
  { owner: textValue, path: textValue, limit },
  { requiredKeys: [], noNullPrototype: true },
);
const maybe = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });

export const nestedCalls = fc.record(
  {
    owner: textValue,
    filter: filterValue,
    lines: fc.array(filterValue, { maxLength: 2 }),
    tags: fc.array(textValue, { maxLength: 3 }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

const TEXT_LIMITS = {
  pattern: maybe(fc.constantFrom("^/a", "1$")),
  maxLength: maybe(fc.constantFrom(4, 5)),
  under: maybe(fc.constantFrom(["/a"], ["/a", "/b"])),
};

function ruleFor(names: string[], value: fc.Arbitrary<unknown>, limits: object): fc.Arbitrary<[string, ParameterRule]> {
  const rule = fc.record({
    enabled: fc.constantFrom(true, false, undefined),
    default: fc.option(value, { nil: undefined, freq: 2 }),
    locked: maybe(maybe(fc.constant(true))),
    ...limits,
  });
  return fc.tuple(fc.constantFrom(...names), rule.map(withoutUndefined) as fc.Arbitrary<ParameterRule>);
}

export const nestedRules: fc.Arbitrary<Record<string, ParameterRule>> = fc
  .array(
    fc.oneof(
      {
        weight: 4,
        arbitrary: ruleFor(["owner", "/filter/owner", "/filter/path", "/lines/*/owner"], textValue, TEXT_LIMITS),
      },
      ruleFor(["/filter/limit", "/lines/*/limit"], limit, { maximum: maybe(limit) }),
      ruleFor(["filter"], filterValue, {}),
      ruleFor(["tags"], fc.constant(["/a/1"]), { ...TEXT_LIMITS, maxItems: maybe(fc.constantFrom(1, 2)) }),
    ),
    { maxLength: 3 },
  )
  .map(Object.fromEntries);
