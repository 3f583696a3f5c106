import { expect } from "@playwright/test";
import { diffDocuments, renameParameter } from "@slotwork/core/edit";
import { at, callStep, compose, exampleText, generate, graphOf, outputOf } from "@slotwork/core/test-support";
import { lastText } from "../support/servers.ts";
import { button, card, commit, field, keepPicture, openGraph, region, saved, test, write } from "./fixtures.ts";

const OUTPUT = '{{"type":"in","path":""}}';
const openCases = (page) => page.getByRole("tab", { name: "Cases" }).click();
const rowOf = (page, name) => page.getByRole("table", { name: "Cases" }).getByRole("row").filter({ hasText: name });

async function addExpectation(page, kind) {
  await button(page, "Add an expectation").click();
  await page.getByRole("menuitem", { name: kind }).click();
  return page.getByRole("group", { name: /^Expectation \d/ }).last();
}

test("a run becomes a case, gets expectations with no JSON typed, and sends nothing", async ({ page, team }) => {
  const api = await team.addApi((_request, response) => response.end("Refund 17 is made"));
  await team.addModel((request) =>
    request.response_format ? '{"reason": "It names the refund.", "verdict": true}' : lastText(request),
  );
  const graphId = await team.importGraph(
    graphOf(
      [
        callStep("refund", "api/request", { method: "POST", path: "/refunds", body: at("order", "Order") }),
        generate("reply", `Sorry. ${outputOf("refund")}`),
      ],
      { title: "Refunds" },
    ),
  );
  const run = await team.run(graphId, { inputs: { order: "A-1" } });
  await page.goto(`/runs/${run.id}`);
  await button(page, "Save as a case").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("x".repeat(191));
  await expect(page.getByText("Use at most 190 characters.")).toBeVisible();
  await field(page, "Name").fill("A first refund");
  await button(page, "Save the case").click();
  await page.getByRole("link", { name: "Add expectations" }).click();
  await expect(field(page, "Order")).toHaveValue("A-1");
  await expect(field(page, "api/request")).toHaveValue("Refund 17 is made");

  const value = await addExpectation(page, "A value");
  await field(value, "Compared with").click();
  await write(page, "Refund 18");
  const calls = await addExpectation(page, "A tool's calls");
  await field(calls, "Tool").selectOption("api/request");
  await field(calls, "Each time with…").check();
  await field(calls, "Argument").selectOption("path");
  await field(calls, "Compared with").fill("/refunds");
  const judge = await addExpectation(page, "A model's verdict");
  await field(judge, "Question").click();
  await write(page, "Does it mention @refund|?");
  await keepPicture(page, "case-expectations");
  await button(page, "Run this case").click();

  const result = region(page, "Draft");
  await expect(result.getByRole("listitem")).toHaveText([
    /@Output contains "Refund 18"@Output was "Sorry. Refund 17 is made"/,
    /api\/request is called once with path = "\/refunds"/,
    /Does it mention @refund.*A model's verdict mock\/m says yes: It names the refund./,
  ]);
  await expect(result).toContainText("Failed");
  await keepPicture(page, "case-result");
  await result.getByRole("link", { name: "Open the run" }).click();
  await expect(region(page, "The case failed")).toBeVisible();
  await expect(button(page, "Run again")).toHaveCount(0);
  await keepPicture(page, "case-run");
  expect(api.requests).toHaveLength(1);
});

test("the draft is set beside the live version, and Publish says what got worse", async ({ page, team }) => {
  await team.addModel();
  const cases = ["Oslo", "Rome"].map((city) => ({
    name: `Greets ${city}`,
    inputs: { city },
    expect: [{ value: OUTPUT, is: "contains", to: city === "Oslo" ? "Hello" : city }],
  }));
  const id = await team.publish(
    graphOf([generate("greet", `Hello ${at("city", "City")}, and welcome.`)], { title: "Greeter", cases }),
  );
  await openGraph(page, team, id);
  await card(page, "greet").click();
  await field(page, "Prompt").click({ position: { x: 25, y: 18 }, clickCount: 2 });
  await write(page, "Goodbye");
  await openCases(page);
  await field(page, "Publish only when every case has passed").click();
  await expect(field(page, "Publish only when every case has passed")).toBeChecked();
  await field(page, "Run each").selectOption("3");
  await button(page, "Run all cases").click();
  await expect(rowOf(page, "Greets Oslo")).toHaveText(/Draft is worse0 of 310 tokens.*3 of 3/);
  await expect(rowOf(page, "Greets Rome")).toContainText("Output differs");
  await keepPicture(page, "cases");
  await button(page, "Greets Oslo").click();
  const difference = page.getByRole("figure", { name: "The difference in output" });
  await expect(difference.locator("del")).toHaveText("Hello");
  await expect(difference.locator("ins")).toHaveText("Goodbye");
  await keepPicture(page, "case-difference");

  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("“Greets Oslo” got worse");
  await expect(button(page, "Publish version 2")).toBeDisabled();
  await keepPicture(page, "publish-with-cases");
  await button(page, "Open the cases").click();
  await button(page, "Greets Oslo").click();
  await button(page, "Delete the case").click();
  await expect(page.getByText("The draft has changed since these results.")).toBeVisible();
  await button(page, "Run all cases").click();
  await expect(field(page, "Results")).toContainText("1 of 1 passed on the draft.");
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("The live version's case “Greets Oslo” is gone.");
  await button(page, "Publish version 2").click();
  await expect(page.getByText("Version 2 is published.")).toBeVisible();
});

