import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { at, callStep, compose, generate, graphOf, rulesOf, toolChip } from "@slotwork/core/test-support";
import { refundTool, startUpstream } from "../support/mcp.ts";
import { A_DOLLAR_A_REPLY, callsThenReports } from "../support/servers.ts";
import { button, field, holdBack, keepPicture, region, test } from "./fixtures.ts";

test("an admin prices a model, sets a budget, sees it stop a run, and raises it", async ({ page, team }) => {
  await team.addModel();
  const graphId = await team.publish(graphOf([generate("g", "Go")], { title: "Summary" }));
  await team.run(graphId);
  await page.goto("/usage");
  await expect(button(page, "Cost unknown")).toBeVisible();

  await page.getByRole("main").getByRole("link", { name: "Connections" }).click();
  await button(page, "Edit").click();
  const price = page.getByRole("group", { name: "Price of m" });
  await expect(price).toContainText("Unknown");
  await button(price, "Set a price").click();
  await field(price, "Input").fill("100000");
  await button(page, "Save").click();
  await expect(price.getByRole("alert")).toHaveText("Give a price in US dollars. 0 is free.");
  await field(price, "Output").fill("100000");
  await keepPicture(page, "prices");
  await button(page, "Save").click();
  await expect(price).toBeHidden();

  await page.goto("/usage");
  await expect(page.getByRole("link", { name: "Download CSV" })).toHaveAttribute("href", new RegExp(team.actor.teamId));
  await button(page, "New budget").click();
  await field(page, "US dollars a month").fill("1");
  await button(page, "Save").click();
  await expect(region(page, "Monthly budgets")).toContainText("$0.00 of $1.00");
  await team.run(graphId);
  const stopped = await team.run(graphId);
  await expect(region(page, "Monthly budgets")).toContainText("It has stopped 1 run.");
  await expect(button(page, "Cost at least $1.00")).toBeVisible();
  await keepPicture(page, "usage");
  await button(page, "Change the budget of the team").click();
  await field(page, "US dollars a month").fill("10");
  await expect(field(page, "Let the 1 run that it stopped go on")).toBeChecked();
  await button(page, "Save").click();
  await expect(region(page, "Monthly budgets")).toContainText("$2.00 of $10.00");
  expect((await team.settled(stopped.id)).status).toBe("succeeded");

  await button(page, "Model").click();
  await button(page, "mock/m").click();
  await expect(region(page, "Over time")).toContainText("Only mock/m.");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("mock/m,3,0,3,21,0,9,0,unknown,2,1");
});

test("of two admins who change one budget, the second is shown the first's amount", async ({
  page,
  team,
  colleague,
}) => {
  await team.call("budgets.save", { kind: "team", dollars: 10 });
  await page.goto("/usage");
  await button(page, "Change the budget of the team").click();
  await field(page, "US dollars a month").fill("20");
  await colleague.call("budgets.save", { kind: "team", dollars: 5 });
  await expect(page.getByRole("dialog").getByRole("button", { name: /mine/ })).toBeVisible();
  await button(page, "Save").click();
  expect((await team.call("budgets.list"))[0].dollars).toBe(5);
});

