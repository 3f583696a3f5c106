import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { at, callStep, compose, fixedTo, generate, graphOf, rulesOf } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { startUpstream, textTool } from "../support/mcp.ts";
import {
  button,
  card,
  commit,
  field,
  gateReplies,
  holdBack,
  keepPicture,
  openGraph,
  region,
  saved,
  test,
} from "./fixtures.ts";

const REFUND = graphOf([compose("a", at("amount"))], { title: "Refund", parameters: { amount: { type: "number" } } });
const bothOpen = (pages, address) => Promise.all(pages.map((page) => page.goto(address)));
const promptOf = async (draft) => (await draft()).nodes[0].configuration.prompt;

test("two admins' edits of a context merge by field, and a clash waits for a choice", async ({
  page,
  team,
  colleague,
}) => {
  await team.publish(REFUND);
  await team.call("contexts.save", { name: "desk", layer: rulesOf("graph/refund", { amount: { maximum: 50 } }) });
  const stored = async () => (await team.call("contexts.list")).contexts[0].layer.tools["graph/refund"];
  await bothOpen([page, colleague.page], "/contexts?name=desk");
  await field(page, "Maximum").fill("100");
  await field(page, "Minimum").fill("1");
  await field(colleague.page, "Maximum").fill("20");
  await field(colleague.page, "Approval").selectOption("Needed");
  await field(colleague.page, "Who may run in it").selectOption(colleague.actor.email);
  await button(colleague.page, "Save").click();

  await expect(region(page, "Clash")).toContainText(/maximum.*20.*100/s);
  await button(page, "Save").click();
  await expect(page.getByText("Nothing was sent. Choose first whose change should stay.")).toBeVisible();
  await keepPicture(page, "clash-in-a-context");
  await button(page, "Keep theirs").click();
  await button(page, "Save").click();
  await expect.poll(stored).toEqual({ approval: true, parameters: { amount: { minimum: 1, maximum: 20 } } });
  expect((await team.call("contexts.list")).contexts[0].runners).toEqual([colleague.actor.email]);
});

test("text that is mended after a colleague's save, and a reload, does not undo that save", async ({
  page,
  team,
  colleague,
}) => {
  await team.publish(REFUND);
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/refund", { amount: { maximum: 50 } }) });
  await bothOpen([page, colleague.page], "/contexts");
  await button(page, "TOML").click();
  await field(page, "Layer").fill(`${await field(page, "Layer").inputValue()}\n[tools.fetch_url]\nenabled = fa`);
  await field(colleague.page, "Maximum").fill("20");
  await button(colleague.page, "Save").click();
  await expect(colleague.page.getByText("Saved. It holds")).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await field(page, "Layer").fill(`${await field(page, "Layer").inputValue()}lse`);
  await field(page, "Layer").blur();
  await expect(field(page, "Layer")).toHaveValue(/maximum = 20/);
  await button(page, "Save").click();
  await expect
    .poll(async () => (await team.call("contexts.list")).teamLayer.tools)
    .toEqual({ "graph/refund": { parameters: { amount: { maximum: 20 } } }, fetch_url: { enabled: false } });
});

test("two new values of one secret clash, and a deleted connection's form stays", async ({ page, team, colleague }) => {
  const settings = { name: "api", kind: "http", url: "http://127.0.0.1:1" };
  const { id } = await team.call("connections.create", { ...settings, headers: { "X-Key": "old" } });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await field(page, "X-Key").fill("mine");
  await colleague.call("connections.update", { id, settings, headerChanges: { "X-Key": "theirs" } });
  await button(region(page, "Clash"), "Use mine").click();
  await colleague.call("connections.delete", { id });
  await expect(page.getByText("Someone has deleted this connection.")).toBeVisible();
  await expect(field(page, "X-Key")).toHaveValue("mine");
});

