import { readFileSync } from "node:fs";
import path from "node:path";
import {
  at,
  callStep,
  compose,
  examplePath,
  fixedTo,
  generate,
  graphOf,
  rulesOf,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { scratchFile, scratchFolder, slotwork, until } from "../support/command.ts";
import { lastText } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const OUTPUT = '{{"type":"in","path":""}}';
const contains = (to) => ({ value: OUTPUT, is: "contains", to });
const envOf = ({ url, apiKey }) => ({ env: { SLOTWORK_URL: url, SLOTWORK_API_KEY: apiKey } });
const greeter = (word, cases = [{ name: "Greets", inputs: { who: "Oslo" }, expect: [contains("Hello Oslo")] }]) =>
  graphOf([generate("a", `${word} ${at("who")}`)], { name: "greeter", cases });

const finished = (team, id) => until(() => team.call("cases.report", { id }).then((report) => report.isDone && report));
const runCases = async (team, input) => finished(team, (await team.call("cases.start", input)).id);
const statuses = ({ rows }) => rows.map(({ tallies }) => tallies.map(({ status }) => status));

test("a run becomes a case that sends no write, and asks, tells and lists nothing", async () => {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) => response.end("Booked as 17"));
  await team.call("contexts.save", {
    name: "strict",
    layer: rulesOf("api/request", { path: fixedTo("/book") }, { approval: true }),
  });
  const graphId = await team.importGraph(
    graphOf([
      stepOf("ask", "note", `A note for ${at("city")}?`),
      callStep("book", "api/request", { method: "POST", body: '{{"type":"in","path":"note"}}' }),
    ]),
  );
  const asked = await team.answer(await team.run(graphId, { context: "strict", inputs: { city: "Oslo" } }), {
    values: { answer: "Window seat" },
  });
  const run = await (await cluster.member(team, "admin")).answer(asked, { decision: "approve" });
  expect(await team.call("cases.save", { runId: run.id, name: "Books" })).toEqual({
    graphId,
    name: "Books",
    notes: [],
  });
  expect((await team.call("graphs.get", { id: graphId })).document.cases).toEqual([
    {
      name: "Books",
      inputs: { city: "Oslo" },
      context: "strict",
      answers: { note: "Window seat", "api/request": "approve" },
      tools: { "api/request": "Booked as 17" },
    },
  ]);

  const where = { teamId: team.actor.teamId };
  await until(() => cluster.db.prisma.callLog.count({ where }));
  const [
    {
      tallies: [{ shown, passes }],
    },
  ] = (await runCases(team, { graphId, times: 3 })).rows;
  expect([passes, shown.output, api.requests.length]).toEqual([3, "Booked as 17", 1]);
  const ofCases = { run: { ...where, caseName: "Books" } };
  expect([
    await cluster.db.prisma.request.count({ where: ofCases }),
    await cluster.db.prisma.notice.count({ where: ofCases }),
  ]).toEqual([0, 0]);
  expect((await team.call("runs.list")).runs.map(({ id }) => id)).toEqual([run.id]);
  await expect(team.call("runs.again", { id: shown.runId })).rejects.toThrow("It ran a case.");
  expect(await cluster.db.prisma.callLog.count({ where })).toBe(1);
});

test("a case fails by name on a write, a misspelt tool or argument, a bad input, a deleted context and a missing tool", async () => {
  const team = await cluster.team();
  const api = await team.addApi();
  const cases = [
    { name: "write" },
    { name: "tool", expect: [{ called: "api/reqest", times: 0 }] },
    { name: "argument", expect: [{ called: "api/request", times: 0, with: { metod: "POST" } }] },
    { name: "denial", answers: { "api/requst": "deny" } },
    { name: "stand-in", calls: [{ tool: "api/request", arguments: { pth: "/" }, error: "No." }] },
    { name: "needless denial", answers: { "api/request": "deny" }, tools: { "api/request": "ok" } },
    { name: "input", inputs: { stray: 1 } },
    { name: "context", context: "gone" },
  ];
  const { rows } = await runCases(team, {
    document: graphOf([callStep("a", "api/request", { method: "POST", path: "/" })], { cases }),
  });
  expect(rows.map(({ tallies: [{ shown }] }) => shown.error)).toEqual(
    [
      "api/request may write",
      'Did you mean "api/request"',
      'Did you mean "method"',
      'no tool "api/requst"',
      'no parameter "pth"',
      "no approval was asked for",
      "stray",
      'no context "gone"',
    ].map((text) => expect.stringContaining(text)),
  );
  expect(api.requests).toEqual([]);
  expect(
    statuses(
      await runCases(team, { document: graphOf([generate("a", toolChip("gone/tool"))], { cases: [{ name: "x" }] }) }),
    ),
  ).toEqual([["failed"]]);
});

