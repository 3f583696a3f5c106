// Prism, which shares no code with Slotwork, checks each request against the document that it was made from.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { exampleOf } from "@slotwork/core/schema";
import { CORPUS, corpusFiles, PHOTO } from "@slotwork/core/test-support";
import fc from "fast-check";
import getPort from "get-port";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFile, until } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { useCluster } from "../support/use-cluster.ts";

async function startPrism(file) {
  const port = await getPort();
  const script = createRequire(import.meta.url).resolve("@stoplight/prism-cli/dist/index.js");
  const child = spawn(process.execPath, [
    script,
    "mock",
    file,
    "--port",
    String(port),
    "--host",
    "127.0.0.1",
    "--no-multiprocess",
  ]);
  onTestFinished(() => void child.kill());
  const prism = { url: `http://127.0.0.1:${port}`, log: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (data) => {
      prism.log += data;
    });
  await until(
    () => prism.log.includes("Prism is listening"),
    () => prism.log.slice(-2000),
    180_000,
  );
  return prism;
}

/** The same requests, for Prism. It reads a form's list only if the default style is spelled out, and takes seconds to make up a large response. */
function forPrism(text) {
  if (!text.startsWith("{")) return text;
  return JSON.stringify(JSON.parse(text), (key, node) => {
    if (key === "responses") return { 200: { description: "Valid." } };
    if (key !== "application/x-www-form-urlencoded") return node;
    const lists = Object.entries(node.schema?.properties ?? {}).filter(([, { type }]) => type === "array");
    return {
      ...node,
      encoding: {
        ...Object.fromEntries(lists.map(([name]) => [name, { style: "form", explode: true }])),
        ...node.encoding,
      },
    };
  });
}

/** For schemas that `exampleOf` does not solve. */
const BODIES = {
  api_bulk_delete_messages: { messages: ["1", "2"] },
  api_create_guild_scheduled_event: {
    name: "Talk",
    scheduled_start_time: "2030-01-01T09:00:00Z",
    privacy_level: 2,
    entity_type: 1,
  },
};

/** Arguments with every parameter, and every field of a form or a body, in them. */
function sampleOf(name, inputSchema) {
  const solved = JSON.parse(JSON.stringify(inputSchema), (key, node) => {
    if (node?.properties?.mediaType && node.properties.data) return { const: PHOTO };
    // A document's own examples need not fit their schemas.
    if (key === "examples" && Array.isArray(node)) return undefined;
    if (typeof node?.pattern !== "string") return node;
    const fits = ({ length }) => length >= (node.minLength ?? 1) && length <= (node.maxLength ?? 100);
    return { const: fc.sample(fc.stringMatching(new RegExp(node.pattern)).filter(fits), { seed: 19, numRuns: 1 })[0] };
  });
  const whole = (schema) => Object.assign(schema, { required: Object.keys(schema.properties ?? {}) });
  if (solved.properties.body?.properties) whole(solved.properties.body);
  const sample = exampleOf(whole(solved));
  return { ...sample, ...(BODIES[name] && { body: BODIES[name] }) };
}

describe.skipIf(!CORPUS)("real OpenAPI documents", () => {
  const cluster = useCluster({ env: { SLOTWORK_KEY_RATE_LIMIT: "100000" } });

  test.each(corpusFiles("openapi"))(
    "$name: a sample call of every operation passes Prism",
    async ({ name: fileName, text }) => {
      const [team, prism] = [await cluster.team(), await startPrism(scratchFile(fileName, forPrism(text)))];
      const settings = { name: "api", kind: "openapi", url: prism.url };
      const { id } = await team.call("connections.create", { ...settings, spec: text });
      await team.probed(id);
      const { schemes, operations } = await team.call("connections.operations", { id });
      const credentials = Object.fromEntries(schemes.map(({ scheme }) => [scheme, "user:secret"]));
      await team.call("connections.update", { id, settings: { ...settings, credentials } });
      await team.call("contexts.save", { name: "c", tools: ["api/*"], layer: {} });
      const client = await connectMcp(team, "/mcp/c");
      const tools = (await client.listTools()).tools.filter(({ name }) => name.startsWith("api_"));
      expect(tools).toHaveLength(operations.length);

      const faults = [];
      for (const { name, inputSchema } of tools) {
        prism.log = "";
        const { text: answer } = await client.use(name, sampleOf(name, inputSchema));
        if (!/^(Invalid arguments|Unknown argument)/.test(answer))
          await until(() => /passed the validation|did not pass/.test(prism.log), answer);
        if (!prism.log.includes("The request passed the validation rules"))
          faults.push(`${name}: ${answer.slice(0, 600)}`);
      }
      expect(faults).toEqual([]);
    },
    900_000,
  );
});