test("edits of a schedule and of a connection merge too", async ({ page, team, colleague }) => {
  const graphId = await team.publish(REFUND);
  await team.call("schedules.save", {
    name: "Yearly",
    graphId,
    inputs: { amount: 1 },
    cron: "0 9 1 1 *",
    timeZone: "UTC",
  });
  await team.call("connections.create", {
    name: "api",
    kind: "http",
    url: "http://127.0.0.1:1",
    headers: { "X-One": "1", "X-Two": "2" },
  });
  async function bothEdit(address, action, mine, theirs) {
    await bothOpen([page, colleague.page], address);
    for (const editor of [page, colleague.page]) await button(editor, "Edit").click();
    await mine();
    await field(colleague.page, theirs[0]).fill(theirs[1]);
    await button(colleague.page, action).click();
    await expect(field(page, theirs[0])).toHaveValue(theirs[1]);
    await button(page, action).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await bothEdit("/jobs/schedules", "Save the schedule", () => field(page, "amount").fill("2"), [
    "When, as cron",
    "0 8 1 1 *",
  ]);
  expect(await team.call("schedules.list")).toMatchObject([{ settings: { inputs: { amount: 2 }, cron: "0 8 1 1 *" } }]);
  await bothEdit("/connections", "Save", () => button(page, "Remove X-One").click(), [
    "Address",
    "http://127.0.0.1:1/v2",
  ]);
  expect(await team.call("connections.list")).toMatchObject([{ url: "http://127.0.0.1:1/v2", headerNames: ["X-Two"] }]);
});

test("two people type in one prompt on a slow network, and no word is lost", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "one two three")]));
  await openGraph(colleague.page, team, id);
  const typeAt = async (editor, place, text) => {
    await card(editor, "a").click();
    await field(editor, "Text").click({ position: place === "start" ? { x: 1, y: 10 } : undefined });
    await editor.keyboard.type(text);
  };
  const release = await holdBack(page, "**/graphs.edit*");
  await typeAt(page, "start", "mine ");
  await typeAt(colleague.page, "end", " theirs");
  await expect.poll(() => promptOf(draft)).toBe("one two three theirs");
  release();
  for (const editor of [page, colleague.page])
    await expect(field(editor, "Text")).toHaveText("mine one two three theirs");

  const releaseAgain = await holdBack(page, "**/graphs.edit*");
  await typeAt(page, "end", "A");
  await typeAt(colleague.page, "end", "B");
  await expect.poll(() => promptOf(draft)).toMatch(/theirsB$/);
  releaseAgain();
  await expect(region(page, "Clash")).toContainText(/theirsB.*theirsA/s);
  await keepPicture(page, "clash-in-a-prompt");
  await typeAt(colleague.page, "start", "later ");
  await expect(region(page, "Clash")).toContainText("later");
  await button(page, "Use mine").click();
  await expect.poll(() => promptOf(draft)).toBe("later mine one two three theirsA");
});

test("two sentences that are typed at one place at once stay whole", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "Start.")]));
  await openGraph(colleague.page, team, id);
  for (const editor of [page, colleague.page]) {
    await card(editor, "a").click();
    await field(editor, "Text").click();
  }
  const release = await holdBack(page, "**/graphs.edit*");
  await page.keyboard.type(" Be ");
  await colleague.page.keyboard.type(" Stay ");
  await expect.poll(() => promptOf(draft)).toBe("Start. Stay ");
  release();
  await expect(region(page, "Clash")).toBeVisible();
  await page.keyboard.type("brief!");
  await colleague.page.keyboard.type("warm?");
  await expect(region(page, "Clash")).toContainText("warm?");
  await button(page, "Keep both").click();
  await expect.poll(() => promptOf(draft)).toBe("Start. Stay warm? Be brief!");
});

