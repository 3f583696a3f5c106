import { expect } from "@playwright/test";
import { blankDocument, chipsOf } from "@slotwork/core/graph";
import { parseLayerText } from "@slotwork/core/layer";
import { readGraph } from "@slotwork/core/source";
import { templateExcerpt } from "@slotwork/core/template";
import { at, compose, exampleText, fixedTo, graphOf, PNG, rulesOf } from "@slotwork/core/test-support";
import { button, card, commit, field, openGraph, region, saved, test, write } from "./fixtures.ts";

const poems = exampleText("city-poems.json");
const chip = (page, title) => page.locator("[data-chip]").filter({ hasText: title }).first();
const promptsOf = (scope) => scope.nodes.map(({ configuration }) => templateExcerpt(configuration.prompt));

async function openPrompt(page, team, prompt, rest = {}) {
  const graph = await openGraph(page, team, graphOf([compose("a", prompt)], rest));
  await card(page, "a").click();
  await field(page, "Text").focus();
  await page.keyboard.press("Control+End");
  return graph;
}

async function configureChip(page, title, change) {
  await chip(page, title).click();
  await change(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("the city poems are built from a blank graph, and run", async ({ page, team }) => {
  await page.goto("/");
  await button(page, "New graph").click();
  await button(page, /^Blank graph/).click();
  await commit(field(page, "Graph title"), "City poems");
  await button(page, "Subgraphs").click();
  await page.getByRole("menuitem", { name: "New subgraph" }).click();
  await commit(field(page, "Subgraph title"), "Poem writer");
  await field(page, "Description").fill("Writes one short poem.");
  await button(page, "Add step: Generate").click();
  await write(page, "Write a @Style| about @Topic| in @Language|.");
  await expect(field(page, "Declaration")).toContainText(/"name": "poem_writer".*"style".*"topic".*"language"/s);
  await configureChip(page, "Style", async (settings) => {
    await field(settings, "Type").selectOption("Choice");
    await field(settings, "Choices").fill("haiku\nlimerick\nballad");
  });
  await configureChip(page, "Topic", async (settings) => {
    await field(settings, "Description").fill("What the poem is about");
    await field(settings, "Sample").fill("Birmingham");
  });
  await configureChip(page, "Language", async (settings) => {
    await field(settings, "Default").fill("English");
    await field(settings, "The model sees it").uncheck();
  });
  await expect(field(page, "Declaration")).not.toContainText("language");

  await button(page, "City poems").click();
  await button(page, "Add step: Plan").click();
  await write(page, "Use @Poem| for each of @Cities|, for @Reader|.");
  await commit(field(page, "Step title"), "Write poems");
  await button(page, "Add step: Compose").click();
  await write(page, "Dear @Read|,\n\n@Write|");
  await expect(page.locator(".react-flow__edge")).toHaveCount(1);

  await page.keyboard.press("Control+Enter");
  await field(page, "Cities").fill("Oslo");
  await field(page, "Reader").fill("Kim");
  await button(page, "Continue").click();
  await expect(region(page, "Output")).toContainText(/Dear Kim,.*Write a haiku about Birmingham in English\./s);
  await expect(card(page, "Write poems").getByLabel("succeeded")).toBeVisible();

  const { document } = await team.call("graphs.get", { id: new URL(page.url()).pathname.split("/")[2] });
  const example = readGraph(poems).document;
  const [subgraph] = Object.values(document.graphs);
  expect([document.name, promptsOf(document), promptsOf(subgraph), subgraph.metadata]).toEqual([
    "city_poems",
    promptsOf(example),
    promptsOf(example.graphs.poem),
    example.graphs.poem.metadata,
  ]);
});

test("a graph's name follows a title that was typed before the team's names had come", async ({ page, team }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/graphs.names*", (route) => held.then(() => route.continue()));
  const { draft } = await openGraph(page, team, graphOf([]));
  await commit(field(page, "Graph title"), "City poems");
  release();
  await expect.poll(async () => (await draft()).name).toBe("city_poems");
});

test("an image parameter is created, given a sample and asked for", async ({ page, team }) => {
  const upload = { name: "cat.png", mimeType: "image/png", buffer: PNG };
  await openPrompt(page, team, "");
  await write(page, "@Photo|");
  await configureChip(page, "Photo", async (settings) => {
    await field(settings, "Type").selectOption("Image");
    await field(settings, "Sample").setInputFiles({ ...upload, name: "sample.png" });
    await expect(settings.getByAltText("sample.png")).toBeVisible();
  });
  await button(page, "Run").click();
  await expect(region(page, "a").getByAltText("sample.png")).toBeVisible();
  await field(page, "Photo").setInputFiles(upload);
  await expect(page.getByAltText("cat.png")).toBeVisible();
  await button(page, "Continue").click();
  await expect(region(page, "Output").getByAltText("cat.png")).toHaveJSProperty("naturalWidth", 1);
});

test("with an IME the first Enter commits the text, and the second creates the parameter", async ({ page, team }) => {
  const { draft } = await openPrompt(page, team, "");
  const ime = await page.context().newCDPSession(page);
  await page.keyboard.type("@");
  await ime.send("Input.imeSetComposition", { text: "都市", selectionStart: 2, selectionEnd: 2 });
  await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await ime.send("Input.insertText", { text: "都市" });
  await expect(page.getByRole("option", { name: "Create “都市”" })).toBeVisible();
  await expect(page.locator("[data-chip]")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await draft()).nodes[0].configuration.prompt).toBe(at("都市"));
});

test("Name can be created beside Business Name, an address opens no menu, and chips survive copy, paste and undo", async ({
  page,
  team,
}) => {
  const business = at("business", "Business Name");
  const { draft } = await openPrompt(page, team, business);
  const prompt = async () => (await draft()).nodes[0].configuration.prompt;
  await page.keyboard.type(" a@example.com");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.type(" @Name");
  await page.getByRole("option", { name: "Create “Name”" }).click();
  const text = `${business} a@example.com ${at("name", "Name")}`;
  await expect.poll(prompt).toBe(text);
  for (const key of ["a", "c"]) await page.keyboard.press(`Control+${key}`);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.reload();
  await field(page, "Text").focus();
  await page.keyboard.press("Control+v");
  await expect(page.locator("[data-chip]")).toHaveCount(4);
  await page.keyboard.press("Control+z");
  await expect(page.locator("[data-chip]")).toHaveCount(2);
  await saved(page);
  expect(await prompt()).toBe(text);
});

test("Escape and punctuation close the menu, loose text can become a chip, and Backspace deletes a clicked chip", async ({
  page,
  team,
}) => {
  await openPrompt(page, team, "");
  await page.keyboard.type("See @x");
  await expect(page.getByRole("listbox")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.type("\nFor @Who, kindly\n");
  await expect(page.locator("[data-chip]")).toHaveCount(0);
  await button(page, "Make it a parameter").last().click();
  await chip(page, "Who").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(field(page, "Text")).toHaveText("See @xFor , kindly");
  await page.keyboard.press("Control+z");
  await expect(chip(page, "Who")).toBeVisible();
});

test("a half-typed answer outlasts a look elsewhere, and a reopened graph shows its waiting run", async ({
  page,
  team,
}) => {
  const { id } = await openPrompt(page, team, at("city"));
  await button(page, "Run").click();
  await expect(field(page, "city")).toBeFocused();
  await page.keyboard.type("Os");
  for (const name of ["Edit", "Run"]) await page.getByRole("tab", { name }).click();
  await expect(field(page, "city")).toHaveValue("Os");
  await openGraph(page, team, id);
  await expect(card(page, "a").getByLabel("waiting")).toBeVisible();
});

test("steps pasted into another graph point at each other and bring their parameters, and one undo removes all", async ({
  page,
  team,
}) => {
  await openGraph(page, team, poems);
  for (const key of ["a", "c"]) await page.keyboard.press(`Control+${key}`);
  const { draft } = await openGraph(page, team, blankDocument("Other"));
  await page.keyboard.press("Control+v");
  await expect.poll(async () => (await draft()).metadata.parameters.cities?.sample).toBe("Oslo, Lima");
  const { nodes } = await draft();
  expect(chipsOf(nodes[1]).at(-1).path).toBe(nodes[0].id);
  await page.keyboard.press("Control+z");
  await expect.poll(draft).toEqual(blankDocument("Other"));
});

test("a rename in the organizer changes only its own chips and keeps its rule, and an unused parameter can be deleted", async ({
  page,
  team,
}) => {
  const { draft } = await openPrompt(page, team, at("city") + at("city2"), {
    parameters: { old: {} },
    layer: rulesOf("graph/test", { city: fixedTo("Oslo") }),
  });
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "old"), "Delete").click();
  await button(region(page, "city"), /city/).click();
  await commit(field(page, "Name"), "town");
  await expect
    .poll(async () => (await draft()).metadata)
    .toEqual({ parameters: {}, layer: rulesOf("graph/test", { town: fixedTo("Oslo") }) });
  expect(chipsOf((await draft()).nodes[0]).map((found) => found.path)).toEqual(["town", "city2"]);
});

