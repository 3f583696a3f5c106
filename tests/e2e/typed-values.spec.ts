// What is typed where a value can be text or JSON, and what a look at another choice leaves of it.

import { expect } from "@playwright/test";
import { at, build, callStep, compose, fixedTo, graphOf, rulesOf, scopeWith } from "@slotwork/core/test-support";
import { startUpstream, textTool } from "../support/mcp.ts";
import { startServer } from "../support/servers.ts";
import { button, card, field, keepPicture, openGraph, region, saved, test } from "./fixtures.ts";

test("built JSON shows whether a value is text, and an edit keeps it so", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([build("a", { account: "4711", zip: "01234", more: {} })]));
  await card(page, "a").click();
  await expect(field(page, "Value of account")).toHaveText('"4711"');
  await field(page, "Value of account").fill('"4712"');
  await field(page, "Value of zip").fill("10115");
  await expect(field(page, "Field zip")).toContainText("A number. For text, put it in quotes");
  await field(page, "Value of more").fill('{"n": 1,000}');
  await expect(field(page, "Field more")).toContainText("This is not JSON, so it is text");
  await saved(page);
  expect((await draft()).nodes[0].configuration.value).toEqual({ account: "4712", zip: 10115, more: '{"n": 1,000}' });
});

test("a stand-in keeps every digit that was typed", async ({ page, team }) => {
  await team.addApi();
  const cases = [{ name: "Price", tools: { "api/request": "none" } }];
  const { id, draft } = await openGraph(page, team, graphOf([callStep("a", "api/request", { path: "/" })], { cases }));
  await page.goto(`/graphs/${id}?case=Price`);
  await field(page, "api/request").fill("1.20");
  await expect.poll(async () => (await draft()).cases[0].tools).toEqual({ "api/request": "1.20" });
  await field(page, "api/request").fill("true\n");
  await expect.poll(async () => (await draft()).cases[0].tools).toEqual({ "api/request": true });
});

test("a parameter gets its default back with its type, unless that was edited meanwhile", async ({ page, team }) => {
  const parameters = { zip: { default: "01234" } };
  const { draft } = await openGraph(page, team, graphOf([compose("a", at("zip"))], { parameters }));
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "zip"), /^zip/).click();
  const defaultAfter = async (...types) => {
    for (const type of types) await field(page, "Type").selectOption(type);
    await saved(page);
    return (await draft()).metadata.parameters.zip.default;
  };
  expect(await defaultAfter("number", "text")).toBe("01234");
  await defaultAfter("number");
  await field(page, "Default").fill("77");
  expect(await defaultAfter("text")).toBe("77");
});

test("a webhook's map and condition come back when their boxes are ticked again", async ({ page, team }) => {
  const events = { map: { city: "/trip/city" }, when: { argument: "/id", is: "=", to: "007" } };
  const graphId = await team.publish(graphOf([compose("a", at("city"))]));
  await team.call("webhooks.save", { name: "Trips", graphId, ...events });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  for (const label of ["Take parameters from fields of the body", "Start a run only for some events"]) {
    await field(page, label).uncheck();
    await field(page, label).check();
  }
  await field(page, "Name").fill("Journeys");
  await button(page, "Save the webhook").click();
  await expect
    .poll(async () => (await team.call("webhooks.list"))[0])
    .toMatchObject({ settings: { name: "Journeys", ...events } });
});

test("a tool that changes again during its review is shown anew on request", async ({ page, team }) => {
  const upstream = await startUpstream([textTool("pay", ["account"])]);
  const connection = await team.addUpstream(upstream.url, "bank");
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("bank/pay", { account: fixedTo("ours") }) });
  const rename = async (name) => {
    upstream.tools = [textTool("pay", [name])];
    await team.call("connections.test", connection);
  };
  await rename("merchant");
  await page.goto("/connections");
  await button(page, "Review the change").click();
  await page.getByLabel(/^The rule for "account"/).selectOption("merchant");
  await rename("payee");
  await button(page, "Show the new difference").click();
  await expect(button(page, "Accept")).toBeDisabled();
  await page.getByLabel(/^The rule for "account"/).selectOption("payee");
  await button(page, "Accept").click();
  await expect(page.getByText("Held back")).toHaveCount(0);
});

