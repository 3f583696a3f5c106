import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutUndefined } from "../common/json.ts";
import { pointerKeys, valuesAt } from "../common/pointer.ts";
import { declaredSchema, declareTools } from "../declaration/declare.ts";
import { describeTools } from "../declaration/describe-tools.ts";
import { DECLARATION_FORMATS } from "../declaration/formats.ts";
import { readModelCall } from "../declaration/read-call.ts";
import { signatureOfDefinition } from "../signature/from-json-schema.ts";
import { findPlace } from "../signature/places.ts";
import { ruled, SEEDED, toolWith } from "../test-support/documents.ts";
import { nestedCalls, nestedRules, nestedTools } from "../test-support/nested-rules.ts";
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

test("they agree on pointers and on the limits of text and lists too", () => {
  const counts = { admitted: 0, rejected: 0, hidden: 0 };
  const ajv = new Ajv2020({ strict: false });
  const keysOf = (name) => (name.startsWith("/") ? pointerKeys(name) : [name]);
  const given = (values, name) => valuesAt(values, keysOf(name)).filter((value) => value !== undefined);
  const fits = ({ patterns = [], maxLength = 99, maxItems = 99, maximum = 99, under }, value) =>
    Array.isArray(value)
      ? value.length <= maxItems && value.every((item) => fits({ patterns, maxLength, under }, item))
      : typeof value === "number"
        ? value <= maximum
        : value.length <= maxLength &&
          patterns.every((pattern) => new RegExp(pattern).test(value)) &&
          (under?.some((folder) => value.startsWith(`${folder}/`)) ?? true);
  fc.assert(
    fc.property(
      nestedTools,
      fc.array(nestedRules, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...DECLARATION_FORMATS),
      fc.boolean(),
      fc.array(nestedCalls, { minLength: 8, maxLength: 8 }),
      (signature, layers, format, strict, calls) => {
        const tool = ruled(signature, ...layers);
        const { unavailable, parameters } = explainTool(tool);
        const [declared] = declareTools([tool], { format, strict }).declared;
        expect(declared === undefined).toBe(unavailable !== undefined);
        if (!declared) return void expect(admit(tool, calls[0]).outcome).toBe("rejected");
        expect(refusalsOf(format, [declared.declaration])).toEqual([]);
        const [described] = describeTools([declared.name], [{ tool, declared }]).tools;
        const properties = Object.fromEntries(described.parameters.map(({ name, schema }) => [name, schema]));
        const hidden = parameters.filter(({ state }) => state !== "visible").map(({ name }) => name);
        for (const inputSchema of [
          declaredSchema(declared.declaration),
          { properties, $defs: described.$defs ?? {} },
        ]) {
          const told = signatureOfDefinition({ name: "told", inputSchema });
          for (const { name } of parameters)
            expect(findPlace(told, name) === undefined, name).toBe(
              hidden.includes(name) || hidden.includes(keysOf(name)[0]),
            );
        }
        const isValid = ajv.compile(declaredSchema(declareTools([tool], { format: "mcp" }).declared[0].declaration));
        for (const sent of calls) {
          const verdict = admit(tool, sent);
          counts[verdict.outcome]++;
          if (hidden.some((name) => given(sent, name).length > 0)) {
            counts.hidden++;
            expect(verdict.hiddenAttempts.length).toBeGreaterThan(0);
          }
          if (verdict.outcome === "rejected") {
            // Only what JSON Schema cannot say, or what a hidden value causes, may come as a surprise.
            if (isValid(sent)) expect(verdict.message).toMatch(/inside "|matches|combination/);
            continue;
          }
          expect(isValid(sent)).toBe(true);
          for (const { name, state, source, narrowing } of parameters) {
            const values = valuesAt(verdict.effective, keysOf(name));
            if (Object.keys(narrowing).length > 0)
              expect(
                values.every((value) => value !== undefined && fits(narrowing, value)),
                name,
              ).toBe(true);
            if (name === "filter") continue;
            if (state === "hidden") expect(given(verdict.effective, name)).toEqual([]);
            if (state === "fixed" && verdict.effective[keysOf(name)[0]])
              expect(values).toEqual(values.map(() => source.default));
          }
        }
      },
    ),
    { ...SEEDED, numRuns: 300 },
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(300);
});
