import { expect } from "@playwright/test";
import { at, build, compose, fieldIn, generate, graphOf, inLoop, stepOf } from "@slotwork/core/test-support";
import { until } from "../support/command.ts";
import { startUpstream } from "../support/mcp.ts";
import { pdfOf, xlsxOf } from "../support/office-files.ts";
import { lastText } from "../support/servers.ts";
import { button, card, commit, field, keepPicture, openGraph, region, saved, test, write } from "./fixtures.ts";

const group = (within, name) => within.getByRole("group", { name, exact: true });
const upload = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

async function typeIn(within, label, text) {
  await field(within, label).click();
  await write(field(within, label).page(), text);
}

async function addStep(page, type, title) {
  await button(page, `Add step: ${type}`).click();
  await commit(field(page, "Step title"), title);
}

/** Adds a row to a table of fields, and gives it. */
async function addField(page, name, type, adding = "Add a field") {
  await button(page, adding).click();
  await commit(field(group(page, "Field field"), "Field name"), name);
  if (type) await field(group(page, `Field ${name}`), "Field type").selectOption(type);
  return group(page, `Field ${name}`);
}

async function wire(page, from, to) {
  await page.getByRole("button", { name: "Fit View" }).click();
  await card(page, from).locator(".source").dragTo(card(page, to).locator(".target"));
}

/** Reads the invoice's text, and passes a summary in its second round. */
function accountant(body) {
  const text = lastText(body);
  if (text.startsWith("Summarise")) return text.includes("Shorter") ? "Short summary" : "Long summary";
  if (text.startsWith("Judge")) return JSON.stringify({ passed: text.includes("Short"), advice: "Shorter" });
  const lines = [...text.matchAll(/(Line \d+) +(\d+)/g)].map(([, item, amount]) => ({ item, amount: Number(amount) }));
  return JSON.stringify({ total: lines.reduce((sum, { amount }) => sum + amount, 0), lines });
}

const invoiceOf = (amount) =>
  upload(
    "invoice.pdf",
    pdfOf(
      [1, 2, 3, 4, 5, 6].flatMap((line) => [
        [50, 700 - 20 * line, `Line ${line}`],
        [200, 700 - 20 * line, amount],
      ]),
    ),
  );

