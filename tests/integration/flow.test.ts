import { writeFileSync } from "node:fs";
import path from "node:path";
import {
  at,
  build,
  callStep,
  compose,
  exampleText,
  fieldIn,
  generate,
  graphOf,
  inLoop,
  outputOf,
  scopeWith,
  stepOf,
} from "@slotwork/core/test-support";
import { fireDueSchedules } from "@slotwork/server/triggers";
import { expect, test } from "vitest";
import { scratchFile, slotwork, until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { xlsxOf } from "../support/office-files.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

test("a worker that is killed in the middle of a list sends no item twice", async () => {
  const team = await cluster.team();
  const api = await team.addApi(({ url }, response) => url === "/20" || response.end(url));
  const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
  const id = await team.start(
    graphOf([
      callStep(
        "send",
        "api/request",
        { method: "POST", path: `/${inLoop("item")}` },
        { each: { in: numbers, concurrency: 1 } },
      ),
    ]),
  );
  await until(() => api.requests.length === 20);
  await cluster.replaceWorker();
  const waiting = await team.settled(id);
  expect([waiting.requests.map(({ kind, step }) => [kind, step]), api.requests.length]).toEqual([
    [["outcome", "send (item 20)"]],
    40,
  ]);
  expect(JSON.parse((await team.answer(waiting, { decision: "skip" })).output.text)).toHaveLength(40);
  expect(api.requests.map(({ url }) => url)).toEqual(numbers.map((number) => `/${number}`));
});

test("an HTTP reply has fields, and a number from one reaches the next call with every digit", async () => {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) =>
    response.setHeader("content-type", "application/json").end('{"orders": [{"id": 9007199254740993}]}'),
  );
  const body = { order: fieldIn("get", "orders", 0, "id") };
  await team.run(
    graphOf([
      callStep("get", "api/request", { path: "/" }),
      callStep("put", "api/request", { method: "POST", path: "/", body }),
    ]),
  );
  expect(api.requests[1].text).toBe('{"order":9007199254740993}');
});

test.each([
  ["alone", []],
  ["beside other words", [{ type: "text", text: "Found one." }]],
  ["that only wraps its text", [{ type: "text", text: "Oslo" }]],
])("a tool's structured content %s has fields, with no outputSchema", async (_how, content) => {
  const team = await cluster.team();
  const upstream = await startUpstream([textTool("find", [])]);
  upstream.reply = () => ({ content, structuredContent: { city: "Oslo" } });
  await team.addUpstream(upstream.url);
  expect((await team.run(graphOf([callStep("c", "up/find"), compose("b", fieldIn("c", "city"))]))).output.text).toBe(
    "Oslo",
  );
});

test("a field that a tool's outputSchema rules out blocks publishing", async () => {
  const team = await cluster.team();
  const outputSchema = { type: "object", properties: { city: { type: "string" } }, additionalProperties: false };
  await team.addUpstream((await startUpstream([textTool("find", [], { outputSchema })])).url);
  await expect(team.publish(graphOf([callStep("c", "up/find"), compose("b", fieldIn("c", "town"))]))).rejects.toThrow(
    /"town".*"city"/,
  );
});

test("over MCP a graph declares its result and its dates and lists, and a wait still gives its link", async () => {
  const team = await cluster.team();
  const schema = { type: "object", properties: { total: { type: "number" } }, required: ["total"] };
  const parameters = { days: { type: "date", list: true }, count: { type: "number", integer: true, maximum: 5 } };
  await team.publish(
    graphOf([generate("g", at("days") + at("count"), { output: { type: "json", schema } })], { parameters }),
  );
  await team.call("contexts.save", { name: "desk", tools: ["graph/test"], layer: {} });
  const client = await connectMcp(team, "/mcp/desk", "legacy");
  const [tool] = (await client.listTools()).tools;
  expect(tool).toMatchObject({
    outputSchema: schema,
    inputSchema: {
      properties: { days: { type: "array", items: { format: "date" } }, count: { type: "integer", maximum: 5 } },
    },
  });
  expect((await client.use(tool.name, { days: ["2026-03-31"], count: 2 })).structuredContent).toEqual({ total: 1 });
  expect((await client.use(tool.name, { days: ["31 March"], count: 2 })).text).toMatch(/Item 1: Expected a date/);
  expect((await client.use(tool.name, { count: 2 })).text).toMatch(/waiting for a person.*get_run_result/s);
});

test("a schedule counts its dates from when it was due, in its own time zone", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("from"))], { parameters: { from: { type: "date" } } }));
  const schedule = { name: "Weekly", graphId, cron: "0 0 1 1 *", timeZone: "Pacific/Auckland" };
  await expect(
    team.call("schedules.save", { ...schedule, inputs: { from: { bind: "time:last_week" } } }),
  ).rejects.toThrow(/no "time:last_week"/);
  const { id } = await team.call("schedules.save", { ...schedule, inputs: { from: { bind: "time:last_week_start" } } });
  expect(await team.call("dependents.broken")).toEqual([]);
  // A Sunday in UTC, and Monday 30 March in Auckland.
  await cluster.db.prisma.trigger.update({ where: { id }, data: { nextAt: new Date("2026-03-29T12:00:00Z") } });
  await fireDueSchedules(cluster.db, new Date(), { origin: cluster.url });
  const [{ lastRunId, settings }] = await team.call("schedules.list");
  expect([(await team.settled(lastRunId)).output.text, settings.inputs]).toEqual([
    "2026-03-23",
    { from: { bind: "time:last_week_start" } },
  ]);
});

