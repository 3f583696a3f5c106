// Each test follows a guide, with the guide's own commands and rules. `npm run pictures` runs them to make the docs' pictures.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { parseLayerText } from "@slotwork/core/layer";
import { exampleText, REPOSITORY, rulesOf } from "@slotwork/core/test-support";
import { PASSWORD } from "../support/cluster.ts";
import { runProgram, scratchFolder, startSlotwork, stopProcess } from "../support/command.ts";
import { blocksOf, textOfDoc } from "../support/docs.ts";
import { pdfOf } from "../support/office-files.ts";
import { lastText } from "../support/servers.ts";
import { button, card, commit, field, keepPicture, region, saved, test, write } from "./fixtures.ts";

const PICTURES = process.env.SLOTWORK_PICTURES;
const DEFAULT_URL = "http://127.0.0.1:3000";

if (PICTURES) test.use({ deviceScaleFactor: 1.5 });

async function picture(page, name, clip = undefined) {
  if (!PICTURES) return keepPicture(page, name);
  await page.mouse.move(0, 0);
  await expect(page.locator("[data-sonner-toast]")).toHaveCount(0);
  await page.screenshot({ path: path.join(PICTURES, `${name}.png`), animations: "disabled", clip });
}

/** A guide's blocks of one language, with this test's addresses and folders in place of its own. */
function blocks(guide, language, replaced = {}) {
  return blocksOf(`docs/guides/${guide}.md`, language).map((code) =>
    Object.entries(replaced).reduce((text, [old, own]) => text.replaceAll(old, own), code),
  );
}

const shell = (script, options) => runProgram("sh", ["-ec", script], options);