test("an invoice flow is built with no JSON typed, and survives a killed worker in the middle of its list", async ({
  page,
  team,
  cluster,
}) => {
  test.slow();
  await team.addModel(accountant);
  const properties = { item: { type: "string" }, amount: { type: "number" } };
  const books = await startUpstream([{ name: "book", inputSchema: { type: "object", properties } }]);
  await team.addUpstream(books.url, "books");
  await page.setViewportSize({ width: 1500, height: 1100 });
  await page.goto("/");
  await button(page, "New graph").click();
  await keepPicture(page, "gallery");
  await button(page, /^Blank graph/).click();
  await commit(field(page, "Graph title"), "Invoices");

  await button(page, "Subgraphs").click();
  await page.getByRole("menuitem", { name: "New subgraph" }).click();
  await commit(field(page, "Subgraph title"), "Round");
  await addStep(page, "Generate", "Draft");
  await typeIn(page, "Prompt", "Summarise @Booked| @Advice|");
  await field(page, "Prompt").getByText("Advice").click();
  await field(page, "Required").uncheck();
  await page.keyboard.press("Escape");
  await addStep(page, "Generate", "Review");
  await typeIn(page, "Prompt", "Judge @Draft|");
  await field(page, "Output").selectOption("JSON");
  await addField(page, "passed", "Yes or no");
  await addField(page, "advice");
  await addStep(page, "Compose", "Result");
  await field(page, "Output").selectOption("JSON");
  for (const [name, value] of [
    ["text", "@Draft|"],
    ["passed", "@Review passed|"],
    ["advice", "@Review > adv|"],
  ])
    await typeIn(await addField(page, name), `Value of ${name}`, value);

  await button(page, "Invoices").click();
  await addStep(page, "Generate", "Extract");
  await typeIn(page, "Prompt", "Read @Invoice|");
  await field(page, "Prompt").getByText("Invoice").click();
  await field(page, "Type").selectOption("File");
  await field(page, "A model gets a document").selectOption("Always as its text");
  await page.keyboard.press("Escape");
  await field(page, "Output").selectOption("JSON");
  await addField(page, "sum", "Number");
  await field(await addField(page, "lines", "Group of fields"), "List").check();
  await addField(page, "item", "Text", "Add a field to lines");
  await addField(page, "amount", "Number", "Add a field to lines");
  await keepPicture(page, "field-table");

  await addStep(page, "Route", "Size");
  await field(page, "The branch is chosen by").selectOption("Rules");
  await addStep(page, "Call tool", "Book");
  await field(page, "Tool").selectOption("books/book");
  await field(page, "It runs").selectOption("For each item of a list");
  await typeIn(page, "The list", "@lines|");
  await field(page, "Items at a time").fill("1");
  await typeIn(page, "item", "@Item item|");
  await typeIn(page, "amount", "@Item");
  await expect(page.getByRole("option", { name: /Item › amount.*Number/ })).toBeVisible();
  await keepPicture(page, "field-menu");
  await write(page, " amount|");
  await card(page, "Size").click();
  await addStep(page, "Ask user", "Approve");
  await typeIn(page, "Question", "Book @Extract sum|?");
  await field(page, "Type").selectOption("Yes or no");
  await card(page, "Size").click();
  const large = group(page, "Rule for Ask user");
  await typeIn(large, "Value", "@sum|");
  await expect(field(large, "Comparison").locator("option", { hasText: "contains" })).toHaveCount(0);
  await field(large, "Comparison").selectOption("is more than");
  await typeIn(large, "Compared with", "1,000");
  await expect(large).toContainText("could mean 1000 or 1.000");
  await field(large, "Compared with").fill("1000");
  await commit(field(page, "Go to Approve on"), "large");
  await keepPicture(page, "route-by-rule");

  await card(page, "Approve").click();
  await addStep(page, "Route", "Decision");
  await field(page, "The branch is chosen by").selectOption("Rules");
  await addStep(page, "Compose", "Refused");
  await typeIn(page, "Text", "Not booked.");
  await wire(page, "Decision", "Book");
  await card(page, "Decision").click();
  await typeIn(group(page, "Rule for Book"), "Value", "@Approve|");
  await field(page, "Compared with").selectOption("Yes");

  await card(page, "Book").click();
  await addStep(page, "Call tool", "Summary");
  await field(page, "Tool").selectOption("Round (subgraph)");
  await field(page, "It runs").selectOption("Until a condition holds");
  await typeIn(page, "Value", "@passed|");
  await field(page, "Compared with").selectOption("Yes");
  await typeIn(page, "Booked", "Lines: @Book|");
  await typeIn(page, "Advice", "@Last round advice|");
  await keepPicture(page, "repeat-until");
  await addStep(page, "Compose", "Final");
  await typeIn(page, "Text", "@Summary text|");

  await page.getByRole("button", { name: "Fit View" }).click();
  await card(page, "Extract").click();
  await commit(field(group(page, "Field sum"), "Field name"), "total");
  await expect(card(page, "Size")).toContainText("Extract › total");
  await saved(page);
  await expect(button(page, /problem/)).toBeHidden();

  const run = async (amount) => {
    await button(page, "Run").click();
    await field(page, "Invoice").setInputFiles(invoiceOf(amount));
    await expect(button(page, "Remove invoice.pdf")).toBeVisible();
    await button(page, "Continue").click();
  };
  await run(100);
  await expect(region(page, "Output")).toContainText("Short summary");
  expect(books.calls.splice(0)).toHaveLength(6);

  const { reply } = books;
  books.reply = (call) => (call.arguments.item === "Line 3" ? new Promise(() => {}) : reply(call));
  await run(200);
  await expect(page.getByText("Book 1200?")).toBeVisible();
  await field(page, "Your answer").selectOption("Yes");
  await button(page, "Continue").click();
  await until(() => books.calls.length === 3);
  await cluster.replaceWorker();
  await expect(card(page, "Book")).toContainText("5 of 6 items, 1 waiting", { timeout: 90_000 });
  await keepPicture(page, "list-in-progress");
  await button(page, /^Skip/).click();
  await expect(region(page, "Output")).toContainText("Short summary");
  expect(books.calls).toEqual([1, 2, 3, 4, 5, 6].map((line) => ({ item: `Line ${line}`, amount: 200 })));
  await expect(card(page, "Summary")).toContainText("2 rounds");
  await button(page, /Size/).last().click();
  await expect(page.getByText("@Extract › total: 1200 is more than 1000")).toBeVisible();
  await keepPicture(page, "values-compared");
});

