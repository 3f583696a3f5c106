import { utimesSync } from "node:fs";
import { expect } from "@playwright/test";
import { at, callStep, compose, fixedTo, generate, graphOf, rulesOf, scopeWith } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { button, card, commit, field, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

const ORDER = graphOf([compose("a", `${at("amount")} and ${at("count")}`)], {
  title: "Order",
  parameters: { amount: { type: "number" }, count: { type: "number" } },
});

async function chooseInTurn(select, ...labels) {
  for (const label of labels) await select.selectOption({ label });
}

test("a step gets back what belonged to a tool, an output or an argument's source that is chosen again", async ({
  page,
  team,
}) => {
  const layer = rulesOf("mail", { cc: fixedTo("boss") }, { approval: true });
  const output = { type: "json", schema: { type: "object" } };
  const document = graphOf([callStep("send", "#mail", { to: "ann" }, { layer }), generate("write", "x", { output })], {
    graphs: {
      mail: scopeWith([compose("a", at("to") + at("cc"))], {}, { title: "Mail" }),
      other: scopeWith([compose("a", "x")], {}, { title: "Other" }),
    },
  });
  const { draft } = await openGraph(page, team, document);
  const before = await draft();
  await card(page, "send").click();
  const notice = page.getByText(/Its arguments and rules were for the other tool/);
  await chooseInTurn(field(page, "Tool"), "Other (subgraph)");
  await expect(notice).toBeVisible();
  await notice.hover();
  await chooseInTurn(field(page, "Tool"), "Mail (subgraph)");
  await expect(notice).toBeHidden();
  await chooseInTurn(field(page, "cc"), "Ask a person", "Fixed value");
  await card(page, "write").click();
  await chooseInTurn(field(page, "Output"), "An image");
  await expect(page.getByText(/Its schema was for the other output/)).toBeVisible();
  await chooseInTurn(field(page, "Output"), "JSON");
  await saved(page);
  expect((await draft()).nodes).toEqual(before.nodes);
});

test("a rule, a job and a provider get back what belonged to a choice that is made again", async ({ page, team }) => {
  const graphId = await team.publish(ORDER);
  await team.publish(graphOf([compose("a", "x")], { name: "other", title: "Other" }));
  await team.call("webhooks.save", { name: "Orders", graphId, version: 1, inputs: { count: 3 } });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await chooseInTurn(field(page, "Graph"), "Other", "Order");
  await expect(field(page, "count")).toHaveValue("3");
  await expect(field(page, "Version")).toHaveValue("1");

  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/order", { amount: fixedTo(7) }) });
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("/contexts");
  await chooseInTurn(field(page, "Its value is"), "The caller's id", "A fixed value, or none");
  await expect(field(page, "Fixed value")).toHaveValue("7");
  await chooseInTurn(field(page, "Its value is"), "The caller's id");
  await chooseInTurn(field(page, "The model"), "Sees it", "Does not see it");
  await expect(field(page, "Its value is")).toHaveValue("caller:id");
  await field(page, "Name for the model").pressSequentially("n".repeat(65));
  await button(page, "Save").click();
  await expect(page.getByText("Use at most 64 characters.")).toBeVisible();

  await page.goto("/connections?add=provider");
  await field(page, "Image model").fill("painter");
  for (const kind of ["anthropic", "openai-compatible"]) await field(page, "Kind").selectOption(kind);
  await expect(field(page, "Image model")).toHaveValue("painter");
});

test("an approver cannot empty what a default would fill again, and what they leave alone keeps its type", async ({
  page,
  team,
}) => {
  const document = graphOf([callStep("send", "#mail", { size: 5 })], {
    layer: rulesOf("mail", { cc: { default: "boss" } }, { approval: true }),
    graphs: {
      mail: scopeWith([compose("a", `cc=${at("cc")}; ${at("size")}`)], {
        cc: { required: false },
        size: { type: "any" },
      }),
    },
  });
  const { id } = await team.run(document);
  await page.goto(`/runs/${id}`);
  await button(page, "Edit arguments").click();
  await field(page, "cc").clear();
  await button(page, "Approve with these values").click();
  await expect(field(page, "cc")).toBeFocused();
  await keepPicture(page, "emptied-default");
  await button(page, "Use empty text").click();
  const sent = page.waitForRequest("**/runs.answer*");
  await button(page, "Approve with these values").click();
  expect((await sent).postData()).toContain('"size":5');
  await expect(region(page, "Output")).toContainText("cc=; 5");
});

test("a title that is typed and not entered is not called saved, and is not dropped unsaid", async ({ page, team }) => {
  const { id } = await openGraph(page, team, ORDER);
  await card(page, "a").click();
  await field(page, "Step title").fill("Half");
  await expect(field(page, "Save state")).toHaveText("Editing…");
  await team.call("graphs.import", { graphId: id, document: graphOf([compose("b", "another step")]) });
  await expect(page.getByText(/What you typed was not saved/)).toBeVisible();
});

test("a list keeps its odd entries when a line is added, and a value that is no longer listed is named", async ({
  page,
  team,
}) => {
  const sizes = (choices) =>
    graphOf([compose("a", at("size") + at("note"))], { parameters: { size: { type: "choice", choices } } });
  const graphId = await team.publish(sizes(["s", "m"]));
  const odd = ["", " c", "x\ny"];
  await team.call("webhooks.save", { name: "Sizes", graphId, inputs: { size: "m" } });
  await team.call("graphs.import", { graphId, document: sizes(["s"]) });
  await team.call("graphs.publish", { id: graphId });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await expect(field(page, "size").locator("option:checked")).toHaveText("m (not available)");

  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { note: { enum: odd } }) });
  await page.goto("/contexts");
  await field(page, "Allowed values").fill(`${await field(page, "Allowed values").inputValue()}\nnew`);
  await button(page, "Save").click();
  await expect
    .poll(async () => (await team.call("contexts.list")).teamLayer.tools["graph/test"].parameters.note.enum)
    .toEqual([...odd, "new"]);
});

