import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { stringifyJson } from "../common/long-number.ts";
import { declareTools } from "../declaration/declare.ts";
import { CORPUS, corpusFiles, PHOTO } from "../test-support/files.ts";
import { refusalsOf } from "../test-support/provider-rules.ts";
import { resolveTool } from "../visibility/resolve.ts";
import { toolsOfApi } from "./api-tools.ts";
import { buildRequest } from "./build-request.ts";
import { readApi } from "./read-api.ts";

const text = { type: "string" };
const api = (paths, rest = {}) => readApi(JSON.stringify({ openapi: "3.0.3", paths, ...rest }));
const only = (operation, rest = {}, method = "post") => api({ "/x": { [method]: operation } }, rest).definitions[0];
const bodyOf = (schema, type = "application/json") => ({
  requestBody: { required: true, content: { [type]: { schema } } },
});

test("an operation with no id, or a shared one, keeps its name whatever the order", () => {
  const paths = {
    "/pets/{id}": { get: {} },
    "/a": { get: { operationId: "list" } },
    "/b": { get: { operationId: "list" } },
    "/c": { get: { operationId: "repos/get all" } },
  };
  const names = (entries) =>
    Object.fromEntries(api(Object.fromEntries(entries)).outline.operations.map(({ route, name }) => [route, name]));
  const named = names(Object.entries(paths));
  expect(named).toMatchObject({
    "GET /pets/{id}": "get_pets_by_id",
    "GET /c": "repos_get_all",
    "GET /a": expect.stringMatching(/^list_/),
  });
  expect(new Set(Object.values(named)).size).toBe(4);
  expect(names(Object.entries(paths).reverse())).toEqual(named);
});

test("an operation that cannot be used is named, and spoils no other", () => {
  const { outline, definitions } = api({
    "/remote": { post: bodyOf({ $ref: "https://example.com/pet.json" }) },
    "/lost": { get: { parameters: [{ $ref: "#/components/parameters/none" }] } },
    "/loop": { get: { parameters: [{ $ref: "#/paths/~1loop/get/parameters/0" }] } },
    "/elsewhere": { $ref: "other.yaml" },
    "/read": { get: bodyOf(text), trace: {} },
    "/fine": { get: { responses: { 200: { $ref: "other.yaml" } } } },
  });
  expect(definitions.map(({ name }) => name)).toEqual(["get_fine"]);
  expect(outline.operations.map(({ problem }) => problem)).toEqual([
    ...[/another document/, /leads nowhere/, /leads to itself/, /another document/, /GET request cannot/, /TRACE/].map(
      (reason) => expect.stringMatching(reason),
    ),
    undefined,
  ]);
});

test("readOnly properties are not offered, through references and allOf, and writeOnly ones are not promised", () => {
  const schemas = {
    Id: { ...text, readOnly: true },
    Base: {
      type: "object",
      properties: { id: { $ref: "#/components/schemas/Id" }, pin: { ...text, writeOnly: true } },
      required: ["id", "pin"],
    },
    Pet: {
      allOf: [
        { $ref: "#/components/schemas/Base" },
        { required: ["id"], properties: { name: { ...text, nullable: true } } },
      ],
    },
  };
  const pet = { $ref: "#/components/schemas/Pet" };
  const { inputSchema, outputSchema } = only(
    { ...bodyOf(pet), responses: { 201: { content: { "application/json": { schema: pet } } } } },
    { components: { schemas } },
  );
  expect(JSON.stringify(inputSchema)).not.toContain('"id"');
  expect(JSON.stringify(inputSchema)).toContain('"name":{"type":["string","null"]}');
  expect(outputSchema.$defs.Base).toMatchObject({ required: ["id"] });
  expect(JSON.stringify(outputSchema)).not.toContain("pin");
});