test("allowed numbers show how they were read", async ({ page, team }) => {
  await team.publish(graphOf([compose("a", at("amount"))], { parameters: { amount: { type: "number" } } }));
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { amount: { enum: [500] } }) });
  await page.goto("/contexts");
  await field(page, "Allowed values").fill("500\n1.000\n2.500");
  await expect(page.getByText("Read as 500; 1; 2.5")).toBeVisible();
});

test("a step's and a case's conditions come back when their boxes are ticked again", async ({ page, team }) => {
  await team.addApi();
  const condition = { argument: "path", is: "contains", to: "pay" };
  const step = callStep("a", "api/request", { path: "/" });
  step.configuration.layer = { tools: { "api/request": { approval: condition } } };
  const cases = [{ name: "Pays", expect: [{ called: "api/request", with: condition }] }];
  const { id, draft } = await openGraph(page, team, graphOf([step], { cases }));
  const before = await draft();
  const tickAgain = async (name) => {
    await page.getByRole("checkbox", { name }).uncheck();
    await saved(page);
    await page.getByRole("checkbox", { name }).check();
    await saved(page);
  };
  await card(page, "a").click();
  await tickAgain(/^A person approves/);
  await page.goto(`/graphs/${id}?case=Pays`);
  await tickAgain(/^With/);
  const after = await draft();
  expect([after.nodes[0].configuration.layer.tools, after.cases]).toEqual([
    before.nodes[0].configuration.layer.tools,
    cases,
  ]);
});

test("a condition comes back with its own tool and argument, and with no other", async ({ page, team }) => {
  const parameters = { amount: { type: "number" } };
  const graphs = {
    pay: scopeWith([compose("a", at("amount") + at("to"))], parameters, { title: "Pay" }),
    mail: scopeWith([compose("a", at("subject"))], {}, { title: "Mail" }),
  };
  const cases = [{ name: "Pays", expect: [{ called: "#pay", with: { argument: "amount", is: "<", to: 7 } }] }];
  const { id } = await openGraph(
    page,
    team,
    graphOf([callStep("a", "#pay"), callStep("b", "#mail")], { graphs, cases }),
  );
  await page.goto(`/graphs/${id}?case=Pays`);
  for (const argument of ["to", "amount"]) await field(page, "Argument").selectOption(argument);
  await expect(field(page, "Compared with")).toHaveValue("7");
  const box = page.getByRole("checkbox", { name: /^With/ });
  await box.uncheck();
  await field(page, "Tool").selectOption({ label: "Mail" });
  await box.check();
  await expect(field(page, "Argument")).toHaveValue("subject");
});

test("an argument keeps its type while its tool is not there", async ({ page, team }) => {
  const { draft } = await openGraph(page, team, graphOf([callStep("a", "shop/refund", { amount: 5, id: "7" })]));
  await card(page, "a").click();
  await field(page, "amount").fill("50");
  await field(page, "id").fill("8");
  await saved(page);
  expect((await draft()).nodes[0].configuration.arguments).toEqual({ amount: 50, id: "8" });
});

test("pasting what is not text leaves the selected text, and a date's binding is named", async ({ page, team }) => {
  await team.addApi();
  const layer = rulesOf("api/request", { path: { enabled: false, bind: "time:today" } });
  await openGraph(page, team, graphOf([compose("a", "Keep me"), callStep("b", "api/request", {}, { layer })]));
  await card(page, "a").click();
  const prompt = page.locator(".ProseMirror").first();
  await prompt.selectText();
  await prompt.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["x"], "photo.png", { type: "image/png" }));
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.getByText("The clipboard holds no text.")).toBeVisible();
  await expect(prompt).toHaveText("Keep me");
  await card(page, "b").click();
  await expect(page.locator("option:checked", { hasText: "A date: today" }).first()).toBeAttached();
  await expect(page.locator("option:checked", { hasText: "The caller" })).toHaveCount(0);
});

