import path from "node:path";
import { expect } from "@playwright/test";
import { at, CORPUS, compose, exampleText, generate, graphOf, rulesOf } from "@slotwork/core/test-support";
import getPort from "get-port";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFile, scratchFolder, startSlotwork, stopProcess } from "../support/command.ts";
import { chatChunk, sendEvents, startModel } from "../support/servers.ts";
import { button, field, region, test } from "./fixtures.ts";

const poems = exampleText("city-poems.json");

test("a new person signs up, imports a real board, and its run outlasts a stop and a start", async ({ page }) => {
  test.skip(!CORPUS, "SLOTWORK_CORPUS is not set.");
  const args = ["--data-dir", scratchFolder(), "--port", String(await getPort())];
  let { child, url } = await startSlotwork(args);
  try {
    await page.goto(url);
    await field(page, "Email").fill("owner@example.com");
    await field(page, "Password").fill(PASSWORD);
    await field(page, "Team name").fill("Team");
    await button(page, "Sign up").click();
    await button(page, "Import").click();
    await field(page, "Graph file").setInputFiles(path.join(CORPUS, "boards/parameters-workbench.bgl.json"));
    await button(page, "Run it").click();
    await expect(field(page, "City")).toHaveAttribute("placeholder", "Birmingham, AL");
    await field(page, "City").fill("Oslo");
    await field(page, "Business Name").fill("Fjord Bikes");
    await stopProcess(child, "SIGINT");
    ({ child } = await startSlotwork(args));
    await button(page, "Continue").click();
    await expect(region(page, "Output")).toContainText(/Oslo/);
    await expect(region(page, "Output")).toContainText(/Fjord Bikes/);
  } finally {
    await stopProcess(child, "SIGINT");
  }
});

test("with two layers as contexts, the matrix, the preview and a real run agree", async ({ page, team }) => {
  const graphId = await team.publish(poems);
  await page.goto("/contexts");
  await button(page, "New context").click();
  await field(page, "Name").fill("house");
  await field(page, "Add rules for a tool").selectOption("graph/city_poems/poem_writer");
  await button(page, "style").click();
  await field(page, "The model").selectOption("Does not see it");
  await expect(field(page, "style").getByRole("alert")).toContainText("required and hidden");
  await field(page, "Fixed value").selectOption("haiku");
  for (const name of [/^Team layer/, "New context"]) await button(page, name).click();
  await button(page, "Save").click();
  await expect(field(page, "Endpoint")).toContainText("/mcp/house");
  await button(page, "New context").click();
  await field(page, "Name").fill("abroad");
  await field(page, "Extends").selectOption("house");
  await button(page, "TOML").click();
  await field(page, "Layer").fill(exampleText("international.toml"));
  await button(page, "Save").click();
  await expect(field(page, "Endpoint")).toContainText("/mcp/abroad");

  await page.goto("/tools?tool=graph/city_poems/poem_writer");
  for (const cell of [
    "style in Team layer: visible",
    "language in house: fixed",
    "language in abroad: visible narrowed",
  ])
    await expect(button(page, new RegExp(`^${cell}`))).toBeVisible();
  await button(page, /^style in abroad: fixed/).click();
  await expect(page.getByRole("dialog")).toContainText(`From context "house"${team.actor.email}`);
  await page.keyboard.press("Escape");
  await field(page, "Context").selectOption("abroad");
  await expect(field(page, "Declaration")).toContainText("Spanish");
  const previewed = await field(page, "Declaration").locator("pre").textContent();
  await field(page, "Arguments from the model").fill('{"topic":"x","style":"haiku"}');
  await expect(region(page, "Try a call")).toContainText('The model is told: Unknown argument "style"');
  await page.route("**/tools.tryCall*", (route) => route.abort());
  await field(page, "Arguments from the model").fill('{"topic":"y"}');
  await expect(region(page, "Try a call")).toContainText("Slotwork cannot be reached");
  await expect(region(page, "Try a call")).not.toContainText("The model is told");

  await page.goto(`/graphs/${graphId}/run`);
  await field(page, "Context").selectOption("abroad");
  await button(page, "Start").click();
  await button(page, "Continue").click();
  await expect(page.getByText("A value is required.")).toHaveCount(2);
  await field(page, "Cities").fill("Oslo");
  await field(page, "Reader").fill("Kim");
  await button(page, "Continue").click();
  await expect(region(page, "Output")).toContainText("Write a haiku about Birmingham in English.");
  for (const name of ["Steps", /Poem writer/, "Declaration offered"]) await button(page, name).click();
  await expect(page.getByText('default from context "house"')).toBeVisible();
  expect(await field(page, "Declaration offered").locator("pre").textContent()).toBe(previewed);
});

