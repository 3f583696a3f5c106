import { at, callStep, compose, fixedTo, graphOf, PHOTO, PNG, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { scratchFile, slotwork } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { sendJson, startServer, startStreamingServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const text = { type: "string" };
const order = { type: "object", properties: { id: { type: "integer" }, state: text }, required: ["state"] };

const documentWith = (owner = "owner") => ({
  openapi: "3.0.3",
  servers: [{ url: "https://example.com/v1" }],
  components: { securitySchemes: { key: { type: "apiKey", in: "query", name: "api_key" } } },
  security: [{ key: [] }],
  paths: {
    "/orders/{id}": {
      get: {
        operationId: "getOrder",
        parameters: [
          { in: "path", name: "id", schema: text },
          { in: "query", name: owner, schema: text },
        ],
        responses: { 200: { content: { "application/json": { schema: order } } } },
      },
    },
    "/photos": {
      post: {
        operationId: "upload",
        requestBody: {
          content: {
            "multipart/form-data": {
              schema: { type: "object", properties: { photo: { ...text, format: "binary" }, note: text } },
            },
          },
        },
      },
    },
    "/remote": { get: { operationId: "remote", parameters: [{ $ref: "https://example.com/parameter.json" }] } },
  },
});

async function teamWith(handle = (_request, response) => sendJson(response, { id: 1, state: "sent" })) {
  const [team, api] = [await cluster.team(), await startServer(handle)];
  const settings = { name: "shop", kind: "openapi", url: `${api.url}/v2` };
  const { id } = await team.call("connections.create", {
    ...settings,
    spec: JSON.stringify(documentWith()),
    credentials: { key: "PLANTED/key" },
  });
  const { probe } = await team.probed(id);
  const serve = async (layer = {}) => {
    await team.call("contexts.save", { name: "c", tools: ["shop/*"], layer });
    return connectMcp(team, "/mcp/c");
  };
  return { team, api, id, settings, probe, serve };
}

test("an operation is ruled and served like any tool, at the connection's own address", async () => {
  const { api, probe, serve } = await teamWith();
  expect(probe.message).toMatch(/^2 operations\.\nshop\/remote was left out: It refers to another document/);
  const client = await serve(rulesOf("shop/getOrder", { owner: fixedTo("acme") }));
  const [listed] = (await client.listTools()).tools;
  expect(listed).toMatchObject({ name: "shop_getOrder", outputSchema: order, annotations: { readOnlyHint: true } });
  expect(Object.keys(listed.inputSchema.properties)).toEqual(["id"]);
  expect((await client.use("shop_getOrder", { id: "a/b?c" })).structuredContent).toEqual({ id: 1, state: "sent" });
  for (const given of [{ id: "1", owner: "x" }, { id: ".." }, { id: "../admin" }, { id: "1", api_key: "x" }])
    expect((await client.use("shop_getOrder", given)).isError).toBe(true);
  expect(api.requests.map(({ url }) => url)).toEqual(["/v2/orders/a%2Fb%3Fc?owner=acme&api_key=PLANTED%2Fkey"]);
});

test("a later step takes a field of the result, and an echoed secret is taken out", async () => {
  const { team } = await teamWith(({ url }, response) => sendJson(response, { state: url }));
  const state = JSON.stringify({ type: "in", path: "get", field: ["state"] });
  const run = await team.run(graphOf([callStep("get", "shop/getOrder", { id: "7" }), compose("say", `{${state}}`)]));
  expect(run.output.text).toBe("/v2/orders/7?api_key=[secret]");
});

test("a redirected read keeps its key, and a client cannot send out a file that it may not open", async () => {
  const { team, api, serve } = await teamWith(({ url }, response) =>
    url.includes("/old")
      ? response.writeHead(307, { location: "/v2/orders/new" }).end()
      : sendJson(response, { state: "sent" }),
  );
  await (await serve()).use("shop_getOrder", { id: "old" });
  await team.call("contexts.save", { name: "closed", readers: [team.actor.email], layer: {} });
  const photo = await team.upload("photo.png", PNG);
  const runner = await connectMcp(await cluster.member(team, "runner"), "/mcp/c");
  expect((await runner.use("shop_upload", { body: { photo } })).text).toMatch(/not among this team's files/);
  expect(api.requests.map(({ url }) => url).slice(1)).toEqual(["/v2/orders/new?api_key=PLANTED%2Fkey"]);
});

test("a run's file goes out in a multipart body", async () => {
  const team = await cluster.team();
  let form;
  const api = await startStreamingServer(async (request, response) => {
    form = await new Response(request, { headers: request.headers }).formData();
    response.end("ok");
  });
  await team.probed(
    (
      await team.call("connections.create", {
        name: "shop",
        kind: "openapi",
        url: api.url,
        spec: JSON.stringify(documentWith()),
      })
    ).id,
  );
  const graph = graphOf([callStep("send", "shop/upload", { body: { photo: at("photo"), note: "ü" } })], {
    parameters: { photo: { type: "file" } },
  });
  expect(await team.run(graph, { inputs: { photo: PHOTO } })).toMatchObject({ status: "succeeded" });
  expect([form.get("note"), form.get("photo").name, form.get("photo").type]).toEqual(["ü", "photo.png", "image/png"]);
  expect(Buffer.from(await form.get("photo").arrayBuffer())).toEqual(PNG);
});

test("a document at an address is watched, and a renamed hidden parameter holds its tool back", async () => {
  let document = documentWith();
  const [team, host] = [await cluster.team(), await startServer((_request, response) => sendJson(response, document))];
  const settings = {
    name: "shop",
    kind: "openapi",
    url: "https://example.com/v1",
    specUrl: host.url,
    headers: { "x-key": "PLANTED" },
  };
  const { id } = await team.call("connections.create", settings);
  await team.probed(id);
  await team.call("contexts.save", {
    name: "c",
    tools: ["shop/*"],
    layer: rulesOf("shop/getOrder", { owner: fixedTo("acme") }),
  });
  document = documentWith("org");
  await team.tested(id);
  expect((await team.probed(id)).drift).toMatchObject([
    { name: "getOrder", held: true, gained: ["org"], lost: ["owner"] },
  ]);
  expect(await (await connectMcp(team, "/mcp/c")).names()).not.toContain("shop_getOrder");
  expect(JSON.stringify(host.requests)).not.toContain("PLANTED");

  document = { title: "Not found" };
  expect(await team.tested(id)).toMatchObject({ ok: false, message: expect.stringMatching(/not an OpenAPI document/) });
  expect((await team.call("connections.operations", { id })).operations).toHaveLength(3);
});

test("only picked operations are tools, and dropping one names what uses it", async () => {
  const { team, id, serve } = await teamWith();
  await team.publish(graphOf([callStep("get", "shop/getOrder", { id: "7" })]));
  const { revision } = await team.call("connections.operations", { id });
  const pick = { id, operations: ["upload"] };
  expect(await team.call("dependents.of", { action: "connections.pickOperations", ...pick })).toContainEqual(
    expect.objectContaining({ kind: "graph" }),
  );
  await expect(team.call("connections.pickOperations", { id, operations: ["uplod"] })).rejects.toThrow(
    /Did you mean "upload"/,
  );
  await team.call("connections.pickOperations", { ...pick, revision });
  await expect(team.call("connections.pickOperations", { id, operations: null, revision })).rejects.toMatchObject({
    status: 409,
  });
  expect((await (await serve()).names()).filter((name) => name.startsWith("shop"))).toEqual(["shop_upload"]);
});

test("a wrong document or secret is refused when it is saved, and a secret does not move with the address", async () => {
  const { team, id, settings } = await teamWith();
  const create = (more) => team.call("connections.create", { ...settings, name: "other", ...more });
  await expect(create({})).rejects.toThrow(/Give the OpenAPI document/);
  await expect(create({ spec: "<html>" })).rejects.toThrow(/web page/);
  const update = (more) => team.call("connections.update", { id, settings: { ...settings, ...more } });
  await expect(update({ credentials: { kee: "x" } })).rejects.toThrow(/Did you mean "key"/);
  await expect(update({ url: "https://example.com" })).rejects.toThrow(/enter the secret again/);
  await update({ specUrl: `${settings.url}/mistyped` });
  expect((await team.probed(id)).probe.ok).toBe(false);
  await update({ specUrl: null, headers: { "x-more": "1" } });
  expect(await team.probed(id)).toMatchObject({
    credentialNames: ["key"],
    headerNames: ["x-more"],
    probe: { ok: true },
  });
});

test("the command line declares, explains and checks a document's operations", async () => {
  const file = scratchFile("shop.json", documentWith());
  const layer = scratchFile("layer.json", rulesOf("shop/getOrder", { owner: fixedTo("acme") }));
  const run = (command, ...more) => slotwork([command, file, "--connection", "shop", "--layer", layer, ...more]);
  const declared = await run("declare", "--format", "anthropic");
  expect(JSON.parse(declared.stdout).map(({ name }) => name)).toEqual(["shop_getOrder", "shop_upload"]);
  expect(declared.stderr).toContain("shop/remote was left out");
  expect((await run("explain", "--tool", "shop/getOrder")).stdout).toMatch(/owner: fixed/);
  expect(JSON.parse((await run("check-call", "--tool", "shop/getOrder", "--args", '{"id":"7"}')).stdout)).toEqual({
    id: "7",
    owner: "acme",
  });
});
