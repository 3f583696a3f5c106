// What the suite expects of a server. Connected under the name `test`, its tools and prompts get the names that it asks for.

import { setTimeout as sleep } from "node:timers/promises";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, inputRequired, ResourceNotFoundError, Server } from "@modelcontextprotocol/server";
import { PHOTO } from "@slotwork/core/test-support";
import { startServer } from "../support/servers.ts";

const string = { type: "string" };
const text = (words) => ({ type: "text", text: words });
const image = { type: "image", data: PHOTO.data, mimeType: "image/png" };
const embedded = (uri) => ({ type: "resource", resource: { uri, mimeType: "text/plain", text: "Embedded." } });
const gives =
  (...content) =>
  () => ({ content });

/** Asks each form in turn, and then repeats the last answer. */
const asks =
  (...forms) =>
  ({ message = "Please answer." }, request) => {
    const round = Number(request.requestState() ?? 0);
    const properties = forms[round];
    if (!properties) return { content: [text(`Answered, state-ok: ${JSON.stringify(request.inputResponses)}`)] };
    const form = inputRequired.elicit({ message, requestedSchema: { type: "object", properties } });
    return inputRequired({ inputRequests: { form }, requestState: String(round + 1) });
  };

const titled = (keyword) => ({ [keyword]: ["1", "2", "3"].map((n) => ({ const: `value${n}`, title: `Option ${n}` })) });
const options = { ...string, enum: ["option1", "option2", "option3"] };

const TOOLS = {
  simple_text: gives(text("Some text.")),
  image_content: gives(image),
  audio_content: gives({ type: "audio", data: btoa("RIFF"), mimeType: "audio/wav" }),
  embedded_resource: gives(embedded("test://embedded-resource")),
  multiple_content_types: gives(text("Several:"), image, embedded("test://mixed-content-resource")),
  error_handling: () => ({ content: [text("It fails on purpose.")], isError: true }),
  async tool_with_progress(_given, request) {
    for (const progress of [0, 50, 100]) {
      await request.notify({
        method: "notifications/progress",
        params: { progressToken: request._meta.progressToken, progress, total: 100 },
      });
      await sleep(50);
    }
    return { content: [text("Done.")] };
  },
  logging_tool: gives(text("Nothing was logged.")),
  streaming_elicitation: asks({ name: string }),
  schema: gives(text("Read.")),
  region: gives(text("Routed.")),
  elicitation: asks({ username: string, email: string }),
  elicitation_sep1034_defaults: asks({
    name: { ...string, default: "John Doe" },
    age: { type: "integer", default: 30 },
    score: { type: "number", default: 95.5 },
    status: { ...string, enum: ["active", "inactive", "pending"], default: "active" },
    verified: { type: "boolean", default: true },
  }),
  elicitation_sep1330_enums: asks({
    untitledSingle: options,
    titledSingle: { ...string, ...titled("oneOf") },
    legacyEnum: { ...string, enum: ["opt1", "opt2", "opt3"], enumNames: ["One", "Two", "Three"] },
    untitledMulti: { type: "array", items: options },
    titledMulti: { type: "array", items: titled("anyOf") },
  }),
  input_required_result_elicitation: asks({ name: string }),
  input_required_result_request_state: asks({ ok: { type: "boolean" } }),
  input_required_result_tampered_state: asks({ ok: { type: "boolean" } }),
  input_required_result_multi_round: asks({ name: string }, { color: string }),
};
const SCHEMAS = {
  elicitation: { properties: { message: string } },
  region: { properties: { region: { ...string, "x-mcp-header": "Region" } } },
  schema: {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $defs: { address: { $anchor: "addressDef", type: "object" } },
    properties: { address: { $ref: "#/$defs/address" }, phone: string, email: string },
    allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
    ...Object.fromEntries(["if", "then", "else"].map((keyword) => [keyword, { required: ["phone"] }])),
    additionalProperties: false,
  },
};

const PROMPTS = {
  simple_prompt: () => [text("A prompt.")],
  prompt_with_arguments: ({ arg1, arg2 }) => [text(`arg1='${arg1}', arg2='${arg2}'`)],
  prompt_with_embedded_resource: ({ resourceUri }) => [embedded(resourceUri)],
  prompt_with_image: () => [image],
};
const RESOURCES = {
  "test://static-text": { mimeType: "text/plain", text: "Static." },
  "test://static-binary": { mimeType: "image/png", blob: PHOTO.data },
};

const HANDLERS = {
  "tools/list": () => ({
    tools: Object.keys(TOOLS).map((name) => ({
      name,
      description: name,
      inputSchema: { type: "object", ...SCHEMAS[name] },
    })),
  }),
  "tools/call": ({ params }, { mcpReq }) => TOOLS[params.name](params.arguments, mcpReq),
  "prompts/list": () => ({ prompts: Object.keys(PROMPTS).map((name) => ({ name, description: name })) }),
  "prompts/get": ({ params }) => ({
    messages: PROMPTS[params.name](params.arguments).map((content) => ({ role: "user", content })),
  }),
  "resources/list": () => ({ resources: Object.keys(RESOURCES).map((uri) => ({ uri, name: uri, description: uri })) }),
  "resources/templates/list": () => ({
    resourceTemplates: [{ uriTemplate: "test://template/{id}/data", name: "data" }],
  }),
  "resources/read": ({ params: { uri } }) => {
    const found = RESOURCES[uri] ?? (uri.startsWith("test://template/") && { mimeType: "text/plain", text: uri });
    if (!found) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, ...found }] };
  },
  "completion/complete": () => ({ completion: { values: ["paris"] } }),
};

export function startExpectedUpstream() {
  const serve = toNodeHandler(
    createMcpHandler(() => {
      const server = new Server(
        { name: "test", version: "1" },
        { capabilities: { tools: {}, prompts: {}, resources: {}, completions: {} } },
      );
      for (const [method, handle] of Object.entries(HANDLERS)) server.setRequestHandler(method, handle);
      return server;
    }),
  );
  return startServer(({ body }, response, request) => serve(request, response, body));
}
