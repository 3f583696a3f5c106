import { declareTools } from "@slotwork/core/declaration";
import { scopeSignature } from "@slotwork/core/graph";
import { parseLayerText, runLayers } from "@slotwork/core/layer";
import { isFileType } from "@slotwork/core/parameter";
import { readGraph } from "@slotwork/core/source";
import {
  at,
  CORPUS,
  callStep,
  compose,
  corpusFiles,
  exampleText,
  fixedTo,
  generate,
  graphOf,
  PHOTO,
  rulesOf,
  scopeWith,
  toolChip,
} from "@slotwork/core/test-support";
import { resolveTool } from "@slotwork/core/visibility";
import { describe, expect, test } from "vitest";
import { startUpstream, textTool } from "../support/mcp.ts";
import { callsThenReports } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const poems = exampleText("city-poems.json");
const houseStyle = parseLayerText(exampleText("house-style.toml"));
const asked = (run) => run.requests.map(({ fields }) => fields.map(({ name }) => name));

test("a graph runs on the rehearsal model through plain HTTP", async () => {
  const team = await cluster.team();
  const graphId = await team.importGraph(JSON.parse(poems));
  expect(await team.call("graphs.publish", { id: graphId })).toMatchObject({ version: 1, name: "city_poems" });
  const waiting = await team.run(graphId);
  expect([waiting.status, asked(waiting)]).toEqual(["waiting", [["cities", "reader"]]]);
  await expect(team.answer(waiting, { values: { cities: 1, reader: "Kim" } })).rejects.toThrow(
    "cities: Expected text.",
  );
  await team.answer(waiting, { values: { cities: "Oslo", reader: "Kim" } });
  const { result } = await (
    await team.request(`/api/trpc/runs.get?input=${JSON.stringify({ id: waiting.id })}`)
  ).json();
  expect(result.data).toMatchObject({
    status: "succeeded",
    rehearsed: true,
    error: null,
    requests: [],
    output: {
      text: "Dear Kim,\n\nUse Poem writer for each of Oslo, for Kim.\n\nWrite a haiku about Birmingham in English.",
    },
  });
});

test("a run layer hides an argument: it is not declared, is rejected, and the subgraph gets the default", async () => {
  const team = await cluster.team();
  const model = await team.addModel(
    callsThenReports(
      ["poem_writer", { topic: "Oslo", style: "ballad" }],
      ["poem_writer", { topic: "Lima" }],
      ["describe_tools", { tools: ["poem_writer"] }],
    ),
  );
  const run = await team.run(poems, { inputs: { cities: "x", reader: "y" }, layer: houseStyle });
  expect(run.output.text).toContain(
    'Unknown argument "style". This tool takes: topic. | Write a haiku about Lima in English. | ',
  );
  expect(run.output.text.split(" | ")[2]).toMatch(/"sample":"Birmingham"/);
  expect(run.output.text.split(" | ")[2]).not.toMatch(/style|language/);
  const [tool] = declareTools([resolveTool(scopeSignature(readGraph(poems).document, "poem"), runLayers(houseStyle))], {
    format: "openai",
  }).declared;
  expect(model.requests[1].body.tools[0]).toEqual(tool.declaration);
  expect(run.steps[0].children[0].children[1].call).toMatchObject({
    stored: { topic: "Lima" },
    effective: { style: "haiku" },
    origins: { style: { layer: { kind: "run" } } },
  });
  expect(run.tokens).toBe(40);
});

test("every step type runs, down both branches", async () => {
  const team = await cluster.team();
  const graphId = await team.importGraph(exampleText("every-step.json"));
  const person = await cluster.member(team, "runner");
  let run = await team.run(graphId, { inputs: { reason: "damaged" } });
  for (const values of [{ photo: PHOTO }, { answer: 12.5 }, { account: "A-7" }]) {
    expect(asked(run)).toEqual([Object.keys(values)]);
    run = await team.answer(run, { values });
  }
  expect(run.requests).toMatchObject([{ kind: "approval", effective: { amount: 12.5, account: "A-7" } }]);
  await expect(team.answer(run, { decision: "approve" })).rejects.toThrow(
    "A key cannot approve a call in a run that it started.",
  );
  expect((await person.answer(run, { decision: "approve" })).output.text).toBe("Refund 12.5 to A-7.");
  expect((await team.run(graphId, { inputs: { reason: "other", ticket: "Where is it?" } })).output.text).toMatch(
    /^Answer Where is it\?.*"iso":"20/s,
  );
});

test("bad input is refused with its place and cause, and stores nothing", async () => {
  const team = await cluster.team();
  const broken = await team.request("/api/trpc/graphs.import", {
    method: "POST",
    body: '{"document": {,}}',
    headers: { "content-type": "application/json" },
  });
  expect([broken.status, (await broken.json()).error.message]).toEqual([
    400,
    expect.stringContaining("line 1, column 15"),
  ]);
  await expect(team.importGraph({ nodes: [compose("a", "")], edges: [{ from: "a", to: "b" }] })).rejects.toThrow(
    'edges[0].to: There is no step "b".',
  );
  expect(await team.call("graphs.list")).toHaveLength(1);
  await expect(team.start(poems, { layer: rulesOf("poem_writer", { stlye: { enabled: false } }) })).rejects.toThrow(
    /Did you mean "style"/,
  );
  expect((await team.call("runs.list")).runs).toEqual([]);
});

test("an unlinked tool lets a draft run with a warning, and stops publishing", async () => {
  const team = await cluster.team();
  const { id, warnings } = await team.call("graphs.import", {
    document: graphOf([generate("g", `Use ${toolChip("web/search")}`)]),
  });
  expect(warnings).toEqual([expect.stringContaining("not linked")]);
  expect(await team.run(id)).toMatchObject({
    output: { text: "Use web/search" },
    steps: [{ warnings: [expect.stringContaining("only its title")] }],
  });
  await expect(team.call("graphs.publish", { id })).rejects.toThrow(/not linked/);
});