test("a colleague's edits move no caret, and replace no title that is being typed", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "x")], { description: "middle" }));
  await openGraph(colleague.page, team, id);
  await field(page, "Description").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("fi ");
  await page.keyboard.press("ArrowLeft");
  await expect(field(colleague.page, "Description")).toHaveValue("fi middle");
  await field(colleague.page, "Description").fill("fi middle last");
  await expect(field(page, "Description")).toHaveValue("fi middle last");
  await page.keyboard.type("rst");
  await expect.poll(async () => (await draft()).description).toBe("first middle last");

  await field(page, "Graph title").fill("Mine");
  await commit(field(colleague.page, "Graph title"), "Theirs");
  await expect(field(page, "Title")).toHaveValue("Theirs");
  await page.keyboard.press("Enter");
  await button(page, "Use mine").click();
  await expect.poll(async () => (await draft()).title).toBe("Mine");
});

test("what I have open follows a colleague's rename, and can be brought back after their deletion", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", at("city", "City")), compose("b", "kept")]));
  await openGraph(colleague.page, team, id);
  for (const editor of [page, colleague.page]) {
    await editor.getByRole("tab", { name: "Parameters" }).click();
    await button(region(editor, "City"), /^City/).click();
  }
  await field(page, "Description").pressSequentially("Where ");
  await commit(field(colleague.page, "Name"), "town");
  await expect(field(page, "Name")).toHaveValue("town");
  await page.keyboard.type("they live");
  await expect
    .poll(async () => (await draft()).metadata.parameters)
    .toEqual({ town: { title: "City", description: "Where they live" } });

  for (const editor of [page, colleague.page]) await card(editor, "b").click();
  await colleague.page.keyboard.press("Delete");
  await button(page, "Bring it back").click();
  await expect(card(colleague.page, "b")).toContainText("kept");

  for (const editor of [page, colleague.page]) await card(editor, "b").click();
  await colleague.page.keyboard.press("Delete");
  await button(page, "Bring it back").hover();
  await button(colleague.page, "Undo").click();
  await card(colleague.page, "b").click();
  await field(colleague.page, "Text").fill("newer");
  await expect(card(page, "b")).toContainText("newer");
  await button(page, "Bring it back").click();
  await expect(card(page, "b")).toContainText("newer");
});

test("a graph's layer that is mended after a reload keeps the rule that a colleague added meanwhile", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "x")]));
  await openGraph(colleague.page, team, id);
  for (const editor of [page, colleague.page])
    for (const name of ["The graph's layer", "TOML"]) await button(editor, name).click();
  await field(page, "Layer").fill("[tools.fetch_url]\nenab");
  await field(colleague.page, "Layer").fill("[tools.current_time]\nenabled = false");
  await expect.poll(async () => (await draft()).metadata.layer).toBeDefined();
  await page.reload();
  await field(page, "Layer").fill("[tools.fetch_url]\nenabl");
  await field(page, "Layer").fill("[tools.fetch_url]\nenabled = false");
  await expect
    .poll(async () => Object.keys((await draft()).metadata.layer.tools).sort())
    .toEqual(["current_time", "fetch_url"]);
});

test("a batch runs the version that was previewed, and names that version's defaults", async ({
  page,
  team,
  colleague,
}) => {
  const withNote = (note) =>
    graphOf([compose("a", at("amount") + at("note"))], { title: "Refund", parameters: { note: { default: note } } });
  const id = await team.publish(withNote("older"));
  const previews = await gateReplies(page, "**/batches.preview");
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Refund");
  await field(page, "Rows").setInputFiles(scratchFile("refunds.csv", "amount\n1"));
  await expect(button(page, "Start 1 run")).toBeVisible();
  previews.hold();
  await colleague.call("graphs.import", { graphId: id, document: withNote("newer") });
  const reread = page.waitForResponse("**/graphs.inputs*");
  await colleague.call("graphs.publish", { id });
  await (await reread).finished();
  await expect(page.getByText(/Version 2 was published after this preview/)).toBeVisible();
  await expect(page.getByText(/every row gets the default/)).toContainText('"older"');
  await button(page, "Start 1 run").click();
  await expect.poll(() => team.call("batches.list")).toMatchObject([{ version: 1 }]);
});

