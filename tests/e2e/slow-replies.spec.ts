// A reply that comes late or never, a second click, and another person at the same browser.

import { expect } from "@playwright/test";
import { at, compose, graphOf, rulesOf } from "@slotwork/core/test-support";
import getPort from "get-port";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFile, stopProcess } from "../support/command.ts";
import { signedIn } from "../support/team-client.ts";
import {
  button,
  card,
  field,
  gateReplies,
  holdBack,
  keepPicture,
  openGraph,
  region,
  saved,
  signIn,
  test,
  write,
} from "./fixtures.ts";

const refundOf = (name, rest = {}) =>
  graphOf([compose("a", at(name, "Amount"))], {
    title: "Refund",
    parameters: { [name]: { type: "number", title: "Amount", ...rest } },
  });
const saying = (text) => graphOf([compose("a", text)]);
const promptOf = async (draft) => (await draft()).nodes[0].configuration.prompt;

async function typeInPrompt(page, text) {
  await card(page, "a").click();
  await page.locator(".ProseMirror").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}

test("a page acts in nobody's name but that of the person whom it shows", async ({ page, team, cluster, context }) => {
  await team.publish(refundOf("amount"));
  await page.goto("/jobs/webhooks");
  await button(page, "New webhook").click();
  await field(page, "Name").fill("Mine");
  await field(page, "Graph").selectOption("Refund");
  await expect(field(page, "Amount")).toBeVisible();
  await holdBack(page, "**/team.session*");
  await signIn(context, await cluster.member(team, "admin"));
  await button(page, "Save the webhook").click();
  await expect(page.getByText(/Someone else has signed in/)).toBeVisible();
  expect(await team.call("webhooks.list")).toEqual([]);
});

test("unsent edits wait for the person who made them", async ({ page, team, cluster, context }) => {
  page.on("dialog", (dialog) => dialog.accept());
  const { id, draft } = await openGraph(page, team, saying("hello"));
  await page.route("**/graphs.edit*", (route) => route.abort());
  await typeInPrompt(page, " mine");
  await expect(field(page, "Save state")).toContainText("Offline");
  await page.goto("about:blank");
  await page.unroute("**/graphs.edit*");
  await signIn(context, await cluster.member(team, "editor"));
  await openGraph(page, team, id);
  await typeInPrompt(page, " theirs");
  await expect.poll(() => promptOf(draft)).toBe("hello theirs");
  await saved(page);
  await signIn(context, team);
  await page.reload();
  await expect(page.getByText("mine").first()).toBeVisible();
});

for (const [how, comeBack] of [
  ["in the same page", (page) => page.goBack()],
  ["after a reload", (page, id) => page.goto(`/graphs/${id}`)],
])
  test(`a save that arrives late does not bring back what was deleted ${how}`, async ({ page, team }) => {
    page.on("dialog", (dialog) => dialog.accept());
    const { id, draft } = await openGraph(page, team, saying("hello"));
    await card(page, "a").click();
    const stalled = new Promise((resolve) => page.route("**/graphs.edit*", (held) => void resolve(held), { times: 1 }));
    await typeInPrompt(page, "X");
    const route = await stalled;
    const late = route.request().postDataJSON();
    await page.getByRole("link", { name: "Inbox" }).click();
    await expect(page.getByText("Nothing is waiting")).toBeVisible();
    await comeBack(page, id);
    await expect(card(page, "a")).toContainText("helloX");
    if (how === "after a reload") await expect.poll(() => promptOf(draft)).toBe("helloX");
    await typeInPrompt(page, "");
    await page.keyboard.press("Backspace");
    await expect(card(page, "a")).not.toContainText("helloX");
    if (how === "after a reload") {
      await expect.poll(() => promptOf(draft)).toBe("hello");
      await team.call("graphs.edit", late);
    } else {
      const arrived = page.waitForResponse((response) => response.request() === route.request());
      await route.continue();
      await arrived;
      await saved(page);
    }
    await expect.poll(() => promptOf(draft)).toBe("hello");
  });

test("rules that are typed while an earlier save is under way stay unsaved, and stay", async ({ page, team }) => {
  await team.publish(refundOf("amount"));
  await team.call("contexts.save", { name: "other", layer: {} });
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/refund", { amount: { maximum: 50 } }) });
  await page.goto("/contexts");
  await field(page, "Maximum").fill("70");
  const release = await holdBack(page, "**/contexts.saveTeamLayer");
  await button(page, "Save").click();
  await button(page, /^other/).click();
  await button(page, /^Team layer/).click();
  await field(page, "Minimum").fill("5");
  release();
  await expect(page.getByText("Saved. It holds")).toBeVisible();
  await expect(button(page, /^Team layer/)).toContainText("Not saved");
  await expect(field(page, "Minimum")).toHaveValue("5");
});