test("a comment that is too long is refused, not cut", async ({ page, team }) => {
  await team.addApi();
  const layer = { tools: { "api/request": { approval: true } } };
  const graphId = await team.publish(graphOf([callStep("a", "api/request", { path: "/" })], { layer }));
  await page.goto(`/runs/${(await team.call("runs.start", { graphId })).id}`);
  await field(page, "Comment").click();
  await page.keyboard.insertText("x".repeat(2001));
  await expect(page.getByText("Use at most 2000 characters.")).toBeVisible();
  await expect(field(page, "Comment")).toHaveValue(/^x{2001}$/);
});

test("a literal that its argument cannot take is marked, and a chip that is typed out shows as one", async ({
  page,
  team,
}) => {
  const graphs = { pay: scopeWith([compose("a", at("amount"))], { amount: { type: "number" } }) };
  await openGraph(page, team, graphOf([callStep("a", "#pay"), compose("b", "")], { graphs }));
  await card(page, "a").click();
  await field(page, "amount").fill("1,500");
  await expect(page.getByText(/could mean 1500/)).toBeVisible();
  await card(page, "b").click();
  await page.locator(".ProseMirror").click();
  await page.keyboard.type(`${at("y")} on`);
  await expect(page.locator(".ProseMirror [data-chip]")).toHaveCount(1);
  await expect(page.locator(".ProseMirror")).toHaveText(/y\s* on$/);
});

test("a webhook's form says how it reads an unclear number and a secret with spaces", async ({ page, team }) => {
  const graphId = await team.publish(graphOf([compose("a", "x")]));
  await team.call("webhooks.save", { name: "Orders", graphId, when: { argument: "/total", is: ">", to: "1.000" } });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await expect(page.getByText("As a number, it is read as 1.")).toBeVisible();
  await field(page, "Signature").selectOption("GitHub");
  await field(page, "Signing secret").fill("s3 ");
  await expect(page.getByText("The spaces around it are left out.")).toBeVisible();
});

test("a secret that another takes the place of is named", async ({ page, team }) => {
  const spec = JSON.stringify({
    openapi: "3.0.0",
    info: { title: "Shop", version: "1" },
    paths: { "/orders": { get: { responses: {}, security: [{ key: [] }] } } },
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  });
  const { url } = await startServer(() => {});
  const secrets = { headers: { "x-key": "old", Authorization: "Bearer a" }, credentials: { key: "new" } };
  await team.call("connections.create", { name: "shop", kind: "openapi", url, spec, ...secrets });
  await page.goto("/connections");
  const shadowed = /The secret header "x-key" is sent in the place of the secret for "key"/;
  await expect(page.getByText(shadowed)).toBeVisible();
  await button(page, "Edit").click();
  await expect(page.getByRole("dialog").getByText(shadowed)).toBeVisible();
  await field(page, "Sign-in").selectOption("person");
  await expect(page.getByText(/OAuth token is sent in the place of the secret header/)).toBeVisible();
  await keepPicture(page, "shadowed-secrets");
});

test("a choice that is typed twice is one choice", async ({ page, team }) => {
  const parameters = { size: { type: "choice", choices: ["s"] } };
  const { draft } = await openGraph(page, team, graphOf([compose("a", at("size"))], { parameters }));
  await page.getByRole("tab", { name: "Parameters" }).click();
  await button(region(page, "size"), /^size/).click();
  await field(page, "Choices").fill("s\nm\ns");
  await expect.poll(async () => (await draft()).metadata.parameters.size.choices).toEqual(["s", "m"]);
});

