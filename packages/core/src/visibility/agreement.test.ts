import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutUndefined } from "../common/json.ts";
import { declaredSchema, declareTools } from "../declaration/declare.ts";
import { describeTools } from "../declaration/describe-tools.ts";
import { DECLARATION_FORMATS } from "../declaration/formats.ts";
import { readModelCall } from "../declaration/read-call.ts";
import { ruled, SEEDED, toolWith } from "../test-support/documents.ts";
import { refusalsOf } from "../test-support/provider-rules.ts";
import { explainTool } from "./explain.ts";
import { admitCall } from "./gate.ts";

const text = { type: "string" };
const admit = (tool, sent, bindings) => admitCall(tool, { arguments: sent, by: "model" }, bindings);
test("declaration, describe_tools, explain and the gate always agree", () => {
  const names = ["alpha", "type", "title", "ids[]", "größe"];
  const shapes = [
    [text, "s"],
    [{ type: "integer" }, 1],
    [{ type: "boolean" }, false],
    [{ enum: ["x", "y"] }, "x"],
    [{ type: "array", items: text }, ["i"]],
    [{ $ref: "#/$defs/Item" }, { alpha: "n" }],
    [{ anyOf: [text, { type: "null" }] }, "s"],
  ];
  const parameter = fc.record({ shape: fc.constantFrom(...shapes), required: fc.boolean() });
  const rule = fc.record({
    name: fc.nat(4),
    enabled: fc.constantFrom(true, false, undefined),
    hasDefault: fc.boolean(),
    narrows: fc.boolean(),
    renames: fc.boolean(),
    locked: fc.boolean(),
  });
  let available = 0;
  fc.assert(
    fc.property(
      fc.array(parameter, { minLength: 5, maxLength: 5 }),
      fc.array(fc.array(rule, { maxLength: 3 }), { maxLength: 4 }),
      fc.constantFrom(...DECLARATION_FORMATS),
      fc.boolean(),
      (parameters, layers, format, strict) => {
        const good = (name) => parameters[names.indexOf(name)].shape[1];
        const signature = toolWith(Object.fromEntries(names.map((name, index) => [name, parameters[index].shape[0]])), {
          required: names.filter((_, index) => parameters[index].required),
          $defs: { Item: { type: "object", properties: { alpha: text } } },
        });
        const tool = ruled(
          signature,
          ...layers.map((rules) =>
            Object.fromEntries(
              rules.map(({ name: index, enabled, hasDefault, narrows, renames, locked }) => {
                const value = good(names[index]);
                return [
                  names[index],
                  withoutUndefined({
                    enabled,
                    default: hasDefault ? value : undefined,
                    enum: narrows && typeof value !== "object" ? [value] : undefined,
                    rename: renames ? `renamed${index}` : undefined,
                    locked: locked || undefined,
                  }),
                ];
              }),
            ),
          ),
        );
        const explanation = explainTool(tool);
        const [declared] = declareTools([tool], { format, strict }).declared;
        expect(declared === undefined).toBe(explanation.unavailable !== undefined);
        if (!declared) return void expect(admit(tool, {}).outcome).toBe("rejected");
        available++;
        const shown = Object.keys(declaredSchema(declared.declaration).properties);
        expect(refusalsOf(format, [declared.declaration])).toEqual([]);
        expect(shown.map((name) => declared.names[name])).toEqual(
          explanation.parameters.filter(({ state }) => state === "visible").map(({ name }) => name),
        );
        expect(
          describeTools([declared.name], [{ tool, declared }]).tools[0].parameters.map(({ name }) => name),
        ).toEqual(shown);
        const sent = Object.fromEntries(shown.map((name) => [name, good(declared.names[name])]));
        const gate = (given) => admitCall(tool, readModelCall(tool, declared, given));
        expect(Object.keys(gate(sent).effective).sort()).toEqual(
          explanation.parameters
            .filter(({ state }) => state !== "hidden")
            .map(({ name }) => name)
            .sort(),
        );
        for (const { name, state } of explanation.parameters)
          if (state !== "visible")
            for (const value of [good(name), null]) expect(gate({ ...sent, [name]: value }).outcome).toBe("rejected");
      },
    ),
    { ...SEEDED, numRuns: 500 },
  );
  expect(available).toBeGreaterThan(250);
});