test("the second click of a double click does nothing, whatever has moved under it", async ({ page, team }) => {
  for (const role of ["viewer", "runner"]) await team.call("members.invite", { role });
  await page.goto("/team/members");
  await expect(button(page, "Revoke")).toHaveCount(2);
  await button(page, "Revoke").first().click();
  await expect(button(page, "Revoke")).toHaveCount(1);
  await button(page, "Revoke").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.reload();
  await expect(button(page, "Revoke")).toHaveCount(1);
});

test("Run starts neither a draft nor a default context that the page has not shown", async ({ page, team }) => {
  const news = await gateReplies(page, /graphs\.revision|contexts\.list/);
  const { id } = await openGraph(page, team, saying("pay 10"));
  news.hold();
  await team.call("graphs.import", { graphId: id, document: saying("pay 10000") });
  await button(page, "Run").click();
  await expect(page.getByText(/Someone else changed the draft/)).toBeVisible();
  news.release();

  await team.call("graphs.publish", { id });
  for (const name of ["test", "live"]) await team.call("contexts.save", { name, layer: {} });
  await team.call("contexts.setDefault", { name: "test" });
  await page.goto(`/graphs/${id}/run`);
  await expect(field(page, "Context")).toContainText("Default (test)");
  news.hold();
  await team.call("contexts.setDefault", { name: "live" });
  await button(page, "Start").click();
  await expect(page.getByText(/Someone else changed the default context/)).toBeVisible();
  expect((await team.call("runs.list")).runs).toEqual([]);
});

test("a field that is left empty names the default that it will take", async ({ page, team }) => {
  const parameters = { action: { type: "choice", title: "Action", choices: ["refund", "reject"], default: "refund" } };
  const graphId = await team.publish(graphOf([compose("a", at("action"))], { parameters }));
  const { id } = await team.call("batches.start", { name: "rows", graphId, text: "action\nrejcet" });
  await page.goto(`/jobs/batches/${id}`);
  await button(page, /^Correct/).click();
  await expect(field(page, "Action").locator("option:checked")).toHaveText("rejcet (not available)");
  await field(page, "Action").selectOption({ index: 0 });
  await expect(field(page, "Action").locator("option:checked")).toHaveText("Default (refund)");
});

test("a form that is sent again long after a lost reply makes nothing twice", async ({ page, team }) => {
  await team.publish(refundOf("amount"));
  await page.clock.install();
  await page.goto("/jobs/schedules");
  await button(page, "New schedule").click();
  await field(page, "Name").fill("Daily");
  await field(page, "Graph").selectOption("Refund");
  await field(page, "Amount").fill("5");
  await page.route("**/schedules.save", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Save the schedule").click();
  await expect(page.getByText("Slotwork cannot be reached.")).toBeVisible();
  const cron = await field(page, "When, as cron").inputValue();
  await field(page, "When, as cron").fill("every monday");
  await button(page, "Save the schedule").click();
  await expect(page.getByText(/This was not done/)).toBeVisible();
  await field(page, "When, as cron").fill(cron);
  await page.clock.fastForward("02:00:00");
  await button(page, "Save the schedule").click();
  await expect(page.getByText("Your earlier try did work. This is its result.")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await team.call("schedules.list")).toHaveLength(1);
});

test("a new name does not take a schedule over, though a parameter was renamed", async ({ page, team, colleague }) => {
  const graphId = await team.publish(refundOf("amount"));
  await colleague.call("schedules.save", {
    name: "Daily",
    graphId,
    cron: "0 9 1 1 *",
    timeZone: "UTC",
    inputs: { amount: 5 },
  });
  await team.call("graphs.import", { graphId, document: refundOf("sum", { formerNames: ["amount"] }) });
  await team.call("graphs.publish", { id: graphId });
  await page.goto("/jobs/schedules");
  await button(page, "Edit").click();
  await expect(field(page, "Amount")).toHaveValue("5");
  await field(page, "Name").fill("Yearly");
  await button(page, "Save the schedule").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await team.call("schedules.list")).toMatchObject([
    { owner: colleague.actor.email, settings: { name: "Yearly" } },
  ]);
});

