// The server did what was asked, and the page does not know it.

import { expect } from "@playwright/test";
import { at, compose, graphOf } from "@slotwork/core/test-support";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFile } from "../support/command.ts";
import { button, field, keepPicture, test } from "./fixtures.ts";

const UNREACHABLE = /Slotwork cannot be reached/;

/** The procedure's next request arrives, and then the network is gone. Gives what brings it back. */
async function loseReply(page, procedure) {
  let state = "up";
  await page.route("**/api/trpc/**", async (route) => {
    if (state === "down") return route.abort();
    if (state === "back" || !route.request().url().includes(procedure)) return route.continue();
    state = "down";
    await route.fetch();
    await route.abort();
  });
  return async () => {
    state = "back";
    await page.evaluate(() => {
      for (const type of ["offline", "online"]) dispatchEvent(new Event(type));
    });
  };
}

const limitOf = (calls) => ({ "graph/test": { calls, per: "hour" } });

for (const reloads of [false, true])
  test(`a context's limit that is typed back stays${reloads ? " through a reload" : ""}`, async ({
    page,
    team,
    colleague,
  }) => {
    await team.publish(graphOf([compose("a", "x")]));
    const desk = { name: "desk", tools: ["graph/*"], layer: {} };
    await team.call("contexts.save", { ...desk, callLimits: limitOf(5) });
    const stored = async () => (await team.call("contexts.list")).contexts[0].callLimits;
    const reconnect = await loseReply(page, "contexts.save");
    await page.goto("/contexts?name=desk");
    await field(page, "Calls").fill("500");
    await button(page, "Save").click();
    await expect(page.getByText(UNREACHABLE)).toBeVisible();
    expect(await stored()).toEqual(limitOf(500));
    await field(page, "Calls").fill("5");
    await colleague.call("contexts.save", { name: "later", layer: {} });
    await reconnect();
    page.on("dialog", (dialog) => dialog.accept());
    if (reloads) await page.reload();
    await expect(field(page, "Layers")).toContainText("later");
    await expect(field(page, "Calls")).toHaveValue("5");
    await keepPicture(page, "typed-back");
    await button(page, "Save").click();
    await expect.poll(stored).toEqual(limitOf(5));
    await expect(button(page, "Discard changes")).toBeHidden();
  });

test("a member who is taken off a group again stays off", async ({ page, team, colleague }) => {
  const { email } = colleague.actor;
  await team.call("groups.save", { name: "desk", members: [] });
  const reconnect = await loseReply(page, "groups.save");
  await page.goto("/team/groups");
  await button(page, "Edit").click();
  await field(page, "Members").selectOption(email);
  await button(page, "Save the group").click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await button(page, `Remove ${email}`).click();
  await reconnect();
  await expect(page.locator("td", { hasText: email })).toBeVisible();
  await expect(button(page, `Remove ${email}`)).toBeHidden();
});

test("a new group can be sent again, though its name is taken by then", async ({ page, team: _signedIn }) => {
  const reconnect = await loseReply(page, "groups.save");
  await page.goto("/team/groups");
  await button(page, "New group").click();
  await field(page, "Name").fill("desk");
  await button(page, "Save the group").click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await reconnect();
  await expect(page.locator("td", { hasText: "group:desk" })).toBeVisible();
  const member = page.getByRole("dialog").getByRole("combobox");
  await member.selectOption({ index: 1 });
  await expect(page.getByText(/Your earlier try may have made it/)).toBeVisible();
  await button(page.getByRole("dialog"), /^Remove/).click();
  await button(page, "Save the group").click();
  await expect(page.getByText("Your earlier try did work. This is its result.")).toBeVisible();
});

test("a password change that is sent again says that the first may have worked", async ({ page, team: _signedIn }) => {
  const loseOnce = async (route) => {
    // Sent apart from the browser, which must not get the new cookie.
    const request = route.request();
    await fetch(request.url(), { method: "POST", headers: await request.allHeaders(), body: request.postData() });
    await route.abort();
  };
  await page.route("**/live.changes*", (route) => route.abort());
  await page.route("**/change-password", loseOnce, { times: 1 });
  await page.goto("/team/account");
  await field(page, "Current password").fill(PASSWORD);
  await field(page, "New password").fill("another long password");
  await button(page, "Change the password").click();
  await expect(page.getByText(UNREACHABLE).first()).toBeVisible();
  await button(page, "Change the password").click();
  await expect(page.getByText(/may have changed your password/)).toBeVisible();
});

test("a batch that is entered again after a reload is the one that was started", async ({ page, team }) => {
  await team.publish(graphOf([compose("a", at("name"))]));
  const reconnect = await loseReply(page, "batches.start");
  const start = async () => {
    await page.goto("/jobs/batches");
    await button(page, "New batch").click();
    await field(page, "Graph").selectOption("Test");
    await field(page, "Rows").setInputFiles(scratchFile("names.csv", "name\nfirst"));
    await button(page, "Start 1 run").click();
  };
  await start();
  await expect(page.getByRole("dialog").getByText(UNREACHABLE).first()).toBeVisible();
  await reconnect();
  page.on("dialog", (question) => question.accept());
  await start();
  await expect(page.getByText("Your earlier try did work. This is its result.")).toBeVisible();
  expect(await team.call("batches.list")).toHaveLength(1);
});