test("what was typed is read again when its parameter gets another type", async ({ page, team }) => {
  const typed = (when, count) =>
    graphOf([compose("a", at("when") + at("count"))], { parameters: { when: { type: when }, count: { type: count } } });
  const id = await team.publish(typed("date", "text"));
  await team.call("graphs.import", { graphId: id, document: typed("text", "number") });
  await team.call("graphs.publish", { id });
  await page.goto("/jobs/schedules");
  await button(page, "New schedule").click();
  await field(page, "Name").fill("Retyped");
  await field(page, "Graph").selectOption("Test");
  await field(page, "Version").selectOption("1");
  await expect(field(page, "when is")).toBeVisible();
  await field(page, "when").fill("31.3.2027");
  await field(page, "count").fill("7");
  await field(page, "Version").selectOption("2");
  await expect(field(page, "when is")).toHaveCount(0);
  await button(page, "Save the schedule").click();
  await expect
    .poll(() => team.call("schedules.list"))
    .toMatchObject([{ settings: { inputs: { when: "31.3.2027", count: 7 } } }]);
});

test("a field that gets another kind of input shows what it will save", async ({ page, team, colleague }) => {
  const choices = ["red", "blue"];
  const [text, colour] = [{ type: "text" }, { type: "choice", choices }];
  const asking = (parameters) =>
    graphOf(
      [
        compose(
          "a",
          Object.keys(parameters)
            .map((name) => at(name))
            .join(" "),
        ),
      ],
      { parameters },
    );
  const graphId = await team.publish(asking({ code: text, tints: { list: true }, tint: colour, lines: text }));
  await team.call("webhooks.save", { name: "Hook", graphId, inputs: { lines: "a\nb" } });
  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await field(page, "code").fill("no");
  await field(page, "tints").fill("Red");
  await field(page, "tint").selectOption("blue");
  const retyped = { code: { type: "boolean" }, tints: { ...colour, list: true }, tint: text, lines: { list: true } };
  await colleague.call("graphs.import", { graphId, document: asking(retyped) });
  await colleague.call("graphs.publish", { id: graphId });
  await expect(field(page, "code").locator("option:checked")).toHaveText("No");
  await expect(page.getByRole("checkbox", { name: "red" })).toBeChecked();
  await expect(field(page, "tint")).toHaveValue("blue");
  await expect(page.getByRole("dialog").getByText(/What is stored does not fit.*Expected a list/)).toBeVisible();
  await field(page, "lines").fill("a\nc");
  await button(page, "Save the webhook").click();
  await expect
    .poll(async () => (await team.call("webhooks.list"))[0].settings.inputs)
    .toEqual({ code: false, tints: ["red"], tint: "blue", lines: ["a", "c"] });
});

test("a tried call's arguments outlast a look at another tool", async ({ page, team }) => {
  await team.addApi();
  await team.publish(graphOf([compose("a", "Hi")]));
  await page.goto("/tools?tool=api/request");
  await field(page, "Arguments from the model").fill('{"path": "/typed"}');
  await button(page, /graph\/test/).click();
  await expect(page.getByRole("heading", { name: "Test" })).toBeVisible();
  await button(page, /api\/request/).click();
  await expect(field(page, "Arguments from the model")).toHaveValue(/\/typed/);
});

test("a form keeps a JSON key named __proto__", async ({ page, team }) => {
  const typed = '{"__proto__":{"x":1},"b":2}';
  const run = await team.run(
    await team.publish(graphOf([compose("a", at("data"))], { parameters: { data: { type: "json" } } })),
  );
  await page.goto(`/runs/${run.id}`);
  await field(page, "data").fill(typed);
  await button(page, "Continue").click();
  await expect.poll(async () => (await team.call("runs.get", { id: run.id })).output?.text).toBe(typed);
});

test("a layer says that its comments are not stored, also beside a warning", async ({ page, team }) => {
  await openGraph(page, team, graphOf([compose("a", "x")]));
  for (const name of ["The graph's layer", "TOML"]) await button(page, name).click();
  await field(page, "Layer").fill('[tools."web/*"]\napproval = true\n# Ask first');
  await expect(page.getByText('No tool matches "web/*"').first()).toBeVisible();
  await expect(page.getByText("Comments are not stored")).toBeVisible();
  await keepPicture(page, "layer-comments");
});