async function output(script, options) {
  const { code, stdout, stderr } = await shell(script, options);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const goTo = (page, name) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();

async function fromGallery(page, title) {
  await page.goto("/");
  await button(page, "New graph").click();
  await button(page, new RegExp(`^${title}`)).click();
  await saved(page);
}

async function publish(page) {
  await button(page, "Publish").click();
  await button(page, "Publish version 1").click();
  await expect(page.getByText("Version 1 is published.")).toBeVisible();
  await page.keyboard.press("Escape");
}

async function newContext(page, name, tools, rules) {
  await goTo(page, "Contexts");
  await button(page, "New context").click();
  await field(page, "Name").fill(name);
  for (const tool of tools) await field(page, "Tools on its endpoint").selectOption(tool);
  await field(page, "Edit as").getByText("TOML").click();
  await field(page, "Layer").fill(rules);
  await button(page, "Save").click();
  await expect(page.getByText("Saved. It holds")).toBeVisible();
}

async function openTool(page, name) {
  await goTo(page, "Tools");
  await field(page, "Tools").getByText(name, { exact: true }).first().click();
}

async function newKey(page, label, choice) {
  await goTo(page, "Team");
  await page.getByRole("link", { name: "API keys" }).click();
  await button(page, "New key").click();
  await field(page, "Name").fill("Guide");
  await field(page, label).selectOption(choice);
  await field(page, "Name").press("Enter");
  const key = /\w+_[\w-]{20,}/.exec(await field(page, "API key").innerText())[0];
  await page.keyboard.press("Escape");
  return key;
}

test("the tutorial", async ({ page, team: _signedIn }) => {
  await fromGallery(page, "Blank graph");
  await commit(field(page, "Graph title"), "Postcards");
  await button(page, "Add the first step").click();
  await write(page, "Write a postcard from @City|");
  const run = async () => {
    await button(page, "Run").click();
    await field(page, "City").fill("Oslo");
    await button(page, "Continue").click();
  };
  await run();
  await expect(region(page, "Output")).toContainText("Write a postcard from Oslo");

  await button(page, "Subgraphs").click();
  await page.getByRole("menuitem", { name: "New subgraph" }).click();
  await commit(field(page, "Subgraph title"), "Greeting");
  await button(page, "Add the first step").click();
  await write(page, "Greet @Reader| in a @Tone| tone.");
  await expect(field(page, "Declaration")).toContainText(/"reader".*"tone"/s);
  await button(page, "Postcards").click();
  await page.locator(".react-flow__node").click();
  await field(page, "Prompt").click();
  await page.keyboard.press("Control+End");
  await write(page, ". Open with @Greeting|");
  await publish(page);
  const graph = page.url();

  await newContext(page, "formal", [], blocksOf("docs/tutorial.md", "toml")[0]);
  await openTool(page, "Greeting");
  await expect(button(page, /^tone in formal/)).toContainText("fixed");
  await field(page, "Context").selectOption("formal");
  await expect(field(page, "Declaration")).not.toContainText("tone");
  await field(page, "Arguments from the model").fill('{"reader": "Kim", "tone": "rude"}');
  await expect(page.getByText("Rejected.")).toBeVisible();
  await page.goto(graph);
  await page.getByRole("tab", { name: "Run" }).click();
  await field(page, "Run in the context").selectOption("formal");
  await run();
  await expect(region(page, "Output")).toContainText("in a formal tone");
});

test("the README's pictures", async ({ page, team }) => {
  await page.setViewportSize({ width: 1000, height: 660 });
  await page.goto(`/graphs/${await team.publish(exampleText("city-poems.json"))}?subgraph=poem&step=verse`);
  await expect(field(page, "Declaration")).toContainText('"topic"');
  await picture(page, "editor");
  const save = (name, layer, settings) => team.call("contexts.save", { name, layer, ...settings });
  await save("house", parseLayerText(exampleText("house-style.toml")));
  await save("abroad", parseLayerText(exampleText("international.toml")), { extends: ["house"] });
  await team.call("contexts.setDefault", { name: "house" });
  await save("kiosk", rulesOf("poem_writer", { topic: { maxLength: 40 } }, { approval: true }));
  await page.setViewportSize({ width: 1224, height: 660 });
  await page.goto("/tools?tool=graph/city_poems/poem_writer&context=abroad");
  await expect(button(page, /^style in abroad/)).toContainText("fixed");
  await expect(field(page, "Declaration")).toContainText("Spanish");
  await picture(page, "matrix", { x: 224, y: 0, width: 1000, height: 660 });
});

test("govern an MCP server", async ({ page }) => {
  const [guide, notes] = ["govern-an-mcp-server", scratchFolder()];
  // The copy that the tests install, so that nothing is downloaded.
  const server = path.join(REPOSITORY, "tests/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
  const own = {
    "/tmp/notes": notes,
    '"npx", "args": ["-y", "@modelcontextprotocol/server-filesystem"': `"node", "args": ["${server}"`,
  };
  await output(blocks(guide, "sh", own)[0]);
  const [, variable, value] = /^(\w+)=(\S+) npm start/.exec(blocks(guide, "sh", own)[1]);
  const { child, url } = await startSlotwork(["--port", "0", "--data-dir", scratchFolder()], {
    env: { [variable]: value },
  });
  try {
    await page.goto(`${url}/sign-up`);
    await field(page, "Email").fill("owner@example.com");
    await field(page, "Password").fill(PASSWORD);
    await field(page, "Team name").fill("Support");
    await button(page, "Sign up").click();
    await goTo(page, "Connections");
    await expect(field(page, "files")).toContainText(/\d+ tools/, { timeout: 90_000 });
    // The picture is to show the guide's own folder.
    await newContext(page, "helpdesk", ["files/read_text_file", "files/write_file"], blocks(guide, "toml")[0]);
    await openTool(page, "files/read_text_file");
    await expect(button(page, /^path in helpdesk/)).toContainText("narrowed");
    await expect(button(page, /^tail in helpdesk/)).toContainText("hidden");
    await field(page, "Context").selectOption("helpdesk");
    await expect(field(page, "Declaration")).not.toContainText('"tail"');
    await picture(page, guide);
    const data = { name: "helpdesk", layer: blocks(guide, "toml", own)[0] };
    await expect(await page.request.post(`${url}/api/trpc/contexts.save`, { data })).toBeOK();

    const env = { SLOTWORK_API_KEY: await newKey(page, "Context", "helpdesk") };
    const said = await output(blocks(guide, "sh", { ...own, [DEFAULT_URL]: url })[2], { env });
    expect(said).toMatch(/We open at nine.*"isError":true.*\/runs\//s);
    const news = path.join(notes, "public/news.txt");
    expect([said.includes("Salaries"), existsSync(news)]).toEqual([false, false]);
    await goTo(page, "Inbox");
    await button(page, "Approve").click();
    await expect.poll(() => existsSync(news) && readFileSync(news, "utf8")).toBe("Closed on Friday.");
    await goTo(page, "Activity");
    await page.getByRole("link", { name: "Call log" }).click();
    for (const call of ["read_text_fileok", "read_text_filerejected", "write_fileok"])
      await expect(page.getByRole("row").filter({ hasText: call })).toHaveCount(1);
  } finally {
    await page.goto("about:blank");
    await stopProcess(child, "SIGTERM");
  }
});

test("put a REST API behind rules", async ({ page, team, cluster }) => {
  const guide = "put-a-rest-api-behind-rules";
  const script = /^npx tsx (\S+)/.exec(blocks(guide, "sh")[1])[1];
  const shop = spawn(process.execPath, ["--import", "tsx", script, "0"], { cwd: REPOSITORY });
  try {
    const address = /http\S+/.exec(await once(shop.stdout, "data"))[0];
    await page.goto("/connections");
    await button(page, "Add tools").first().click();
    await field(page, "Kind").selectOption("openapi");
    await field(page, "Name").fill("shop");
    await field(page, "Address").fill(address);
    await field(page, "The document's address").fill(`${address}/openapi.json`);
    await button(page, "Add").click();
    await expect(page.getByText(/asks for a secret/)).toBeVisible();
    await button(page, "Edit").click();
    await field(page, "Secret for key").fill("shop-secret");
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await newContext(page, "support", ["shop/*"], blocks(guide, "toml")[0]);

    await openTool(page, "shop/refund");
    await field(page, "Context").selectOption("support");
    await expect(field(page, "Declaration")).not.toContainText(/agent|skip_checks/);
    const tries = [...textOfDoc(`docs/guides/${guide}.md`).matchAll(/^\| `(\{.*\})` +\| (.*?) *\|$/gm)];
    expect(tries).toHaveLength(4);
    for (const [, sent, verdict] of tries) {
      await field(page, "Arguments from the model").fill(sent);
      await expect(page.getByText(verdict)).toBeVisible();
    }
    await page.setViewportSize({ width: 1440, height: 1000 });
    await picture(page, guide);

    const env = { SLOTWORK_API_KEY: await newKey(page, "Context", "support") };
    const printed = once(shop.stdout, "data");
    expect(await output(blocks(guide, "sh", { [DEFAULT_URL]: cluster.url })[2], { env })).toContain("refunded");
    const [, body] = /^POST \/orders\/A-1\/refunds (.*)/.exec(await printed);
    expect(JSON.parse(body)).toEqual({ amount: 20, agent: team.actor.email, skip_checks: false });
  } finally {
    await stopProcess(shop);
  }
});

test("extract from documents, and act on the result", async ({ page, team }) => {
  const guide = "extract-from-documents";
  await team.addModel((body) => {
    const total = Number(/Boards +(\d+)/.exec(lastText(body).replaceAll("\n", " "))?.[1] ?? 1200);
    return JSON.stringify({
      supplier: "Example Timber",
      total,
      lines: [{ item: "Boards", amount: total }],
      currency: "EUR",
    });
  });
  const invoice = (name, amount) => ({
    name,
    mimeType: "application/pdf",
    buffer: pdfOf([[50, 700, `Boards ${amount}`]]),
  });
  await page.goto("/connections");
  await expect(button(page, "Add a provider").first()).toBeVisible();
  await fromGallery(page, "Invoice intake");
  await card(page, "Extract").click();
  await button(page, "Add a field").click();
  await commit(field(page.getByRole("group", { name: "Field field", exact: true }), "Field name"), "currency");
  await card(page, "Approve").click();
  await field(page, "Question").click();
  await page.keyboard.press("Control+End");
  await write(page, " It is in @Extract currency|");
  await expect(field(page, "Question")).toContainText("Extract › currency");
  await card(page, "Extract").click();
  await saved(page);
  await picture(page, guide);

  await button(page, "Run").click();
  await page.locator("input[type=file]").setInputFiles(invoice("march.pdf", 1200));
  await expect(button(page, "Remove march.pdf")).toBeVisible();
  await button(page, "Continue").click();
  await expect(page.getByText("Book 1200 from Example Timber? It is in EUR")).toBeVisible();
  await field(page, "Book it").selectOption("Yes");
  await button(page, "Continue").click();
  await expect(region(page, "Output")).toContainText(/booked.*Boards/s);

  await publish(page);
  await goTo(page, "Jobs");
  await button(page, "New batch").first().click();
  await field(page, "Graph").selectOption("Invoice intake");
  const rows = Buffer.from(blocks(guide, "csv")[0]);
  await field(page, "Rows").setInputFiles({ name: "invoices.csv", mimeType: "text/csv", buffer: rows });
  await field(page, "The files that its cells name").setInputFiles([
    invoice("march.pdf", 1200),
    invoice("april.pdf", 1300),
  ]);
  await button(page, "Start 2 runs").click();
  await expect.poll(async () => (await team.call("batches.list"))[0]?.counts).toEqual({ waiting: 2 });
});

test("test and ship a change from Git", async ({ page, team, cluster }) => {
  const guide = "ship-a-change-from-git";
  await fromGallery(page, "Refund with approval");
  await page.getByRole("tab", { name: /^Cases/ }).click();
  await button(page, "Run all cases").click();
  await expect(field(page, "Results")).toContainText("2 of 2 passed");
  await field(page, "Publish only when every case has passed").click();
  await expect(field(page, "Publish only when every case has passed")).toBeChecked();
  await picture(page, guide);
  await publish(page);

  const checkout = path.join(scratchFolder(), "checkout");
  mkdirSync(checkout);
  symlinkSync(path.join(REPOSITORY, "bin"), path.join(checkout, "bin"));
  const author = { NAME: "Guide", EMAIL: "guide@example.com" };
  const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: await newKey(page, "Role", "admin") };
  for (const [part, value] of Object.entries(author))
    Object.assign(env, { [`GIT_AUTHOR_${part}`]: value, [`GIT_COMMITTER_${part}`]: value });
  const [pull, testBad, testGood, ship] = blocks(guide, "sh");
  const where = { env, cwd: checkout };
  const later = (script) => `${pull.split("\n")[0]}; cd ../our-team; ${script}`;
  const file = path.join(checkout, "../our-team/team/graphs/refund_with_approval.json");
  const setMaximum = (maximum) =>
    writeFileSync(file, readFileSync(file, "utf8").replace(/"maximum": \d+/, `"maximum": ${maximum}`));
  await output(pull, where);

  setMaximum(20);
  const failed = await shell(later(testBad), where);
  expect([failed.code, failed.stdout]).toEqual([1, expect.stringMatching(/fail.*A damaged lamp is refunded/i)]);
  expect((await shell(later(ship), where)).code).not.toBe(0);
  setMaximum(100);
  expect(await output(later(testGood), where)).toContain("refund_with_approval");
  await output(later(ship), where);
  expect(await team.call("graphs.list")).toContainEqual(
    expect.objectContaining({ name: "refund_with_approval", latestVersion: 2 }),
  );
  expect(await output(later("git status --short; slotwork diff team >/dev/null"), where)).toBe("");
});