test("a half-typed answer is still shown after a colleague has answered", async ({ page, team, colleague }) => {
  const run = await team.run(REFUND);
  await page.goto(`/runs/${run.id}`);
  await field(page, "amount").fill("50");
  await colleague.answer(run, { values: { amount: 5000 } });
  await expect(field(page, "Typed answer")).toHaveText("50");
  await keepPicture(page, "unsent-answer");
  await button(page, "Clear").click();
  await expect(page.getByText(/no longer waits/)).toHaveCount(0);
});

test("a second tab leaves an open tab's unsent edits to that tab", async ({ page, team, context }) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "one")]));
  await page.route("**/graphs.edit", (route) => route.abort());
  await card(page, "a").click();
  await field(page, "Text").fill("one two");
  await expect(field(page, "Save state")).toContainText("Offline");
  const other = await context.newPage();
  await openGraph(other, team, id);
  await card(other, "a").click();
  await expect(field(other, "Text")).toHaveText("one");
  await page.unroute("**/graphs.edit");
  await expect.poll(() => promptOf(draft)).toBe("one two");
});

test("whoever has a draft open is told that it was replaced, and can bring back what they had", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, await team.publish(graphOf([compose("a", "first")])));
  await card(page, "a").click();
  await field(page, "Text").fill("my work");
  await expect.poll(() => promptOf(draft)).toBe("my work");
  await colleague.call("graphs.restore", { id, version: 1 });
  await expect(page.getByText(`${colleague.actor.email} replaced this draft`)).toBeVisible();
  await button(page, "Bring back what I had").click();
  await expect.poll(() => promptOf(draft)).toBe("my work");
});

test("a restore whose reply is lost can be undone", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, await team.publish(graphOf([compose("a", "first")])));
  await card(page, "a").click();
  await field(page, "Text").fill("unpublished");
  await page.route("**/graphs.restore", (route) => route.fetch().then(() => route.abort()));
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Versions" }).click();
  await expect(page.getByRole("dialog")).toContainText(/in no version.*Changed the prompt of step "a"/s);
  await button(page, "Restore version 1").click();
  await expect(page.getByText("No reply came.")).toBeVisible();
  await button(page, "Close").click();
  await expect(field(page, "Text")).toHaveText("first");
  await button(page, "Undo").click();
  await expect.poll(() => promptOf(draft)).toBe("unpublished");
});

test("undoing a title after the first publishing leaves the editor able to save", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([compose("a", "x")]));
  await field(page, "Graph title").fill("Renamed");
  await field(page, "Graph title").press("Enter");
  await button(page, "Publish").click();
  await button(page, "Publish version 1").click();
  await button(page, "Undo").click();
  await card(page, "a").click();
  await field(page, "Text").fill("typed afterwards");
  await expect.poll(() => promptOf(draft)).toBe("typed afterwards");
  await saved(page);
});

test("an approval stays under the pointer when another comes, or a colleague answers one", async ({
  page,
  team,
  colleague,
}) => {
  const graphId = await team.publish(REFUND);
  const ask = (amount) =>
    team.run(graphId, { inputs: { amount }, layer: rulesOf("graph/refund", {}, { approval: true }) });
  const [small, answered] = [await ask(12), await ask(34)];
  await bothOpen([page, colleague.page], "/inbox");
  const requestFor = (viewer, amount) =>
    viewer.getByRole("region", { name: /^Approve/ }).filter({ has: viewer.getByText(amount, { exact: true }) });
  const approve = button(requestFor(page, "12"), "Approve");
  const before = await approve.boundingBox();
  const large = await ask(999);
  await button(requestFor(colleague.page, "34"), "Deny").click();
  await expect(page.getByText(/no longer waits/)).toBeVisible();
  await expect(page.locator(`a[href*="/runs/${answered.id}"]`)).toBeVisible();
  await expect(requestFor(page, "999")).toBeVisible();
  expect(await approve.boundingBox()).toEqual(before);
  await keepPicture(page, "inbox-with-a-gap");
  await page.mouse.click(before.x + 5, before.y + 5);
  const statuses = () => Promise.all([small, answered, large].map(async ({ id }) => (await team.settled(id)).status));
  await expect.poll(statuses).toEqual(["succeeded", "failed", "waiting"]);
});

