import { expect } from "@playwright/test";
import { chipsIn } from "@slotwork/core/template";
import { at, callStep, compose, generate, graphOf, LONG_ID, toolChip } from "@slotwork/core/test-support";
import { scratchFile } from "../support/command.ts";
import { sendJson, startServer, toolResults } from "../support/servers.ts";
import { button, card, field, keepPicture, openGraph, region, saved, test, write } from "./fixtures.ts";

test("a form keeps a long number, and shows how it reads an unclear one", async ({ page, team }) => {
  const parameters = { id: { type: "number" }, amount: { type: "number" }, data: { type: "json" } };
  const api = await team.addApi();
  const body = { id: at("id"), amount: at("amount"), data: at("data") };
  const graph = graphOf([callStep("c", "api/request", { method: "POST", path: "/", body })], { parameters });
  await page.goto(`/runs/${await team.start(graph)}`);
  await field(page, "id").fill(LONG_ID);
  await field(page, "amount").fill("25.000");
  await expect(page.getByText("Read as 25", { exact: true })).toBeVisible();
  await field(page, "data").fill('{"a":1,"a":2}');
  await button(page, "Continue").click();
  await expect(page.getByText('The key "a" is in one object twice')).toBeVisible();
  await keepPicture(page, "values-form");
  await field(page, "data").fill(`[${LONG_ID}]`);
  await button(page, "Continue").click();
  await expect(region(page, "Output")).toContainText("ok");
  expect(api.requests[0].text).toBe(`{"id":${LONG_ID},"amount":25,"data":[${LONG_ID}]}`);
});

test("the trace shows a model's thinking, and how its arguments were read", async ({ page, team }) => {
  await team.addApi();
  const call = ["api_request", `{"path":"/","query":"{\\"id\\":${LONG_ID}}"}`];
  await team.addModel((body) => (toolResults(body).length > 0 ? "<think>It answered.</think>Done" : [call]));
  const { id } = await team.run(graphOf([generate("Look it up", toolChip("api/request"))]));
  await page.goto(`/runs/${id}`);
  await button(page, /Look it up/).click();
  await page.getByText("Thinking").click();
  await expect(page.getByText("It answered.")).toBeVisible();
  await button(page, /api request/).click();
  await expect(page.getByText(`was read as {"id":${LONG_ID}}.`)).toBeVisible();
  await keepPicture(page, "values-trace");
});

test("the editor makes a path's new chip a segment, and offers to make a text body JSON", async ({ page, team }) => {
  const api = await team.addApi();
  const given = { method: "POST", path: "/users/", body: `{"text":"${at("note")}"}` };
  const { id, draft } = await openGraph(page, team, graphOf([callStep("c", "api/request", given)]));
  await card(page, "c").click();
  await field(page, "path").focus();
  await page.keyboard.press("Control+End");
  await write(page, "@User|/notes");
  await expect(page.getByText("but is sent as plain text")).toBeVisible();
  await field(page, "path").locator("[data-chip]").click();
  await expect(page.getByLabel("One segment of the path")).toBeChecked();
  await keepPicture(page, "values-editor");
  await page.keyboard.press("Escape");
  await button(page, "Make it a JSON body").click();
  await expect(field(page, "body")).toContainText('{"text": "');
  await expect.poll(async () => (await draft()).nodes[0].configuration.arguments.body).toEqual({ text: at("note") });
  await saved(page);
  const { formatVersion, nodes } = await draft();
  expect([formatVersion, chipsIn(nodes[0].configuration.arguments.path)]).toMatchObject([2, [{ segment: true }]]);
  await team.run(id, { inputs: { user: "a/b", note: 'say "hi"' } });
  expect(api.requests).toMatchObject([
    { url: "/users/a%2Fb/notes", body: { text: 'say "hi"' }, headers: { "content-type": "application/json" } },
  ]);
});

test("a batch asks what an unclear number means, and leaves its total out", async ({ page, team }) => {
  await team.publish(
    graphOf([compose("c", `${at("customer")} owes ${at("amount")}`)], { parameters: { amount: { type: "number" } } }),
  );
  await page.goto("/jobs/batches");
  await button(page, "New batch").click();
  await field(page, "Graph").selectOption("Test");
  await field(page, "Rows").setInputFiles(scratchFile("debts.csv", "Customer;Amount\nA;25.000\nB;3.000\nTotal;28.000"));
  await expect(button(page, /^Start/)).toBeDisabled();
  await field(page, "What does 25.000 mean in this file?").selectOption(",");
  await expect(page.getByRole("row", { name: "25.000 → 25000" })).toBeVisible();
  await expect(page.getByText("Row 4 is the total")).toBeVisible();
  await keepPicture(page, "values-batch");
  await button(page, "Start 2 runs").click();
  await expect(page.getByRole("row", { name: /A owes 25000/ })).toBeVisible();
});

test("a connection's image model is chosen from its list, and an endpoint that is gone is turned on again", async ({
  page,
  team,
}) => {
  const { id } = await team.addProvider("openai-compatible", (_request, response) =>
    sendJson(response, { data: [{ id: "m" }, { id: "new-image" }] }),
  );
  await team.tested(id);
  await page.goto("/connections");
  await button(page, "Edit").click();
  await expect(page.locator("#image-models option").first()).toHaveAttribute("value", "new-image");
  await field(page, "Image model").fill("new-image");
  await field(page, "Most tools in a request").fill("many");
  await button(page, "Save").click();
  await expect(page.getByText("Nothing was sent. Mend the marked field first.")).toBeVisible();
  await keepPicture(page, "values-connection");
  await field(page, "Most tools in a request").fill("");
  await button(page, "Save").click();
  await expect.poll(() => team.call("connections.list")).toMatchObject([{ imageModel: "new-image", maxTools: null }]);

  const receiver = await startServer((_request, response) => response.writeHead(410).end());
  await team.call("endpoints.create", { name: "crm", url: receiver.url });
  await team.run(graphOf([compose("c", "x")]), { reportTo: "crm" });
  await page.goto("/jobs/webhooks");
  await expect(page.getByText("Off: it answered 410 Gone")).toBeVisible();
  await keepPicture(page, "values-endpoint");
  await button(page, "Turn on").click();
  await expect(page.getByText("Off: it answered 410 Gone")).toBeHidden();
});
