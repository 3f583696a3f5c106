import { expect } from "@playwright/test";
import { printChip } from "@slotwork/core/template";
import { compose, graphOf, PHOTO } from "@slotwork/core/test-support";
import { button, card, field, keepPicture, openGraph, saved, test } from "./fixtures.ts";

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
    ["ticket", /jobs\/webhooks/],
    ["support", /contexts\?.*name=support/],
  ]) {
    await button(page, /^Find/).click();
    await page.keyboard.type(words);
    await page.getByRole("option").filter({ hasText: words }).click();
    await expect(page).toHaveURL(address);
  }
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
