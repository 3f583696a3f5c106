// What is typed and cannot be read or saved is kept, or the page says that it goes.

import { expect } from "@playwright/test";
import { rulesOf } from "@slotwork/core/test-support";
import { refundTool, startUpstream } from "../support/mcp.ts";
import { startServer } from "../support/servers.ts";
import { button, field, keepPicture, test } from "./fixtures.ts";

async function openDesk(page, team, settings) {
  await team.addUpstream((await startUpstream([refundTool(["owner"])])).url);
  await team.call("contexts.save", { name: "desk", tools: ["up/*"], ...settings });
  await page.goto("/contexts?name=desk");
  return async () => (await team.call("contexts.list")).contexts[0];
}

const layers = (page) => page.getByRole("navigation", { name: "Layers" });
const choose = (page, name) => button(layers(page), new RegExp(`^${name}`)).click();
const group = (page, name) => page.getByRole("group", { name, exact: true });
const over = (to) => ({ argument: "amount", is: ">", to });

test("a mistake in a condition or a limit outlasts a look at another layer", async ({ page, team }) => {
  const stored = await openDesk(page, team, {
    layer: rulesOf("up/refund", {}, { approval: { any: [over(900), over(100)] } }),
    callLimits: { "up/*": { calls: 5, per: "hour" } },
  });
  const compared = field(page, "Compared with");
  await compared.last().fill("1,500");
  await field(page, "Calls").fill("2,000");
  await choose(page, "Team layer");
  await choose(page, "desk");
  await expect(compared.first()).toHaveValue("900");
  await expect(compared.last()).toHaveValue("1,500");
  await expect(field(page, "Calls")).toHaveValue("2,000");
  await button(page, "Remove this part").first().click();
  await expect(page.getByText(/^Mend or clear the marked field first/)).toBeVisible();
  await button(page, "Remove this part").last().click();
  await button(page, "Remove the limit on up/*").click();
  await button(page, "Save").click();
  await expect.poll(async () => (await stored()).layer.tools["up/refund"].approval).toEqual(over(900));
});

test("a mistake stays as its default becomes a fixed value, and is shown once its field is gone", async ({
  page,
  team,
}) => {
  const stored = await openDesk(page, team, { layer: rulesOf("up/refund", { amount: { default: 1 } }) });
  const amount = group(page, "amount");
  await field(amount, "Default").fill("1,500");
  await field(amount, "The model").selectOption("Does not see it");
  await expect(field(amount, "Fixed value")).toHaveValue("1,500");
  await field(amount, "Its value is").selectOption("ask");
  await expect(page.getByText(/You typed "1,500" in up\/refund › amount › Default/)).toBeVisible();
  await keepPicture(page, "stray-text");
  await button(page, "Drop it").click();
  await button(page, "Save").click();
  await expect.poll(async () => (await stored()).layer.tools["up/refund"].parameters.amount.bind).toBe("ask");
});

test("a fixed value clashes with a colleague's removal of what hid it", async ({ page, team, colleague }) => {
  await openDesk(page, team, { layer: rulesOf("up/refund", { owner: { enabled: false } }) });
  await field(group(page, "owner"), "Fixed value").fill("acme");
  await colleague.call("contexts.save", { name: "desk", layer: {} });
  await button(page, "Use mine").click();
  await expect(field(group(page, "owner"), "Fixed value")).toHaveValue("acme");
});

test("unsaved rules of a context that a colleague deletes stay listed", async ({ page, team, colleague }) => {
  await openDesk(page, team, { layer: rulesOf("up/refund", { owner: { default: "old" } }) });
  await field(group(page, "owner"), "Default").fill("typed");
  await choose(page, "Team layer");
  await colleague.call("contexts.delete", { name: "desk" });
  await expect(layers(page)).toContainText("Gone · Not saved");
  await choose(page, "desk");
  await expect(field(page, "Unsaved rules")).toContainText("typed");
  await keepPicture(page, "gone-context");
  await button(page, "Discard changes").click();
  await expect(layers(page)).not.toContainText("desk");
});

test("a dialog asks before it drops a mistake that is its only edit", async ({ page, team }) => {
  await team.call("budgets.save", { kind: "team", subject: "", dollars: 5 });
  await page.goto("/usage");
  await button(page, "Change the budget of the team").click();
  await field(page, "US dollars a month").fill("1,500");
  await page.keyboard.press("Escape");
  await expect(page.getByText("What you entered is not saved.")).toBeVisible();
});

test("a new client id is said to erase the stored secret", async ({ page, team }) => {
  const auth = { type: "oauth", per: "person", clientId: "one", clientSecret: "secret" };
  await team.call("connections.create", { name: "api", kind: "http", url: (await startServer(() => {})).url, auth });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await field(page, "Client id").fill("two");
  await expect(page.getByText(/Saving this erases the stored client secret/)).toBeVisible();
});
