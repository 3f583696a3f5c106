import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect } from "@playwright/test";
import { at, callStep, compose, graphOf } from "@slotwork/core/test-support";
import { PASSWORD } from "../support/cluster.ts";
import { clientProvider, startGuardedUpstream, startOAuthServer } from "../support/oauth.ts";
import { sendJson, startServer } from "../support/servers.ts";
import { button, field, keepPicture, region, test } from "./fixtures.ts";

async function signInThere(page, login) {
  await field(page, "Login").fill(login);
  await button(page, "Sign in there").click();
}

/** The official client, given only the endpoint's address. `agree` does the person's part in a browser. */
async function signedInClient(endpoint, page, agree) {
  const app = await startServer((_request, response) => response.end("Back in the app."));
  const authProvider = clientProvider(`${app.url}/back`);
  const connect = async () => {
    const [client, transport] = [
      new Client({ name: "test", version: "1" }),
      new StreamableHTTPClientTransport(new URL(endpoint), { authProvider }),
    ];
    return client.connect(transport).then(
      () => ({ client }),
      () => ({ transport }),
    );
  };
  const { transport } = await connect();
  await page.goto(authProvider.kept.authorizationUrl.href);
  await agree();
  await expect(page.getByText("Back in the app.")).toBeVisible();
  await transport.finishAuth(new URL(page.url()).searchParams);
  const { client } = await connect();
  return async () => (await client.callTool({ name: "up_whoami", arguments: {} })).content[0].text;
}

test("two people sign the official client in, and the upstream sees each as themselves", async ({
  page,
  team,
  colleague,
  cluster,
}) => {
  const upstream = await startGuardedUpstream(await startOAuthServer());
  await page.goto("/connections?add=tools");
  await field(page, "Name").fill("up");
  await field(page, "Address").fill(upstream.url);
  await field(page, "Sign-in").selectOption("person");
  await keepPicture(page, "oauth-settings");
  await button(page, "Add").click();
  await button(page, "Connect").click();
  await signInThere(page, "ann");
  await expect(page.getByText(`Connected as ${team.actor.email}`)).toBeVisible();
  await page.goto("/connections");
  await expect(page.getByText("2 tools.")).toBeVisible();
  await team.call("contexts.save", { name: "desk", tools: ["up/*"], layer: {} });

  const endpoint = `${cluster.url}/mcp/desk`;
  const asAnn = await signedInClient(endpoint, page, async () => {
    await expect(page.getByRole("heading", { name: "Let Desk agent use your tools?" })).toBeVisible();
    await keepPicture(page, "oauth-consent");
    let denial;
    await page.route(
      "**/clients.answer*",
      (route) => {
        denial = route;
      },
      { times: 1 },
    );
    await button(page, "Deny").click();
    await expect(button(page, "Allow")).toBeDisabled();
    await expect.poll(() => denial).toBeDefined();
    await denial.abort();
    await expect(page.getByText(/Slotwork cannot be reached/)).toBeVisible();
    await button(page, "Allow").click();
  });
  const other = colleague.page;
  await other.context().clearCookies();
  const asBob = await signedInClient(endpoint, other, async () => {
    await field(other, "Email").fill(colleague.actor.email);
    await field(other, "Password").fill(PASSWORD);
    await button(other, "Sign in").click();
    await button(other, "Allow").click();
  });
  await other.goto(/http\S+/.exec(await asBob())[0]);
  await button(other, "Connect").click();
  await signInThere(other, "bob");
  await expect(other.getByText(`Connected as ${colleague.actor.email}`)).toBeVisible();
  await keepPicture(other, "oauth-connected");
  expect([await asAnn(), await asBob()]).toEqual(["ann", "bob"]);

  await page.goto("/team/keys");
  const row = page.getByRole("row").filter({ hasText: "Desk agent" }).filter({ hasText: team.actor.email });
  await expect(row).toContainText("Signed in");
  await keepPicture(page, "oauth-keys");
  await button(row, "Revoke").click();
  await button(page.getByRole("dialog"), "Revoke").click();
  await expect.poll(() => asAnn().catch(() => "signed out")).toBe("signed out");

  await button(other, "Revoke").first().click();
  await button(other.getByRole("dialog"), "Revoke").click();
  await expect(other.getByText("You have not yet.")).toBeVisible();
  const waiting = await colleague.run(graphOf([callStep("who", "up/whoami", {})]));
  await other.goto("/inbox");
  await expect(region(other, "Connect up")).toBeVisible();
  await keepPicture(other, "oauth-inbox");
  await page.goto("/connections");
  const grantOfBob = page.getByText("1 other grant");
  await expect(page.getByText("2 tools.")).toBeVisible();
  await expect(grantOfBob).toBeHidden();
  await button(region(other, "Connect up"), "Connect").click();
  await expect(grantOfBob).toBeVisible();
  await expect.poll(async () => (await colleague.call("runs.get", { id: waiting.id })).output?.text).toBe("bob");
});

