import { describe, expect, test } from "vitest";
import { withoutUndefined } from "../common/json.ts";
import { pointerOf } from "../common/pointer.ts";
import { exampleOf } from "../schema/example.ts";
import { requiredNames, topLevelSchemas } from "../schema/top-level.ts";
import { argumentProblem, propertiesOf } from "../signature/parameters.ts";
import { allPlaces, findPlace } from "../signature/places.ts";
import { readSource } from "../source/read-source.ts";
import { ruled } from "../test-support/documents.ts";
import { CORPUS, corpusFiles } from "../test-support/files.ts";
import { danglingRefs, refusalsOf } from "../test-support/provider-rules.ts";
import { admitCall } from "../visibility/gate.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import { visibleSchema } from "../visibility/visible-schema.ts";
import { declaredSchema, declareTools } from "./declare.ts";
import { DECLARATION_FORMATS } from "./formats.ts";
import { readModelCall } from "./read-call.ts";

const MODES = DECLARATION_FORMATS.flatMap((format) => [{ format }, { format, strict: true }]);

function validDefault(signature, name) {
  const { schema } = findPlace(signature, name);
  const candidates = [
    exampleOf({ ...schema, $defs: signature.schema.$defs ?? {} }),
    schema.default,
    "a",
    "1",
    "A",
    "a/b",
    "2030-01-01",
    "https://example.com",
    "0".repeat(32),
    "AB-1",
    "AB",
  ];
  return candidates.find((value) => value !== undefined && !argumentProblem(signature, name, value));
}

describe.skipIf(!CORPUS)("real MCP tool lists", () => {
  const lists = corpusFiles("tools").map(({ name, text }) => ({
    name,
    listed: JSON.parse(text).tools,
    ...readSource(text),
  }));

  test.each(lists)(
    "$name: every tool is declared within each provider's rules, or reported by name",
    ({ tools, broken, listed }) => {
      expect([...tools, ...broken].map(({ id }) => id).sort()).toEqual(listed.map(({ name }) => name).sort());
      for (const mode of MODES) {
        const { declared, omitted } = declareTools(
          tools.map((tool) => ruled(tool)),
          mode,
        );
        expect(omitted).toEqual([]);
        expect(
          refusalsOf(
            mode.format,
            declared.map(({ declaration }) => declaration),
          ),
        ).toEqual([]);
      }
    },
  );

  test.each(lists)("$name: any one nested property can be hidden, in every format", ({ tools }) => {
    for (const signature of tools) {
      for (const { name, keys, parent, isItems, required } of allPlaces(signature)) {
        if (!parent || isItems) continue;
        const rule = withoutUndefined({ enabled: false, ...(required && { bind: "ask" }) });
        const tool = ruled(signature, { [name]: rule });
        const where = `${signature.id} ${name}`;
        expect(whyUnavailable(tool), where).toBeUndefined();
        for (const mode of MODES) {
          const [declared] = declareTools([tool], mode).declared;
          const emitted = declaredSchema(declared.declaration);
          const top = Object.keys(declared.names).find((alias) => declared.names[alias] === keys[0]);
          const told = { schema: emitted };
          expect(findPlace(told, pointerOf([top, ...keys.slice(1)])), where).toBeUndefined();
          expect(findPlace(told, pointerOf([top, ...keys.slice(1, -1)])), where).toBeDefined();
          expect(danglingRefs(emitted), where).toEqual([]);
          expect(refusalsOf(mode.format, [declared.declaration]), where).toEqual([]);
          const value = keys.slice(1).reduceRight((inner, key) => (key === "*" ? [inner] : { [key]: inner }), null);
          expect(admitCall(tool, readModelCall(tool, declared, { [top]: value })).hiddenAttempts, where).toEqual([
            name,
          ]);
        }
      }
    }
  });

  test.each(lists)("$name: any one parameter can be hidden, and nothing else changes", ({ tools }) => {
    for (const signature of tools) {
      for (const name of propertiesOf(signature).keys()) {
        const tool = ruled(signature, {
          [name]: withoutUndefined({
            enabled: false,
            default: requiredNames(signature.schema).has(name) ? validDefault(signature, name) : undefined,
          }),
        });
        expect(whyUnavailable(tool), `${signature.id} ${name}`).toBeUndefined();
        const others = Object.fromEntries([...propertiesOf(signature)].filter(([other]) => other !== name));
        const schema = visibleSchema(tool);
        expect(schema.properties).toEqual(others);
        expect(tool.description).toBe(signature.description);
        expect(
          Object.keys(schema.$defs ?? {}).filter((key) => !JSON.stringify(schema).includes(`"#/$defs/${key}"`)),
        ).toEqual([]);
        for (const mode of MODES) {
          const [declared] = declareTools([tool], mode).declared;
          const emitted = declaredSchema(declared.declaration);
          expect(
            topLevelSchemas(emitted).flatMap((node) =>
              [
                Object.keys(node.properties ?? {}),
                node.required ?? [],
                Object.entries(node.dependentRequired ?? {}),
                (node.examples ?? []).map(Object.keys),
              ].flat(3),
            ),
          ).not.toContain(name);
          expect(danglingRefs(emitted)).toEqual([]);
          expect(admitCall(tool, readModelCall(tool, declared, { [name]: null })).hiddenAttempts).toEqual([name]);
        }
      }
    }
  });
});
