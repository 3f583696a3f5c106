import { expect } from "@playwright/test";
import { callStep, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { until } from "../support/command.ts";
import { connectMcp, refundTool, startUpstream, textTool } from "../support/mcp.ts";
import { button, commit, field, keepPicture, region, signIn, test } from "./fixtures.ts";

const REFUND = refundTool(["currency", "receipt"], { filter: textTool("", ["owner", "state"]).inputSchema });
const layerOf = async (team) => (await team.call("contexts.list")).contexts[0].layer;

test("rules are written in the form, tried on the log, and suggested from it", async ({ page, team }) => {
  await team.addUpstream((await startUpstream([REFUND])).url);
  await team.call("contexts.save", { name: "desk", tools: ["up/*"], layer: {} });
  const client = await connectMcp(team, "/mcp/desk");
  for (let amount = 10; amount <= 200; amount += 10)
    await client.use("up_refund", {
      amount,
      currency: "EUR",
      receipt: amount > 10 ? `/srv/pub/${amount}` : "/etc/passwd",
    });
  await until(async () => (await team.call("calls.list", { outcome: "ok" })).calls.length === 20);
  await page.goto("/contexts?name=desk");
  await commit(field(page, "Add rules for a pattern"), "up/ref*");
  const rules = region(page, "Rules for up/ref*");
  await field(rules, "Approval").selectOption("Needed when…");
  await field(rules, "Compared with").fill("150");
  await rules.getByText("receipt", { exact: true }).last().click();
  await field(field(rules, "receipt"), "Inside these folders or addresses").fill("/srv/pub");
  await rules.getByText("/filter/owner", { exact: true }).last().click();
  await field(field(rules, "/filter/owner"), "The model").selectOption("Does not see it");
  await expect(field(page, "Trial")).toHaveText("Of the last 20 calls, 1 would now be rejected and 5 would wait.");
  await keepPicture(page, "context-trial");
  await button(page, "See what changes").click();
  await expect(page.getByText('Loses "/filter/owner" in up/refund.')).toBeVisible();
  await keepPicture(page, "context-trial-calls");
  await button(page.getByRole("row").filter({ hasText: "rejected" }), "up/refund").click();
  await expect(field(page, "Stored arguments")).toContainText("/etc/passwd");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");

  await button(page, "Suggest rules from the log").click();
  const suggestion = field(page, "Fix currency in up/refund");
  await expect(suggestion).toContainText('It was "EUR" in all 20 calls.');
  await keepPicture(page, "context-suggestions");
  await button(suggestion, "Add").click();
  await page.keyboard.press("Escape");
  expect(await layerOf(team)).toEqual({});
  await button(page, "Save").click();
  await expect
    .poll(() => layerOf(team))
    .toEqual({
      formatVersion: 2,
      tools: {
        "up/ref*": {
          approval: { argument: "amount", is: ">", to: 150 },
          parameters: { receipt: { under: ["/srv/pub"] }, "/filter/owner": { enabled: false } },
        },
        "up/refund": { parameters: { currency: fixedTo("EUR") } },
      },
    });
  await expect(button(page, "Discard changes")).toBeHidden();

  await page.goto("/tools?tool=up/refund");
  await expect(button(page, /^\/filter\/owner in desk/)).toContainText("hidden");
  await expect(button(page, /^\/filter\/owner in Team layer/)).toContainText("visible");
  await keepPicture(page, "tools-nested");
  await page.goto("/contexts?name=desk");
  await button(page, "Require a context").click();
  await button(page.getByRole("dialog"), "Require a context").click();
  await expect(page.getByText("A run that names no context meets none")).toBeHidden();
});

test("a group's member manages a context, and someone else must approve their call", async ({
  page,
  team,
  cluster,
  browser,
}) => {
  const upstream = await startUpstream([REFUND]);
  await team.addUpstream(upstream.url);
  const lead = await cluster.member(team, "editor");
  await team.call("contexts.saveTeamLayer", {
    layer: rulesOf(
      "up/refund",
      { "/filter/owner": fixedTo("acme") },
      { approval: { argument: "amount", is: ">", to: 50 } },
    ),
  });
  await team.call("contexts.save", { name: "desk", layer: {} });
  await page.goto("/team/groups");
  await button(page, "New group").click();
  await field(page, "Name").fill("Leads");
  await field(page, "Members").selectOption(lead.actor.email);
  await button(page, "Save the group").click();
  await expect(page.getByText("group:leads")).toBeVisible();
  await keepPicture(page, "groups");
  await page.goto("/contexts?name=desk");
  await field(page, "Who manages it").selectOption("group:leads");
  await field(page, "People may approve calls in their own runs").uncheck();
  await button(page, "Save").click();
  await expect(page.getByText("Saved. It holds")).toBeVisible();

  const theirs = await browser.newContext();
  await signIn(theirs, lead);
  const leadPage = await theirs.newPage();
  await leadPage.goto("/contexts?name=desk");
  await field(leadPage, "Add rules for a tool").selectOption("up/refund");
  await field(leadPage, "Approval").selectOption("Not needed");
  await expect(leadPage.getByText("A manager may only tighten.")).toBeVisible();
  await keepPicture(leadPage, "context-manager");
  await field(leadPage, "Approval").selectOption("As before");
  await field(leadPage, "The tool is").selectOption("On");
  await button(leadPage, "Save").click();
  await expect(leadPage.getByText("Saved. It holds")).toBeVisible();

  const run = await lead.run(graphOf([callStep("c", "up/refund", { amount: 90, filter: { state: "open" } })]), {
    context: "desk",
  });
  await leadPage.goto(`/runs/${run.id}`);
  await expect(leadPage.getByText(/someone else must approve/)).toBeVisible();
  await expect(button(leadPage, "Approve")).toBeHidden();
  await theirs.close();
  await page.goto("/inbox");
  await page.getByText("Assigned to me").click();
  await expect(page.getByText("Approval is needed when amount > 50.")).toBeVisible();
  await field(page, "Comment").fill("Checked the receipt.");
  await button(page, "Edit arguments").click();
  await keepPicture(page, "approval-nested");
  await field(page, "amount").fill("80");
  await button(page, "Approve with these values").click();
  await expect.poll(() => upstream.calls).toEqual([{ amount: 80, filter: { state: "open", owner: "acme" } }]);
  expect((await team.call("audit.list", { area: "call" })).entries[0].detail).toContain("Checked the receipt.");
});

test("a graph with owners is read-only for others, at once", async ({ page, team, colleague }) => {
  const id = await team.importGraph(graphOf([compose("a", "x")]));
  await colleague.page.goto(`/graphs/${id}`);
  await expect(button(colleague.page, "Publish")).toBeVisible();
  await page.goto(`/graphs/${id}`);
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Owners" }).click();
  await page.getByRole("combobox", { name: "Owners" }).selectOption(team.actor.email);
  await keepPicture(page, "owners");
  await button(page, "Save the owners").click();
  await expect(colleague.page.getByText("Only its owners may change this graph")).toBeVisible();
  await expect(button(colleague.page, "Publish")).toBeHidden();
  await expect(button(page, "Publish")).toBeVisible();
});

test("a suggestion says which value it would take away, a colleague's new one too", async ({
  page,
  team,
  colleague,
}) => {
  await team.addUpstream((await startUpstream([REFUND])).url);
  const desk = { name: "desk", tools: ["up/*"] };
  await team.call("contexts.save", { ...desk, layer: {} });
  const client = await connectMcp(team, "/mcp/desk");
  for (let amount = 1; amount <= 20; amount++) await client.use("up_refund", { amount });
  await until(async () => (await team.call("calls.list", { outcome: "ok" })).calls.length === 20);
  await page.goto("/contexts?name=desk");
  await button(page, "Suggest rules from the log").click();
  const suggestion = field(page, "Hide currency in up/refund");
  await expect(button(suggestion, "Add")).toBeVisible();
  await colleague.call("contexts.save", { ...desk, layer: rulesOf("up/refund", { currency: fixedTo("EUR") }) });
  await expect(suggestion).toContainText('It takes away the value "EUR"');
  await expect(button(suggestion, "Replace")).toBeVisible();
  await keepPicture(page, "suggestion-that-replaces");
});

test("a context's form says each thing once and in words, and only while it holds", async ({ page, team }) => {
  const connection = await team.addUpstream((await startUpstream([REFUND])).url);
  const layer = { tools: { ...rulesOf("up/refund", { amount: { default: 1 } }).tools, fetch_url: { approval: true } } };
  await team.call("contexts.save", { name: "desk", layer, callLimits: { fetch_url: { calls: 5, per: "day" } } });
  await page.goto("/contexts?name=desk");
  await field(page, "Name for the model").first().fill(" total ");
  await button(page, "Save").click();
  // Under the pointer, a toast does not go by itself.
  await page.getByText(/^Saved\./).hover();
  expect((await layerOf(team)).tools["up/refund"].parameters.amount.rename).toBe("total");

  await field(page, "Calls").fill("3000000000");
  await expect(page.getByText(/^Saved\./)).toBeHidden();
  await expect(page.getByText("1 mistake to mend first.")).toBeVisible();
  await expect(page.getByText("Give a whole number of calls.")).toHaveCount(1);

  await field(page, "Calls").fill("5");
  await team.call("connections.delete", { id: connection.id });
  await page.reload();
  await expect(page.getByText(/^up\/refund: No tool matches/)).toBeVisible();
});

test("a pattern's many parameters are searched, and Save stays in view", async ({ page, team }) => {
  const names = Array.from({ length: 152 }, (_, index) => `field_${index}`);
  await team.addUpstream((await startUpstream([textTool("wide", names)])).url);
  await page.goto("/contexts");
  await commit(field(page, "Add rules for a pattern"), "up/*");
  const listed = region(page, "Rules for up/*").getByText(/^field_\d+$/);
  await expect(listed).toHaveCount(12);
  await field(page, "Find a parameter").scrollIntoViewIfNeeded();
  await expect(button(page, "Save")).toBeInViewport();
  await field(page, "Find a parameter").fill("_151");
  await expect(listed).toHaveText(["field_151"]);
});

test("a click on Save lands, though leaving a typed pattern adds a card above it", async ({ page, team }) => {
  await page.setViewportSize({ width: 1440, height: 2000 });
  await team.call("contexts.save", { name: "desk", layer: {} });
  await page.goto("/contexts?name=desk");
  await field(page, "Who may approve").selectOption("admin");
  await field(page, "Add rules for a pattern").fill("fetch_*");
  await button(page, "Save").click({ delay: 100 });
  await expect.poll(async () => (await team.call("contexts.list")).contexts[0].approvers).toEqual(["admin"]);
  await expect(region(page, "Rules for fetch_*")).toBeVisible();
});