test("saving a schedule or a webhook names what the graphs that it calls would ask for", async () => {
  const team = await cluster.team();
  await team.publish(
    graphOf([callStep("in", "#deep")], {
      title: "Inner",
      graphs: { deep: scopeWith([compose("a", at("region", "Region"))]) },
    }),
  );
  const graphId = await team.publish(graphOf([compose("a", at("day")), callStep("out", "graph/inner")]));
  const schedule = { name: "S", graphId, cron: "0 0 1 1 *", timeZone: "UTC" };
  await expect(team.call("schedules.save", schedule)).rejects.toThrow(/"day".*"Region"/s);
  await expect(team.call("webhooks.save", { name: "W", graphId })).rejects.toThrow(/"Region".*"deep".*"in"/);
  const assignees = { region: team.actor.email };
  expect((await team.call("webhooks.save", { name: "W", graphId, assignees })).expects).toEqual(["day"]);
});

const TYPED = { day: { type: "date" }, sum: { type: "number" }, scan: { type: "file", required: false } };
const ROW = graphOf([build("row", { day: at("day"), money: { sum: at("sum") }, scan: at("scan") })], {
  parameters: TYPED,
});

test("no default stands in for a merged cell, or for a formula that was never calculated", async () => {
  const team = await cluster.team();
  const parameters = { currency: { default: "USD" }, sum: { type: "number", default: 1 } };
  const graphId = await team.publish(graphOf([compose("a", at("currency") + at("sum"))], { parameters }));
  const rows = [
    ["Currency", "Sum"],
    ["EUR", 10],
    [undefined, 20],
    ["GBP", { formula: "B2+B3" }],
  ];
  const workbook = await team.upload(
    "a.xlsx",
    xlsxOf({ Sheet: rows }, '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>'),
  );
  expect((await team.call("batches.preview", { name: "a.xlsx", graphId, workbook })).rows).toMatchObject([
    { inputs: { currency: "EUR", sum: 10 } },
    { inputs: { currency: "EUR", sum: 20 } },
    { cells: ["GBP", "#NOT CALCULATED"], problems: [expect.any(String)] },
  ]);
});

test("a workbook's durations keep their days, sign and fractions, and its old dates their day", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("time"))]));
  const cases = [
    [7.5 / 24, 20, "07:30:00"],
    [1, "[h]:mm", "24:00:00"],
    [37.5 / 24, 46, "37:30:00"],
    [37.5 / 24, "h:mm AM/PM", "37:30:00"],
    [20_000, '[hh]" hours a day "mm', "480000:00:00"],
    [-2 / 24, "[h]:mm;[Red]\\-[h]:mm", "-02:00:00"],
    [83.45 / 86_400, "mm:ss.00", "00:01:23.450"],
    [0.333_333, "[$-F400]h:mm:ss", "08:00:00"],
    [46_112.5, "h:mm", "2026-03-31 12:00:00"],
    [46_112.5, "d mmm h:mm", "2026-03-31 12:00:00"],
    [-18_140, 14, "1850-05-01"],
    [1.5, '0.0" hours"', "1.5"],
    [1.5, "#,##0.00 CHF", "1.5"],
    [1.5, "#,##0.00 [$USD]", "1.5"],
  ];
  const rows = [["Time"], ...cases.map(([number, format]) => [{ number, format }])];
  const workbook = await team.upload("a.xlsx", xlsxOf({ Sheet: rows }));
  const { id } = await team.call("batches.start", { name: "a.xlsx", graphId, workbook });
  expect((await team.csv(`/api/batches/${id}/results`)).map(({ Time }) => Time.replace(/^'/, ""))).toEqual(
    cases.map((one) => one[2]),
  );
});

