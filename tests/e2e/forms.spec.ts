import { expect } from "@playwright/test";
import { at, compose, generate, graphOf, PNG, rulesOf, toolChip } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { button, card, field, holdBack, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

const REFUND = graphOf([compose("a", at("amount", "Amount"))], {
  title: "Refund",
  parameters: { amount: { type: "number", title: "Amount" } },
});
const maximumOf = async (team) =>
  (await team.call("contexts.list")).teamLayer.tools["graph/refund"].parameters.amount.maximum;

async function openLimit(page, team) {
  await team.publish(REFUND);
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/refund", { amount: { maximum: 50 } }) });
  await page.goto("/contexts");
  return field(page, "Maximum");
}

test("a limit that cannot be read is not saved, and a colleague never sees a part of it", async ({
  page,
  team,
  colleague,
}) => {
  const maximum = await openLimit(page, team);
  await colleague.page.goto("/contexts");
  for (const typed of ["1,000", "$200"]) {
    await maximum.clear();
    await maximum.pressSequentially(typed);
    await button(page, "Save").click();
    await expect(page.getByText("Nothing was sent. Mend the marked field first.")).toBeVisible();
    await expect(maximum).toBeFocused();
  }
  await keepPicture(page, "unreadable-limit");
  expect(await maximumOf(team)).toBe(50);
  await maximum.fill("1000");
  await button(page, "Save").click();
  await expect(field(colleague.page, "Maximum")).toHaveValue("1000");
});

test("unsaved rules outlast a reload, and so do their mistakes", async ({ page, team }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await (await openLimit(page, team)).fill("70");
  await page.reload();
  await expect(field(page, "Maximum")).toHaveValue("70");
  await field(page, "Maximum").clear();
  await page.keyboard.press("Tab");
  await field(page, "Maximum").fill("$200");
  await page.reload();
  await button(page, "Save").click();
  await expect(field(page, "Maximum")).toHaveValue("$200");
  expect(await maximumOf(team)).toBe(50);
  await field(page, "Maximum").fill("200");
  await button(page, "TOML").click();
  await field(page, "Layer").fill("[tools.unfinished");
  await page.reload();
  await expect(field(page, "Layer")).toHaveValue("[tools.unfinished");
  await button(page, "Discard changes").click();
  await expect(field(page, "Maximum")).toHaveValue("50");
});

test("a key opens a list that adds something, and adds nothing", async ({ page, team }) => {
  await openLimit(page, team);
  await field(page, "Add rules for a tool").press("ArrowDown");
  await expect(page.getByRole("region", { name: /^Rules for/ })).toHaveCount(1);
});

test("a job is not saved with 1,500, and a double click starts one batch", async ({ page, team }) => {
  await team.publish(REFUND);
  for (const kind of ["schedule", "webhook"]) {
    await page.goto(`/jobs/${kind}s`);
    await button(page, `New ${kind}`).click();
    await field(page, "Name").fill("Refunds");
    await field(page, "Graph").selectOption("Refund");
    await field(page, "Amount").pressSequentially("1,500");
    await button(page, `Save the ${kind}`).click();
    await expect(field(page, "Amount")).toBeFocused();
    await page.keyboard.press("Escape");
    await button(page, "Discard it").click();
    expect(await team.call(`${kind}s.list`)).toEqual([]);
  }

  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Refund");
  await field(page, "Rows").setInputFiles(scratchFile("refunds.csv", "amount\n1\nmany"));
  const release = await holdBack(page, "**/batches.start*");
  await button(page, "Start 1 run").dblclick();
  await expect(field(page, "Graph")).toBeDisabled();
  release();
  await button(page, "Correct row 3").click();
  await field(page, "Amount").fill("2");
  await button(page, "Run the row").click();
  await expect(page.getByRole("row", { name: /Succeeded/ })).toHaveCount(2);
  expect(await team.call("batches.list")).toHaveLength(1);
});

test("a batch does not start with 1,500 for every row, and the first of two mistakes gets the focus", async ({
  page,
  team,
}) => {
  const parameters = { amount: { type: "number" }, fee: { type: "number" } };
  await team.publish(graphOf([compose("a", at("city") + at("amount") + at("fee"))], { parameters }));
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Test");
  await field(page, "Rows").setInputFiles(scratchFile("cities.csv", "city\nOslo"));
  for (const name of ["amount", "fee"]) await field(page, name).pressSequentially("1,500");
  await button(page, "Start 1 run").click();
  await expect(field(page, "amount")).toBeFocused();
  expect(await team.call("batches.list")).toEqual([]);
});

test("an answer outlasts a reload, and is not sent while its file uploads", async ({ page, team }) => {
  const parameters = { photo: { type: "image", required: false } };
  const run = await team.run(graphOf([compose("a", at("city") + at("photo"))], { parameters }));
  await page.goto(`/runs/${run.id}`);
  await field(page, "city").fill("Oslo");
  await page.reload();
  await expect(field(page, "city")).toHaveValue("Oslo");
  const release = await holdBack(page, "**/api/files*");
  await field(page, "photo").setInputFiles({ name: "red.png", mimeType: "image/png", buffer: PNG });
  await button(page, "Continue").click();
  await expect(page.getByText(/a file was still uploading/)).toBeVisible();
  release();
  await expect(page.getByRole("img", { name: "red.png" })).toBeVisible();
  await button(page, "Continue").click();
  await expect(region(page, "Output").getByRole("img")).toBeVisible();
});

test("a job is not saved without a file that is on its way, or that did not arrive", async ({ page, team }) => {
  await team.publish(
    graphOf([compose("a", at("photo"))], { parameters: { photo: { type: "image", required: false } } }),
  );
  await page.goto("/jobs/webhooks");
  await button(page, "New webhook").click();
  await field(page, "Name").fill("Photos");
  await field(page, "Graph").selectOption("Test");
  const attach = () =>
    field(page, "photo (optional)").setInputFiles({ name: "red.png", mimeType: "image/png", buffer: PNG });
  await page.route("**/api/files*", (route) => route.abort(), { times: 1 });
  await attach();
  await expect(button(page, "Go on without it")).toBeVisible();
  await button(page, "Save the webhook").click();
  await expect(page.getByText("Nothing was sent. Mend the marked field first.")).toBeVisible();
  await keepPicture(page, "failed-upload");

  const release = await holdBack(page, "**/api/files*");
  await attach();
  await expect(field(page, "Version")).toBeDisabled();
  release();
  await field(page, "Version").selectOption("1");
  await expect(page.getByRole("img", { name: "red.png" })).toBeVisible();
  await button(page, "Save the webhook").click();
  await expect
    .poll(() => team.call("webhooks.list"))
    .toMatchObject([{ settings: { version: 1, inputs: { photo: { name: "red.png" } } } }]);
});

test("an allowed value that is no number is a mistake", async ({ page, team }) => {
  const release = await holdBack(page, "**/tools.list");
  await openLimit(page, team);
  await expect(button(page, "TOML")).toBeVisible();
  await expect(field(page, "Allowed values")).toHaveCount(0);
  release();
  await field(page, "Allowed values").fill("5\n$200");
  await button(page, "Save").click();
  await expect(page.getByText(/^\$200: /)).toBeVisible();
  await expect(field(page, "Allowed values")).toBeFocused();
});

test("a form whose reply was lost makes one thing, takes no typing while it is sent, and asks before Back", async ({
  page,
  team,
}) => {
  await page.goto("/team/members");
  await page.getByRole("link", { name: "API keys" }).click();
  await button(page, "New key").click();
  await field(page, "Name").fill("Once");
  await page.evaluate(() => history.back());
  await button(page, "Keep editing").click();

  await page.route("**/keys.create", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Make the key").click();
  await expect(page.getByText("Slotwork cannot be reached.")).toBeVisible();
  const release = await holdBack(page, "**/keys.create");
  await button(page, "Make the key").click();
  await expect(field(page, "Name")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.getByText("It is being sent.")).toBeVisible();
  release();
  await expect(page.getByRole("dialog")).toContainText("sw_");
  expect((await team.call("keys.list")).filter(({ name }) => name === "Once")).toHaveLength(1);
});

test("an approval's edited arguments come back after a reload", async ({ page, team }) => {
  await team.run(REFUND, { inputs: { amount: 5 }, layer: rulesOf("graph/refund", {}, { approval: true }) });
  await page.goto("/inbox");
  await button(page, "Edit arguments").click();
  await field(page, "Amount").fill("3");
  await page.reload();
  await expect(field(page, "Amount")).toHaveValue("3");
  await button(page, "Discard the edits").click();
  await expect(button(page, "Approve")).toBeVisible();
});

test("a slow save pulls nobody out of the context that they have gone on to", async ({ page, team }) => {
  await team.call("contexts.save", { name: "other", layer: {} });
  await (await openLimit(page, team)).fill("70");
  const release = await holdBack(page, "**/contexts.saveTeamLayer");
  await button(page, "Save").click();
  await button(page, /^other/).click();
  release();
  await expect(page.getByText("Saved. It holds")).toBeVisible();
  await expect(field(page, "Endpoint")).toContainText("/mcp/other");
});

test("a mistake in the editor is not forgotten when something else is opened", async ({ page, team }) => {
  const parameters = { amount: { type: "number", default: 12 } };
  await openGraph(
    page,
    team,
    graphOf([generate("g", toolChip("fetch_url")), compose("a", at("amount"))], { parameters }),
  );
  await card(page, "g").click();
  for (const name of ["This step's layer", "TOML"]) await button(page, name).click();
  await field(page, "Layer").fill('[tools.fetch_url]\nenabled = false\ndescription = "oops');
  await card(page, "a").click();
  await expect(field(page, "Save state")).toContainText("Not saved");
  await button(page, "Publish").click();
  await expect(page.getByText("Nothing was sent. Mend the marked field first.")).toBeVisible();
  await keepPicture(page, "unread-rules");
  await button(page, "Show it").click();
  await field(page, "Layer").fill("[tools.fetch_url]\nenabled = false");
  await saved(page);

  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "amount"), /^amount/).click();
  await field(page, "Default").fill("1,500");
  await card(page, "a").click();
  await expect(page.getByText("What you typed was not saved.")).toBeVisible();
});