test("a trace folds a long list to its failed items, and an error edge is drawn apart", async ({ page, team }) => {
  const items = Array.from({ length: 200 }, (_, index) => (index === 120 ? {} : { n: index }));
  await openGraph(page, team, graphOf([build("Pick", inLoop("item", "n"), { each: { in: items } })]));
  await card(page, "Pick").click();
  await field(page, "If it fails").selectOption("Go to a new step");
  await expect(page.locator(".react-flow__edge.on-error")).toHaveText("on error");
  await button(page, "Run").click();
  await expect(region(page, "Output")).toContainText('In item 121: "Item" has no "n".');
  await expect(button(page, /Item \d+/)).toHaveText([/Item 121/]);
  await keepPicture(page, "error-edge");
  await button(page, "Show every item").click();
  await expect(button(page, /Item \d+/)).toHaveCount(25);
});

test("fields of the last run are offered, and any other can be typed", async ({ page, team }) => {
  const { draft } = await openGraph(
    page,
    team,
    graphOf([compose("Fetch", '{"id": 7}'), compose("Use", fieldIn("Fetch", "id"))]),
  );
  await button(page, "Run").click();
  await expect(region(page, "Output")).toContainText("7");
  await card(page, "Use").click();
  await field(page, "Text").fill("");
  await typeIn(page, "Text", "@Fetch");
  await expect(page.getByRole("option", { name: /Fetch › id.*Number/ })).toBeVisible();
  await write(page, " > rows > #2|");
  await expect.poll(async () => (await draft()).nodes[1].configuration.prompt).toBe(fieldIn("Fetch", "rows", 1));
});

const TYPED = {
  day: { type: "date" },
  tags: { type: "choice", choices: ["a", "b", "c"], list: true, required: false },
  sums: { type: "number", list: true, maximum: 10, required: false },
  scans: { type: "file", list: true, required: false },
};
const FORM = graphOf([build("all", { day: at("day"), tags: at("tags"), sums: at("sums"), scan: at("scans") })], {
  parameters: TYPED,
});

test("dates and lists are typed into a form as people write them", async ({ page, team }) => {
  const { id } = await team.run(FORM);
  await page.goto(`/runs/${id}`);
  await field(page, "day").fill("03/04/2026");
  await field(page, "sums").fill("1\n20");
  await button(page, "Continue").click();
  await expect(page.getByText(/could mean 3 April 2026 or 4 March 2026/)).toBeVisible();
  await expect(page.getByText("Item 2: Expected at most 10.")).toBeVisible();
  await field(page, "day").fill("Apr 3, 2026");
  await field(page, "sums").fill("1; 2,5");
  for (const tag of ["c", "a"]) await field(page, tag).check();
  await field(page, "scans").setInputFiles(["one", "two"].map((name) => upload(`${name}.txt`, Buffer.from(name))));
  await expect(button(page, /^Remove .*txt/)).toHaveCount(2);
  await keepPicture(page, "dates-and-lists");
  await button(page, "Continue").click();
  await expect(region(page, "Output")).toBeVisible();
  expect(JSON.parse((await team.settled(id)).output.text)).toMatchObject({
    day: "2026-04-03",
    tags: ["c", "a"],
    sums: [1, 2.5],
    scan: [{ name: "one.txt" }, { name: "two.txt" }],
  });
});