test("a security scheme is a secret of the connection, and never an argument", () => {
  const securitySchemes = {
    key: { type: "apiKey", in: "header", name: "X-Key" },
    query: { type: "apiKey", in: "query", name: "sig" },
    basic: { type: "http", scheme: "Basic" },
    oauth: { type: "oauth2" },
  };
  const parameters = [
    ["header", "x-key"],
    ["query", "sig"],
    ["header", "Authorization"],
    ["query", "access_token"],
    ["query", "q"],
  ].map(([place, name]) => ({ in: place, name, schema: text }));
  const security = [{ key: [], query: [] }, { basic: [] }, { oauth: [] }];
  const { inputSchema, request } = only({ parameters, security }, { components: { securitySchemes } });
  expect(Object.keys(inputSchema.properties)).toEqual(["q"]);
  const sentWith = (credentials) => buildRequest(request, { q: "a" }, { credentials });
  expect(sentWith({ key: "k", query: "s&t", basic: "u:p" })).toMatchObject({
    query: "q=a&sig=s%26t",
    headers: { "x-key": "k" },
  });
  expect(sentWith({ key: "k", basic: "u:p" }).headers).toEqual({ authorization: "Basic dTpw" });
  expect(sentWith({ oauth: "t" }).headers).toEqual({ authorization: "Bearer t" });
  const open = only({ security: [] }, { components: { securitySchemes }, security });
  expect(buildRequest(open.request, {}, { credentials: { basic: "u:p" } }).headers).toEqual({});
});

test("parameters of one name in two places are two arguments, and an operation's own replaces its path's", () => {
  const id = (place, type) => ({ in: place, name: "id", schema: { type } });
  const [{ inputSchema, request }] = api({
    "/x/{id}": {
      parameters: [id("query", "string"), id("path", "string")],
      post: { parameters: [id("query", "integer"), { in: "query", name: "body" }], ...bodyOf(text) },
    },
  }).definitions;
  expect(inputSchema.properties).toEqual({ id: text, query_id: { type: "integer" }, query_body: {}, body: text });
  expect(buildRequest(request, { id: "a", query_id: 2, query_body: "b", body: "c" })).toMatchObject({
    path: "/x/a",
    query: "id=2&body=b",
    body: { text: '"c"' },
  });
});

