import { at, examplePath, generate, graphOf, PNG, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { scratchFile, slotwork } from "../support/command.ts";
import { textTool } from "../support/mcp.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const [poems, houseStyle, international] = ["city-poems.json", "house-style.toml", "international.toml"].map(
  examplePath,
);
const json = async (args) => JSON.parse((await slotwork(args)).stdout);

test("params lists each scope's used parameters", async () => {
  const listed = await json(["params", poems, "--json"]);
  expect(listed[""]).toEqual([
    { name: "cities", title: "Cities", type: "text", usedIn: ["write"] },
    { name: "reader", title: "Reader", type: "text", usedIn: ["write", "letter"] },
  ]);
  expect(listed.poem.map(({ name }) => name)).toEqual(["style", "topic", "language"]);
});

test("declare, explain and check-call apply layers in order", async () => {
  const layers = ["--layer", houseStyle, "--layer", international];
  const [{ functionDeclarations }] = await json(["declare", poems, ...layers, "--format", "gemini"]);
  expect(Object.keys(functionDeclarations[0].parametersJsonSchema.properties)).toEqual(["topic", "language"]);
  expect((await slotwork(["explain", poems, ...layers])).stdout).toMatch(
    /style: fixed.*house-style.*language: visible, narrowed.*overridden/s,
  );
  const check = (sent) => ["check-call", poems, ...layers, "--tool", "poem_writer", "--args", JSON.stringify(sent)];
  expect(await json(check({ topic: "x" }))).toEqual({ topic: "x", style: "haiku", language: "English" });
  expect(await slotwork(check({ topic: "x", style: "haiku" }))).toMatchObject({
    code: 1,
    stdout: 'Unknown argument "style". This tool takes: topic, language.\n',
  });
});

test("a tool list takes a connection's name, and a broken tool is a warning", async () => {
  const list = scratchFile("tools.json", { tools: [textTool("issues", ["owner"]), { name: "bad" }] });
  const { stdout, stderr } = await slotwork([
    "declare",
    list,
    "--connection",
    "github",
    "--format",
    "mcp",
    "--layer",
    scratchFile("l.json", rulesOf("github/*", { owner: { enabled: false } })),
  ]);
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    [{ name: "github_issues", inputSchema: { additionalProperties: false } }],
    expect.stringContaining("github/bad was left out"),
  ]);
});

test("convert goes to a board and back", async () => {
  const { stdout, stderr } = await slotwork(["convert", poems, "--to", "breadboard"]);
  expect(stderr).toContain("cannot carry its hiding");
  expect((await json(["convert", scratchFile("b.bgl.json", stdout)])).nodes.map(({ type }) => type)).toEqual([
    "plan",
    "compose",
  ]);
});

test("bad input exits with 2, and names the file, the key and the cause", async () => {
  const layer = scratchFile("l.toml", "[tools.poem_writer.parameters.stile]\r\nenabled = false");
  expect(await slotwork(["explain", poems, "--layer", layer])).toEqual({
    code: 2,
    stdout: "",
    stderr: `${layer}: tools.poem_writer.parameters.stile: graph/city_poems/poem_writer has no parameter "stile". Did you mean "style"?\n`,
  });
  expect((await slotwork(["params", "absent.json"])).code).toBe(2);
});

test("run takes values from flags, files and standard input, and a batch prints CSV", async () => {
  const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: (await cluster.team()).apiKey };
  expect(await slotwork(["run", poems, "--set", "cities=Oslo"], { env, input: "Kim\n" })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Dear Kim,.*Oslo/s),
    stderr: expect.stringContaining("Rehearsal"),
  });
  expect(await slotwork(["run", poems], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--set cities="),
  });
  const viewer = scratchFile(
    "g.json",
    graphOf([generate("g", at("photo"))], { parameters: { photo: { type: "image" } } }),
  );
  expect((await slotwork(["run", viewer, "--set", `photo=@${scratchFile("cat.png", PNG)}`], { env })).stdout).toBe(
    "[cat.png]\n",
  );
  expect(
    (
      await slotwork(["run", poems, "--set", "reader=Kim", "--batch", scratchFile("r.csv", "Cities\nOslo\nLima")], {
        env,
      })
    ).stdout,
  ).toMatch(/2,Oslo,succeeded.*3,Lima,succeeded/s);
});