test("a batch asks for its sheet and its order of dates, and takes the files beside it", async ({ page, team }) => {
  await team.publish(FORM);
  await page.goto("/jobs/batches");
  await button(page, "New batch").first().click();
  await field(page, "Graph").selectOption("Test");
  await field(page, "Rows").setInputFiles(
    upload(
      "rows.xlsx",
      xlsxOf({
        Old: [["day"], ["2020-01-01"]],
        New: [
          ["day", "scans"],
          ["03/04/2026", "one.txt"],
        ],
      }),
    ),
  );
  await expect(button(page, /^Start/)).toBeDisabled();
  await field(page, "Which sheet has the rows?").selectOption("New");
  await field(page, "What does 03/04/2026 mean in this file?").selectOption("month first");
  await expect(page.getByText(/No file named "one.txt"/)).toBeVisible();
  await field(page, "The files that its cells name").setInputFiles(upload("one.txt", Buffer.from("one")));
  await expect(button(page, "Start 1 run")).toBeEnabled();
  await keepPicture(page, "batch-of-a-workbook");
  await button(page, "Start 1 run").click();
  await expect(page.getByRole("cell", { name: /2026-03-04.*one\.txt/ })).toBeVisible();
});

test("a schedule gives last week's start, and keeps it through a rename of the parameter", async ({ page, team }) => {
  const graphId = await team.publish(
    graphOf([compose("a", at("day", "Day"))], { parameters: { day: { type: "date" } } }),
  );
  await page.goto("/jobs/schedules");
  await button(page, "New schedule").first().click();
  await field(page, "Name").fill("Weekly");
  await field(page, "Graph").selectOption("Test");
  await field(page, "Day is").selectOption("Last week's start");
  await keepPicture(page, "relative-date");
  await button(page, "Save the schedule").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  const { draft } = await openGraph(page, team, graphId);
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(page, /^Day/).click();
  await commit(field(page, "Name"), "week");
  await expect.poll(async () => (await draft()).metadata.parameters.week?.formerNames).toEqual(["day"]);
  await team.call("graphs.publish", { id: graphId });
  await page.goto("/jobs/schedules");
  await button(page, "Edit").click();
  await expect(field(page, "Day is")).toHaveValue("time:last_week_start");
});

test("typing stays in its rule and its field while a colleague moves the others, and rules that are set aside come back", async ({
  page,
  team,
  colleague,
}) => {
  const rules = [
    ["big", 1000],
    ["mid", 100],
  ].map(([route, to]) => ({ route, when: { value: fieldIn("Ex", "net"), is: ">", to } }));
  const schema = {
    type: "object",
    properties: { first: { type: "string" }, net: { type: "number" }, who: { type: "string" } },
  };
  const nodes = [
    generate("Ex", "Read", { output: { type: "json", schema } }),
    stepOf("route", "Size", "", { by: "rule", rules }),
    compose("A", "a"),
    compose("B", "b"),
  ];
  const edges = [
    { from: "Size", to: "A", route: "big" },
    { from: "Size", to: "B", route: "mid" },
  ];
  const { id, draft } = await openGraph(page, team, graphOf(nodes, { edges }));
  await openGraph(colleague.page, team, id);
  const bothSelect = (title) => Promise.all([page, colleague.page].map((editor) => card(editor, title).click()));
  const limits = async () => (await draft()).nodes[1].configuration.rules?.map(({ when }) => when.to);

  await bothSelect("Size");
  await field(group(page, "Rule for big"), "Compared with").click();
  await button(colleague.page, "Try this rule earlier").click();
  await expect(group(page, "Rule for big")).toContainText("Or else");
  await page.keyboard.press("End");
  await page.keyboard.type("5");
  await expect.poll(limits).toEqual([100, 10005]);

  await field(page, "The branch is chosen by").selectOption("A model");
  await bothSelect("Ex");
  await field(group(page, "Field net"), "Field description").pressSequentially("Amount ");
  await expect(field(group(colleague.page, "Field net"), "Field description")).toHaveValue("Amount ");
  await button(colleague.page, "Remove first").click();
  await expect(group(page, "Field first")).toBeHidden();
  await page.keyboard.type("before tax");
  await expect
    .poll(async () => (await draft()).nodes[0].configuration.output.schema.properties)
    .toEqual({
      net: { type: "number", description: "Amount before tax" },
      who: { type: "string" },
    });

  await card(page, "Size").click();
  await field(page, "The branch is chosen by").selectOption("Rules");
  await expect.poll(limits).toEqual([100, 10005]);
});
