// Something changes between what a page shows and the click on it.

import { expect } from "@playwright/test";
import { diffDocuments } from "@slotwork/core/edit";
import { at, callStep, compose, graphOf, rulesOf, stepOf } from "@slotwork/core/test-support";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFile } from "../support/command.ts";
import { button, card, field, holdBack, keepPicture, openGraph, signIn, test } from "./fixtures.ts";

const refundOf = (amount = {}) =>
  graphOf([compose("a", at("amount"))], { title: "Refund", parameters: { amount: { type: "number", ...amount } } });
const NIGHTLY = { name: "Nightly", cron: "0 9 1 1 *", timeZone: "UTC" };

test("an edited approval that slides under the pointer is not approved", async ({ page, team }) => {
  const graphId = await team.publish(refundOf());
  const ask = (amount) =>
    team.run(graphId, { inputs: { amount }, layer: rulesOf("graph/refund", {}, { approval: true }) });
  const [large] = [await ask(9000), await ask(34), await ask(56)];
  await page.setViewportSize({ width: 1440, height: 1600 });
  await page.clock.install();
  await page.goto("/inbox");
  const cardOf = (amount) =>
    page.getByRole("region", { name: /^Approve/ }).filter({ has: page.getByText(amount, { exact: true }) });
  for (const amount of ["56", "34", "9000"]) await button(cardOf(amount), "Edit arguments").click();
  const release = await holdBack(page, "**/runs.answer*");
  await button(cardOf("56"), "Approve with these values").click();
  const { x, y } = await button(cardOf("34"), "Approve with these values").boundingBox();
  // The cards then settle only when the test says so.
  await page.clock.pauseAt(Date.now() + 1000);
  release();
  await expect.poll(() => page.clock.runFor(20).then(() => cardOf("56").count())).toBe(0);
  await page.mouse.click(x + 10, y + 10);
  await expect(button(cardOf("9000"), "Approve with these values")).toBeDisabled();
  await page.clock.resume();
  await expect(button(cardOf("9000"), "Approve with these values")).toBeEnabled();
  expect((await team.settled(large.id)).status).toBe("waiting");
});

test("Run again does not move a run into a new default context", async ({ page, team, colleague }) => {
  const run = await team.run(await team.publish(refundOf()), { inputs: { amount: 1 } });
  await page.goto(`/runs/${run.id}`);
  await colleague.call("contexts.save", { name: "live", layer: {} });
  await colleague.call("contexts.setDefault", { name: "live" });
  await button(page, "Run again").click();
  await expect(page.getByText(/This run had no context/)).toBeVisible();
});

test("a page that shows one person does not change another's password", async ({ page, team, colleague, context }) => {
  await page.goto("/team/account");
  await field(page, "Current password").fill(PASSWORD);
  await field(page, "New password").fill("a brand new password");
  await expect(page.getByText(`This signs ${team.actor.email} out`)).toBeVisible();
  await signIn(context, colleague);
  await button(page, "Change the password").click();
  await expect(page.getByText(/Someone else has signed in/).first()).toBeVisible();
  await signIn(context, colleague);
});

test("Publish stops for a schedule that was saved while its dialog was open", async ({ page, team, colleague }) => {
  const graphId = await team.publish(refundOf());
  await team.call("graphs.import", { graphId, document: refundOf({ maximum: 3 }) });
  await openGraph(page, team, graphId);
  await button(page, "Publish").click();
  await expect(button(page, "Publish version 2")).toBeVisible();
  await colleague.call("schedules.save", { ...NIGHTLY, graphId, inputs: { amount: 5 } });
  await button(page, "Publish version 2").click();
  await expect(page.getByRole("dialog")).toContainText("Nightly");
  expect(await team.call("graphs.versions", { id: graphId })).toHaveLength(1);
});

test("a lower role names the invitations that go with it", async ({ page, team: _team, colleague }) => {
  await colleague.call("members.invite", { role: "viewer", email: "new@example.com" });
  await page.goto("/team/members");
  await field(page, `Role of ${colleague.actor.email}`).selectOption("editor");
  await expect(page.getByRole("dialog")).toContainText("new@example.com (invitation)");
});

