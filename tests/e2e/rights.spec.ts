import { expect } from "@playwright/test";
import { at, callStep, compose, graphOf } from "@slotwork/core/test-support";
import { button, field, keepPicture, test } from "./fixtures.ts";

test("someone outside a run's context is told why they cannot answer it", async ({ page, team, cluster }) => {
  const member = await cluster.member(team, "runner");
  await team.call("contexts.save", { name: "sales", runners: [member.actor.email], layer: {} });
  const run = await member.run(await team.publish(graphOf([compose("a", at("city", "City"))])), { context: "sales" });
  for (const address of ["/inbox", `/runs/${run.id}`]) {
    await page.goto(address);
    await expect(page.getByText('You are not among those who may answer in the context "sales".')).toBeVisible();
    await expect(button(page, "Continue")).toHaveCount(0);
  }
  await keepPicture(page, "question-of-another-context");
});

test("an open page stops offering a retry when the run's starter is removed", async ({ page, team, cluster }) => {
  const member = await cluster.member(team, "runner");
  const run = await member.run(await team.publish(graphOf([callStep("c", "current_time", { timezone: "Nowhere" })])));
  await page.goto(`/runs/${run.id}`);
  await expect(button(page, "Retry from this step")).toBeVisible();
  await team.call("members.remove", { userId: member.actor.userId });
  await expect(
    page.getByText(`It cannot go on in the name of ${member.actor.email}, who has left the team.`),
  ).toBeVisible();
  await expect(button(page, "Retry from this step")).toHaveCount(0);
  await keepPicture(page, "retry-of-a-removed-member");
});

async function openColleaguesSchedule({ page, team, cluster }) {
  const colleague = await cluster.member(team, "editor");
  const graphId = await team.publish(graphOf([compose("a", "x")]));
  await colleague.call("schedules.save", { name: "Yearly", graphId, cron: "0 9 1 1 *", timeZone: "UTC", paused: true });
  await page.goto("/jobs/schedules");
  return { colleague: colleague.actor.email, row: page.getByRole("row", { name: /Yearly/ }) };
}

test("resuming a colleague's schedule leaves it theirs", async ({ page, team, cluster }) => {
  const { colleague, row } = await openColleaguesSchedule({ page, team, cluster });
  await button(row, "Resume").click();
  await expect(button(row, "Pause")).toBeVisible();
  await expect(row).toContainText(colleague);
});

test("changing a colleague's schedule says beforehand that it becomes yours", async ({ page, team, cluster }) => {
  const { colleague, row } = await openColleaguesSchedule({ page, team, cluster });
  await button(row, "Edit").click();
  await expect(page.getByRole("dialog")).toContainText(`Its runs start in the name of ${colleague}.`);
  await field(page, "When, as cron").fill("0 8 1 1 *");
  await keepPicture(page, "schedule-of-a-colleague");
  await button(page, "Save the schedule").click();
  await expect(row).toContainText(team.actor.email);
});

test("a budget that is being typed stays through a lowered role", async ({ team, colleague }) => {
  const { page } = colleague;
  await page.goto("/usage");
  await button(page, "New budget").click();
  await field(page, "US dollars a month").fill("33");
  await team.call("members.setRole", { userId: colleague.actor.userId, role: "editor" });
  await expect(page.locator("main").getByText(/admin/).filter({ hasNotText: "80%" })).toBeAttached();
  await expect(field(page, "US dollars a month")).toHaveValue("33");
});

test("a dialog that a colleague's change closes says that its text is not saved", async ({ team, colleague }) => {
  const { page } = colleague;
  const { id } = await team.run(await team.publish(graphOf([compose("a", "x")])));
  await page.goto(`/runs/${id}`);
  await button(page, "Save as a case").click();
  await field(page, "Name").fill("Dropped");
  await page.keyboard.press("Escape");
  await button(page, "Discard it").click();
  await button(page, "Save as a case").click();
  await field(page, "Name").fill("Typed");
  await team.call("members.setRole", { userId: colleague.actor.userId, role: "viewer" });
  await expect(page.getByText(/“Save as a case” closed because/)).toHaveCount(1);
});
