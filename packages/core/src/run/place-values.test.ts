import fc from "fast-check";
import { expect, test } from "vitest";
import { printArgumentText, readArgumentText, withNewSegments } from "../edit/argument-text.ts";
import { checkDocument } from "../graph/check-document.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { httpRequestSignature } from "../signature/builtins.ts";
import { printChip } from "../template/chip.ts";
import { at, callStep, graphOf, SEEDED } from "../test-support/documents.ts";
import { simulate } from "../test-support/simulation.ts";
import { findJson } from "./json-reply.ts";

const id = at("id");
const segment = printChip({ type: "param", path: "id", title: "id", segment: true });
const request = (given) => graphOf([callStep("c", "api/request", given)]);

/** What the tool gets for one argument, or why the step failed. */
function sent(name, template, value, parameters = {}) {
  const tool = name === "url" ? "fetch_url" : "api/request";
  const given = name === "body" ? { path: "/", body: template } : { [name]: template };
  const run = simulate(graphOf([callStep("c", tool, given)], { parameters }), {
    tools: [httpRequestSignature("api")],
    inputs: { id: value },
  });
  return run.error ? { refused: run.error.message } : run.invoked[0][name];
}
const refused = (words) => ({ refused: expect.stringMatching(words) });

test.each([
  ...["../admin", "..", "a/../../b", "%2e%2e/admin", "..\\admin", "..;/admin", "."].flatMap((value) =>
    [id, segment].flatMap((chip) =>
      chip === segment && value.startsWith("%")
        ? []
        : [["path", `/users/${chip}/orders`, value, refused(/path: The value of "id" may not climb/)]],
    ),
  ),
  ["path", `/users/.${id}`, ".", refused(/climb/)],
  ["path", `/users/${id}/orders`, "a?b#c d", "/users/a%3Fb%23c%20d/orders"],
  ["path", `/users/${id}/orders`, "a/b%2Fc 100%", "/users/a/b%2Fc%20100%25/orders"],
  ["path", `/users/${segment}/orders`, "a/b%2F", "/users/a%2Fb%252F/orders"],
  ["path", `/users/${segment}`, "", refused(/is empty/)],
  ["path", `/v/${id}`, "1..2", "/v/1..2"],
  ["path", id, "/users/7", "/users/7"],
  ["url", `https://example.com/?q=${id}&n=1`, "a&n=2 #", "https://example.com/?q=a%26n%3D2%20%23&n=1"],
  ["url", `https://example.com/${id}/x`, "../y", refused(/climb/)],
  ["url", `https://example.com${id}`, "/page?x=1", "https://example.com/page?x=1"],
  ["url", `https://example.com${id}`, ".other.example/", refused(/host/)],
  ["url", `https://${id}.example.com/`, "other.example/", refused(/host/)],
  ["url", `https://${id}`, "example.com/a?b=c", "https://example.com/a?b=c"],
  ["url", `${id}/about`, "https://example.com", "https://example.com/about"],
  ["body", `{"text":"${id}"}`, 'say "hi"\n', '{"text":"say \\"hi\\"\\n"}'],
  ["body", `{"n":${id}}`, '1,"admin":true', refused(/outside quotes/)],
  ["body", `{"ids":[${id}]}`, "1,2", '{"ids":[1,2]}'],
  ["body", `{"n": "${id}",}`, 'a"b', '{"n": "a\\"b",}'],
  ["body", { [id]: id }, "k", refused(/chip stands in a key/)],
  ["body", `He said "${id}"`, '"', 'He said """'],
])("in the %s %s, the value %j changes nothing around it", (name, template, value, expected) => {
  expect(sent(name, template, value)).toEqual(expected);
});

test("whatever a segment, a query's value or a JSON string is given arrives there, or is refused by name", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...'./\\?#%&=;+ \t"2eE'), fc.string({ unit: "binary", maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, (value) => {
      const path = sent("path", `/a/${segment}/z`, value);
      if (path.refused) expect(path.refused).toContain('The value of "id"');
      else
        expect(new URL(path, "http://example.com").pathname.split("/").map(decodeURIComponent)).toEqual([
          "",
          "a",
          value,
          "z",
        ]);
      expect([...new URL(sent("url", `http://example.com/?q=${id}&z=1`, value)).searchParams]).toEqual([
        ["q", value],
        ["z", "1"],
      ]);
      expect(JSON.parse(sent("body", `{"text": "${id}", "z": 1}`, value))).toEqual({ text: value, z: 1 });
    }),
    SEEDED,
  );
});

test("a file beside text in an argument is refused, and not left out", () => {
  const file = { id: "0".repeat(64), name: "a.png", mediaType: "image/png" };
  expect(sent("body", `See ${id}`, file, { id: { type: "image" } })).toEqual(refused(/"id" gives a file/));
});

test("a document is format 2 only while it has a segment", () => {
  expect([`/${id}`, `/${segment}`].map((path) => request({ path }).formatVersion)).toEqual([1, 2]);
  expect(graphOf([], { formatVersion: 2 }).formatVersion).toBe(1);
});

test("the editor makes a segment of a new chip in a path, and leaves a stored one as it is", () => {
  expect([
    withNewSegments("/u/", `/u/${id}`),
    withNewSegments(`/u/${id}`, `/u/${id}/x`),
    withNewSegments("", id),
    withNewSegments(id, `${id}/x`),
  ]).toEqual([`/u/${segment}`, `/u/${id}/x`, id, `${segment}/x`]);
});

test("JSON that is typed around chips is stored as JSON, and a body that is such text is warned of", () => {
  const body = readArgumentText(fieldOf("body", { type: "json" }), `{"text": "Hi \\"${id}\\"", "n": [${id}]}`);
  expect(body).toEqual({ text: `Hi "${id}"`, n: [id] });
  expect(readArgumentText(fieldOf("body", { type: "json" }), printArgumentText(body))).toEqual(body);
  expect([body, `{"text":"${id}"}`].map((given) => checkDocument(request({ path: "/", body: given })))).toMatchObject([
    [],
    [{ blocks: "nothing", message: expect.stringContaining("Make it a JSON body") }],
  ]);
});

test.each([
  ['```json\n{"a":1}', '{"a":1}'],
  ['Here it is:\n```json\n{"a":"```"}\n```\nDone [1].', '{"a":"```"}'],
  ["Sure! ```json [1]```", "[1]"],
  ['The answer: {"a":1}', '{"a":1}'],
  ['```\n{"a":1}\n```\nor\n```\n{"a":2}\n```', undefined],
  ['{"a":1}\n{"a":2}', undefined],
  ['{"list": [1, 2], "b":', undefined],
  ["I cannot say [1].", undefined],
])("the JSON in the reply %j is found if there is just one", (reply, json) => {
  const found = findJson(reply);
  expect(found && reply.slice(...found).trim()).toBe(json);
});

test.each([
  [{ path: `/x?q=${id}` }, /path.*Give the parameters as the query/],
  [{ path: "/", query: `q=${id}` }, /query.*must be a JSON object/],
  [{ path: "/", body: `{"n": "${id}",}` }, /body.*not valid JSON/],
])("a request that will not do what it seems to is warned of (%#)", (given, message) => {
  expect(checkDocument(request(given))).toMatchObject([{ message: expect.stringMatching(message) }]);
});
