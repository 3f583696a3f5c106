// What a page changes or keeps of things that it does not show.

import { expect } from "@playwright/test";
import { at, compose, graphOf } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { button, card, field, openGraph, saved, test } from "./fixtures.ts";

test("an undo of what is out of view says so, and can be taken back after typing on", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([compose("a", "one"), compose("b", "two")]));
  const typeIn = async (step, text) => {
    await card(page, step).click();
    await field(page, "Text").click();
    await page.keyboard.press("End");
    await page.keyboard.insertText(text);
    await saved(page);
  };
  const prompts = async () => (await draft()).nodes.map(({ configuration }) => configuration.prompt);
  await typeIn("a", " more");
  await typeIn("b", " too");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Text")).toHaveText("two");
  await expect(button(page, "Put it back")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByText(/^Undone.*the prompt of step "a"/)).toBeVisible();
  await page.keyboard.insertText("!");
  await button(page, "Put it back").click();
  await expect.poll(prompts).toEqual(["one more", "two!"]);
});

test("a picked operation stays picked while its document lacks it", async ({ page, team }) => {
  const specOf = (...names) =>
    JSON.stringify({
      openapi: "3.1.0",
      paths: Object.fromEntries(names.map((name) => [`/${name}`, { get: { operationId: name } }])),
    });
  const settings = { name: "shop", kind: "openapi", url: "http://127.0.0.1:9" };
  const { id } = await team.call("connections.create", { ...settings, spec: specOf("first", "second", "third") });
  await team.probed(id);
  await team.call("connections.pickOperations", { id, operations: ["first", "second"] });
  await team.call("connections.update", { id, settings: { ...settings, spec: specOf("first", "third") } });
  await expect.poll(async () => (await team.call("connections.operations", { id })).operations).toHaveLength(2);
  await page.goto("/connections");
  const pickedAfter = async (name) => {
    await button(page, /^Operations/).click();
    await page.getByRole("checkbox", { name }).click();
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    return (await team.call("connections.operations", { id })).picked.toSorted();
  };
  expect(await pickedAfter(/^third/)).toEqual(["first", "second", "third"]);
  expect(await pickedAfter(/^second.*no longer has it/)).toEqual(["first", "third"]);
});

test("cases from a table show the names that they get, and follow a colleague's rename", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", at("code", "Code"))]));
  await page.getByRole("tab", { name: "Cases" }).click();
  await button(page, "From a table").click();
  await field(page, "Rows").setInputFiles(scratchFile("cases.csv", "Case,Code\nA,1\nA,2"));
  await expect(page.getByRole("dialog")).toContainText("A 2: 0 expectations");
  const reread = page.waitForResponse("**/cases.readTable*");
  await colleague.call("graphs.import", { graphId: id, document: graphOf([compose("a", at("sku", "Code"))]) });
  await reread;
  await button(page, "Add 2 cases").click();
  await expect
    .poll(async () => (await draft()).cases?.map(({ inputs }) => inputs))
    .toEqual([{ sku: "1" }, { sku: "2" }]);
});

test("a redo adds nothing that the undo had to leave", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "Reply politely.")]));
  await card(page, "a").click();
  await field(page, "Text").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" Always offer a refund.");
  await saved(page);
  const { revision, document } = await colleague.call("graphs.get", { id });
  const after = "Be brief. Reply politely. Always offer a partial refund.";
  const changes = [
    { path: ["nodes", "a", "configuration", "prompt"], before: document.nodes[0].configuration.prompt, after },
  ];
  await colleague.call("graphs.edit", { id, revision, changes });
  await expect(field(page, "Text")).toHaveText(after);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByText(/changed by someone else since/)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await saved(page);
  expect((await draft()).nodes[0].configuration.prompt).toBe(after);
});