test("a batch takes a workbook and the files that it names, and its results spread over columns", async () => {
  const team = await cluster.team();
  const rows = [
    ["Invoices of March"],
    [],
    ["Day", "Sum", "Scan", "note"],
    [new Date("2026-03-04"), 25.125, "scans\\A.TXT", "x"],
    ["03/04/2026", 2],
    ["13/04/2026", new Error("#DIV/0!")],
    [new Date("2026-03-05"), 1, "b.txt"],
  ];
  const batch = {
    name: "march.xlsx",
    graphId: await team.publish(ROW),
    workbook: await team.upload(
      "march.xlsx",
      xlsxOf({ Notes: [["Nothing here"]], March: rows, April: [["Day"], ["2026-04-01"]] }),
    ),
    files: [await team.upload("a.txt", "one"), await team.upload("spare.txt", "two")],
  };
  await expect(team.call("batches.start", batch)).rejects.toThrow(/sheets "March", "April"/);
  const preview = await team.call("batches.preview", { ...batch, sheet: "March" });
  expect(preview.rows.map(({ problems }) => problems.join())).toEqual([
    "",
    "",
    "sum: Expected a number.",
    expect.stringMatching(/No file named "b.txt"/),
  ]);
  expect(preview.notes.join()).toMatch(/read as 3 April 2026, because the column also has 13\/04\/2026.*"spare.txt"/);
  const { id } = await team.call("batches.start", { ...batch, sheet: "March" });
  await until(async () => (await team.call("batches.get", { id })).counts.succeeded === 2);
  const [header, first, second] = (await (await team.request(`/api/batches/${id}/results`)).text()).split("\r\n");
  expect(header).toBe(
    "row,Day,Sum,Scan,note (input),status,output,error,tokens,run,note,output.day,output.money.sum,output.scan",
  );
  expect([first, second]).toEqual([
    expect.stringMatching(/^4,.*,2026-03-04,25.125,\[a.txt\]$/),
    expect.stringMatching(/^5,.*,2026-04-03,2,$/),
  ]);
});

test("the command line takes dates and lists, asks for a column's order, and sends only files from the table's folder", async () => {
  const team = await cluster.team();
  const env = { SLOTWORK_URL: team.url, SLOTWORK_API_KEY: team.apiKey };
  const listed = scratchFile(
    "g.json",
    graphOf([compose("a", at("days"))], { parameters: { days: { type: "date", list: true } } }),
  );
  expect(
    (
      await slotwork(["run", listed, "--set", "days=1 May 2026; 2026-05-02", "--set", "days=3.5.2026"], { env })
    ).stdout.trim(),
  ).toBe('["2026-05-01","2026-05-02","2026-05-03"]');
  const table = scratchFile(
    "rows.csv",
    `day,sum,scan\n03/04/2026,1,a.txt\n04/04/2026,2,${scratchFile("outside.txt", "no")}`,
  );
  writeFileSync(path.join(path.dirname(table), "a.txt"), "one");
  const command = ["run", scratchFile("row.json", { ...ROW, name: "row" }), "--batch", table];
  expect((await slotwork(command, { env })).stderr).toMatch(/03\/04\/2026.*--date-order/);
  const { stdout, stderr } = await slotwork([...command, "--date-order", "mdy"], { env });
  expect(stdout).toMatch(/2026-03-04,1,\[a.txt\]/);
  expect(stderr).toMatch(/row 3: scan: No file named/);
});

test.each([
  ["invoice-intake", /^\[\{"booked":/],
  ["ticket-triage", /reply to this billing ticket/],
  ["draft-and-review", /closed on Friday/],
  ["refund-with-approval", /"order":"A-1042","refunded":25/],
  ["weekly-digest", /week of 2026-03-23.*214 tickets/s],
])("the example %s has no problem, and runs on the rehearsal model", async (name, output) => {
  const team = await cluster.team();
  const { id, warnings } = await team.call("graphs.import", { document: exampleText(`${name}.json`) });
  await team.call("graphs.publish", { id });
  const run = await team.run(id, { useSamples: true });
  const ended =
    run.status === "waiting" ? await (await cluster.member(team, "admin")).answer(run, { decision: "approve" }) : run;
  expect([warnings, ended.output?.text]).toEqual([[], expect.stringMatching(output)]);
});

test("a question in a caught item leaves the inbox, and a retry does not bring it back", async () => {
  const team = await cluster.team();
  await team.addApi((_request, response) => response.writeHead(422).end());
  const body = scopeWith([stepOf("ask", "inner", "Sure?"), callStep("bad", "api/request", { path: "/" })]);
  const nodes = [
    callStep("all", "#body", {}, { each: { in: [1], onError: "continue" } }),
    stepOf("ask", "outer", outputOf("all")),
    compose("fails", fieldIn("outer", "x")),
  ];
  const run = await team.run(graphOf([...nodes, stepOf("ask", "beside", outputOf("all"))], { graphs: { body } }));
  expect(run.requests.map(({ step }) => step).toSorted()).toEqual(["beside", "outer"]);
  await team.answer(
    run,
    { values: { answer: "no" } },
    run.requests.findIndex(({ step }) => step === "outer"),
  );
  await team.call("runs.retry", { id: run.id });
  await team.settled(run.id);
  expect(
    await cluster.db.prisma.request.findFirst({ where: { runId: run.id, address: { contains: "/i0" } } }),
  ).toMatchObject({ status: "abandoned" });
});

test("a number that a workbook has rounded is refused, whatever its sign and size", async () => {
  const team = await cluster.team();
  const rows = [["day", "sum"], ...[-1234567890123450, 1.23456789e20].map((sum) => ["2026-03-31", sum])];
  const workbook = await team.upload("ids.xlsx", xlsxOf({ Ids: rows }));
  expect(
    (await team.call("batches.preview", { name: "ids", graphId: await team.publish(ROW), workbook })).counts.bad,
  ).toBe(2);
});
