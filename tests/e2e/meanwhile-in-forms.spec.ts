// What a colleague does to a thing, or to what it names, while its form is open.

import { expect } from "@playwright/test";
import { at, build, compose, graphOf, rulesOf } from "@slotwork/core/test-support";
import { startUpstream, textTool } from "../support/mcp.ts";
import { startServer } from "../support/servers.ts";
import { signedIn } from "../support/team-client.ts";
import { button, card, field, holdBack, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

const noting = (name, rest = {}, title = "Notes") =>
  graphOf([compose("a", at(name, "Note"))], {
    title,
    parameters: { [name]: { title: "Note", required: false, ...rest } },
  });
const input = (page, title) => page.getByRole("textbox", { name: new RegExp(`^${title}`) });
const TIMING = { name: "Nightly", cron: "0 9 1 1 *", timeZone: "UTC" };
const inputsOf = async (team) => (await team.call("schedules.list"))[0].settings.inputs;

async function openSchedule(page, team, inputs) {
  const settings = { ...TIMING, graphId: await team.publish(noting("note")) };
  const { id } = await team.call("schedules.save", { ...settings, inputs });
  await page.goto("/jobs/schedules");
  await button(page, "Edit").click();
  return { ...settings, id };
}

async function renameNote(team, graphId) {
  await team.call("graphs.import", { graphId, document: noting("memo", { formerNames: ["note"], title: "Memo" }) });
  await team.call("graphs.publish", { id: graphId });
}

test("a value that a colleague has put back is not saved again after a lost reply", async ({
  page,
  team,
  colleague,
}) => {
  const schedule = await openSchedule(page, team, { note: "first" });
  await input(page, "Note").fill("mine");
  await page.route("**/schedules.save*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Save the schedule").click();
  await expect.poll(() => inputsOf(team)).toEqual({ note: "mine" });
  await colleague.call("schedules.save", { ...schedule, name: "Seen", inputs: { note: "mine" } });
  await expect(field(page, "Name")).toHaveValue("Seen");
  await colleague.call("schedules.save", { ...schedule, inputs: { note: "first" } });
  await expect(input(page, "Note")).toHaveValue("first");
});

test("two values for one input clash across a rename of its parameter", async ({ page, team, colleague }) => {
  const schedule = await openSchedule(page, team, {});
  await input(page, "Note").fill("mine");
  await renameNote(colleague, schedule.graphId);
  await expect(input(page, "Memo")).toHaveValue("mine");
  await colleague.call("schedules.save", { ...schedule, inputs: { memo: "theirs" } });
  await button(region(page, "Clash"), "Keep theirs").click();
  await expect(input(page, "Memo")).toHaveValue("theirs");
});

test("an input does not land on the graph that a colleague has chosen", async ({ page, team, colleague }) => {
  const schedule = await openSchedule(page, team, {});
  await input(page, "Note").fill("mine");
  await colleague.call("schedules.save", { ...schedule, graphId: await team.publish(noting("note", {}, "Other")) });
  await expect(region(page, "Clash")).toContainText(/Other.*Notes/s);
  await button(page, "Use mine").click();
  await button(page, "Save the schedule").click();
  await expect
    .poll(async () => (await team.call("schedules.list"))[0].settings)
    .toMatchObject({ graphId: schedule.graphId, inputs: { note: "mine" } });
});

test("my signing secret brings back the signature that a colleague took off", async ({ page, team, colleague }) => {
  const hook = { name: "Hook", graphId: await team.publish(noting("note")) };
  const { id } = await team.call("webhooks.save", { ...hook, verify: { scheme: "github", secret: "first" } });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await field(page, "Signing secret").fill("mine");
  await colleague.call("webhooks.save", { ...hook, id, verify: null });
  await button(region(page, "Clash"), "Use mine").click();
  await expect(field(page, "Signing secret")).toHaveValue("mine");
  await button(page, "Save the webhook").click();
  await expect.poll(async () => (await team.call("webhooks.list"))[0].settings.verify).toEqual({ scheme: "github" });
});

test("a batch's shared value follows a rename of its parameter", async ({ page, team, colleague }) => {
  const withRow = (name, rest) =>
    graphOf([compose("a", at("row") + at(name, "Note"))], {
      title: "Notes",
      parameters: { [name]: { title: "Note", ...rest } },
    });
  const graphId = await team.publish(withRow("note"));
  await page.goto("/jobs/batches");
  await button(page, "New batch").first().click();
  await field(page, "Graph").selectOption("Notes");
  await field(page, "Rows").setInputFiles({ name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from("row\na") });
  await input(page, "Note").fill("mine");
  await colleague.call("graphs.import", {
    graphId,
    document: withRow("memo", { formerNames: ["note"], title: "Memo" }),
  });
  await colleague.call("graphs.publish", { id: graphId });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(input(page, "Memo")).toHaveValue("mine");
  await button(page, "Start 1 run").click();
  await expect(page.getByRole("cell", { name: "amine" })).toBeVisible();
});

test("two people's new members of a group both stay", async ({ page, team, colleague }) => {
  await team.call("groups.save", { name: "leads", members: [] });
  await page.goto("/team/groups");
  await button(page, "Edit").click();
  await field(page, "Members").selectOption(team.actor.email);
  await colleague.call("groups.save", { name: "leads", members: [colleague.actor.email] });
  await expect(button(page, `Remove ${colleague.actor.email}`)).toBeVisible();
  await button(page, "Save the group").click();
  await expect.poll(async () => (await team.call("groups.list"))[0].members).toHaveLength(2);
});

test("my typing does not go on in the field that a colleague has put in the place of mine", async ({
  page,
  team,
  colleague,
}) => {
  const building = (value) => graphOf([build("a", value)]);
  const { id, draft } = await openGraph(page, team, building({ total: "one", city: "two" }));
  await card(page, "a").click();
  await field(page, "Value of city").click();
  const { revision, document } = await colleague.call("graphs.get", { id });
  const changes = [
    {
      path: ["nodes", "a", "configuration", "value"],
      before: document.nodes[0].configuration.value,
      after: { total: "one", zip: "" },
    },
  ];
  await colleague.call("graphs.edit", { id, revision, changes });
  await expect(field(page, "Value of zip")).not.toBeFocused();
  await expect(field(page, "Value of zip")).toBeVisible();
  await page.keyboard.type("more");
  await saved(page);
  expect((await draft()).nodes[0].configuration.value).toEqual({ total: "one", zip: "" });
});

test("two people change different parts of one model's price", async ({ page, team, colleague }) => {
  await team.addModel(undefined, { prices: { m: { input: 1, output: 2 } } });
  const edit = async (within, part, dollars) => {
    await within.goto("/connections");
    await button(within, "Edit").click();
    await field(within.getByRole("group", { name: "Price of m" }), part).fill(dollars);
  };
  await edit(page, "Input", "10");
  await edit(colleague.page, "Output", "20");
  await button(colleague.page, "Save").click();
  await expect(field(page, "Output")).toHaveValue("20");
  await button(page, "Save").click();
  await expect
    .poll(async () => (await team.call("connections.list"))[0].prices)
    .toEqual({ m: { input: 10, output: 20 } });
});

test("an open chip's settings stay that chip's while a colleague puts another before it", async ({
  page,
  team,
  colleague,
}) => {
  const before = `To ${at("city")}`;
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", before)]));
  await card(page, "a").click();
  await page.locator("[data-chip]").click();
  await page.getByRole("dialog").getByLabel("Description").click();
  const changes = [{ path: ["nodes", "a", "configuration", "prompt"], before, after: `${at("name")} ${before}` }];
  await colleague.call("graphs.edit", { id, revision: (await colleague.call("graphs.get", { id })).revision, changes });
  await expect(page.locator("[data-chip]")).toHaveCount(2);
  await page.keyboard.type("Where");
  await saved(page);
  expect((await draft()).metadata.parameters).toEqual({ city: { title: "city", description: "Where" } });
});

test("two people change different parts of a connection's sign-in", async ({ page, team, colleague }) => {
  const auth = { type: "oauth", per: "person" };
  await team.call("connections.create", { name: "api", kind: "http", url: (await startServer(() => {})).url, auth });
  for (const [within, label, text] of [
    [page, "Scopes", "read"],
    [colleague.page, "Client id", "ours"],
  ]) {
    await within.goto("/connections");
    await button(within, "Edit").click();
    await field(within, label).fill(text);
  }
  await button(colleague.page, "Save").click();
  await expect(field(page, "Client id")).toHaveValue("ours");
  await button(page, "Save").click();
  await expect
    .poll(async () => (await team.call("connections.list"))[0].auth)
    .toEqual({ ...auth, scope: "read", clientId: "ours" });
});

for (const [how, takeAway, bringBack] of [
  ["an undo", (page) => page.locator(".ProseMirror").fill(""), (page) => page.keyboard.press("ControlOrMeta+z")],
  [
    "an earlier choice",
    (page) => field(page, "Output").selectOption("JSON"),
    (page) => field(page, "Output").selectOption("Text"),
  ],
])
  test(`a chip that ${how} brings back has its parameter's new name`, async ({ page, team, colleague }) => {
    const { id, draft } = await openGraph(page, team, noting("note", { default: "Mine" }));
    await card(page, "a").click();
    await takeAway(page);
    await expect.poll(async () => (await draft()).nodes[0].configuration.prompt).toBe("");
    const { revision, document } = await colleague.call("graphs.get", { id });
    const settings = document.metadata.parameters.note;
    const changes = [
      { path: ["metadata", "parameters", "note"], before: settings },
      { path: ["metadata", "parameters", "memo"], after: settings },
      { path: ["title"], before: "Notes", after: "Renamed" },
    ];
    await colleague.call("graphs.edit", { id, revision, changes });
    await expect(field(page, "Graph title")).toHaveValue("Renamed");
    await bringBack(page);
    await expect.poll(async () => (await draft()).nodes[0].configuration.prompt).toBe(at("memo", "Note"));
  });

test("an upload closes no text that is being typed, and a key for a field that has gone deletes no step", async ({
  page,
  team,
  colleague,
}) => {
  const policy = { title: "Policy", value: "Refunds" };
  const { id, draft } = await openGraph(page, team, graphOf([compose("a", "x")], { assets: { policy } }));
  await card(page, "a").click();
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(page, /^Policy/).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("a") });
  await expect(button(page, /^a\.txt/)).toBeVisible();
  await field(page, "Text").click();
  await saved(page);
  const { revision } = await colleague.call("graphs.get", { id });
  await colleague.call("graphs.edit", { id, revision, changes: [{ path: ["assets", "policy"], before: policy }] });
  await expect(field(page, "Text")).toBeHidden();
  await page.keyboard.press("Backspace");
  await saved(page);
  expect((await draft()).nodes).toHaveLength(1);
  await card(page, "a").click();
  await page.keyboard.press("Backspace");
  await expect(card(page, "a")).toBeHidden();
});