async function correctThirdRow(page, team, text) {
  const { id } = await team.call("batches.start", { name: "Orders", graphId: await team.publish(ORDER), text });
  await page.goto(`/jobs/batches/${id}`);
  await button(page, "Correct row 3").click();
}

test("a corrected cell's 2.400 is not taken for 2.4, which its file may not mean", async ({ page, team }) => {
  await correctThirdRow(page, team, "amount;count\n12,5;1\n2.400 EUR;2");
  await field(page, "amount").fill("2.400");
  await button(page, "Run the row").click();
  await expect(page.getByText('"2.400" could mean 2400 or 2.4. Write one of those.')).toBeVisible();
  await expect(page.getByText("Read as")).toHaveCount(0);
  await field(page, "amount").fill("2400");
  await button(page, "Run the row").click();
  await expect(page.getByText("2400 and 2")).toBeVisible();
});

test("a corrected row keeps its other numbers as its file meant them", async ({ page, team }) => {
  await correctThirdRow(page, team, "amount;count\n12,5;1\n25.000;oops");
  await field(page, "count").fill("3");
  await button(page, "Run the row").click();
  await expect(page.getByText("25000 and 3")).toBeVisible();
});

test("a row that is being corrected says when its batch is cancelled", async ({ page, team }) => {
  await team.addApi();
  const layer = { tools: { "api/request": { approval: true } } };
  const steps = [callStep("a", "api/request", { path: `/${at("count")}` })];
  const graphId = await team.publish(graphOf(steps, { layer, parameters: { count: { type: "number" } } }));
  const { id } = await team.call("batches.start", { name: "Orders", graphId, text: "count\n1\noops" });
  await page.goto(`/jobs/batches/${id}`);
  await button(page, "Correct row 3").click();
  await expect(button(page, "Run the row")).toBeVisible();
  await team.call("batches.cancel", { id });
  await expect(page.getByText(/Other rows of this batch were cancelled/)).toBeVisible();
});

test("a batch shows the defaults that its rows get, and a row is not corrected by dropping a cell unseen", async ({
  page,
  team,
}) => {
  const parameters = {
    size: { type: "choice", choices: ["s", "m"], required: false },
    photo: { type: "image", required: false },
  };
  await team.publish(graphOf([compose("a", `${at("size")} ${at("tone")}${at("photo")}`)], { parameters }));
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { tone: { default: "formal" } }) });
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Test");
  await field(page, "Rows").setInputFiles(scratchFile("sizes.csv", "size,photo\ns,\nhuge,lost.png"));
  await expect(page.getByText('tone: It has no column, so every row gets the default, "formal".')).toBeVisible();
  await button(page, "Start 1 run").click();
  await button(page, "Correct row 3").click();
  await button(page, "Run the row").click();
  await expect(field(page, "size").locator("option:checked")).toHaveText("huge (not available)");
  await field(page, "size").selectOption("m");
  await button(page, "Remove lost.png").click();
  await button(page, "Run the row").click();
  await expect(page.getByText("m formal")).toBeVisible();
});