test("callers keep the version that they pinned, and publishing names what breaks and for whom", async () => {
  const team = await cluster.team();
  const id = await team.publish(graphOf([compose("a", `v1 ${at("n", "N")}`)], { title: "Inner" }));
  const pinned = await team.publish(
    graphOf([callStep("c", "graph/inner", { n: "1" }, { version: 1 })], { title: "Pinned" }),
  );
  const floating = await team.publish(graphOf([callStep("c", "graph/inner", { n: "1" })], { title: "Floating" }));
  await team.call("contexts.save", {
    name: "c",
    tools: ["graph/inner"],
    layer: rulesOf("graph/inner", { n: { description: "d" } }),
  });
  await team.call("graphs.import", {
    graphId: id,
    document: graphOf([compose("a", at("count", "N") + at("unit"))], { title: "Inner" }),
  });
  expect((await team.run(floating)).output.text).toBe("v1 1");
  expect(await team.call("graphs.previewPublish", { id })).toMatchObject({
    breaks: [{ message: '"n" was renamed to "count".' }, { message: '"unit" is new and required.' }],
    affected: { graphs: ["Floating"], contexts: ["c"] },
    orphanedRules: [expect.stringContaining('context "c"')],
  });
  await team.call("graphs.publish", { id });
  expect((await team.run(pinned)).output.text).toBe("v1 1");
});

test("a graph moves to another team with its files and rules, its links mapped once, and no secret", async () => {
  const [from, to] = [await cluster.team(), await cluster.team()];
  const upstream = await startUpstream([textTool("search", ["q", "owner"])]);
  await from.addUpstream(upstream.url, "up", { authorization: "Bearer PLANTED-SECRET" });
  await to.addUpstream(upstream.url, "theirs");
  const id = await from.importGraph(
    graphOf([callStep("c", "#sub")], {
      assets: { photo: { value: PHOTO } },
      layer: rulesOf("up/search", { owner: fixedTo("acme") }),
      graphs: { sub: scopeWith([callStep("s", "up/search", { q: "x" })]) },
    }),
  );
  const { document } = await from.call("graphs.export", { id });
  expect(document.assets.photo.value).toEqual(PHOTO);
  expect(JSON.stringify(document)).not.toContain("PLANTED");
  await to.call("graphs.linkTools", { id: await to.importGraph(document), links: { "up/search": "theirs/search" } });
  expect((await to.run(document)).output.text).toBe('{"q":"x","owner":"acme"}');
});

test("another agent's code gets a context's declarations and gate", async () => {
  const team = await cluster.team();
  await team.publish(poems);
  await expect(
    team.call("contexts.save", { name: "house", layer: rulesOf("poem_writer", { style: fixedTo("sonnet") }) }),
  ).rejects.toThrow(/layer.tools.poem_writer.parameters.style.default/);
  await team.call("contexts.save", { name: "house", tools: ["poem_writer"], layer: exampleText("house-style.toml") });
  const agent = await team.key({ context: "house" });
  expect((await agent.call("contexts.declarations", { format: "anthropic" })).tools).toMatchObject([
    { name: "poem_writer", input_schema: { required: ["topic"] } },
  ]);
  expect(
    (await agent.call("contexts.checkCall", { name: "poem_writer", arguments: { topic: "x" } })).effective,
  ).toEqual({ topic: "x", style: "haiku", language: "English" });
  expect(
    (await agent.call("contexts.checkCall", { name: "poem_writer", arguments: { topic: "x", style: "haiku" } }))
      .outcome,
  ).toBe("rejected");
});

describe.skipIf(!CORPUS)("real boards", () => {
  const boards = corpusFiles("boards");

  test("a board's subgraph is declared with its parameters, and a layer hides one", async () => {
    const team = await cluster.team();
    const model = await team.addModel(
      callsThenReports(["poem_writer", { topic: "Oslo", style: "ode" }], ["poem_writer", { topic: "Lima" }]),
    );
    const graphId = await team.importGraph(
      boards.find(({ name }) => name === "goal-subgraph-params-workbench.bgl.json").text,
    );
    const declaredIn = async (layer) => {
      model.requests.length = 0;
      const run = await team.run(graphId, { inputs: { "list-of-cities": "Oslo" }, layer });
      return [
        Object.keys(model.requests.find(({ body }) => body.tools).body.tools[0].function.parameters.properties).sort(),
        run.output.text,
      ];
    };
    expect(await declaredIn(undefined)).toEqual([["style", "topic"], expect.stringContaining("ode")]);
    expect(await declaredIn(houseStyle)).toEqual([
      ["topic"],
      expect.stringMatching(/Unknown argument "style".* \| .*haiku/s),
    ]);
  });

  test("each one with no placeholder runs to its end on the rehearsal model", async () => {
    const team = await cluster.team();
    const runnable = boards.filter(
      ({ text }) => !JSON.stringify(readGraph(text).document).includes('"type":"placeholder"'),
    );
    for (const { name, text } of runnable) {
      let run = await team.run(text);
      while (run.status === "waiting")
        run = await team.answer(run, {
          values: Object.fromEntries(
            run.requests[0].fields
              .filter(({ required, type }) => required || type === "any")
              .map(({ name: field, type }) => [field, isFileType(type) ? PHOTO : "text"]),
          ),
        });
      expect([name, run.status, run.error]).toEqual([name, "succeeded", null]);
    }
    expect(runnable).toHaveLength(51);
  });
});
