import { expect } from "@playwright/test";
import { at, compose, generate, graphOf, outputOf } from "@slotwork/core/test-support";
import { sendJson } from "../support/servers.ts";
import { button, keepPicture, region, test } from "./fixtures.ts";

const asking = graphOf([generate("g", at("n"))]);
const refuse = (_body, response) => sendJson(response, { error: { message: "Later" } }, 429, { "retry-after": "600" });
const pauseNotice = (page) => page.getByText("The connection “mock” has asked for a pause.");

test("a batch says what it waits for, and goes on when that connection is saved", async ({ page, team }) => {
  const model = await team.addModel((body, response) => (model.requests.length > 1 ? "ok" : refuse(body, response)));
  const graphId = await team.publish(asking);
  const { id } = await team.call("batches.start", { name: "Rows", graphId, text: "n\n1\n2", concurrency: 1 });
  await page.goto(`/jobs/batches/${id}`);
  await expect(pauseNotice(page)).toBeVisible();
  await keepPicture(page, "paused-batch");
  const [{ id: connectionId, name, kind, url, defaultModel }] = await team.call("connections.list");
  await team.call("connections.update", { id: connectionId, settings: { name, kind, url, defaultModel } });
  await expect(page.getByText("2 succeeded").first()).toBeVisible();
  await expect(pauseNotice(page)).toHaveCount(0);
});

test("what takes the place of Cancel run cannot be clicked at once", async ({ page, team }) => {
  await team.addModel(refuse);
  await page.goto(`/runs/${await team.start(asking, { inputs: { n: "1" } })}`);
  await expect(pauseNotice(page)).toBeVisible();
  await keepPicture(page, "paused-run");
  const firstState = page.waitForFunction(() => {
    const again = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Run again");
    return again && (again.disabled ? "disabled" : "enabled");
  });
  await button(page, "Cancel run").click();
  expect(await (await firstState).jsonValue()).toBe("disabled");
  await expect(button(page, "Run again")).toBeEnabled();
});

test("a long value is shortened, says so, and can be shown whole", async ({ page, team }) => {
  const steps = [compose("long", at("text")), compose("short", "done")];
  const document = graphOf(steps, { edges: [{ from: "long", to: "short" }] });
  const { id } = await team.run(document, { inputs: { text: `${"word ".repeat(30_000)}THE END` } });
  await page.goto(`/runs/${id}`);
  const trace = region(page, "Steps");
  await trace.getByText("long", { exact: true }).click();
  await expect(trace).toContainText("Only the beginning of its long values is shown.");
  await keepPicture(page, "shortened-value");
  await button(trace, "Show all").click();
  await expect(trace).toContainText("THE END");
});

test("a long run shows its result while its steps are still on their way", async ({ page, team }) => {
  const chain = Array.from({ length: 300 }, (_, n) => compose(`s${n}`, n === 0 ? at("text") : outputOf(`s${n - 1}`)));
  const { id } = await team.run(graphOf(chain), { inputs: { text: "word ".repeat(2000) } });
  let letThrough;
  const isOpen = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/runs\.progress/, async (route) => {
    const request = route.request();
    if (/"afterSeq":\d/.test(decodeURIComponent(request.url()) + request.postData())) await isOpen;
    await route.continue();
  });
  await page.goto(`/runs/${id}`);
  await expect(region(page, "Output")).toContainText("word");
  await expect(region(page, "Steps")).toHaveText("Loading the steps…");
  letThrough();
  await expect(region(page, "Steps").getByText("s299", { exact: true })).toBeVisible();
});