test("an open Publish dialog does not publish a colleague's later change", async ({ page, team, colleague }) => {
  const id = await team.publish(REFUND);
  await openGraph(page, team, id);
  await card(page, "a").click();
  await field(page, "Text").click();
  await page.keyboard.type(" please");
  await button(page, "Publish").click();
  await expect(button(page, "Publish version 2")).toBeVisible();

  await colleague.page.goto("/");
  await button(colleague.page, "More for Refund").click();
  await colleague.page.getByRole("menuitem", { name: "Update from a file" }).click();
  await field(colleague.page, "Graph file").setInputFiles(
    scratchFile("refund.json", graphOf([compose("a", at("sum"))])),
  );
  await expect(colleague.page.getByRole("dialog")).toContainText("What it changes in the draft");
  await keepPicture(colleague.page, "update-from-a-file");
  await button(colleague.page, "Replace the draft").click();
  await expect(button(colleague.page, "Undo")).toBeVisible();

  await button(page, "Publish version 2").click();
  await expect(page.getByRole("dialog")).toContainText(/This breaks its signature.*Someone else changed the draft/s);
  await keepPicture(page, "publish-refused");
  expect(await team.call("graphs.versions", { id })).toHaveLength(1);
});

test("a renamed parameter's rule is carried over before its tool comes back", async ({ page, team }) => {
  const upstream = await startUpstream([textTool("pay", ["account"])]);
  const connection = await team.addUpstream(upstream.url, "bank");
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("bank/*", { account: fixedTo("ours") }) });
  upstream.tools = [textTool("pay", ["merchant"])];
  await team.call("connections.test", connection);
  await page.goto("/connections");
  await button(page, "Review the change").click();
  await expect(button(page, "Accept")).toBeDisabled();
  await expect(page.getByRole("dialog")).toContainText('It says {"enabled":false,"default":"ours"}');
  await page.getByLabel(/^The rule for "account"/).selectOption('Carry it over to "merchant"');
  await keepPicture(page, "orphaned-rule");
  await button(page, "Accept").click();
  await expect(page.getByText("Held back")).toHaveCount(0);
  expect((await team.call("contexts.list")).teamLayer.tools["bank/pay"].parameters).toEqual({
    merchant: fixedTo("ours"),
  });
});

test("a deletion lists what it breaks, also what a colleague has added since, and their pages mark it", async ({
  page,
  team,
  colleague,
}) => {
  await team.addModel();
  await team.publish(graphOf([generate("g", "x", { model: "mock/m" })], { title: "Writer" }));
  await page.goto("/connections");
  await button(page, "Delete").click();
  const dialog = page.getByRole("dialog");
  await expect(field(dialog, "What depends on it")).toContainText("Writer (graph)");
  const later = [generate("g", "x", { model: "mock/big" }), callStep("c", "current_time")];
  await openGraph(colleague.page, colleague, graphOf(later, { title: "Later" }));
  await button(dialog, "Delete").click();
  await expect(dialog).toContainText(/Later \(graph\).*changed meanwhile, so nothing was done/s);
  await keepPicture(page, "dependents");
  await button(dialog, "Delete").click();

  await expect(card(colleague.page, "g")).toContainText('"mock" was deleted');
  await keepPicture(colleague.page, "broken-step");
  await colleague.page.goto("/");
  await expect(colleague.page.getByText('the connection "mock" was deleted')).toHaveCount(2);
  await keepPicture(colleague.page, "broken-graphs");
});

