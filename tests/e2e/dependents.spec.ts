// What a removal would break is listed before it, and marked on a colleague's open page after it.

import { expect } from "@playwright/test";
import { compose, graphOf } from "@slotwork/core/test-support";
import { button, field, test } from "./fixtures.ts";

async function scheduleOf(owner, team) {
  const graphId = await team.publish(graphOf([compose("a", "x")]));
  await team.call("contexts.save", { name: "night", layer: {} });
  await team.call("endpoints.create", { name: "reports", url: "http://127.0.0.1:1" });
  const uses = { graphId, context: "night", reportTo: "reports" };
  await owner.call("schedules.save", { name: "Yearly", ...uses, cron: "0 9 1 1 *", timeZone: "UTC" });
}

const REMOVALS = {
  context: { address: "/contexts?name=night", action: "Delete", mark: /"night"/ },
  endpoint: { address: "/jobs/webhooks", action: "Delete", mark: /It reports to "reports"/ },
  graph: { address: "/", menu: "More for Test", action: "Archive", mark: /Its graph is archived/ },
};

for (const [thing, { address, menu, action, mark }] of Object.entries(REMOVALS))
  test(`a schedule is listed before its ${thing} goes, and marked after`, async ({ page, team, colleague }) => {
    await scheduleOf(team, team);
    await colleague.page.goto("/jobs/schedules");
    await page.goto(address);
    if (menu) await button(page, menu).click();
    await page.getByRole(menu ? "menuitem" : "button", { name: action, exact: true }).click();
    await expect(field(page, "What depends on it")).toContainText("Yearly (schedule)");
    await button(page.getByRole("dialog"), action).click();
    await expect(colleague.page.getByRole("row", { name: /Yearly/ })).toContainText(mark);
  });

test("a demoted member's key and schedule are marked", async ({ page, team, cluster }) => {
  const editor = await cluster.member(team, "editor");
  await scheduleOf(editor, team);
  await page.goto("/team/keys");
  await team.call("members.setRole", { userId: editor.actor.userId, role: "viewer" });
  await expect(page.getByRole("row", { name: editor.actor.email })).toContainText("It has only the viewer role");
  await page.goto("/jobs/schedules");
  await expect(page.getByRole("row", { name: /Yearly/ })).toContainText("may no longer start runs");
});