test("an extraction is not redone by half once a colleague has changed its step", async ({ page, team, colleague }) => {
  const { id, draft } = await openGraph(
    page,
    team,
    graphOf([compose("a", "one"), compose("b", "two")], { edges: [{ from: "a", to: "b" }] }),
  );
  await card(page, "a").click();
  await page.keyboard.press("ControlOrMeta+a");
  await button(page, "Extract a subgraph").click();
  await expect.poll(async () => Object.keys((await draft()).graphs)).toHaveLength(1);
  await button(page, /^Undo/).click();
  await expect.poll(async () => (await draft()).graphs).toEqual({});
  const { revision } = await colleague.call("graphs.get", { id });
  const changes = [{ path: ["nodes", "a", "configuration", "prompt"], before: "one", after: "theirs" }];
  await colleague.call("graphs.edit", { id, revision, changes });
  await expect(card(page, "a")).toContainText("theirs");
  await button(page, /^Redo/).click();
  await saved(page);
  expect((await draft()).graphs).toEqual({});
  await expect(page.getByText(/so nothing was done/)).toBeVisible();
});

test("a clash on a context's limit is put in words, and the audit log shows the colleague's save", async ({
  page,
  team,
  colleague,
}) => {
  await team.publish(noting("note"));
  const desk = (calls) => ({ name: "desk", layer: {}, callLimits: { "graph/*": { calls, per: "hour" } } });
  await team.call("contexts.save", desk(5));
  await colleague.page.goto("/team/audit");
  await expect(colleague.page.getByRole("row", { name: /desk/ })).toHaveCount(1);
  await page.goto("/contexts?name=desk");
  await field(page, "Calls").fill("6");
  await colleague.call("contexts.save", desk(7));
  await expect(region(page, "Clash")).toContainText(/changed the limit › graph\/\*.*calls: 7.*calls: 6/s);
  await expect(colleague.page.getByRole("row", { name: /desk/ })).toHaveCount(2);
});