test("no key or field is sent under another parameter's name", () => {
  const object = (...names) => ({ type: "object", properties: Object.fromEntries(names.map((name) => [name, text])) });
  const parameters = [
    ["filter", object("owner")],
    ["page", object("size")],
    ["tenant", text],
  ].map(([name, schema]) => ({ in: "query", name, schema }));
  for (const type of ["application/x-www-form-urlencoded", "multipart/form-data"]) {
    const content = {
      [type]: {
        schema: { properties: { account: text, meta: object("note") } },
        encoding: { meta: { style: "form" } },
      },
    };
    const { request } = only({ parameters, requestBody: { content } });
    const fine = {
      filter: { owner: "acme" },
      page: { size: "1", more: "2" },
      tenant: "t",
      body: { account: "a", meta: { note: "n" }, extra: "e" },
    };
    expect(buildRequest(request, fine).query).toBe("owner=acme&size=1&more=2&tenant=t");
    const keys = ["owner", "Tenant", "tenant[]", "account"];
    const impostors = [
      ...keys.map((key) => ({ page: { [key]: "x" } })),
      ...[...keys.slice(0, 3), "Account", "note"].map((key) => ({ body: { [key]: "x" } })),
      { body: { meta: { account: "x" } } },
    ];
    for (const given of impostors)
      expect(() => buildRequest(request, given), JSON.stringify(given)).toThrow(/another parameter's name/);
  }
  const header = (name) => [{ in: "header", name, schema: text }];
  const [{ inputSchema }] = api({
    "/x": { parameters: header("X-Tenant"), get: { parameters: header("x-tenant") } },
  }).definitions;
  expect(Object.keys(inputSchema.properties)).toEqual(["x-tenant"]);
});

test("a part may require what another marks readOnly, and a scheme in another file spoils nothing", () => {
  const schemas = { A: { properties: { id: { ...text, readOnly: true } } }, B: { required: ["id", "name"] } };
  const body = bodyOf({ allOf: ["A", "B"].map((name) => ({ $ref: `#/components/schemas/${name}` })) });
  const { inputSchema } = only(body, { components: { schemas, securitySchemes: { far: { $ref: "other.yaml" } } } });
  expect(inputSchema.properties.body.allOf[1]).toEqual({ required: ["name"] });
});

test("a limit that cannot be read is named", () => {
  const parameters = [
    { in: "query", name: "n", schema: { type: "integer", maximum: "1000", minimum: 0, exclusiveMinimum: true } },
  ];
  const [{ notes, schema }] = toolsOfApi(
    JSON.stringify({ openapi: "3.0.0", paths: { "/x": { get: { parameters } } } }),
  ).tools;
  expect([notes, schema.properties.n]).toEqual([
    ['Its schema was repaired: an invalid "maximum" was dropped.'],
    { type: "integer", exclusiveMinimum: 0 },
  ]);
});

test("Swagger 2.0's forms, files and lists", () => {
  const list = (name, collectionFormat) => ({ in: "query", name, type: "array", items: text, collectionFormat });
  const parameters = [
    list("a"),
    list("b", "multi"),
    list("c", "tsv"),
    { in: "formData", name: "photo", type: "file", required: true },
    { in: "formData", name: "n", type: "integer" },
  ];
  const [{ inputSchema, request }] = readApi(
    stringify({ swagger: 2, paths: { "/x": { post: { parameters } } } }),
  ).definitions;
  expect(inputSchema).toMatchObject({
    required: ["body"],
    properties: { body: { required: ["photo"], properties: { photo: { type: "object" } } } },
  });
  const both = ["x", "y"];
  expect(buildRequest(request, { a: both, b: both, c: both, body: { photo: PHOTO, n: 0 } })).toMatchObject({
    query: "a=x,y&b=x&b=y&c=x%09y",
    body: {
      parts: [
        { name: "photo", file: PHOTO },
        { name: "n", text: "0" },
      ],
    },
  });
});

test("a document as people save it reads the same, with every digit", () => {
  const yaml =
    "# Ours\nopenapi: 3.1.0\nx-id: &id {in: query, name: id}\npaths:\n  /x:\n    get:\n      parameters:\n        - <<: *id\n          schema: {enum: [1917043659912705296, 2026-01-01, no]}\n";
  const read = readApi(yaml);
  expect(stringifyJson(read.definitions[0].inputSchema.properties)).toBe(
    '{"id":{"enum":[1917043659912705296,"2026-01-01","no"]}}',
  );
  for (const saved of [`\uFEFF${yaml}`, yaml.replaceAll("\n", "\r\n"), `---\n${yaml}`])
    expect(readApi(saved)).toEqual(read);
  expect(toolsOfApi(yaml, "shop").tools).toMatchObject([{ id: "shop/get_x", source: "openapi", readOnly: true }]);
});

test.each([
  ["<!doctype html>", /web page/],
  ["", /empty/],
  ["a: [", /not valid YAML/],
  ['{"info": {}}', /not an OpenAPI document/],
  ["openapi: 4.0.0", /version is 4.0.0/],
  ["openapi: 3.0.0\npaths: {}", /no operations/],
  ["openapi: 3.0.0\npaths: &a {/x: *a}", /nest|not valid YAML/],
])("%j is refused with its cause", (document, cause) => {
  expect(() => readApi(document)).toThrow(cause);
});

describe.skipIf(!CORPUS)("real documents", () => {
  const OPERATIONS = {
    "discord.json": 242,
    "petstore.yaml": 19,
    "resend.yaml": 104,
    "slack.json": 174,
    "twilio-verify.json": 57,
  };

  test.each(corpusFiles("openapi"))(
    "$name: every operation is declared in every format",
    ({ name, text: document }) => {
      const { tools, broken } = toolsOfApi(document, "api");
      expect([tools.length, broken]).toEqual([OPERATIONS[name], []]);
      const resolved = tools.map((tool) => resolveTool(tool, []));
      for (const format of ["openai", "openai-responses", "anthropic", "gemini", "mcp"])
        for (const strict of [false, true]) {
          const { declared, omitted } = declareTools(resolved, { format, strict });
          expect([declared.length, omitted]).toEqual([tools.length, []]);
          expect(declared.flatMap(({ declaration }) => refusalsOf(format, [declaration]))).toEqual([]);
        }
    },
    120_000,
  );
});