test("a dialog keeps what it holds through a bad file, a stray click and a lowered role", async ({
  page,
  team,
  colleague,
}) => {
  await team.publish(ORDER);
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Order");
  await field(page, "Rows").setInputFiles(scratchFile("orders.csv", "amount\n1"));
  await field(page, "count").fill("4");
  await field(page, "Rows").setInputFiles(scratchFile("empty.csv", ""));
  await expect(page.getByText("The file is empty.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Discard it").click();

  await page.goto("/team/members");
  await button(page, "Invite").click();
  await button(page, "Make the link").click();
  await expect(field(page, "Invitation link")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(field(page, "Invitation link")).toBeVisible();

  await colleague.page.goto("/connections?add=provider");
  await field(colleague.page, "Default model").fill("typed");
  await team.call("members.setRole", { userId: colleague.actor.userId, role: "editor" });
  await expect(colleague.page.getByText(/An admin can add more/)).toBeAttached();
  await expect(field(colleague.page, "Default model")).toHaveValue("typed");
});

test("a mistake in a layer's next line leaves the rules above it in force", async ({ page, team }) => {
  await team.addApi();
  const { draft } = await openGraph(page, team, graphOf([callStep("a", "api/request", { path: "/" })]));
  await page.getByText("The graph's layer").click();
  await page.getByText("TOML", { exact: true }).click();
  await field(page, "Layer").pressSequentially('[tools."api/request"]\napproval = true\n');
  await saved(page);
  await field(page, "Layer").pressSequentially("[tools.");
  await commit(field(page, "Title"), "Later");
  await expect.poll(async () => (await draft()).title).toBe("Later");
  expect((await draft()).metadata.layer.tools).toEqual({ "api/request": { approval: true } });
});

test("a chosen document comes back once the address that took its place is emptied", async ({ page, team }) => {
  const spec = JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Shop", version: "1" },
    paths: { "/a": { get: { operationId: "a" } } },
  });
  await team.call("connections.create", {
    name: "shop",
    kind: "openapi",
    url: (await startServer(() => {})).url,
    spec,
  });
  await page.goto("/connections");
  await button(page, "Edit").click();
  await field(page, "Or its file").setInputFiles({
    name: "new.json",
    mimeType: "application/json",
    buffer: Buffer.from(spec),
  });
  await expect(page.getByText("new.json", { exact: true })).toBeVisible();
  await field(page, "The document's address").fill("h");
  await expect(page.getByText("new.json is not used while there is an address.")).toBeVisible();
  await field(page, "The document's address").clear();
  await expect(page.getByText("new.json", { exact: true })).toBeVisible();
});

test("a tried call's arguments stay null when that is typed", async ({ page, team }) => {
  await team.publish(graphOf([compose("a", "x")]));
  await page.goto("/tools?tool=graph/test");
  await field(page, "Arguments from the model").fill("null");
  await expect(page.getByText("Rejected.")).toBeVisible();
});

test("a change of role that met a colleague's can be sent again", async ({ page, team, cluster, colleague }) => {
  const { userId, email } = (await cluster.member(team, "viewer")).actor;
  await page.goto("/team/members");
  await field(page, `Role of ${email}`).selectOption("editor");
  await colleague.call("members.setRole", { userId, role: "runner" });
  await expect(page.getByText(/The role is runner now/)).toBeVisible();
  await button(page, "Change the role").click();
  await expect(page.getByText(/Someone else changed/)).toBeVisible();
  await button(page, "Change the role").click();
  await expect(field(page, `Role of ${email}`)).toHaveValue("editor");
});

test("a batch previews the file that was chosen last, however like the first it is", async ({ page, team }) => {
  await team.publish(ORDER);
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Order");
  for (const amount of ["100", "900"]) {
    const file = scratchFile("rows.csv", `amount,count\n${amount},1`);
    utimesSync(file, 1, 1);
    await field(page, "Rows").setInputFiles(file);
    await expect(page.getByRole("cell", { name: amount, exact: true })).toBeVisible();
  }
});

test("a row of a draft's batch is corrected for the draft as it was", async ({ page, team }) => {
  const graphId = await team.importGraph(ORDER);
  const text = "amount,count\n1,many";
  const { id } = await team.call("batches.start", { name: "Orders", graphId, version: "draft", text });
  await team.call("graphs.import", { graphId, document: graphOf([compose("a", "other")], { title: "Order" }) });
  await page.goto(`/jobs/batches/${id}`);
  await button(page, "Correct row 2").click();
  await field(page, "count").fill("2");
  await button(page, "Run the row").click();
  await expect(page.getByRole("row", { name: /1 and 2/ })).toBeVisible();
});

test("inviting an address again says that its earlier link still works", async ({ page, colleague }) => {
  await page.goto("/team/members");
  await button(page, "Invite").click();
  await field(page, "Email").fill("Guest@example.com ");
  await colleague.call("members.invite", { role: "admin", email: "guest@example.com" });
  await expect(page.getByRole("dialog")).toContainText("is already invited as admin. That link still works");
  await keepPicture(page, "invited-already");
});