test("two people add different secret headers with no clash", async ({ page, team, colleague }) => {
  const settings = { name: "api", kind: "http", url: (await startServer()).url };
  const { id } = await team.call("connections.create", settings);
  await page.goto("/connections");
  await button(page, "Edit").click();
  await button(page, "Add a header").click();
  await field(page, "Header").fill("X-Mine");
  await field(page, "Its value").fill("one");
  await colleague.call("connections.update", { id, settings, headerChanges: { "X-Theirs": "two" } });
  await expect(field(page, "X-Theirs")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await team.call("connections.list"))[0].headerNames.toSorted()).toEqual(["X-Mine", "X-Theirs"]);
});

test("a typed client secret is said not to be saved once a colleague removes the sign-in", async ({
  page,
  team,
  colleague,
}) => {
  const settings = { name: "api", kind: "http", url: (await startServer(() => {})).url };
  const { id } = await team.call("connections.create", { ...settings, auth: { type: "oauth", per: "person" } });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await field(page, "Client secret").fill("typed");
  await colleague.call("connections.update", { id, settings: { ...settings, auth: null } });
  await expect(page.getByText("The client secret that you typed will not be saved")).toBeVisible();
});

test("an open invitation says that it changes no role, once its reader has joined by another", async ({
  page,
  team,
  cluster,
}) => {
  const other = await cluster.team("Other team");
  const invite = async (role) => (await other.call("members.invite", { role })).link;
  const [asEditor, asViewer] = [await invite("editor"), await invite("viewer")];
  await page.goto(asEditor);
  const person = await signedIn(cluster.url, "sign-in", { email: team.actor.email });
  await person.call("account.acceptInvitation", { token: asViewer.split("/").at(-1) });
  await button(page, "Join the team").click();
  await expect(page.getByText(/You stay viewer/)).toBeVisible();
});

