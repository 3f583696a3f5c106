import { expect } from "@playwright/test";
import { at, compose, generate, graphOf, PNG, toolChip } from "@slotwork/core/test-support";
import { button, card, field, holdBack, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

const UPLOADS = "**/api/files?*";
const png = (name) => ({ name, mimeType: "image/png", buffer: PNG });
const CLAIM = graphOf([compose("a", at("photo") + at("note") + at("amount"))], {
  parameters: {
    photo: { type: "image", required: false },
    note: { type: "any", required: false },
    amount: { type: "number", required: false },
  },
});

async function editWebhook(page, team, inputs = {}) {
  const graphId = await team.publish(CLAIM);
  await team.call("contexts.save", { name: "desk", layer: {} });
  await team.call("webhooks.save", { name: "Claims", graphId, inputs });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
}

const storedInputs = async (team) => (await team.call("webhooks.list"))[0].settings.inputs;
const attachNote = (page, file) => page.getByRole("dialog").locator("input[type=file][hidden]").setInputFiles(file);

test("two files that arrive together are both kept, and no text can be typed under one", async ({ page, team }) => {
  await editWebhook(page, team);
  const release = await holdBack(page, UPLOADS);
  await field(page, "photo (optional)").setInputFiles(png("front.png"));
  await attachNote(page, png("back.png"));
  await expect(field(page, "Uploading")).toHaveCount(2);
  await expect(field(page, "note (optional)")).toBeHidden();
  await keepPicture(page, "two-uploads");
  release();
  // A busy page hears of both before it draws again.
  await page.evaluate(() => {
    for (const end = Date.now() + 500; Date.now() < end; );
  });
  await expect(button(page, /^Remove .*png/)).toHaveCount(2);
  await button(page, "Save the webhook").click();
  await expect
    .poll(() => storedInputs(team))
    .toMatchObject({ photo: { name: "front.png" }, note: { name: "back.png" } });
});

test("a job's mistake and upload outlast a change of its version or context", async ({ page, team, colleague }) => {
  await editWebhook(page, team);
  await field(page, "amount (optional)").fill("2,500");
  await field(page, "Version").selectOption("1");
  await button(page, "Save the webhook").click();
  await expect(field(page, "amount (optional)")).toHaveValue("2,500");
  await field(page, "amount (optional)").fill("2500");

  const release = await holdBack(page, UPLOADS);
  await field(page, "photo (optional)").setInputFiles(png("front.png"));
  const [{ id, settings }] = await team.call("webhooks.list");
  await colleague.call("webhooks.save", { ...settings, id, context: "desk" });
  await expect(field(page, "Context")).toHaveValue("desk");
  await field(page, "note (optional)").fill("typed meanwhile");
  release();
  await expect(button(page, "Remove front.png")).toBeVisible();
  await button(page, "Save the webhook").click();
  await expect
    .poll(() => storedInputs(team))
    .toMatchObject({ photo: { name: "front.png" }, note: "typed meanwhile", amount: 2500 });
});

test("a batch says when a field with a mistake or a failed upload goes away", async ({ page, team }) => {
  const parameters = { photo: { type: "image" }, amount: { type: "number" } };
  await team.publish(graphOf([compose("a", at("photo") + at("note") + at("amount"))], { parameters }));
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Test");
  await field(page, "Rows").setInputFiles({ name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from("note\na") });
  await page.route(UPLOADS, (route) => route.abort());
  await field(page, "photo").setInputFiles(png("front.png"));
  await expect(button(page, "Go on without it")).toBeVisible();
  await field(page, "amount").fill("2,500");
  await field(page, "Version").selectOption("1");
  await expect(page.getByText(/What you typed was not saved/)).toBeVisible();
  await expect(page.getByText(/front.png was not attached before its field closed/)).toBeVisible();
});

test("an upload ends with its field, says so, and changes nothing later", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, CLAIM);
  const before = await draft();
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "photo"), /^photo/).click();
  await holdBack(page, UPLOADS);
  await field(page, "Default").setInputFiles(png("front.png"));
  await expect(field(page, "Uploading")).toBeVisible();
  const stopped = page.waitForEvent("requestfailed", (request) => request.url().includes("/api/files"));
  await card(page, "a").click();
  await expect(page.getByText(/front.png was not attached before its field closed/)).toBeVisible();
  await keepPicture(page, "stopped-upload");
  await stopped;
  await saved(page);
  expect(await draft()).toEqual(before);
});