test("a schedule's fixed date comes back after a look at a relative one", async ({ page, team }) => {
  const graphId = await team.publish(
    graphOf([compose("a", at("day", "Day"))], { parameters: { day: { type: "date" } } }),
  );
  await team.call("schedules.save", { ...NIGHTLY, graphId, inputs: { day: "2027-03-04" } });
  await page.goto("/jobs/schedules");
  await button(page, "Edit").click();
  const shown = await field(page, "Day").inputValue();
  for (const choice of ["Last week's start", "A fixed date"]) await field(page, "Day is").selectOption(choice);
  await expect(field(page, "Day")).toHaveValue(shown);
  expect(shown).toContain("2027");
});

test("taking the last approver out of a group first names the context that is stuck", async ({
  page,
  team,
  colleague,
}) => {
  await team.call("groups.save", { name: "leads", members: [colleague.actor.email] });
  await team.call("contexts.save", { name: "refunds", approvers: ["group:leads"], layer: {} });
  await page.goto("/team/groups");
  await button(page, "Edit").click();
  await button(page, `Remove ${colleague.actor.email}`).click();
  await button(page, "Save the group").click();
  await expect(page.getByRole("dialog")).toContainText("No member may approve its calls.");
  expect((await team.call("groups.list"))[0].members).toHaveLength(1);
  await button(page, "Save it anyway").click();
  await expect(page.getByRole("cell", { name: "Nobody" })).toBeVisible();
});

test("a half-typed comment stays in view when someone else decides first", async ({ page, team, colleague }) => {
  await team.call("contexts.saveTeamLayer", { layer: { tools: { current_time: { approval: true } } } });
  const run = await team.run(graphOf([callStep("a", "current_time")]));
  await page.goto("/inbox");
  await field(page, "Comment").fill("Only because it is Friday");
  await colleague.answer(run, { decision: "approve" });
  await expect(page.getByRole("figure", { name: "Typed answer" })).toContainText("Only because it is Friday");
});

test("a run's page does not run a draft again that has changed, and Tools shows no other tool for one that is gone", async ({
  page,
  team,
  colleague,
}) => {
  const graphId = await team.importGraph(graphOf([compose("a", "Refund 12")], { name: "refund" }));
  await page.goto(`/runs/${(await team.run(graphId)).id}`);
  await colleague.call("graphs.import", { graphId, document: graphOf([compose("a", "Refund 999")]) });
  await button(page, "Run again").click();
  await expect(page.getByText("The draft has changed since this run.")).toBeVisible();

  await colleague.call("graphs.archive", { id: graphId });
  await page.goto("/tools?tool=graph/refund");
  await expect(page.getByText("This team has no tool “graph/refund”.")).toBeVisible();
});

test("two branches that two people add at once get two labels and two places", async ({ page, team, colleague }) => {
  const routing = graphOf([stepOf("route", "r", "x"), compose("a", "A")], {
    edges: [{ from: "r", to: "a", route: "*" }],
  });
  const { id, draft } = await openGraph(page, team, routing);
  await openGraph(colleague.page, team, id);
  const release = await holdBack(page, "**/graphs.edit*");
  for (const tab of [page, colleague.page]) {
    await card(tab, "r").click();
    await button(tab, "Add step: Compose").click();
  }
  await expect.poll(async () => (await draft()).edges).toHaveLength(2);
  release();
  await expect(page.getByText(/yours is now "Compose 2"/)).toBeVisible();
  await expect
    .poll(async () => (await draft()).edges.map(({ route }) => route).sort())
    .toEqual(["*", "Compose", "Compose 2"]);
  const places = await page
    .locator(".react-flow__node")
    .evaluateAll((cards) => cards.map(({ style }) => style.transform));
  expect(new Set(places).size).toBe(4);
  await keepPicture(page, "two-branches");
});

test("a comment cannot be added to while its decision is on its way", async ({ page, team }) => {
  await team.addApi();
  const layer = { tools: { "api/request": { approval: true } } };
  await team.run(await team.publish(graphOf([callStep("a", "api/request", { path: "/" })], { layer })));
  await page.goto("/inbox");
  await holdBack(page, "**/runs.answer*");
  await button(page, "Deny").click();
  await expect(field(page, "Comment")).toBeDisabled();
});

