// Edits that a closed page left in the browser.

import { expect } from "@playwright/test";
import { at, compose, graphOf, stepOf } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { button, card, field, keepPicture, openGraph, saved, signIn, test } from "./fixtures.ts";

const GRAPH = graphOf([compose("a", "start"), compose("b", at("note"))], { title: "Left" });
const PROMPT = ["nodes", "a", "configuration", "prompt"];
const NOT_SAVED = /edits of it that are not saved yet/;

const leave = (page, id, text) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [`slotwork unsaved ${id} closed`, text]);

test("edits that release 0.1.0 left hold the draft's uses, and are saved once it is opened", async ({ page, team }) => {
  const id = await team.publish(GRAPH);
  await page.goto("/");
  await leave(page, id, JSON.stringify([{ path: PROMPT, before: "start", after: "left behind" }]));
  for (const name of ["Export", "Update from a file"]) {
    await page.reload();
    await button(page, "More for Left").click();
    await page.getByRole("menuitem", { name }).click();
    await expect(page.getByText(NOT_SAVED)).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Left");
  await field(page, "Version").selectOption("draft");
  await field(page, "Rows").setInputFiles(scratchFile("left.csv", "note\n1"));
  await expect(page.getByText(NOT_SAVED)).toBeVisible();
  await expect(button(page, "Start 1 run")).toBeDisabled();

  const { draft } = await openGraph(page, team, id);
  await expect.poll(async () => (await draft()).nodes[0].configuration.prompt).toBe("left behind");
});

test("a clash on a route's rules is shown in words", async ({ page, team }) => {
  const ruleOf = (route, to) => ({ route, when: { value: at("n", "Amount"), is: ">", to } });
  const steps = [stepOf("route", "r", "", { by: "rule", rules: [ruleOf("big", 9)] }), compose("a", "yes")];
  const { id } = await openGraph(page, team, graphOf(steps, { edges: [{ from: "r", to: "a", route: "big" }] }));
  const path = ["nodes", "r", "configuration", "rules"];
  await leave(page, id, JSON.stringify([{ path, before: [ruleOf("small", 1)], after: [ruleOf("large", 5)] }]));
  await page.reload();
  await expect(field(page, "Theirs")).toContainText(/big: @Amount .* 9/);
});

test("edits that cannot be read are named, and stay until they are discarded", async ({ page, team }) => {
  const { id } = await openGraph(page, team, GRAPH);
  await leave(page, id, '[{"path":["title"],"after":"cut o');
  for (let time = 0; time < 2; time++) {
    await page.reload();
    await expect(page.getByText(/that cannot be read/)).toBeVisible();
  }
  await expect(field(page, "Unsaved edits")).toContainText("cut o");
  await button(page, "Discard them").click();
  await page.reload();
  await saved(page);
  await page.getByRole("link", { name: "Graphs" }).click();
  await expect(button(page, "Run Left")).toBeVisible();
  await expect(page.getByText("Unsaved edits")).toHaveCount(0);
});

test("someone who may no longer edit sees their unsent words, which are saved once they may", async ({
  page,
  context,
  team,
  cluster,
}) => {
  await signIn(context, await cluster.member(team, "editor"));
  const { id, draft } = await openGraph(page, team, GRAPH);
  await page.route("**/graphs.edit*", (route) => route.abort());
  await card(page, "a").click();
  await field(page, "Text").fill("my words");
  await expect(field(page, "Save state")).toContainText(/offline/i);
  await team.call("graphs.setOwners", { id, owners: [team.actor.email] });
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.unrouteAll();
  await expect(field(page, "Unsaved edits")).toContainText("my words");
  await keepPicture(page, "stranded-edits");
  await team.call("graphs.setOwners", { id, owners: [] });
  await expect.poll(async () => (await draft()).nodes[0].configuration.prompt).toBe("my words");
  await expect(field(page, "Unsaved edits")).toHaveCount(0);
});

test("the draft is not called saved while the edits that a page left are still being read", async ({ page, team }) => {
  const { id, draft } = await openGraph(page, team, GRAPH);
  await leave(page, id, JSON.stringify([{ path: PROMPT, before: "start", after: "left behind" }]));
  await page.addInitScript(() => {
    const asked = new Promise((resolve) => Object.assign(window, { answerLocks: () => resolve({ held: [] }) }));
    navigator.locks.query = () => asked;
  });
  await page.reload();
  await expect(field(page, "Save state")).toHaveText("Saving…");
  await page.evaluate("answerLocks()");
  await saved(page);
  expect((await draft()).nodes[0].configuration.prompt).toBe("left behind");
});

test("Back takes a title that is being typed, as any other way out of its field does", async ({ page, team }) => {
  const id = await team.importGraph(GRAPH);
  await page.goto("/");
  await page.getByRole("link", { name: "Left" }).click();
  await field(page, "Graph title").fill("Typed last");
  await page.goBack();
  await expect.poll(async () => (await team.call("graphs.get", { id })).document.title).toBe("Typed last");
  expect(await page.getByText("What you typed was not saved.").count()).toBe(0);
});
