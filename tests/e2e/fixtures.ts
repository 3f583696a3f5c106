import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { startThrowawayPostgres } from "@slotwork/db/setup";
import { Cluster, PASSWORD } from "../support/cluster.ts";
import { closeServers } from "../support/servers.ts";

function errorsIn(context) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  return errors;
}

export async function signIn(context, { actor }) {
  await context.clearCookies();
  const data = { email: actor.email, password: PASSWORD };
  await expect(await context.request.post("/api/auth/sign-in/email", { data })).toBeOK();
}

function latch() {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { released, release };
}

/** Holds a page's requests to an address back, until what it gives is called. */
export async function holdBack(page, address) {
  const { released, release } = latch();
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/**
 * For a page that must not hear of a change. From `hold` until `release`, no reply from the address reaches it.
 * Set it up before the page opens: a request that is already under way could read the change, and `holdBack` misses it.
 */
export async function gateReplies(page, address) {
  let gate;
  await page.route(address, async (route) => {
    // The page may be gone by the time that its reply is.
    const response = await route.fetch().catch(() => undefined);
    await gate?.released;
    await (response ? route.fulfill({ response }) : route.abort()).catch(() => {});
  });
  return {
    hold() {
      gate = latch();
    },
    release: () => gate.release(),
  };
}

/** `team` is a new team whose owner is signed in to `page`. `colleague` is its admin, with a `page` in a browser of their own. An error in a page fails its test. */
export const test = base.extend({
  cluster: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const postgres = await startThrowawayPostgres();
      const cluster = await new Cluster().start({ serverUrl: postgres.url });
      await use(cluster);
      await Promise.all([cluster.stop(), closeServers()]);
      await postgres.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ cluster }, use) => use(cluster.url),
  context: async ({ context }, use) => {
    const errors = errorsIn(context);
    await use(context);
    expect(errors).toEqual([]);
  },
  team: async ({ cluster, context }, use) => {
    const team = await cluster.team("Example team");
    await signIn(context, team);
    await use(team);
  },
  colleague: async ({ cluster, team, browser }, use) => {
    const context = await browser.newContext();
    const errors = errorsIn(context);
    const member = await cluster.member(team, "admin");
    await signIn(context, member);
    await use(Object.assign(member, { page: await context.newPage() }));
    await context.close();
    expect(errors).toEqual([]);
  },
});

/** A `test` whose pages go to `own.cluster`, which is started with the `env` of the `own.server` that `start` gives. */
export const testWithServer = (start) =>
  test.extend({
    own: async ({ cluster: shared }, use) => {
      const server = await start();
      const cluster = await new Cluster().start({ serverUrl: shared.env.DATABASE_URL, env: server.env });
      await use({ server, cluster, owner: await cluster.team() });
      await cluster.stop();
    },
    baseURL: ({ own }, use) => use(own.cluster.url),
  });

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const region = (within, name) => within.getByRole("region", { name, exact: true });
export const card = (page, title) =>
  page.locator(".react-flow__node").filter({ has: page.locator(".font-semibold").getByText(title, { exact: true }) });
export const saved = (page) => expect(field(page, "Save state")).toHaveText("Saved");

export const keepPicture = (page, name) =>
  page.screenshot({ path: path.join(test.info().outputDir, "../pages", `${name}.png`) });

export async function commit(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

/** Types into the focused prompt. `@Name|` picks or creates what the menu offers first for that name. */
export async function write(page, text) {
  for (const [index, piece] of text.split("|").entries()) {
    if (index > 0) {
      await expect(page.getByRole("option", { selected: true }).and(page.locator("button"))).toBeVisible();
      await page.keyboard.press("Enter");
    }
    await page.keyboard.type(piece);
  }
}

export async function openGraph(page, team, document) {
  const id = typeof document === "string" && document.length === 36 ? document : await team.importGraph(document);
  await page.goto(`/graphs/${id}`);
  await saved(page);
  return { id, draft: async () => (await team.call("graphs.get", { id })).document };
}
