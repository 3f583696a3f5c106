import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { parseLayerText } from "@slotwork/core/layer";
import { exampleText, fixedTo, rulesOf } from "@slotwork/core/test-support";
import { startUpstream, textTool } from "../support/mcp.ts";
import { keepPicture, test } from "./fixtures.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A team with something on every page. */
async function pagesOf(team) {
  const [poems, desk] = [
    await team.publish(exampleText("city-poems.json")),
    await team.publish(exampleText("every-step.json")),
  ];
  const upstream = await startUpstream([textTool("list_issues", ["owner", "repo"])]);
  const connection = await team.addUpstream(upstream.url, "github");
  await team.call("contexts.save", {
    name: "house",
    tools: ["github/*"],
    callLimits: { "github/*": { calls: 30, per: "hour" } },
    layer: {
      tools: {
        ...parseLayerText(exampleText("house-style.toml")).tools,
        ...rulesOf("github/*", { owner: { ...fixedTo("acme"), locked: true } }).tools,
      },
    },
  });
  await team.call("contexts.save", {
    name: "abroad",
    extends: ["house"],
    layer: parseLayerText(exampleText("international.toml")),
  });
  upstream.tools = [textTool("list_issues", ["owner", "repo", "org"])];
  await team.call("connections.test", connection);
  const done = await team.run(poems, { inputs: { cities: "Oslo, Lima", reader: "a friend" }, context: "house" });
  const waiting = await team.run(desk, { inputs: { reason: "damaged" } });
  await team.run(poems, {
    inputs: { cities: "Oslo", reader: "a friend" },
    layer: rulesOf("poem_writer", {}, { approval: true }),
  });
  const batch = await team.call("batches.start", {
    graphId: poems,
    name: "trips.csv",
    text: "cities,reader\nOslo,a friend\nLima,\nRome,a,b",
  });
  await team.call("budgets.save", { kind: "team", dollars: 50 });
  const job = { name: "Morning poem", graphId: poems, inputs: { cities: "Oslo", reader: "the team" } };
  await team.call("schedules.save", { ...job, cron: "0 9 1 1 *", timeZone: "Europe/Oslo" });
  await team.call("webhooks.save", job);
  return {
    graphs: "/",
    editor: `/graphs/${poems}?step=write&run=${done.id}`,
    subgraph: `/graphs/${poems}?subgraph=poem&step=verse`,
    steps: `/graphs/${desk}?step=pay`,
    "run-only": `/graphs/${poems}/run`,
    run: `/runs/${done.id}`,
    question: `/runs/${waiting.id}`,
    runs: "/runs",
    usage: "/usage?show=tokens",
    inbox: "/inbox",
    tools: "/tools?context=abroad",
    contexts: "/contexts?name=house",
    calls: "/calls",
    connections: "/connections",
    batches: "/jobs/batches",
    batch: `/jobs/batches/${batch.id}`,
    schedules: "/jobs/schedules",
    webhooks: "/jobs/webhooks",
    members: "/team/members",
    keys: "/team/keys",
    audit: "/team/audit",
    account: "/team/account",
    "sign-in": "/sign-in",
  };
}

/** The bar and a table can each scroll by themselves, which the page's width does not show. */
const ALWAYS_IN_REACH = "nav[aria-label=Main] a, .has-actions td:last-child :is(a, button)";
const namesBeyondTheEdge = (elements) =>
  elements
    .filter((element) => element.getBoundingClientRect().right > innerWidth)
    .map(({ textContent }) => textContent);

const LOOKS = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { viewport: { width: 390, height: 800 } },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options);

    test("axe finds nothing serious, and no page is wider than the window", async ({ page, team }) => {
      for (const [name, address] of Object.entries(await pagesOf(team))) {
        await page.goto(address);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
        await page.evaluate(AXE);
        const violations = await page.evaluate(async () =>
          (await axe.run()).violations
            .filter(({ impact }) => ["serious", "critical"].includes(impact))
            .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message}`),
        );
        expect.soft(violations, name).toEqual([]);
        expect.soft(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth), name).toBe(0);
        expect.soft(await page.locator(ALWAYS_IN_REACH).evaluateAll(namesBeyondTheEdge), name).toEqual([]);
        await keepPicture(page, `${look}-${name}`);
      }
    });
  });
}