test("Update from a file keeps its Undo when the graph leaves the search", async ({ page, team }) => {
  const id = await team.importGraph({ ...saying("a"), description: "needle" });
  await page.goto("/");
  const searched = page.waitForResponse((response) => response.request().postData()?.includes("needle"));
  await field(page, "Search graphs").fill("needle");
  await searched;
  await button(page, "More for Test").click();
  await page.getByRole("menuitem", { name: "Update from a file" }).click();
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles(scratchFile("test.json", saying("b")));
  await button(page, /^Replace/).click();
  await expect(page.getByText("No graph matches")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("The file's changes are undone.")).toBeVisible();
  expect((await team.call("graphs.get", { id })).document).toMatchObject({
    description: "needle",
    nodes: saying("a").nodes,
  });
});

test("an invitation is accepted by nobody but the person whom its page names", async ({
  page,
  team,
  cluster,
  context,
}) => {
  const host = await cluster.team();
  await page.goto((await host.call("members.invite", { role: "admin" })).link);
  await expect(page.getByText(`signed in as ${team.actor.email}`)).toBeVisible();
  await signIn(context, await cluster.team());
  await button(page, "Join the team").click();
  await expect(page.getByText(/Someone else has signed in/)).toBeVisible();
  expect(await host.call("members.list")).toHaveLength(1);
});

test("an import's Run it starts only what was imported, and the groups follow a colleague", async ({ page, team }) => {
  await page.goto("/");
  await button(page, "Import").click();
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles(scratchFile("mine.json", saying("mine")));
  await expect(button(page, "Run it")).toBeVisible();
  const [{ id }] = await team.call("graphs.list");
  await team.call("graphs.import", { graphId: id, document: saying("theirs") });
  await button(page, "Run it").click();
  await expect(page.getByText(/Someone else changed the draft/)).toBeVisible();

  const { revision } = await team.call("groups.save", { name: "ops", members: [] });
  await page.goto("/team/groups");
  await expect(page.getByText("Nobody")).toBeVisible();
  await team.call("groups.save", { name: "ops", members: [team.actor.email] });
  await expect(page.getByRole("cell", { name: team.actor.email })).toBeVisible();
  await expect(team.call("groups.delete", { name: "ops", revision })).rejects.toThrow(/Someone else changed/);
});

test("a form waits for its scripts, and keeps what was typed before they came", async ({ page, team, context }) => {
  await context.clearCookies();
  const release = await holdBack(page, "**/_next/static/**/*.js");
  await page.goto("/sign-in", { waitUntil: "commit" });
  await field(page, "Email").fill(team.actor.email);
  await field(page, "Password").fill(PASSWORD);
  await expect(button(page, "Sign in")).toBeDisabled();
  release();
  await button(page, "Sign in").click();
  await expect(page.getByRole("heading", { name: "Graphs" })).toBeVisible();
});

test("a filter takes no input before the scripts that would wipe it", async ({ page, team: _signedIn }) => {
  const release = await holdBack(page, "**/_next/static/**/*.js");
  await page.goto("/team/audit", { waitUntil: "commit" });
  for (const label of ["Area", "Subject"]) await expect(field(page, label)).toBeDisabled();
  release();
  await field(page, "Subject").fill("desk");
  await expect(page).toHaveURL(/subject=desk/);
});

test("the list of members follows someone who joins", async ({ page, team, cluster }) => {
  const { link } = await team.call("members.invite", { role: "viewer" });
  const other = await cluster.team("Other team");
  await page.goto("/team/members");
  await expect(page.getByText(team.actor.email).first()).toBeVisible();
  const person = await signedIn(cluster.url, "sign-in", { email: other.actor.email });
  await person.call("account.acceptInvitation", { token: link.split("/").at(-1) });
  await expect(page.getByText(other.actor.email)).toBeVisible();
});

test("a closed page's unsent chip follows a colleague's rename", async ({ page, team, colleague }) => {
  page.on("dialog", (dialog) => dialog.accept());
  const naming = (name) =>
    graphOf([compose("a", "Bye"), compose("b", at(name, "Who"))], { parameters: { [name]: { title: "Who" } } });
  const { id, draft } = await openGraph(page, team, naming("who"));
  await page.route("**/graphs.edit*", (route) => route.abort());
  await typeInPrompt(page, "");
  await write(page, " @Who|");
  await expect(field(page, "Save state")).toContainText("Offline");
  await page.goto("about:blank");
  await page.unroute("**/graphs.edit*");
  await colleague.call("graphs.import", { graphId: id, document: naming("person") });
  await page.goto(`/graphs/${id}`);
  await expect.poll(() => promptOf(draft)).toBe(`Bye ${at("person", "Who")}`);
  await saved(page);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("slotwork")))).toEqual([]);
});