test("a choice to give a rule up lapses when a colleague changes that rule", async ({ page, team, colleague }) => {
  const upstream = await startUpstream([textTool("pay", ["account"])]);
  await team.addUpstream(upstream.url);
  const rule = (account) => ({ layer: rulesOf("up/pay", { account }) });
  await team.call("contexts.saveTeamLayer", rule({ maxLength: 50 }));
  upstream.tools = [textTool("pay", ["merchant"])];
  await page.goto("/connections");
  await button(page, "Refresh tools").click();
  await button(page, "Review the change").click();
  await page.getByLabel(/^The rule for/).selectOption("Give it up");
  const release = await holdBack(page, "**/connections.acceptChange*");
  await button(page, "Accept").click();
  await colleague.call("contexts.saveTeamLayer", rule({ enabled: false, default: "acme" }));
  release();
  await expect(page.getByText(/has changed since you chose/)).toBeVisible();
  await expect(page.getByLabel(/^The rule for/)).toHaveValue("");
  expect((await team.call("contexts.list")).teamLayer.tools["up/pay"].parameters.account.default).toBe("acme");
});

test("a key that a colleague saved while the form was open is not replaced unasked", async ({
  page,
  team,
  colleague,
}) => {
  const model = await team.addModel();
  const [{ id }] = await team.call("connections.list");
  const save = (changes) =>
    colleague.call("connections.update", {
      id,
      settings: { name: "mock", kind: "openai-compatible", url: model.url, ...changes },
    });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await save({ defaultModel: "second" });
  await expect(field(page, "Default model")).toHaveValue("second");
  await field(page, "API key").fill("too early");
  await expect(region(page, "Clash")).toHaveCount(0);
  await field(page, "API key").clear();

  await save({ defaultModel: "third", apiKey: "theirs" });
  await expect(field(page, "Default model")).toHaveValue("third");
  await expect(region(page, "Clash")).toHaveCount(0);
  await field(page, "API key").pressSequentially("mine");
  await expect(region(page, "Clash")).toContainText("Its secret was saved anew");
  await keepPicture(page, "secret-saved-meanwhile");
  await button(page, "Use mine").click();
  await button(page, "Save").click();
  await expect.poll(() => model.requests.at(-1)?.headers.authorization).toBe("Bearer mine");
});