test("a role is changed only from the one that it had when the change was chosen", async ({ page, team, cluster }) => {
  const { userId, email } = (await cluster.member(team, "editor")).actor;
  await page.goto("/team/members");
  await field(page, `Role of ${email}`).selectOption("runner");
  await expect(page.getByText("The role is editor now.")).toBeVisible();
  await team.call("members.setRole", { userId, role: "viewer" });
  await expect(page.getByText("The role is viewer now.")).toBeVisible();
  await button(page, "Change the role").click();
  await expect(page.getByText(/Someone else changed/)).toBeVisible();
  expect((await team.call("members.list")).find((one) => one.userId === userId).role).toBe("viewer");
});

test("a choice of owners outlasts its graph's card", async ({ page, team }) => {
  const id = await team.importGraph(graphOf([compose("a", "A")]));
  await page.goto("/");
  await button(page, "More for Test").click();
  await page.getByRole("menuitem", { name: "Owners" }).click();
  await page.getByRole("combobox", { name: "Owners" }).selectOption(team.actor.email);
  await team.call("graphs.archive", { id });
  await expect(page.locator("[aria-label='More for Test']")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toContainText(team.actor.email);
});

test("a clash between two ways to repeat a step shows the other's way", async ({ page, team }) => {
  const { id } = await openGraph(page, team, graphOf([compose("a", "A")]));
  const release = await holdBack(page, /graphs\.(edit|get)/);
  await card(page, "a").click();
  await field(page, "It runs").selectOption({ index: 1 });
  const repeat = { until: { value: 1, is: "=", to: 1 }, max: 7 };
  const changes = [{ path: ["nodes", "a", "configuration", "repeat"], after: repeat }];
  await team.call("graphs.edit", { id, revision: 1, changes });
  release();
  await expect(field(page, "Theirs")).toContainText("7");
});

test("a context is not deleted, nor made the default, over what a colleague has done since the question", async ({
  page,
  team,
  colleague,
}) => {
  for (const name of ["desk", "other"]) await team.call("contexts.save", { name, layer: {} });
  await page.goto("/contexts?name=desk");
  const dialog = page.getByRole("dialog");
  await button(page, "Delete").click();
  await colleague.call("contexts.save", { name: "desk", layer: {}, extends: ["other"] });
  await expect(page.getByText("Extends other")).toBeVisible();
  await button(dialog, "Delete").click();
  await expect(dialog).toContainText('Someone else changed the context "desk"');
  await button(dialog, "Go back").click();

  await button(page, "Make it the default").click();
  await colleague.call("contexts.setDefault", { name: "other" });
  await expect(page.getByText("Default", { exact: true })).toBeVisible();
  await button(dialog, "Make it the default").click();
  await expect(dialog).toContainText("Someone else changed the default context");
});

test("an undo says so when it brings back a label that a colleague has given to another branch", async ({
  page,
  team,
  colleague,
}) => {
  const steps = [stepOf("route", "r", "x"), compose("a", "A"), compose("b", "B")];
  const { id, draft } = await openGraph(page, team, graphOf(steps, { edges: [{ from: "r", to: "a", route: "yes" }] }));
  await card(page, "a").click();
  await page.keyboard.press("Delete");
  await expect.poll(async () => (await draft()).edges).toEqual([]);
  const { document, revision } = await colleague.call("graphs.get", { id });
  const changes = diffDocuments(document, { ...document, edges: [{ from: "r", to: "b", route: "Yes" }] });
  await colleague.call("graphs.edit", { id, revision, changes });
  await expect(page.locator(".react-flow__edge")).toHaveCount(1);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByText(/More than one branch of "r" is now labelled "yes"/i)).toBeVisible();
});

test("a branch that a closed page left is named when it needs another label", async ({ page, team, colleague }) => {
  const routing = graphOf([stepOf("route", "r", "x"), compose("a", "A")], {
    edges: [{ from: "r", to: "a", route: "*" }],
  });
  const { id, draft } = await openGraph(page, team, routing);
  await openGraph(colleague.page, team, id);
  await page.route("**/graphs.edit*", (route) => route.abort());
  const addBranch = async (tab) => {
    await card(tab, "r").click();
    await button(tab, "Add step: Compose").click();
  };
  await addBranch(page);
  await page.close();
  await addBranch(colleague.page);
  await expect.poll(async () => (await draft()).edges).toHaveLength(2);
  const next = await page.context().newPage();
  await next.goto(`/graphs/${id}`);
  await expect(next.getByText(/yours is now "Compose 2"/)).toBeVisible();
});

