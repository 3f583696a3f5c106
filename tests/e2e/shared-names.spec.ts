// Two people give names at the same time.

import { expect } from "@playwright/test";
import { diffDocuments } from "@slotwork/core/edit";
import { printChip } from "@slotwork/core/template";
import { at, compose, graphOf } from "@slotwork/core/test-support";
import { button, card, commit, field, holdBack, keepPicture, openGraph, saved, test, write } from "./fixtures.ts";

const GREETING = graphOf([compose("a", `${at("who", "Who")} ${at("note", "Note")}`), compose("b", "")], {
  parameters: { who: { title: "Who", default: "Ann" }, note: { title: "Note", default: "Hi" } },
});

async function rename(page, title, name) {
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(page, new RegExp(`^${title}`)).click();
  await commit(field(page, "Name"), name);
}

async function bothOpen(page, team, colleague) {
  const { id, draft } = await openGraph(page, team, GREETING);
  await openGraph(colleague.page, team, id);
  const titles = async () =>
    Object.entries((await draft()).metadata.parameters)
      .map(([name, { title }]) => `${name}: ${title}`)
      .sort();
  return { draft, titles };
}

test("two parameters that get one name stay two, and the later person is told", async ({ page, team, colleague }) => {
  const { titles } = await bothOpen(page, team, colleague);
  const release = await holdBack(page, "**/graphs.edit*");
  await rename(page, "Who", "text");
  await rename(colleague.page, "Note", "text");
  await expect.poll(titles).toEqual(["text: Note", "who: Who"]);
  release();
  await expect(page.getByText('Someone else named another parameter "text", so yours is now "text_2".')).toBeVisible();
  await expect.poll(titles).toEqual(["text: Note", "text_2: Who"]);
  await expect(field(page, "Name")).toHaveValue("text_2");
  await keepPicture(page, "overruled-name");
});

test("a chip on its way stays its parameter's while the name goes to another", async ({ page, team, colleague }) => {
  const { draft, titles } = await bothOpen(page, team, colleague);
  const release = await holdBack(page, "**/graphs.edit*");
  await card(page, "b").click();
  await field(page, "Text").click();
  await write(page, "@Who|");
  await rename(colleague.page, "Who", "person");
  await rename(colleague.page, "Note", "who");
  await expect.poll(titles).toEqual(["person: Who", "who: Note"]);
  release();
  await expect.poll(async () => (await draft()).nodes[1].configuration.prompt).toContain(at("person", "Who"));
});

test("a rename is not undone once a colleague has taken the old name", async ({ page, team, colleague }) => {
  const { titles } = await bothOpen(page, team, colleague);
  await rename(page, "Who", "person");
  await expect.poll(titles).toEqual(["note: Note", "person: Who"]);
  await colleague.page.reload();
  await rename(colleague.page, "Note", "who");
  await commit(field(colleague.page, "Graph title"), "Renamed");
  await expect(field(page, "Graph title")).toHaveValue("Renamed");
  await button(page, /^Undo/).click();
  await expect(page.getByText('Another parameter is named "who" by now, so nothing was done.')).toBeVisible();
  await saved(page);
  expect(await titles()).toEqual(["person: Who", "who: Note"]);
});

test("a cut step comes back with its wire and the asset as it is now, after a colleague's edits", async ({
  page,
  team,
  colleague,
}) => {
  const policy = printChip({ type: "asset", path: "policy", title: "Policy" });
  const edges = [{ from: "a", to: "b" }];
  const assets = { policy: { title: "Policy", value: "30 days" } };
  const { id, draft } = await openGraph(
    page,
    team,
    graphOf([compose("a", "A"), compose("b", policy)], { edges, assets }),
  );
  await card(page, "b").click({ position: { x: 120, y: 14 } });
  await page.keyboard.press("Control+x");
  await expect.poll(async () => (await draft()).nodes.length).toBe(1);
  const before = await colleague.call("graphs.get", { id });
  const after = {
    ...before.document,
    name: "other",
    title: "Other",
    assets: { policy: { title: "Policy", value: "14 days" } },
  };
  await colleague.call("graphs.edit", {
    id,
    revision: before.revision,
    changes: diffDocuments(before.document, after),
  });
  await expect(page.getByRole("textbox", { name: /title/i }).first()).toHaveValue("Other");
  await page.keyboard.press("Control+v");
  await expect.poll(async () => (await draft()).nodes.length).toBe(2);
  expect(await draft()).toMatchObject({ edges });
  expect((await draft()).assets).toEqual(after.assets);
});

test("a rename says what had the new name already", async ({ page, team }) => {
  const cases = [{ name: "Trip", inputs: { city: "Oslo", dest: "Lima" } }];
  await openGraph(page, team, graphOf([compose("a", at("dest", "Destination"))], { cases }));
  await rename(page, "Destination", "city");
  await expect(page.getByText(/"city" was already named in the inputs of case "Trip"/)).toBeVisible();
  await keepPicture(page, "name-in-use");
});
