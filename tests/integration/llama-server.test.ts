// llama.cpp's own server speaks three of the providers' APIs, with real streams, grammars and errors.

import { spawn } from "node:child_process";
import {
  at,
  compose,
  fixedTo,
  generate,
  graphOf,
  PHOTO,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import getPort from "get-port";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import which from "which";
import { scratchFile, stopProcess, until } from "../support/command.ts";
import { inline, pdfOf } from "../support/office-files.ts";
import { tinyModel } from "../support/tiny-model.ts";
import { useCluster } from "../support/use-cluster.ts";

const program = process.env.SLOTWORK_LLAMA_SERVER || which.sync("llama-server", { nothrow: true });
if (!program)
  console.warn(
    "The tests on llama.cpp are skipped: llama-server is not on the PATH, and SLOTWORK_LLAMA_SERVER is not set.",
  );

const KEY = "the-right-key";
const CONTEXT_TOKENS = 8192;

describe.skipIf(!program)("llama.cpp's server", () => {
  const cluster = useCluster();
  let server;
  let url;

  beforeAll(async () => {
    const port = await getPort();
    url = `http://127.0.0.1:${port}`;
    const options = `--jinja --host 127.0.0.1 --port ${port} --temp 0 --threads 1 -c ${CONTEXT_TOKENS} --api-key ${KEY}`;
    server = spawn(program, ["-m", scratchFile("tiny.gguf", tinyModel()), ...options.split(" ")], { stdio: "ignore" });
    await until(async () => (await fetch(`${url}/health`).catch(() => undefined))?.ok);
  });
  afterAll(() => stopProcess(server));

  async function teamOn(kind, apiKey = KEY) {
    const team = await cluster.team();
    const { id } = await team.call("connections.create", {
      name: "llama",
      kind,
      url,
      apiKey,
      defaultModel: "tiny.gguf",
    });
    return Object.assign(team, { connection: id });
  }

  describe.each(["openai-compatible", "anthropic"])("as the %s kind", (kind) => {
    let team;
    beforeAll(async () => {
      team = await teamOn(kind);
    });
    const outputOf = async (graph, options = {}) => {
      const { output, error } = await team.run(graph, options);
      return output?.text ?? error.message;
    };

    test("gives text, and counts its tokens", async () => {
      const run = await team.run(graphOf([generate("g", "Hello")]));
      expect([run.output?.text, run.tokens > 0, run.rehearsed]).toEqual(["Ok", true, false]);
    });

    test("gives JSON that fits a schema", async () => {
      const schema = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
      expect(
        JSON.parse(await outputOf(graphOf([generate("g", "Count", { output: { type: "json", schema } })]))),
      ).toEqual({ n: 1 });
    });

    test("calls a subgraph, which gets its hidden argument", async () => {
      const graph = graphOf([generate("g", `Use ${toolChip("#sub")}`)], {
        graphs: { sub: scopeWith([compose("s", `${at("n")} for ${at("tenant")}`)], { n: { type: "number" } }) },
        layer: {
          tools: {
            ...rulesOf("graph/test/sub", { tenant: fixedTo("acme") }).tools,
            describe_tools: { enabled: false },
          },
        },
      });
      const { output, steps } = await team.run(graph);
      expect([output?.text, steps[0].children[0]]).toMatchObject([
        "Ok",
        { call: { effective: { n: 1, tenant: "acme" } }, output: [{ text: "1 for acme" }] },
      ]);
      expect(steps[0].children[0].call.stored).toEqual({ n: 1 });
    });

    test("makes a plan and carries it out", async () => {
      const { error, steps } = await team.run(graphOf([stepOf("plan", "p", "Do it")]));
      expect([error, steps[0]]).toMatchObject([
        null,
        { warnings: [], children: [{ kind: "task", title: "~", output: [{ text: "Ok" }] }] },
      ]);
    });

    test("says that a prompt is too long, or that it reads no image", async () => {
      expect(await outputOf(graphOf([generate("g", "x".repeat(2 * CONTEXT_TOKENS))]))).toMatch(
        /exceeds the available context.*Give it less/,
      );
      const looking = graphOf([generate("g", at("photo"))], { parameters: { photo: { type: "image" } } });
      expect(await outputOf(looking, { inputs: { photo: PHOTO } })).toMatch(
        /not supported.*does not take this type of file/,
      );
    });

    test("stops at a step's length limit", async () => {
      const limited = (maxTokens) => graphOf([generate("g", "Hello", { temperature: 0, maxTokens })]);
      expect([await outputOf(limited(50)), await outputOf(limited(1))]).toEqual([
        "Ok",
        expect.stringMatching(/cut off/),
      ]);
    });

    test("is found to refuse a wrong key, though its list of models needs none", async () => {
      const stranger = await teamOn(kind, "a-wrong-key");
      expect([await team.tested(team.connection), await stranger.tested(stranger.connection)]).toMatchObject([
        { ok: true, message: "It works, and lists 1 model." },
        { ok: false, message: expect.stringMatching(/401.*Check the API key/) },
      ]);
    });
  });

  test("refuses a PDF, and is sent its text", async () => {
    const team = await teamOn("openai-compatible");
    const reading = graphOf([generate("g", at("file"))], { parameters: { file: { type: "file" } } });
    expect(await team.run(reading, { inputs: { file: inline("a.pdf", pdfOf([[50, 700, "One"]])) } })).toMatchObject({
      error: null,
      output: { text: "Ok" },
      steps: [{ warnings: [expect.stringMatching(/takes no PDF/)] }],
    });
  });

  test("as the openai kind, whose events it sends only in part, says to use the other kind", async () => {
    const team = await teamOn("openai");
    const advice = /not in the format of this kind.*OpenAI-compatible connection/;
    expect((await team.run(graphOf([generate("g", "Hello")]))).error.message).toMatch(advice);
    expect(await team.tested(team.connection)).toMatchObject({ ok: false, message: expect.stringMatching(advice) });
  });
});