test("an admin adds an OpenAPI file, enters its secret, and picks operations while a colleague does", async ({
  page,
  team,
  colleague,
}) => {
  const api = await startServer((_request, response) => sendJson(response, {}));
  const paths = Object.fromEntries(
    Array.from({ length: 300 }, (_, index) => [
      `/things/${index}`,
      { get: { operationId: `get${index}`, summary: `Read thing ${index}`, tags: [index < 5 ? "first" : "rest"] } },
    ]),
  );
  const document = {
    openapi: "3.1.0",
    paths,
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  };
  const choose = (text) =>
    page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles({ name: "shop.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.goto("/connections?add=tools");
  await field(page, "Kind").selectOption("openapi");
  await field(page, "Name").fill("shop");
  await field(page, "Address").fill(api.url);
  await choose("{}");
  await button(page, "Add").click();
  await expect(page.getByText(/not an OpenAPI document/).first()).toBeVisible();
  await choose(JSON.stringify(document));
  await button(page, "Add").click();
  await expect(page.getByText(/300 operations.*asks for a secret/s)).toBeVisible();
  await button(page, "Edit").click();
  await field(page, "Secret for key").fill("the secret");
  await keepPicture(page, "openapi-settings");
  await button(page, "Save").click();
  await expect(page.getByText(/asks for a secret/)).toHaveCount(0);

  await button(page, "Operations").click();
  await field(page, "Tag").selectOption("rest");
  await button(page, "Drop these 295").click();
  await field(page, "Search operations").fill("thing 299");
  await page.getByRole("checkbox", { name: /get299/ }).check();
  const [{ id }] = await team.call("connections.list");
  await colleague.call("connections.pickOperations", {
    id,
    operations: Object.values(paths)
      .slice(1)
      .map(({ get }) => get.operationId),
  });
  await expect(page.getByText("5 of 300 operations picked.")).toBeVisible();
  await field(page, "Search operations").fill("");
  await field(page, "Tag").selectOption("");
  await keepPicture(page, "openapi-operations");
  await button(page, "Save").click();
  await expect(button(page, "Operations (5 picked)")).toBeVisible();
  expect((await team.run(graphOf([callStep("get", "shop/get299", {})]))).status).toBe("succeeded");
  expect(api.requests).toMatchObject([{ url: "/things/299", headers: { "x-key": "the secret" } }]);
});

test("a vendor's event is refused, then mapped by clicking in it, and the deliveries say why", async ({
  page,
  team,
}) => {
  const graphId = await team.publish(graphOf([compose("say", `Triage ${at("title")}`)]));
  const { url } = await team.call("webhooks.save", { name: "Issues", graphId });
  const send = (action) =>
    fetch(url, {
      method: "POST",
      body: JSON.stringify({ action, issue: { title: "It is slow", labels: [{ name: "bug" }] } }),
    });
  expect((await send("opened")).status).toBe(400);

  await page.goto("/jobs/webhooks");
  await button(page, "Edit").click();
  await page.getByLabel("Take parameters from fields of the body").check();
  await button(page, /^Pick Field for/).click();
  await field(page, "Search fields and values").fill("slow");
  await page.getByLabel("Start a run only for some events").check();
  await field(page, "Compared with").fill("opened");
  await keepPicture(page, "webhook-map");
  await button(page, /^\/issue\/title/).click();
  await expect(page.getByText('In the last event: "It is slow"')).toBeVisible();
  await button(page, "Save the webhook").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Deliveries").click();
  expect((await send("closed")).status).toBe(200);
  expect((await team.settled((await (await send("opened")).json()).id)).output.text).toBe("Triage It is slow");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^Started a run/,
    /^Ignored.*does not hold/,
    /^Refused.*Unknown argument/s,
  ]);
  await keepPicture(page, "webhook-deliveries");
});

const SHOP = { name: "shop", kind: "openapi", url: "http://127.0.0.1:9" };
const specOf = (...names) =>
  JSON.stringify({
    openapi: "3.1.0",
    paths: Object.fromEntries(names.map((name) => [`/${name}`, { get: { operationId: name } }])),
  });

test("an operation that comes during a first pick is on only while all are", async ({ page, team, colleague }) => {
  const { id } = await team.call("connections.create", { ...SHOP, spec: specOf("a", "b") });
  const gain = (...names) =>
    colleague.call("connections.update", { id, settings: { ...SHOP, spec: specOf(...names) } });
  await team.probed(id);
  await page.goto("/connections");
  await button(page, /^Operations/).click();
  await expect(page.getByText("2 of 2 operations picked.")).toBeVisible();
  await gain("a", "b", "c");
  await expect(page.getByText("3 of 3 operations picked.")).toBeVisible();
  await page.getByRole("checkbox", { name: /^b / }).uncheck();
  await gain("a", "b", "c", "d");
  await expect(page.getByText("2 of 4 operations picked. New ones stay off.")).toBeVisible();
  await button(page, "Save").click();
  await expect.poll(async () => (await team.call("connections.operations", { id })).picked).toEqual(["a", "c"]);
});

test("a pick stays a pick, and a colleague's document or signing secret is not replaced unasked", async ({
  page,
  team,
  colleague,
}) => {
  const settings = SHOP;
  const { id } = await team.call("connections.create", { ...settings, spec: specOf("a") });
  await team.probed(id);
  await team.call("connections.pickOperations", { id, operations: ["a"] });
  await page.goto("/connections");
  await button(page, /^Operations/).click();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await team.call("connections.operations", { id })).picked).toEqual(["a"]);

  await button(page, "Edit").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(specOf("mine")) });
  await expect(page.getByText("mine.json")).toBeVisible();
  await colleague.call("connections.update", { id, settings: { ...settings, spec: specOf("theirs") } });
  await expect(region(page, "Clash")).toContainText("Its document was saved anew");

  const hook = { name: "Hook", graphId: await team.publish(graphOf([compose("a", "Hi")])) };
  const saved = await team.call("webhooks.save", { ...hook, verify: { scheme: "github", secret: "first" } });
  const tab = await page.context().newPage();
  await tab.goto("/jobs/webhooks");
  await button(tab, "Edit").click();
  await field(tab, "Signing secret").fill("mine");
  await colleague.call("webhooks.save", { ...hook, id: saved.id, verify: { scheme: "github", secret: "theirs" } });
  await expect(region(tab, "Clash")).toContainText("Its signing secret was saved anew");
});