test("the draft is set beside the live version, another model and another context", async () => {
  const team = await cluster.team();
  let turn = 0;
  await team.addModel((request) => (request.model === "moody" && turn++ % 2 ? "No." : lastText(request)));
  await team.call("contexts.save", { name: "off", layer: { tools: { "*": { enabled: false } } } });
  const graphId = await team.publish(greeter("Hello"));
  const moody = await runCases(team, { graphId, times: 4, sides: [{}, { model: "moody" }] });
  expect(moody.rows[0].tallies).toMatchObject([
    { passes: 4, status: "passed" },
    { passes: 2, status: "failed", shown: { output: "No." } },
  ]);
  expect(moody.rows[0].tallies[0].tokens).toBeGreaterThan(0);
  expect(statuses(await runCases(team, { graphId, sides: [{}, { context: "off" }] }))).toEqual([["passed", "failed"]]);
  await team.call("graphs.import", { graphId, document: greeter("Goodbye") });
  const { rows, sides } = await runCases(team, { graphId, sides: [{}, { version: "live" }] });
  expect([sides.map(({ version }) => version), rows[0].tallies.map(({ shown }) => shown.output)]).toEqual([
    [null, 1],
    ["Goodbye Oslo", "Hello Oslo"],
  ]);
});

test("a judge is a real model, never the rehearsal", async () => {
  const team = await cluster.team();
  const document = graphOf([compose("a", "Sorry!")], {
    cases: [{ name: "x", expect: [{ judge: "Does it apologise?" }] }],
  });
  const checks = async () => (await runCases(team, { document })).rows[0].tallies[0].shown.checks;
  expect(await checks()).toMatchObject([
    { passed: false, detail: expect.stringContaining("The rehearsal model cannot judge") },
  ]);
  await team.addModel((request) =>
    JSON.stringify({ reason: "It says so.", verdict: /Sorry!.*apologise/s.test(lastText(request)) }),
  );
  expect(await checks()).toEqual([
    { expected: "Does it apologise?", passed: true, detail: "It says so.", judgedBy: "mock/m" },
  ]);
});

test("publishing shows this very draft's result and what got worse, and owners can require a pass", async () => {
  const team = await cluster.team();
  const editor = await cluster.member(team, "editor");
  const id = await team.importGraph(greeter("Hello"));
  const publish = () => team.call("graphs.publish", { id });
  await team.call("graphs.setOwners", { id, owners: [team.actor.email] });
  await team.call("graphs.requirePass", { id, required: true });
  await expect(editor.call("graphs.requirePass", { id, required: false })).rejects.toThrow("Only its owners");
  await expect(publish()).rejects.toThrow("they have not all been run");
  await runCases(team, { graphId: id, sides: [{ model: "rehearsal" }] });
  await expect(publish()).rejects.toThrow("they have not all been run");
  await runCases(team, { graphId: id });
  const { revision } = await team.call("graphs.revision", { id });
  await team.call("graphs.edit", {
    id,
    revision,
    changes: [{ path: ["nodes", "a", "metadata", "visual"], after: { x: 9, y: 9 } }],
  });
  expect((await publish()).version).toBe(1);

  await team.call("graphs.import", { graphId: id, document: greeter("Goodbye") });
  expect((await team.call("graphs.previewPublish", { id })).cases).toEqual({ count: 1, removed: [], isRequired: true });
  await runCases(team, { graphId: id });
  expect((await team.call("graphs.previewPublish", { id })).cases.latest).toMatchObject({
    failed: ["Greets"],
    worse: ["Greets"],
  });
  await expect(publish()).rejects.toThrow('these failed: "Greets"');
  await team.call("graphs.import", { graphId: id, document: greeter("Goodbye", []) });
  await expect(publish()).rejects.toThrow("it has none");
});

test("a report can be stopped, and tells a non-reader of a context only whether a case passed", async () => {
  const team = await cluster.team();
  const editor = await cluster.member(team, "editor");
  await team.call("contexts.save", { name: "closed", readers: ["admin"], layer: {} });
  const document = graphOf([compose("a", "PLANTED")], {
    cases: [
      { name: "x", context: "closed" },
      { name: "refused", context: "closed", inputs: { PLANTED: 1 } },
    ],
  });
  const seen = await editor.call("cases.report", { id: (await runCases(team, { document })).id });
  expect([statuses(seen), JSON.stringify(seen).includes("PLANTED")]).toEqual([[["passed"], ["failed"]], false]);
  expect(statuses(await runCases(editor, { document }))).toEqual([["failed"], ["failed"]]);

  await team.addModel(() => new Promise(() => {}));
  const { id } = await team.call("cases.start", { document: greeter("Hello") });
  await team.call("cases.cancel", { id });
  expect((await finished(team, id)).rows[0].tallies[0].shown.error).toBe("It was cancelled.");
});

test("a format 1 graph that had a key named cases still opens, and keeps it", async () => {
  const team = await cluster.team();
  const document = graphOf([compose("a", "x")]);
  const id = await team.importGraph(document);
  await cluster.db.prisma.graph.update({
    where: { id },
    data: { draft: JSON.stringify({ ...document, cases: "see the wiki" }) },
  });
  expect((await team.call("graphs.get", { id })).document.metadata.cases).toBe("see the wiki");
});