test("a plan's subgraph call is edited and approved after a restart, from the inbox", async ({
  page,
  team,
  cluster,
}) => {
  const { id } = await team.run(poems, {
    inputs: { cities: "Oslo", reader: "Kim" },
    layer: rulesOf("poem_writer", {}, { approval: true }),
  });
  await cluster.replaceWorker();
  await page.goto("/");
  await page.getByRole("link", { name: "Inbox 1" }).click();
  await expect(region(page, "Approve the call to Poem writer?")).toContainText(
    /language.*English.*default from the tool's definition/s,
  );
  await button(page, "Edit arguments").click();
  await field(page, "Topic").fill("Tromsø");
  await button(page, "Approve with these values").click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  await page.goto(`/runs/${id}`);
  await expect(region(page, "Output")).toContainText("Write a haiku about Tromsø in English.");
});

test("a provider is added on the spot, its text streams, and its Markdown loads nothing", async ({ page, team }) => {
  let stream;
  const model = await startModel((_body, response) => {
    stream = sendEvents(response, [chatChunk({ content: "**First** " })]);
  });
  await page.goto(`/runs/${await team.start(graphOf([generate("g", "x")]))}`);
  await page.getByRole("link", { name: "Add a real model" }).click();
  await field(page, "Kind").selectOption("openai-compatible");
  await field(page, "Address").fill(model.url);
  await field(page, "Default model").fill("m");
  await button(page, "Add").click();

  await expect(page.getByText("It works, and lists 1 model.")).toBeVisible();
  await page.goBack();
  await button(page, "Run again").click();
  await expect(region(page, "Steps")).toContainText("**First**");
  await page.reload();
  await expect(region(page, "Steps")).toContainText("**First**");
  sendEvents(stream, [chatChunk({ content: `![x](${model.url}/pixel) <img src="${model.url}/pixel">` }, "stop")]).end();
  await expect(region(page, "Output").locator("strong")).toHaveText("First");
  await expect(region(page, "Output").locator("img")).toHaveCount(0);
});

test("a batch and a schedule are set up in the browser", async ({ page, team }) => {
  await team.publish(poems);
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("City poems");
  await field(page, "Rows").setInputFiles(scratchFile("trip.csv", "Trip\n\ncities;x\nOslo;1\nLima;2;3"));
  await expect(page.getByRole("dialog")).toContainText("1 cannot run");
  await field(page, "Reader").fill("Kim");
  await button(page, "Start 1 run").click();
  await expect(page.getByRole("row", { name: /Oslo.*Succeeded Dear Kim/ })).toBeVisible();

  await page.goto("/jobs/schedules");
  await button(page, "New schedule").click();
  await field(page, "Name").fill("Mornings");
  await field(page, "Graph").selectOption("City poems");
  await field(page, "Cities").fill("Oslo");
  await button(page, "Save the schedule").click();
  await expect(page.getByText('Nobody will be there to answer "Reader"')).toBeVisible();
  await field(page, "Or ask, for Reader").selectOption(team.actor.email);
  await button(page, "Save the schedule").click();
  await expect(page.getByRole("row", { name: /Mornings.*At 09:00, Monday through Friday/ })).toBeVisible();
});

test("someone joins by a link, and is shown out when they are removed", async ({ page, team, browser }) => {
  await page.goto("/team/members");
  await button(page, "Invite").click();
  await button(page, "Make the link").click();
  const guest = await (await browser.newContext()).newPage();
  await guest.goto(await field(page, "Invitation link").locator("pre").textContent());
  await field(guest, "Email").fill("guest@example.com");
  await field(guest, "Password").fill(PASSWORD);
  await button(guest, "Sign up").click();
  await expect(guest.getByRole("link", { name: "Weekend planner" })).toBeVisible();
  await team.call("members.remove", { userId: (await team.call("members.list"))[1].userId });
  await expect(guest.getByRole("heading", { name: "You are not in this team" })).toBeVisible();
});

test("a run form says that its run was cancelled by someone else", async ({ page, team, colleague }) => {
  const graphId = await team.publish(graphOf([compose("a", at("name"))]));
  const { id } = await team.run(graphId);
  await page.goto(`/graphs/${graphId}/run?run=${id}`);
  await expect(field(page, "name")).toBeVisible();
  await colleague.call("runs.cancel", { id });
  await expect(page.getByText("This run was cancelled.")).toBeVisible();
});

test("an inbox card says which batch row asks", async ({ page, team }) => {
  const graphId = await team.publish(graphOf([compose("a", at("city") + at("reader"))]));
  await team.call("batches.start", { graphId, name: "trips.csv", text: "city,reader\nOslo,a friend\nLima," });
  await page.goto("/inbox");
  await expect(page.getByText(/Row 3 of trips.csv.*Lima/)).toBeVisible();
});
