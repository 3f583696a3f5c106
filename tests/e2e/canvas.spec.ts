import { expect } from "@playwright/test";
import { templateExcerpt } from "@slotwork/core/template";
import { at, CORPUS, compose, corpusFiles, exampleText, graphOf, outputOf } from "@slotwork/core/test-support";
import { button, card, field, holdBack, openGraph, region, saved, test } from "./fixtures.ts";

const poems = exampleText("city-poems.json");
const promptsOf = (scope) => scope.nodes.map(({ configuration }) => templateExcerpt(configuration.prompt));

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
  await card(page, "r").locator(".source").dragTo(card(page, "a"));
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
  // It loads the editor 61 times.
  test.slow();
  for (const { text } of corpusFiles("boards")) {
    const { draft } = await openGraph(page, team, text);
    await expect(page.locator(".react-flow__node")).toHaveCount((await draft()).nodes.length);
  }
});

test("deleting a new step spares the wire that was chosen before it", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([compose("a", "One"), compose("b", outputOf("a"))]));
  await page.locator(".react-flow__edge").dispatchEvent("click");
  await expect(page.locator(".react-flow__edge.selected")).toHaveCount(1);
  await button(page, "Add step: Compose").click();
  await page.locator(".react-flow__node.selected").click();
  await page.keyboard.press("Delete");
  await expect(page.locator(".react-flow__node")).toHaveCount(2);
  await saved(page);
  expect((await draft()).nodes[1].configuration.prompt).toBe(outputOf("a"));
});

test("steps that are pasted while the title has the focus go to the canvas", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([compose("a", "Hello")]));
  await card(page, "a").click();
  await page.keyboard.press("ControlOrMeta+c");
  await field(page, "Graph title").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(async () => (await draft()).nodes).toHaveLength(2);
  await expect(field(page, "Graph title")).toHaveValue("Test");
});

test("two people's opposite wires are a clash, and either can stay", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "A"), compose("b", "B")]));
  await openGraph(colleague.page, team, id);
  const wire = (editor, from, to) => card(editor, from).locator(".source").dragTo(card(editor, to).locator(".target"));
  const release = await holdBack(page, "**/graphs.edit*");
  await wire(page, "a", "b");
  await expect(field(page, "Save state")).toHaveText("Saving…");
  await wire(colleague.page, "b", "a");
  await expect.poll(async () => (await draft()).edges).toEqual([{ from: "b", to: "a" }]);
  release();
  await expect(region(page, "Clash")).toContainText("would make steps wait for each other");
  await button(page, "Use mine").click();
  await expect.poll(async () => (await draft()).edges).toEqual([{ from: "a", to: "b" }]);
});