describe("slotwork test", () => {
  test("passes each gallery graph's cases, and leaves no graph behind", async () => {
    const team = await cluster.team();
    const names = ["invoice-intake", "ticket-triage", "draft-and-review", "refund-with-approval", "weekly-digest"];
    const { code, stdout, stderr } = await slotwork(
      ["test", ...names.map((name) => examplePath(`${name}.json`))],
      envOf(team),
    );
    expect([code, stdout.trim().split("\n").at(-1)], stdout + stderr).toEqual([0, "7 passed, 0 failed."]);
    expect(stderr).not.toContain("has no cases");
    expect(await team.call("graphs.names")).toEqual(["weekend_planner"]);
  });

  test("exits with 1 and writes JUnit when a case fails, and tries layers", async () => {
    const team = await cluster.team();
    const junit = path.join(scratchFolder(), "out/report.xml");
    const file = scratchFile(
      "g.json",
      greeter("Hello", [{ name: 'Says "<hi>" & \u0007', expect: [contains("Hello Rome")], answers: { who: "Oslo" } }]),
    );
    const failed = await slotwork(["test", file, "--junit", junit], envOf(team));
    expect([failed.code, failed.stdout]).toEqual([1, expect.stringContaining('@Output was "Hello Oslo".')]);
    const xml = readFileSync(junit, "utf8");
    expect(xml).toContain('tests="1" failures="1"');
    expect(xml).toContain('name="Says &#34;&#60;hi&#62;&#34; &#38; \uFFFD"');
    const layer = scratchFile(
      "rome.toml",
      '[tools."graph/greeter".parameters.who]\nenabled = false\ndefault = "Rome"\nlocked = true',
    );
    expect(await slotwork(["test", file, "--layer", layer], envOf(team))).toMatchObject({ code: 0 });
    expect(await slotwork(["test", scratchFile("none.json", greeter("Hello", []))], envOf(team))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("has no cases"),
    });
  });
});

describe("drafts in batches", () => {
  const doubled = (word) =>
    graphOf([compose("a", `${word} ${at("n")}`)], { metadata: { parameters: { n: { type: "number" } } } });

  test("an editor runs one, and a corrected row runs the same draft", async () => {
    const team = await cluster.team();
    const graphId = await team.publish(doubled("Live"));
    await team.call("graphs.import", { graphId, document: doubled("Draft") });
    const batch = { graphId, version: "draft", name: "rows", text: "n\n1\nabc" };
    await expect((await cluster.member(team, "runner")).call("batches.start", batch)).rejects.toThrow("to run a draft");
    const { revision } = await team.call("batches.preview", batch);
    const { id } = await team.call("batches.start", { ...batch, revision });
    await team.call("graphs.import", { graphId, document: doubled("Later") });
    await expect(team.call("batches.start", { ...batch, revision })).rejects.toThrow("Someone else changed the draft");
    const { runId } = await team.call("batches.correctRow", { id, line: 3, inputs: { n: 2 } });
    expect(await team.settled(runId)).toMatchObject({ version: null, output: { text: "Draft 2" } });
  });

  test("slotwork run --batch publishes nothing", async () => {
    const team = await cluster.team();
    const { code, stdout } = await slotwork(
      ["run", scratchFile("g.json", doubled("Got")), "--batch", scratchFile("rows.csv", "n\n1")],
      envOf(team),
    );
    expect([code, stdout]).toEqual([0, expect.stringContaining("Got 1")]);
    expect((await team.call("graphs.list")).map(({ latestVersion }) => latestVersion)).toEqual([null, null]);
  });
});

test("deleting a context first names the cases that run in it", async () => {
  const team = await cluster.team();
  await team.call("contexts.save", { name: "night", layer: {} });
  await team.importGraph(greeter("Hello", [{ name: "Late", context: "night" }]));
  expect(await team.call("dependents.of", { action: "contexts.delete", name: "night" })).toMatchObject([
    { kind: "graph", message: expect.stringContaining('Its case "Late" runs in the context "night"') },
  ]);
});

test("a run of an older version becomes a case under the names that its parameters have in the draft", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("city") + at("day"))]));
  const run = await team.answer(await team.run(graphId, { inputs: { city: "Oslo" } }), { values: { day: "Monday" } });
  const parameters = { town: { formerNames: ["city"] }, date: { formerNames: ["day"] } };
  await team.call("graphs.import", {
    graphId,
    document: graphOf([compose("a", at("town") + at("date"))], { parameters }),
  });
  await team.call("cases.save", { runId: run.id, name: "Old" });
  expect((await team.call("graphs.get", { id: graphId })).document.cases).toEqual([
    { name: "Old", inputs: { town: "Oslo" }, answers: { date: "Monday" } },
  ]);
});