for (const [typed, rest] of [
  ["10.0", "5"],
  ["10.", "05"],
])
  test(`a layer's text stays as typed at ${typed} while a colleague saves, and both changes hold`, async ({
    page,
    team,
    colleague,
  }) => {
    await team.publish(graphOf([compose("a", at("amount"))], { parameters: { amount: { type: "number" } } }));
    const timeRule = (description) => ({ tools: { current_time: { description } } });
    await team.call("contexts.save", { name: "desk", layer: timeRule("first") });
    await page.goto("/contexts?name=desk");
    await button(page, "TOML").click();
    const text = field(page, "Layer");
    await text.press("ControlOrMeta+Home");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.type(`# mine\n[tools."graph/test".parameters.amount]\nmaximum = ${typed}`);
    await colleague.call("contexts.save", { name: "desk", layer: timeRule("second") });
    await page.keyboard.type(rest.slice(0, -1));
    await expect(page.getByText(/has changed since you began typing/)).toBeVisible();
    await page.getByText(/has changed since you began typing/).scrollIntoViewIfNeeded();
    await keepPicture(page, "text-behind");
    await page.keyboard.type(rest.slice(-1));
    await expect(text).toHaveValue(/^# mine\n.*\nmaximum = 10\.05\n/);
    await text.blur();
    await expect(text).toHaveValue(/second/);
    await button(page, "Save").click();
    await expect
      .poll(async () => (await team.call("contexts.list")).contexts[0].layer.tools)
      .toEqual({ ...timeRule("second").tools, ...rulesOf("graph/test", { amount: { maximum: 10.05 } }).tools });
  });

test("a list keeps its new line while a colleague changes it, and typing on says whose stays", async ({
  page,
  team,
  colleague,
}) => {
  const sized = (...choices) =>
    graphOf([compose("a", at("size"))], { parameters: { size: { type: "choice", choices } } });
  const { id, draft } = await openGraph(page, team, sized("S"));
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "size"), /^size/).click();
  const choices = field(page, "Choices");
  await choices.fill("S\nM\n");
  await expect.poll(async () => (await draft()).metadata.parameters.size.choices).toEqual(["S", "M"]);
  await colleague.call("graphs.import", { graphId: id, document: sized("XS", "S", "M") });
  await expect(page.getByText(/has changed since you began typing/)).toBeVisible();
  await page.keyboard.type("L");
  await expect(page.getByText(/Yours replaces that change/)).toBeVisible();
  await expect.poll(async () => (await draft()).metadata.parameters.size.choices).toEqual(["S", "M", "L"]);
});

test("a header's new value stays in view when a colleague removes the header", async ({ page, team, colleague }) => {
  const settings = { name: "api", kind: "http", url: (await startServer((_request, response) => response.end())).url };
  const { id } = await team.call("connections.create", { ...settings, headers: { "X-Key": "first" } });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await field(page, "X-Key").fill("mine");
  await colleague.call("connections.update", { id, settings, headerChanges: { "X-Key": null } });
  await button(page, "Use mine").click();
  await expect(field(page, "X-Key")).toHaveValue("mine");
});

test("a click on Save lands, though leaving a layer's text brings in a colleague's lines", async ({
  page,
  team,
  colleague,
}) => {
  await page.setViewportSize({ width: 1440, height: 1600 });
  await page.goto("/contexts");
  await button(page, "TOML").click();
  await field(page, "Layer").fill("[tools.fetch_url]\nenabled = false");
  const theirs = {
    enabled: true,
    approval: true,
    description: "The time",
    parameters: { timezone: { default: "UTC", description: "A zone" } },
  };
  await colleague.call("contexts.saveTeamLayer", { layer: { tools: { current_time: theirs } } });
  await expect(page.getByText(/has changed since you began typing/)).toBeVisible();
  await button(page, "Save").click({ delay: 100 });
  await expect
    .poll(async () => (await team.call("contexts.list")).teamLayer.tools)
    .toEqual({ current_time: theirs, fetch_url: { enabled: false } });
  await expect(field(page, "Layer")).toHaveValue(/The time/);
});
