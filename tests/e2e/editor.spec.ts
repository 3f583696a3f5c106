import { expect } from "@playwright/test";
import { blankDocument, chipsOf } from "@slotwork/core/graph";
import { readGraph } from "@slotwork/core/source";
import { templateExcerpt } from "@slotwork/core/template";
import {
  at,
  CORPUS,
  compose,
  corpusFiles,
  exampleText,
  fixedTo,
  graphOf,
  outputOf,
  PNG,
  rulesOf,
} from "@slotwork/core/test-support";
import { parseLayerText } from "@slotwork/core/visibility";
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

test("steps are connected, moved, extracted and deleted on the canvas, and a broken chip is listed", async ({
  page,
  team,
}) => {
  const place = (step, x) => ({ ...step, metadata: { visual: { x, y: 0 } } });
  const { draft } = await openGraph(
    page,
    team,
    graphOf([place(compose("r", "x"), 0), place(compose("a", "A"), 320), place(compose("b", outputOf("a")), 640)]),
  );
  await card(page, "r").locator(".source").dragTo(card(page, "a").locator(".target"));
  await expect.poll(async () => (await draft()).edges).toEqual([{ from: "r", to: "a" }]);
  await card(page, "b").hover();
  await page.mouse.down();
  await page.mouse.move(700, 750, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await draft()).nodes[2].metadata.visual.y).toBeGreaterThan(100);
  await card(page, "a").click();
  await page.keyboard.press("Delete");
  await expect(card(page, "b")).toContainText("does not exist");
  await button(page, "1 problem").click();
  await button(page, /mentions the step/).click();
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await button(page, "Arrange").click();
  await page.getByRole("menuitem", { name: "Extract a subgraph" }).click();
  await expect(field(page, "Declaration")).toContainText('"a"');
  await expect.poll(async () => (await draft()).nodes.map(({ type }) => type)).toEqual(["compose", "compose", "call"]);
});

test("tabs merge their edits, nothing typed offline is lost, a clash shows both texts, and looking never writes", async ({
  page,
  team,
  context,
}) => {
  const { id, draft } = await openGraph(page, team, poems);
  await card(page, "Letter").click();
  const older = await context.newPage();
  await openGraph(older, team, id);
  await card(older, "Write poems").click();
  expect((await team.call("graphs.revision", { id })).revision).toBe(1);

  await older.route("**/graphs.{get,revision}", (route) => route.abort());
  await field(page, "Text").fill("From A");
  await saved(page);
  await field(older, "Objective").fill("From B");
  await button(older, "Publish").click();
  await button(older, "Publish version 1").click();
  await expect(card(page, "Write poems")).toContainText("From B");
  await expect
    .poll(async () =>
      promptsOf(
        (await team.call("graphs.version", { id, version: 1 }).catch(() => ({ document: { nodes: [] } }))).document,
      ),
    )
    .toEqual(["From B", "From A"]);

  await page.route("**/graphs.edit", (route) => route.abort());
  await field(page, "Text").fill("Typed offline");
  await expect(field(page, "Save state")).toContainText("Offline");
  await card(older, "Letter").click();
  await field(older, "Text").fill("Typed online");
  await saved(older);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.unroute("**/graphs.edit");
  await expect(region(page, "Clash")).toContainText(/Typed online.*Typed offline/s);
  await button(page, "Use mine").click();
  await expect.poll(async () => promptsOf(await draft())).toEqual(["From B", "Typed offline"]);

  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Versions" }).click();
  await button(page, "Restore version 1").click();
  await expect.poll(async () => promptsOf(await draft())).toEqual(["From B", "From A"]);
});

test("among 300 steps, typing redraws one card", async ({ page, team }) => {
  const nodes = Array.from({ length: 300 }, (_, n) => ({
    ...compose(`s${n}`, at("city") + (n ? outputOf(`s${n - 1}`) : "")),
    metadata: { visual: { x: (n % 20) * 300, y: Math.floor(n / 20) * 160 } },
  }));
  await page.goto(`/graphs/${await team.importGraph({ nodes })}?step=s150`);
  await field(page, "Text").focus();
  await expect(page.locator(".react-flow__edge")).toHaveCount(299);
  // React gives an element new props whenever its component is drawn.
  const cardProps = () =>
    page.evaluateHandle(() =>
      [...document.querySelectorAll(".react-flow__node > .card")].map(
        (element) => element[Object.keys(element).find((key) => key.startsWith("__reactProps"))],
      ),
    );
  const before = await cardProps();
  await page.keyboard.type("typed");
  await expect(card(page, "s150")).toContainText("typed");
  await saved(page);
  expect(
    await page.evaluate(
      ([then, now]) => now.filter((props, index) => props !== then[index]).length,
      [before, await cardProps()],
    ),
  ).toBe(1);
});

test("every real board opens", async ({ page, team }) => {
  test.skip(!CORPUS, "SLOTWORK_CORPUS is not set.");
  for (const { text } of corpusFiles("boards")) {
    const { draft } = await openGraph(page, team, text);
    await expect(page.locator(".react-flow__node")).toHaveCount((await draft()).nodes.length);
  }
});