test("rows of an earlier filter are marked while the new ones cannot be had", async ({ page, team }) => {
  await team.run(refundOf(), { inputs: { amount: 1 } });
  await page.goto("/runs");
  await expect(page.getByRole("row", { name: /Refund/ })).toBeVisible();
  await page.route("**/runs.list*", (route) => route.abort());
  await field(page, "Status").selectOption("failed");
  await expect(page.getByText("What is below is for your earlier choice.")).toBeVisible();
});

test("a file does not replace a draft that changed since its preview, and the next file starts afresh", async ({
  page,
  team,
  colleague,
}) => {
  const graphId = await team.importGraph(refundOf());
  const choose = (name) => field(page, "Graph file").setInputFiles(scratchFile(name, refundOf({ maximum: 5 })));
  await page.goto("/");
  await button(page, "More for Refund").click();
  await page.getByRole("menuitem", { name: "Update from a file" }).click();
  await choose("first.json");
  await expect(page.getByText("What it changes in the draft")).toBeVisible();
  await colleague.call("graphs.import", { graphId, document: refundOf({ minimum: 1 }) });
  await button(page, "Replace the draft").click();
  const refusal = page.getByText(/Someone else changed the draft/);
  await expect(refusal).toBeVisible();
  await expect(page.getByText("first.json")).toBeVisible();
  await choose("second.json");
  await expect(refusal).toBeHidden();
});

test("a row that is being corrected says when a colleague has run it", async ({ page, team, colleague }) => {
  const graphId = await team.publish(refundOf());
  const { id } = await team.call("batches.start", { name: "Refunds", graphId, text: "amount\n1\nmany" });
  await page.goto(`/jobs/batches/${id}`);
  await button(page, "Correct row 3").click();
  await field(page, "amount").fill("2");
  await colleague.call("batches.correctRow", { id, line: 3, inputs: { amount: 7 } });
  await expect(page.getByText(/This row has a run by now/)).toBeVisible();
  await expect(button(page, "Run the row")).toBeDisabled();
  await expect(field(page, "amount")).toHaveValue("2");
});

test("a branch's label that a colleague changes while it is typed in offers both", async ({
  page,
  team,
  colleague,
}) => {
  const labelled = (route) =>
    graphOf([stepOf("route", "r", "x"), compose("a", "A")], { edges: [{ from: "r", to: "a", route }] });
  const { id, draft } = await openGraph(page, team, labelled("first"));
  await card(page, "r").click();
  await field(page, "Go to a on").fill("mine");
  const { document, revision } = await colleague.call("graphs.get", { id });
  const changes = diffDocuments(document, { ...document, edges: labelled("theirs").edges });
  await colleague.call("graphs.edit", { id, revision, changes });
  await expect(page.locator(".react-flow__edge")).toHaveText("theirs");
  await page.keyboard.press("Enter");
  await button(page, "Use mine").click();
  await expect.poll(async () => (await draft()).edges).toEqual(labelled("mine").edges);
});

test("an open editor follows a colleague who archives its graph and restores it", async ({ page, team, colleague }) => {
  const { id } = await openGraph(page, team, refundOf());
  await colleague.call("graphs.archive", { id, archived: true });
  await expect(page.getByText(/This graph is archived/)).toBeVisible();
  await colleague.call("graphs.archive", { id, archived: false });
  await expect(page.getByText(/This graph is archived/)).toBeHidden();
});

test("a typed secret does not follow a colleague's new address unasked", async ({ page, team, colleague }) => {
  const settings = { name: "api", kind: "http", url: "http://127.0.0.1:1" };
  const { id } = await team.call("connections.create", settings);
  const headerNames = async () => (await team.call("connections.list"))[0].headerNames;
  await page.goto("/connections");
  await button(page, "Edit").click();
  await button(page, "Add a header").click();
  await field(page, "Header").fill("X-Key");
  await field(page, "Its value").fill("for the first address");
  await colleague.call("connections.update", { id, settings: { ...settings, url: "http://127.0.0.1:2" } });
  await expect(page.getByText(/changed to http:..127.0.0.1:2 after you typed a secret/)).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText(/^Nothing was sent/)).toBeVisible();
  await keepPicture(page, "secret-and-a-new-address");
  expect(await headerNames()).toEqual([]);
  await button(page, "It is right for this address").click();
  await button(page, "Save").click();
  await expect.poll(headerNames).toEqual(["X-Key"]);
});
