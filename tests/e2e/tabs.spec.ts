import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { printChip } from "@slotwork/core/template";
import { at, compose, graphOf, PHOTO, PNG } from "@slotwork/core/test-support";
import { button, card, field, holdBack, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

test("a tab stays in its team when another tab changes to a second, and a link opens in its own", async ({
  page,
  team,
  context,
  colleague,
}) => {
  const graphId = await team.importGraph(graphOf([compose("a", "x")], { title: "Of the first team" }));
  await page.goto("/team/keys");
  const other = await context.newPage();
  await other.goto("/new-team");
  await field(other, "Team name").fill("Second team");
  await other.keyboard.press("Enter");
  await expect(other.getByTitle("Teams and account")).toContainText("Second team");

  await button(page, "New key").click();
  await field(page, "Name").fill("Made in the first tab");
  await page.keyboard.press("Enter");
  await colleague.page.goto("/team/keys");
  await expect(colleague.page.getByRole("row", { name: /Made in the first tab/ })).toBeVisible();
  await page.reload();
  await expect(page.getByTitle("Teams and account")).toContainText("Example team");
  await other.reload();
  await expect(other.getByTitle("Teams and account")).toContainText("Second team");
  await other.goto(`/graphs/${graphId}`);
  await expect(card(other, "a")).toBeVisible();
});

test("a tab's uploads, files, downloads and live news are its own team's too", async ({
  page,
  team,
  context,
  cluster,
}) => {
  const graphId = await team.publish(
    graphOf([compose("a", at("photo"))], { parameters: { photo: { type: "image" } } }),
  );
  const { id } = await team.run(graphId);
  const audit = await context.newPage();
  await audit.goto("/team/audit");
  await expect(audit.getByRole("table")).toBeVisible();
  const [live] = await Promise.all([page.waitForRequest(/trpc\/live\./), page.goto(`/runs/${id}`)]);
  expect(new URL(live.url()).searchParams.get("team")).toBe(team.actor.teamId);
  await expect(field(page, "photo")).toBeAttached();
  const { teamId } = (await cluster.team("Second team")).actor;
  await cluster.db.prisma.member.create({ data: { teamId, userId: team.actor.userId, role: "admin" } });
  const goToSecond = () => context.addCookies([{ name: "slotwork_team", value: teamId, url: cluster.url }]);

  await goToSecond();
  await field(page, "photo").setInputFiles({ name: "red.png", mimeType: "image/png", buffer: PNG });
  await expect(page.getByRole("img", { name: "red.png" })).not.toHaveJSProperty("naturalWidth", 0);
  await button(page, "Continue").click();
  await expect(region(page, "Output").getByRole("img")).toBeVisible();

  await goToSecond();
  const [download] = await Promise.all([
    audit.waitForEvent("download"),
    audit.getByRole("link", { name: "Download CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("graph.published");
});

test("only an owner is offered a new team", async ({ page, colleague }) => {
  for (const [viewer, count] of [
    [page, 1],
    [colleague.page, 0],
  ]) {
    await viewer.goto("/");
    await viewer.getByTitle("Teams and account").click();
    await expect(viewer.getByRole("menuitem", { name: "Sign out" })).toBeVisible();
    await expect(viewer.getByRole("menuitem", { name: "New team" })).toHaveCount(count);
  }
});

test("a key on your own role's list changes nothing, and a choice asks first", async ({ team, colleague }) => {
  const { page, actor } = colleague;
  await page.goto("/team/members");
  const role = field(page, `Role of ${actor.email}`);
  await role.press("ArrowUp");
  await page.keyboard.press("Escape");
  await role.selectOption("viewer");
  await expect(page.getByRole("dialog")).toContainText(/Make yourself viewer.*only someone else can raise it/s);
  await button(page, "Go back").click();
  expect(await team.call("members.list")).toContainEqual(
    expect.objectContaining({ email: actor.email, role: "admin" }),
  );
});

test("a form whose sign-in has lapsed says so in words, and keeps its text", async ({ page, team, cluster }) => {
  const { id } = await team.run(
    graphOf([compose("a", at("city") + at("photo"))], { parameters: { photo: { type: "image", required: false } } }),
  );
  // A stream of news that is refused would reload the page.
  await holdBack(page, /trpc\/live\./);
  await page.goto(`/runs/${id}`);
  await field(page, "city").fill("Oslo");
  await cluster.db.prisma.session.deleteMany({ where: { userId: team.actor.userId } });
  const form = page.locator("form");
  await button(page, "Continue").click();
  await expect(page.getByText("You are no longer signed in.").first()).toBeVisible();
  await field(page, "photo").setInputFiles({ name: "red.png", mimeType: "image/png", buffer: PNG });
  await expect(button(form, "Go on without it")).toBeVisible();
  await expect(page.getByText(/Bearer/)).toHaveCount(0);
  await expect(field(page, "city")).toHaveValue("Oslo");
});

test("a role changes only when that is confirmed, and reaches the open tabs", async ({ page, team, colleague }) => {
  await colleague.page.goto("/team/audit");
  await expect(colleague.page.getByRole("table")).toBeVisible();
  const editor = await colleague.page.context().newPage();
  await openGraph(editor, team, graphOf([compose("a", "x")]));
  await card(editor, "a").click();
  await expect(field(editor, "Text")).toHaveAttribute("contenteditable", "true");

  await page.goto("/team/members");
  const role = field(page, `Role of ${colleague.actor.email}`);
  await role.selectOption("viewer");
  await expect(field(page, "What depends on it")).toContainText("It has only the viewer role");
  await keepPicture(page, "change-of-role");
  await button(page, "Go back").click();
  await expect(role).toHaveValue("admin");
  await role.selectOption("viewer");
  await button(page, "Change the role").click();
  await expect(colleague.page.getByRole("table")).toHaveCount(0);
  await expect(field(editor, "Text")).toHaveAttribute("contenteditable", "false");

  await team.call("members.remove", { userId: colleague.actor.userId });
  await expect(colleague.page.getByText(`${team.actor.email} removed you`)).toBeVisible();
  await expect(button(colleague.page, "Create a team")).toHaveCount(0);
  await keepPicture(colleague.page, "removed");
});

test("signing out says so when it fails, and the keyboard gets past the bar and back from a dialog", async ({
  page,
  team: _team,
}) => {
  await page.goto("/team/members");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeFocused();
  await button(page, "Invite").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Invite")).toBeFocused();
  await page.route("**/sign-out", (route) => route.abort());
  await page.getByTitle("Teams and account").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByText(/still signed in/)).toBeVisible();
});

test("Find has the team's pages, jobs and contexts", async ({ page, team }) => {
  await team.call("contexts.save", { name: "support", layer: {} });
  await team.call("webhooks.save", { name: "New ticket", graphId: await team.publish(graphOf([compose("a", "x")])) });
  await page.goto("/");
  for (const [words, address] of [
    ["audit", /team\/audit/],
    ["keys", /team\/keys/],
    ["members", /team\/members/],
    ["account", /team\/account/],
    ["schedules", /jobs\/schedules/],
    ["ticket", /jobs\/webhooks/],
    ["support", /contexts\?.*name=support/],
  ]) {
    await button(page, /^Find/).click();
    await page.keyboard.type(words);
    await page.getByRole("option").filter({ hasText: words }).click();
    await expect(page).toHaveURL(address);
  }
});

test("Find does not say that nothing matches before it knows, and ignores spaces around the words", async ({
  page,
  team,
}) => {
  await team.call("contexts.save", { name: "support", layer: {} });
  const release = await holdBack(page, "**/contexts.list");
  await page.goto("/team/account");
  await button(page, /^Find/).click();
  await page.keyboard.type(" support ");
  await expect(page.getByText("Searching…")).toBeVisible();
  release();
  await expect(page.getByRole("option", { name: "support" })).toBeVisible();
});

test("a team's only owner is told why they cannot leave", async ({ page, team: _signedIn }) => {
  await page.goto("/team/account");
  await expect(page.getByText("You are its only owner.")).toBeVisible();
  await expect(button(page, "Leave the team")).toBeHidden();
});

test("steps with a file are pasted in its team, and refused in another", async ({ page, team, cluster }) => {
  const assets = { photo: { title: "Photo", value: PHOTO } };
  await openGraph(
    page,
    team,
    graphOf([compose("a", printChip({ type: "asset", path: "photo", title: "Photo" }))], { assets }),
  );
  await card(page, "a").click();
  for (const key of ["c", "v"]) await page.keyboard.press(`Control+${key}`);
  await expect(page.locator(".react-flow__node")).toHaveCount(2);
  await saved(page);
  const other = await cluster.team();
  await cluster.db.prisma.member.create({
    data: { teamId: other.actor.teamId, userId: team.actor.userId, role: "editor" },
  });
  await openGraph(page, other, graphOf([compose("b", "x")]));
  await page.keyboard.press("Control+v");
  await expect(page.getByText(/Nothing was pasted. "photo.png"/)).toBeVisible();
});

test("an invitation for another address says so, and is there again after signing out", async ({
  page,
  team: _signedIn,
  cluster,
}) => {
  const other = await cluster.team("Other team");
  await page.goto((await other.call("members.invite", { role: "editor", email: "invited@example.com" })).link);
  await expect(page.getByText("This invitation is for invited@example.com.")).toBeVisible();
  await expect(button(page, "Join the team")).toHaveCount(0);
  await button(page, "Sign out").click();
  await expect(field(page, "Email")).toHaveValue("invited@example.com");
});