test("a tool chip writes the step's layer, and shows where a context overrides it", async ({ page, team }) => {
  const id = await team.importGraph(poems);
  await team.call("contexts.save", { name: "house", layer: parseLayerText(exampleText("house-style.toml")) });
  const { draft } = await openGraph(page, team, id);
  await card(page, "Write poems").click();
  await configureChip(page, "Poem writer", async (settings) => {
    await expect(settings).toContainText('Context "house" hides it and gives it "haiku"');
    await field(settings, "Style").selectOption("Fixed value");
    await field(settings, "Value of Style").selectOption("ballad");
    await field(settings, "Topic").selectOption("From my parameter");
    await field(settings, "Parameter for Topic").selectOption("Cities");
  });
  await expect
    .poll(async () => (await draft()).nodes[0].configuration.layer)
    .toEqual(rulesOf("poem_writer", { style: fixedTo("ballad"), topic: { enabled: false, bind: "param:cities" } }));
  await button(page, "Try").click();
  await expect(region(page, "Output")).toContainText("Write a ballad about Oslo, Lima");
  await card(page, "Write poems").click();
  await field(page, "Objective").press("!");
  await expect(card(page, "Write poems")).toContainText("Stale");
});

test("@Age makes Age beside Message, and Backspace on a button deletes no step", async ({ page, team }) => {
  const message = at("message", "Message");
  const { draft } = await openPrompt(page, team, message);
  await write(page, " @Age|");
  for (const name of ["Try", "Publish"]) await button(page, name).press("Backspace");
  await expect.poll(async () => (await draft()).nodes[0]?.configuration.prompt).toBe(`${message} ${at("age", "Age")}`);
});

test("an unchanged draft is not offered for publishing, and a restore's Undo takes back the restore alone", async ({
  page,
  team,
}) => {
  const { draft } = await openGraph(
    page,
    team,
    await team.publish(graphOf([compose("a", "first"), compose("b", "other")])),
  );
  await button(page, "Publish").click();
  await expect(page.getByText("There is nothing new to publish.")).toBeVisible();
  await expect(button(page, "Publish version 2")).toHaveCount(0);
  await button(page, "Close").click();

  await card(page, "a").click();
  await field(page, "Text").fill("unpublished");
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Versions" }).click();
  await button(page, "Restore version 1").click();
  const notice = page.getByRole("listitem").filter({ hasText: "The draft is now version 1." });
  // Under the pointer, it stays while the next edit is made.
  await notice.hover();
  await card(page, "b").press("Enter");
  await field(page, "Text").fill("later");
  await button(notice, "Undo").click();
  await expect
    .poll(async () => (await draft()).nodes.map((step) => step.configuration.prompt))
    .toEqual(["unpublished", "later"]);
});