test("a run shows each turn's messages, an approver's edit and a timeline, and the audit log has the decision", async ({
  page,
  team,
}) => {
  const upstream = await startUpstream([refundTool([])]);
  await team.addUpstream(upstream.url);
  await team.addModel(callsThenReports(["up_refund", { amount: 90 }]), A_DOLLAR_A_REPLY);
  const steps = [
    compose("a", "The parcel came broken."),
    {
      ...generate("g", `Refund it with ${toolChip("up/refund")}`, { system: "Be fair." }),
      metadata: { title: "Decide" },
    },
  ];
  const waiting = await team.run(
    graphOf(steps, { edges: [{ from: "a", to: "g" }], layer: rulesOf("up/refund", {}, { approval: true }) }),
  );
  const approver = await team.key({ name: "Second key" });
  await approver.answer(waiting, { decision: "approve", arguments: { amount: 45 }, comment: "Half is fair" });
  await page.goto(`/runs/${waiting.id}`);
  await expect(page.getByText("Cost: $2.00")).toBeVisible();
  await button(page, /^.*Decide/).click();
  await button(page, /Model turn 2.*7 tokens in, 3 out · \$1\.00/).click();
  await expect(page.getByRole("list", { name: "Messages" }).getByRole("listitem")).toContainText([
    "Be fair.",
    "The parcel came broken.",
    "Refund it",
    '{"amount":90}',
    '{"amount":45}',
    "Reply",
  ]);
  await keepPicture(page, "turn");
  await button(page, /^.*Decide/).click();
  await button(region(page, "Steps"), /refund/).click();
  await expect(page.getByText(`changed by ${team.actor.email} from 90`)).toBeVisible();
  await button(page, "Timeline").click();
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("refund: approval");
  await keepPicture(page, "timeline");

  await page.goto("/team/audit");
  await field(page, "Subject").fill("up/refund");
  await expect(page.getByRole("row")).toHaveCount(2);
  await expect(page.getByRole("row").last()).toContainText(/Second key.*Changed amount from 90 to 45.*Half is fair/);
  await keepPicture(page, "audit-decision");
  await page.getByRole("link", { name: "Open the run" }).click();
  await expect(page).toHaveURL(new RegExp(waiting.id));
});

test.describe("far from UTC", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("a search and its filters are in the address, and Back returns to the same row", async ({
    page,
    team,
    cluster,
  }) => {
    const graphId = await team.publish(graphOf([compose("a", at("order"))], { title: "Orders" }));
    const runs = [];
    for (let n = 0; n < 60; n++) runs.push(await team.run(graphId, { inputs: { order: `INV-${n}.` } }));
    await team.run(graphOf([callStep("c", "current_time")]));
    await team.call("graphs.archive", { id: graphId, archived: true });
    await page.goto("/runs");
    await field(page, "Graph").selectOption("Orders (archived)");
    const searched = page.waitForResponse((response) => Boolean(response.request().postData()?.includes('"inv-"')));
    await field(page, "Search runs").fill("inv-");
    await searched;
    await expect(page).toHaveURL(/q=inv-/);
    await button(page, "Show more").click();
    const row = page.getByRole("row").filter({ hasText: "order: INV-3." });
    await row.getByRole("link").click();
    await expect(page.getByRole("heading", { name: "Orders" })).toBeVisible();
    await page.goBack();
    await expect(row).toBeInViewport();
    await expect(field(page, "Search runs")).toHaveValue("inv-");

    await cluster.db.prisma.run.update({ where: { id: runs[3].id }, data: { createdAt: "2026-03-01T11:00:00Z" } });
    for (const label of ["From", "To"]) await field(page, label).fill("2026-03-02");
    await expect(page.getByRole("row")).toHaveCount(2);
    await page.reload();
    await expect(row).toContainText("2 Mar 2026, 01:00:00");
    await keepPicture(page, "search");
  });
});

test("a limit on calls is set in a context's form", async ({ page, team }) => {
  await team.call("contexts.save", { name: "desk", layer: {} });
  await page.goto("/contexts?name=desk");
  await field(page, "Limit how often a tool is called").selectOption("fetch_url");
  await field(page, "Calls").fill("");
  await expect(page.getByText("Give a whole number of calls.").first()).toBeVisible();
  await field(page, "Calls").fill("3");
  await field(page, "Each").selectOption("day");
  await keepPicture(page, "call-limits");
  await button(page, "Save").click();
  await expect
    .poll(async () => (await team.call("contexts.list")).contexts[0].callLimits)
    .toEqual({ fetch_url: { calls: 3, per: "day" } });
});

test("a download that fails leaves the page where it is", async ({ page, context, team: _signedIn }) => {
  // A stream of news that is refused would reload the page.
  await holdBack(page, /trpc\/live\./);
  await page.goto("/usage");
  const link = page.getByRole("link", { name: "Download CSV" });
  await expect(link).toBeVisible();
  await context.clearCookies();
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(await download.failure()).not.toBeNull();
  await expect(page).toHaveURL(/\/usage/);
});