test("closing a tab asks about rules that were left unsaved on another page", async ({ page, team }) => {
  await (await openLimit(page, team)).fill("70");
  await page.getByRole("link", { name: "Inbox" }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("an upload that ends after the editor was left is saved", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, REFUND);
  await page.getByRole("tab", { name: "Parameters" }).click();
  const release = await holdBack(page, "**/api/files*");
  await page.locator("input[type=file]").setInputFiles({ name: "red.png", mimeType: "image/png", buffer: PNG });
  await page.getByRole("link", { name: "Inbox" }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  release();
  await expect.poll(async () => Object.values((await draft()).assets)).toMatchObject([{ value: { name: "red.png" } }]);
});

test("a provider that was stored is shown as stored, though its test could not be started", async ({
  page,
  team,
  cluster,
}) => {
  await page.goto("/connections");
  await page.route("**/connections.test*", (route) => route.abort());
  await button(page, /Add a provider/)
    .first()
    .click();
  await field(page, "Kind").selectOption("openai-compatible");
  await field(page, "Address").fill(`${cluster.url}/v1`);
  await field(page, "Default model").fill("small");
  await button(page.getByRole("dialog"), "Add").click();
  await expect(page.getByText(/was saved, but not tested/)).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await team.call("connections.list")).toHaveLength(1);
  expect(await page.getByText(/closed because/).count()).toBe(0);
});

test("an approval's edit keeps the caller's value of an argument that has a default", async ({ page, team }) => {
  const parameters = { amount: { type: "number", default: 200 }, tone: { default: "dry" } };
  const graph = graphOf([compose("a", `${at("amount")} ${at("reason")} ${at("tone")}`)], { parameters });
  const layer = rulesOf("graph/test", { tone: { default: "warm" } }, { approval: true });
  const { id } = await team.run(graph, { inputs: { amount: 25, reason: "Cracked" }, layer });
  await page.goto("/inbox");
  await button(page, "Edit arguments").click();
  await expect(field(page, "amount")).toHaveValue("25");
  await expect(field(page, "tone")).toHaveValue("warm");
  await field(page, "reason").fill("Broken");
  await button(page, "Approve with these values").click();
  await expect.poll(async () => (await team.call("runs.get", { id })).output?.text).toBe("25 Broken warm");
});