test("the run-only page starts the version that it shows, and follows a new one", async ({ page, team, colleague }) => {
  const id = await team.publish(graphOf([compose("a", "first")]));
  const publish = async (text) => {
    await colleague.call("graphs.import", { graphId: id, document: graphOf([compose("a", text)]) });
    await colleague.call("graphs.publish", { id });
  };
  const versions = await gateReplies(page, "**/graphs.version*");
  await page.goto(`/graphs/${id}/run`);
  await expect(page.getByText("Version 1")).toBeVisible();
  versions.hold();
  await publish("second");
  await button(page, "Start").click();
  await expect(region(page, "Output")).toContainText("first");
  await expect(page.getByText("Version 1, no context")).toBeVisible();
  versions.release();
  await button(page, "New run").click();
  await expect(page.getByText("Version 2")).toBeVisible();
  await publish("third");
  await expect(page.getByText("Version 3")).toBeVisible();
});

test("taking my title after a clash undoes nothing that came since, and is not offered once its field is gone", async ({
  page,
  team,
  colleague,
}) => {
  const assets = { policy: { title: "Policy", value: "one" } };
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "x")], { assets }));
  await openGraph(colleague.page, team, id);
  for (const editor of [page, colleague.page]) {
    await editor.getByRole("tab", { name: "Parameters" }).click();
    await button(editor, /Policy/).click();
  }
  const clash = async (mine, theirs) => {
    await field(page, "Title").fill(mine);
    await commit(field(colleague.page, "Title"), theirs);
    await expect(button(page, new RegExp(theirs))).toBeVisible();
    await field(page, "Title").press("Enter");
  };
  await clash("Mine", "Theirs");
  await field(colleague.page, "Text").fill("one two");
  await expect(field(page, "Text")).toHaveValue("one two");
  await button(page, "Use mine").click();
  await expect.poll(async () => (await draft()).assets.policy).toEqual({ title: "Mine", value: "one two" });

  await expect(button(colleague.page, /Mine/)).toBeVisible();
  await clash("Second", "Other");
  await card(page, "a").click();
  await expect(page.getByText(/"Second" was not saved/)).toBeVisible();
  await expect(button(page, "Use mine")).toBeHidden();
});

test("an export has what a colleague changed while its dialog was open", async ({ page, team, colleague }) => {
  const { id } = await openGraph(page, team, graphOf([compose("a", "one")]));
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Export" }).click();
  await expect(button(page, "Download")).toBeVisible();
  await colleague.call("graphs.import", { graphId: id, document: graphOf([compose("a", "two")]) });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).nodes[0].configuration.prompt).toBe("two");
});

test("an asset that a colleague deletes is named, and can be brought back", async ({ page, team, colleague }) => {
  const assets = { policy: { title: "Policy", value: "one" } };
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "x")], { assets }));
  await openGraph(colleague.page, team, id);
  await colleague.page.getByRole("tab", { name: "Parameters" }).click();
  await button(colleague.page, /Policy/).click();
  await button(colleague.page, "Delete the asset").click();
  await expect(page.getByText('Someone else deleted "Policy".')).toBeVisible();
  await button(page, "Bring it back").click();
  await expect.poll(async () => (await draft()).assets).toEqual(assets);
});

test("a colleague's wire and parameter go along with an extraction that arrives late", async ({
  page,
  team,
  colleague,
}) => {
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "one"), compose("b", "two")]));
  const release = await holdBack(page, "**/graphs.edit*");
  await card(page, "a").click();
  await button(page, "Arrange").click();
  await page.getByRole("menuitem", { name: "Extract a subgraph" }).click();
  const changes = [
    { path: ["edges", '["a","b"]'], after: { from: "a", to: "b" } },
    { path: ["nodes", "a", "configuration", "prompt"], before: "one", after: at("tone") },
    { path: ["metadata", "parameters", "tone"], after: { default: "dry" } },
  ];
  await colleague.call("graphs.edit", { id, revision: (await team.call("graphs.get", { id })).revision, changes });
  release();
  await expect.poll(async () => (await draft()).nodes[0].type).toBe("call");
  const { nodes, edges } = await draft();
  expect([edges, nodes[0].configuration.arguments]).toEqual([[{ from: nodes[0].id, to: "b" }], { tone: at("tone") }]);
});
