// What a click does is what the page showed at that moment, whatever another tab or person has done since.

import { expect } from "@playwright/test";
import { at, callStep, compose, graphOf, scopeWith } from "@slotwork/core/test-support";
import { PASSWORD } from "../support/cluster.ts";
import { button, card, field, holdBack, openGraph, test } from "./fixtures.ts";

const ONE_VERSION = /graphs\.version(\?|$|,)/;

async function openVersions(page) {
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Versions" }).click();
}

test("signing up takes this tab's invitation, though another tab has opened another", async ({ team, browser }) => {
  const context = await browser.newContext();
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const [tab, role] of [
    [first, "editor"],
    [second, "viewer"],
  ]) {
    const { link } = await team.call("members.invite", { role });
    await tab.goto(link);
    await expect(button(tab, "Sign up")).toBeEnabled();
  }
  const email = "two-tabs@example.com";
  await field(first, "Email").fill(email);
  await field(first, "Password").fill(PASSWORD);
  await button(first, "Sign up").click();
  await expect
    .poll(async () => (await team.call("members.list")).find((one) => one.email === email)?.role)
    .toBe("editor");

  await field(second, "Email").fill(email);
  await field(second, "Password").fill(PASSWORD);
  await button(second, "Sign up").click();
  await expect(second.getByText(/has an account.*Sign in instead/)).toBeVisible();
  await context.close();
});

test("Restore waits until it can say what it drops, and drops nothing that came after the click", async ({
  page,
  team,
}) => {
  const saying = (text) => graphOf([compose("a", text)]);
  const id = await team.publish(saying("first"));
  await team.call("graphs.import", { graphId: id, document: saying("second") });
  await team.call("graphs.publish", { id });
  const { draft } = await openGraph(page, team, id);
  let release = await holdBack(page, ONE_VERSION);
  await openVersions(page);
  await expect(button(page, "Restore version 1")).toBeDisabled();
  release();
  await expect(button(page, "Restore version 1")).toBeEnabled();

  release = await holdBack(page, ONE_VERSION);
  await button(page, "Restore version 1").click();
  await team.call("graphs.import", { graphId: id, document: saying("theirs") });
  await expect(page.getByText(/Restoring drops these changes/)).toBeVisible();
  release();
  await expect(page.getByText(/changed the draft meanwhile/)).toBeVisible();
  expect((await draft()).nodes[0].configuration.prompt).toBe("theirs");
});

test("a schedule shows each person whom it names, and says who gets a shared request", async ({
  page,
  team,
  colleague,
}) => {
  const graphId = await team.publish(graphOf([compose("a", `${at("item")} ${at("reason")}`)]));
  await page.goto("/jobs/schedules");
  await button(page, "New schedule").click();
  await field(page, "Graph").selectOption(graphId);
  await field(page, "Or ask, for item").selectOption(team.actor.email);
  await field(page, "Or ask, for reason").selectOption(colleague.actor.email);
  await expect(page.getByText(/one request, which goes to the person named for the first/)).toBeVisible();
  await page.getByRole("textbox", { name: "reason" }).fill("Fixed");
  await expect(field(page, "Or ask, for reason")).toHaveValue(colleague.actor.email);
});

test("the Tools page stays on its tool when a new one is published", async ({ page, team }) => {
  const withSubgraph = (title) =>
    graphOf([callStep("s", `#${title}`, {})], { title, graphs: { [title]: scopeWith([compose("a", "x")]) } });
  await team.publish(withSubgraph("later"));
  await page.goto("/tools");
  await field(page, "Arguments from the model").fill('{"typed": 1}');
  await team.publish(withSubgraph("aaa"));
  await expect(page.getByText("graph/aaa/aaa")).toBeVisible();
  await expect(field(page, "Arguments from the model")).toHaveValue('{"typed": 1}');
});

test("a key's days are read as any other number is", async ({ page, team }) => {
  await page.goto("/team/keys");
  await button(page, "New key").click();
  await field(page, "Name").fill("Script");
  await field(page, "Expires after, in days").fill("1.000");
  await button(page, "Make the key").click();
  await expect(page.getByRole("dialog").getByRole("alert").first()).toContainText(/1000/);
  expect(await team.call("keys.list")).not.toContainEqual(expect.objectContaining({ name: "Script" }));
});

test("a wire that goes with a step which a colleague deletes is named", async ({ page, team }) => {
  const placed = (id, x) => ({ ...compose(id, id), metadata: { visual: { x, y: 0 } } });
  const { id } = await openGraph(page, team, graphOf([placed("a", 0), placed("b", 340)]));
  const { document, revision } = await team.call("graphs.get", { id });
  const release = await holdBack(page, "**/graphs.edit*");
  await card(page, "a").locator(".source").dragTo(card(page, "b"));
  await team.call("graphs.edit", { id, revision, changes: [{ path: ["nodes", "b"], before: document.nodes[1] }] });
  release();
  await expect(page.getByText(/Someone else took "b" away, and your wire/)).toBeVisible();
});

test("what my own restore takes away is not blamed on someone else", async ({ page, team }) => {
  const graphId = await team.publish(graphOf([compose("a", "first")]));
  await openGraph(page, team, graphId);
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(page, "Add text").click();
  await openVersions(page);
  await button(page, "Restore version 1").click();
  await expect(page.getByText("The draft is now version 1.")).toBeVisible();
  expect(await page.getByText(/Someone else deleted/).count()).toBe(0);
});

test("a list says that it is empty because its period is the wrong way round", async ({ page, team: _signedIn }) => {
  await page.goto("/calls?from=2026-03-02&to=2026-03-01");
  await expect(page.getByText("From is after To.")).toBeVisible();
});

test("a list says that a day in its address is not applied", async ({ page, team: _signedIn }) => {
  await page.goto("/runs?from=2026-02-30");
  await expect(page.getByText('From is not applied: "2026-02-30" is no day from 1971 to 2998.')).toBeVisible();
});

test("an invitation outlasts the sign-in page, and one that is revoked meanwhile makes no account", async ({
  team,
  browser,
}) => {
  const page = await browser.newPage();
  await page.goto((await team.call("members.invite", { role: "editor" })).link);
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Sign up" }).click();
  await expect(page.getByText("You are invited as editor.")).toBeVisible();
  await team.call("members.revokeInvitation", { id: (await team.call("members.invitations"))[0].id });
  await field(page, "Email").fill("too-late@example.com");
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Sign up").click();
  await expect(page.getByText(/This invitation was used or revoked/)).toBeVisible();
  await page.context().close();
});

test("an invitation's role stays as chosen while its author's role changes", async ({ team, colleague }) => {
  const { page, actor } = colleague;
  await page.goto("/team/members");
  await button(page, "Invite").click();
  const role = field(page.getByRole("dialog"), "Role");
  await role.selectOption("admin");
  await team.call("members.setRole", { userId: actor.userId, role: "editor" });
  await expect(role.locator("option:checked")).toHaveText("admin (not available)");
  await team.call("members.setRole", { userId: actor.userId, role: "admin" });
  await expect(role.locator("option:checked")).toHaveText("admin");
});

test.describe("far from the server", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("a download that is opened by its address covers the reader's days", async ({ page, team: _signedIn }) => {
    await page.goto("/calls?from=2026-03-02");
    const link = page.getByRole("link", { name: "Download CSV" });
    await expect(link).toHaveAttribute("href", /from=2026-03-01T10%3A00/);
  });
});
