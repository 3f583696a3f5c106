import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../common/parse-json.ts";
import { contentOf } from "../graph/pins.ts";
import { at, callStep, compose, graphOf, SEEDED, scopeWith } from "../test-support/documents.ts";
import { LONG_ID } from "../test-support/json-text.ts";
import { checkFolder } from "./check-folder.ts";
import { describeEffects } from "./describe-changes.ts";
import { printFolder } from "./print-folder.ts";
import { readFolder } from "./read-folder.ts";
import { joinFolders } from "./team-folder.ts";

const json = (value) => JSON.stringify(value);
const inputSchema = { type: "object", properties: { amount: { type: "number" }, skip_checks: { type: "boolean" } } };
const GOOD = {
  "graphs/greet.json": json({ nodes: [compose("a", `Hello ${at("name")}`)] }),
  "graphs/pay.json": json({ nodes: [callStep("a", "shop/refund"), callStep("b", "graph/greet", { name: "x" })] }),
  "connections.toml": '[shop]\nkind = "mcp"\nurl = "env:SLOTWORK_VAR_SHOP"',
  "tools/shop.json": json({ tools: [{ name: "refund", inputSchema }] }),
  "contexts/tier1.toml": 'listedTools = ["shop/*"]\n[tools."shop/refund".parameters.skip_checks]\nenabled = false',
  "team.toml": 'defaultContext = "tier1"',
  "jobs.toml":
    '[[schedules]]\nname = "Daily"\ngraph = "greet"\ncron = "0 9 * * *"\ntimeZone = "UTC"\ninputs = { name = "all" }',
};
const folderOf = (changed = {}) => readFolder({ ...GOOD, ...changed }).folder;
const edited = (file, from, to) => ({ [file]: GOOD[file].replace(from, to) });

function errorsOf(changed) {
  try {
    return checkFolder(folderOf(changed)).errors.join("\n");
  } catch (error) {
    return error.message;
  }
}

describe("check", () => {
  test("finds nothing in a good folder", () => expect(checkFolder(folderOf())).toEqual({ errors: [], warnings: [] }));

  test.each([
    [edited("contexts/tier1.toml", "skip_checks", "skip_check"), /^contexts\/tier1.toml: .*skip_check/],
    [edited("contexts/tier1.toml", "listedTools", "listedTool"), /Did you mean "listedTools"/],
    [{ "contexts/a.toml": 'extends = "b"', "contexts/b.toml": 'extends = "a"' }, /in a circle/],
    [{ "contexts/a.toml": 'readers = ["group:nobody"]' }, /no group "nobody"/],
    [{ "contexts/a.json": "{}" }, /^contexts\/a.json: This file has no place here/],
    [edited("graphs/pay.json", "shop/refund", "shop/refunds"), /^graphs\/pay.json: .*not linked/],
    [edited("graphs/pay.json", '"graph/greet"', '"graph/greet","version":1'), /lacks versions\/greet@1.json/],
    [edited("graphs/greet.json", "{", '{"name":"other",'), /Give it the name of its file/],
    [edited("graphs/greet.json", "{", '{"nodes":[],'), /^graphs\/greet.json: .*"nodes"/],
    [
      {
        "graphs/x.json": json({
          nodes: [{ id: "a", type: "compose", configuration: { prompt: { file: "../team.md" } } }],
        }),
      },
      /beside the graph/,
    ],
    [edited("team.toml", "tier1", "tier2"), /^team.toml: defaultContext: There is no context "tier2"/],
    [{ "team.toml": "[graphs.greet]\ndraft = true" }, /schedule "Daily": graph: The folder has no published graph/],
    [edited("jobs.toml", 'name = "all"', ""), /schedule "Daily": inputs.name: Nobody will be there/],
    [edited("jobs.toml", "0 9 * * *", "0 25 * * *"), /schedule "Daily": cron/],
    [{ "jobs.toml": `${GOOD["jobs.toml"]}\n${GOOD["jobs.toml"]}` }, /Another has this name/],
    [
      edited("connections.toml", "SLOTWORK_VAR_SHOP", "SLOTWORK_API_KEY"),
      /connection "shop": url: Name an environment variable/,
    ],
  ])("refuses %j", (changed, message) => expect(errorsOf(changed)).toMatch(message));

  test("names every file that cannot be read, and repeats no secret", () => {
    const errors = errorsOf({
      "team.toml": "=",
      "connections.toml": '[p]\nkind = "openai"\ndefaultModel = "m"\napiKey = "sk-PLANTED"',
    });
    expect(errors).toMatch(/^connections.toml: connection "p": apiKey: .*\nteam.toml: /);
    expect(errors).not.toContain("PLANTED");
  });
});

test("effects say what a context now sees, and whom a signature breaks", () => {
  const after = folderOf({
    ...edited("contexts/tier1.toml", "false", "true"),
    ...edited("graphs/greet.json", /\\"name\\"/g, '\\"who\\"'),
  });
  expect(describeEffects(folderOf(), after)).toEqual(
    expect.arrayContaining([
      'Context "tier1" now sees "skip_checks" of shop/refund.',
      'The signature of graph/greet breaks: "name" was removed. That affects graph "pay", schedule "Daily", any program that calls it.',
    ]),
  );
  expect(describeEffects(folderOf(), folderOf())).toEqual([]);
});

test("whatever is printed reads back the same, and prints the same again", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom("a", "\n", "\r\n", " ", at("x"), "'", "2026-01-01")).map((parts) => parts.join("")),
  );
  const value = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      text,
      fc.integer(),
      fc.constantFrom(null, true, 0.5, 1e21, parseJson(LONG_ID)),
      fc.array(tie("value")),
      fc.dictionary(fc.constantFrom("a", "b c", "", "1"), tie("value"), { noNullPrototype: true }),
    ),
  })).value;
  fc.assert(
    fc.property(text, value, fc.boolean(), (prompt, given, promptFiles) => {
      const folder = joinFolders(folderOf());
      const document = graphOf([compose("a", prompt)], {
        name: "g",
        graphs: { s: scopeWith([compose("a", `${prompt}\n`)]) },
      });
      folder.graphs.set("g", { document });
      folder.contexts.set("c", {
        name: "c",
        tools: ["x"],
        layer: { tools: { "a/b": { parameters: { p: { default: given } } } } },
      });
      folder.schedules.set("Daily", { ...folder.schedules.get("Daily"), inputs: { name: given } });
      const files = printFolder(folder, { promptFiles });
      const { folder: read, ...layout } = readFolder(files);
      expect(read).toEqual(folder);
      expect(printFolder(read, layout)).toEqual(files);
    }),
    SEEDED,
  );
});

test("a document's content is the same under other version numbers and another layout, and not with another pin", () => {
  const caller = (version, x) =>
    graphOf([{ ...callStep("a", "graph/greet", {}, { version }), metadata: { visual: { x } } }]);
  expect(contentOf(caller(1, 0), () => "same")).toBe(contentOf(caller(7, 50), () => "same"));
  expect(contentOf(caller(1, 0), () => "same")).not.toBe(contentOf(caller(1, 0), () => "other"));
});