test("a draft is neither run nor copied without the edits that are still on their way", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([compose("a", "start")], { title: "Slow" }));
  const release = await holdBack(page, "**/graphs.edit*");
  await typeInPrompt(page, " one");
  await page.getByRole("link", { name: "Graphs" }).click();
  await expect(page.getByText("Unsaved edits")).toBeVisible();
  await button(page, "Run Slow").click();
  await button(page, "More for Slow").click();
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  await expect(page.getByText(/edits of it that are not saved yet/)).toHaveCount(2);
  await keepPicture(page, "unsaved-in-list");
  release();
  await expect(page.getByText("Unsaved edits")).toBeHidden();
  expect([await promptOf(draft), (await team.call("runs.list", {})).runs]).toEqual(["start one", []]);
  expect((await team.call("graphs.list")).filter(({ title }) => title.includes("Slow"))).toHaveLength(1);
});

test("a save that clashes after its editor was left says so", async ({ page, team, colleague }) => {
  const { id } = await openGraph(page, team, saying("hello"));
  const release = await holdBack(page, "**/graphs.edit*");
  await typeInPrompt(page, " mine");
  await page.getByRole("link", { name: "Inbox" }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  await colleague.call("graphs.import", { graphId: id, document: saying("hello theirs") });
  release();
  await expect(page.getByText(/are not all saved/)).toBeVisible();
  await button(page, "Open it").click();
  await expect(region(page, "Clash")).toContainText("hello mine");
});

async function webWithOpenSignUp(cluster) {
  const port = await getPort();
  const env = { SLOTWORK_OPEN_SIGNUP: "true", SLOTWORK_URL: `http://127.0.0.1:${port}` };
  return cluster.launch("web", cluster.webs, { port, env });
}

test("a sign-up goes on after the request for its team has dropped, and only as its own person", async ({
  page,
  context,
  cluster,
}) => {
  const web = await webWithOpenSignUp(cluster);
  await page.route("**/account.createTeam*", (route) => route.abort(), { times: 1 });
  await page.goto(`${web.url}/sign-up`);
  await field(page, "Email").fill("dropped@example.com");
  await field(page, "Password").fill(PASSWORD);
  await field(page, "Team name").fill("Second try");
  await button(page, "Sign up").click();
  await expect(page.getByText(/cannot be reached/)).toBeVisible();
  const ownCookies = await context.cookies();
  await signIn(context, await cluster.team());
  await button(page, "Sign up").click();
  await expect(page.getByText(/Someone else has signed in/)).toBeVisible();
  await context.addCookies(ownCookies);
  await button(page, "Sign up").click();
  await expect(page.getByRole("heading", { name: "Graphs" })).toBeVisible();
  await page.close();
  await stopProcess(web);
});

test("a sign-up whose reply was lost keeps its team's name for after signing in", async ({ page, cluster }) => {
  const web = await webWithOpenSignUp(cluster);
  await page.route("**/sign-up/email", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const enter = async (address) => {
    await page.goto(web.url + address);
    await field(page, "Email").fill("unanswered@example.com");
    await field(page, "Password").fill(PASSWORD);
  };
  await enter("/sign-up");
  await field(page, "Team name").fill("Wanted");
  await button(page, "Sign up").click();
  await expect(page.getByText(/cannot be reached/)).toBeVisible();
  await page.context().clearCookies();
  await enter("/sign-in");
  await button(page, "Sign in").click();
  await expect(field(page, "Team name")).toHaveValue("Wanted");
  await expect(page.getByText("Your sign-up made your account, but not yet its team.")).toBeVisible();
  await page.close();
  await stopProcess(web);
});

test("a start whose reply was lost is not made twice after a reload, and the next one is new", async ({
  page,
  team,
}) => {
  await page.goto(`/graphs/${await team.publish(saying("once"))}/run`);
  await page.route("**/runs.start*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Start").click();
  await expect(page.getByText("Slotwork cannot be reached.")).toBeVisible();
  await page.reload();
  await button(page, "Start").click();
  await button(page, "New run").click();
  expect((await team.call("runs.list")).runs).toHaveLength(1);
  await button(page, "Start").click();
  await expect(button(page, "New run")).toBeVisible();
  expect((await team.call("runs.list")).runs).toHaveLength(2);
});

test("a list shows that its rows are not yet those of a new filter", async ({ page, team }) => {
  await team.run(graphOf([compose("a", "x")]));
  await page.goto("/runs");
  await expect(page.getByRole("row", { name: /Succeeded/ })).toBeVisible();
  const release = await holdBack(page, "**/runs.list");
  await field(page, "Status").selectOption("cancelled");
  await expect(field(page, "Updating the list")).toBeVisible();
  release();
  await expect(field(page, "Updating the list")).toHaveCount(0);
  await expect(page.getByRole("row", { name: /Succeeded/ })).toHaveCount(0);
});