test("cases come from a table, while a colleague adds their own", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", `Hello ${at("city", "City")}`)]));
  await openGraph(colleague.page, team, id);
  for (const one of [page, colleague.page]) await openCases(one);
  await button(page, "From a table").click();
  await field(page, "Rows").setInputFiles({
    name: "cases.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Case,City,Expected,Note\nNorth,Oslo,Hello Oslo,x\nSouth,Rome,Ciao Rome,y\n"),
  });
  await expect(page.getByRole("dialog")).toContainText('The column "Note" names no parameter');
  await keepPicture(page, "cases-from-a-table");
  await button(colleague.page, "New case").click();
  await button(page, "Add 2 cases").click();
  await field(colleague.page, "City").fill("Paris");
  await expect
    .poll(async () => (await draft()).cases?.map(({ inputs }) => inputs?.city).sort())
    .toEqual(["Oslo", "Paris", "Rome"]);
  await expect(rowOf(page, "New case")).toBeVisible();
  await saved(page);
});

test("a gallery graph's cases run on a phone, and a batch runs its draft", async ({ page, team }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openGraph(page, team, exampleText("invoice-intake.json"));
  await openCases(page);
  await button(page, "Run all cases").click();
  await expect(field(page, "Results")).toContainText("2 of 2 passed on the draft.");
  await keepPicture(page, "cases-phone");

  await page.goto("/jobs/batches");
  await button(page, "New batch").first().click();
  await field(page, "Graph").selectOption({ label: "Invoice intake" });
  await expect(field(page, "Version")).toHaveValue("draft");
  await field(page, "Rows").setInputFiles({
    name: "rows.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("invoice\nOne board\n"),
  });
  await button(page, "Start 1 run").click();
  await expect(page.getByText("Invoice intake, a draft")).toBeVisible();
});

test("a pin that cannot be honoured marks its step, goes with another version, and comes back with Undo", async ({
  page,
  team,
}) => {
  await team.publish(graphOf([compose("a", "Other")], { name: "helper" }));
  const metadata = { pins: { "helper@1": "0".repeat(64) } };
  const { draft } = await openGraph(
    page,
    team,
    graphOf([callStep("ask", "graph/helper", {}, { version: 1 })], { metadata }),
  );
  await button(page, "1 problem").click();
  await button(page, /cannot be honoured/).click();
  await page.keyboard.press("Escape");
  await button(page, /Hidden arguments/).click();
  await field(page, "Version").selectOption("");
  await expect.poll(async () => (await draft()).metadata.pins).toBeUndefined();
  await button(page, /^Undo/).click();
  await expect.poll(async () => (await draft()).metadata.pins).toEqual(metadata.pins);
});

test("typing in a case goes on through a colleague's renames, and its deletion can be taken back", async ({
  page,
  team,
  colleague,
}) => {
  const cases = [{ name: "One", inputs: { city: "Os" } }];
  const { id, draft } = await openGraph(page, team, graphOf([compose("greet", at("city", "City"))], { cases }));
  await openGraph(colleague.page, team, id);
  await card(page, "greet").click();
  for (const one of [colleague.page, page]) {
    await openCases(one);
    await button(one, "One").click();
  }
  await field(page, "City").click();
  await commit(field(colleague.page, "Case name"), "Uno");
  await expect(field(page, "Case name")).toHaveValue("Uno");
  const { document, revision } = await colleague.call("graphs.get", { id });
  await colleague.call("graphs.edit", {
    id,
    revision,
    changes: diffDocuments(document, renameParameter(document, "", "city", "town")),
  });
  await page.keyboard.type("lox", { delay: 400 });
  await page.keyboard.press("Backspace");
  await expect
    .poll(draft)
    .toMatchObject({ nodes: [{ id: "greet" }], cases: [{ name: "Uno", inputs: { town: "Oslo" } }] });
  expect((await draft()).cases[0].inputs).toEqual({ town: "Oslo" });

  await expect(field(colleague.page, "City")).toHaveValue("Oslo");
  await button(colleague.page, "Delete the case").click();
  await button(page, "Bring it back").click();
  await expect.poll(draft).toMatchObject({ cases: [{ name: "Uno" }] });
});

test("a case's input that is left empty shows the default that it runs with", async ({ page, team }) => {
  const graph = graphOf([compose("a", at("urgent"))], {
    parameters: { urgent: { type: "boolean", default: true } },
    cases: [{ name: "One" }],
  });
  await page.goto(`/graphs/${await team.importGraph(graph)}?case=One`);
  await expect(field(page, "urgent").locator("option:checked")).toHaveText("Default (true)");
});