test("removing a job's file is an edit that closing asks about", async ({ page, team }) => {
  const photo = await (await team.request("/api/files?name=old.png", { method: "POST", body: PNG })).json();
  await editWebhook(page, team, { photo });
  await button(page, "Remove old.png").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Discard it")).toBeVisible();
});

test("a file replaces no typed text unasked, and of several none is taken", async ({ page, team }) => {
  await editWebhook(page, team, { note: "typed" });
  const drop = async (target, ...names) => {
    const dataTransfer = await page.evaluateHandle((all) => {
      const data = new DataTransfer();
      for (const name of all) data.items.add(new File(["x"], name));
      return data;
    }, names);
    await target.dispatchEvent("drop", { dataTransfer });
  };
  await drop(field(page, "photo (optional)"), "front.png", "back.png");
  await expect(page.getByText("Nothing was attached. Give one file at a time.")).toBeVisible();
  const note = field(page, "note (optional)");
  await drop(note, "front.png");
  await expect(page.getByText(/front.png was not attached. Clear the text first/)).toBeVisible();
  await expect(note).toHaveValue("typed");

  await note.clear();
  await page.evaluate(async () => {
    const picture = await new Promise((resolve) => document.createElement("canvas").toBlob(resolve));
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture, "text/plain": "cells" })]);
  });
  await note.press("Control+v");
  await expect(note).toHaveValue("cells");
});

test("the editor does not say Saved beside a failed upload", async ({ page, team }) => {
  await openGraph(page, team, CLAIM);
  await page.route(UPLOADS, (route) => route.abort());
  await page.getByRole("tab", { name: "Parameters" }).click();
  await field(page, "Add a file asset").setInputFiles(png("front.png"));
  await expect(field(page, "Save state")).toContainText("Not saved");
  await button(page, "Go on without it").click();
  await saved(page);
});

test("an import takes one file, waits for its report, and runs nothing past a link that was only chosen", async ({
  page,
  team,
}) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Weekend planner" })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    for (const name of ["a.json", "b.json"]) dropped.items.add(new File(['{"nodes": []}'], name));
    return dropped;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByText("Give one file at a time.")).toBeVisible();

  const release = await holdBack(page, "**/graphs.import*");
  await button(page, "Import").click();
  const buffer = Buffer.from(JSON.stringify(graphOf([generate("g", toolChip("web/search"))])));
  await field(page, "Graph file").setInputFiles({ name: "g.json", mimeType: "application/json", buffer });
  await expect(page.getByText("Importing…")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("It is being sent.")).toBeVisible();
  release();
  await field(page, "web/search").selectOption("fetch_url");
  await expect(button(page, "Run it")).toBeDisabled();
  await expect(page.getByRole("dialog")).toContainText("not linked");
  await button(page, "Link tools").click();
  await expect(page.getByRole("dialog")).toContainText("Everything was carried over.");
  await expect(button(page, "Run it")).toBeEnabled();
  expect((await team.call("graphs.list")).map(({ name }) => name)).toEqual(["test", "weekend_planner"]);
});

test("a file that arrives does not replace what a colleague saved meanwhile", async ({ page, team, colleague }) => {
  await editWebhook(page, team);
  const release = await holdBack(page, UPLOADS);
  await attachNote(page, png("late.png"));
  const [{ id, settings }] = await team.call("webhooks.list");
  await colleague.call("webhooks.save", { ...settings, id, inputs: { note: "Their text", amount: 5 } });
  await expect(field(page, "amount (optional)")).toHaveValue("5");
  release();
  await expect(page.getByText("Someone else changed this field while late.png")).toBeVisible();
  await expect(field(page, "note (optional)")).toHaveValue("Their text");
});

test("a wrong file in a case's list takes none of the saved ones with it", async ({ page, team }) => {
  const graph = graphOf([compose("a", at("pics"))], {
    parameters: { pics: { type: "image", list: true } },
    cases: [{ name: "One" }],
  });
  const { id, draft } = await openGraph(page, team, graph);
  await page.goto(`/graphs/${id}?case=One`);
  const chooser = page.locator("input[type=file][multiple]");
  await chooser.setInputFiles(png("good.png"));
  await expect.poll(async () => (await draft()).cases[0].inputs?.pics).toHaveLength(1);
  await chooser.setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("Words") });
  await expect(button(page, "Remove bad.txt")).toBeVisible();
  await button(page, "All cases").click();
  await saved(page);
  expect((await draft()).cases[0].inputs.pics).toMatchObject([{ name: "good.png" }]);
});
