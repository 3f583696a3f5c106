import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { inBrowser } from "../support/oauth.ts";
import { sendJson, startServer } from "../support/servers.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const VERIFIER = "v".repeat(43);
const BACK = "http://127.0.0.1:9/back";

async function post(endpoint, body) {
  const response = await fetch(`${cluster.url}/api/oauth/${endpoint}`, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}
const register = (redirect = BACK) =>
  post("register", JSON.stringify({ client_name: "Desk agent", redirect_uris: [redirect] }));
const statusAt = async (context, token) =>
  (
    await new TeamClient(cluster.url, token).post(
      `/mcp/${context}`,
      { jsonrpc: "2.0", id: 1, method: "ping" },
      { accept: "application/json, text/event-stream" },
    )
  ).status;

async function setUp(role = "runner") {
  const team = await cluster.team();
  for (const name of ["c", "other"]) await team.call("contexts.save", { name, tools: ["current_time"], layer: {} });
  const person = await cluster.member(team, role);
  const [browser, { client_id }] = [await inBrowser(person), await register()];
  const ask = async (changes = {}, place = { teamId: team.actor.teamId, context: "c" }) => {
    const query = new URLSearchParams({
      ...{ client_id, response_type: "code", redirect_uri: BACK, state: "s", resource: `${cluster.url}/mcp/c` },
      ...{ code_challenge: createHash("sha256").update(VERIFIER).digest("base64url"), code_challenge_method: "S256" },
      ...changes,
    });
    return new URL((await browser.call("clients.answer", { query: String(query), place })).url).searchParams;
  };
  const token = (fields) => post("token", new URLSearchParams({ client_id, ...fields }));
  const redeem = (code, changes = {}) =>
    token({ grant_type: "authorization_code", code, code_verifier: VERIFIER, redirect_uri: BACK, ...changes });
  const refresh = (refresh_token) => token({ grant_type: "refresh_token", refresh_token });
  return { team, person, ask, redeem, refresh, signIn: async () => redeem((await ask()).get("code")) };
}

test("a token is for one context's endpoint, shows beside the keys, and stops when it is revoked", async () => {
  const { person, signIn, refresh } = await setUp("admin");
  const { access_token, refresh_token } = await signIn();
  const client = new TeamClient(cluster.url, access_token);
  expect(await (await connectMcp(client, "/mcp/c")).names()).toContain("current_time");
  expect([await statusAt("other", access_token), await statusAt("c", refresh_token)]).toEqual([401, 401]);
  for (const procedure of ["runs.list", "runs.answer"])
    await expect(client.call(procedure, {})).rejects.toMatchObject({ status: 401 });

  const key = (await person.call("keys.list")).find(({ isClient }) => isClient);
  expect(key).toMatchObject({ name: "Desk agent", role: "runner", context: "c", owner: person.actor.email });
  await person.call("keys.revoke", { id: key.id });
  await until(async () => (await statusAt("c", access_token)) === 401);
  expect((await refresh(refresh_token)).error).toBe("invalid_grant");
});

test("a token is never stronger than its person", async () => {
  const { team, person, signIn, ask } = await setUp();
  const { access_token } = await signIn();
  await team.call("members.setRole", { userId: person.actor.userId, role: "viewer" });
  await until(async () => (await statusAt("c", access_token)) === 403);
  await expect(ask()).rejects.toThrow(/None of your teams/);
  await team.call("members.remove", { userId: person.actor.userId });
  await until(async () => (await statusAt("c", access_token)) === 401);
});

test("a client that refreshes one token four times at once stays signed in, and a later use signs it out", async () => {
  const { person, signIn, refresh } = await setUp();
  const { refresh_token } = await signIn();
  const replies = await Promise.all(Array.from({ length: 4 }, () => refresh(refresh_token)));
  for (const { access_token } of replies) expect(await statusAt("c", access_token)).toBe(200);
  const next = await refresh(replies[1].refresh_token);
  expect(next.status).toBe(200);

  const where = { key: { userId: person.actor.userId }, usedAt: { not: null } };
  await cluster.db.prisma.clientToken.updateMany({ where, data: { usedAt: new Date(Date.now() - 61_000) } });
  expect((await refresh(refresh_token)).error).toBe("invalid_grant");
  expect((await refresh(next.refresh_token)).error).toBe("invalid_grant");
});

test("a code works once, for its own client, verifier, address and endpoint", async () => {
  const { ask, redeem, refresh } = await setUp();
  const answer = await ask();
  expect([answer.get("state"), answer.get("iss")]).toEqual(["s", cluster.url]);
  const code = answer.get("code");
  const { client_id } = await register("https://example.com/back");
  for (const changes of [{ code_verifier: "w".repeat(43) }, { client_id }, { redirect_uri: `${BACK}/2` }])
    expect((await redeem(code, changes)).error).toBe("invalid_grant");
  expect((await redeem(code, { resource: `${cluster.url}/mcp/other` })).error).toBe("invalid_target");
  expect((await refresh(code)).error).toBe("invalid_grant");
  const { access_token } = await redeem(code);
  expect(await statusAt("c", access_token)).toBe(200);
  expect((await redeem(code)).error).toBe("invalid_grant");
  await until(async () => (await statusAt("c", access_token)) === 401);
});

test("a code, an access token and a refresh token each expire", async () => {
  const { person, ask, redeem, refresh, signIn } = await setUp();
  async function expire(kind, lifeMinutes) {
    const where = { key: { userId: person.actor.userId }, kind, usedAt: null };
    const { expiresAt } = await cluster.db.prisma.clientToken.findFirst({ where });
    expect(expiresAt - Date.now()).toBeLessThanOrEqual(lifeMinutes * 60_000);
    await cluster.db.prisma.clientToken.updateMany({ where, data: { expiresAt: new Date(Date.now() - 1000) } });
  }
  const code = (await ask()).get("code");
  await expire("code", 10);
  expect((await redeem(code)).error).toBe("invalid_grant");

  const { access_token, refresh_token } = await signIn();
  expect(await statusAt("c", access_token)).toBe(200);
  await expire("access", 60);
  await until(async () => (await statusAt("c", access_token)) === 401);
  await expire("refresh", 90 * 24 * 60);
  expect((await refresh(refresh_token)).error).toBe("invalid_grant");
});

test("a request that is wrong gets no code", async () => {
  const { team, ask } = await setUp();
  await expect(ask({ redirect_uri: "https://example.com/back" })).rejects.toThrow(/did not register/);
  await expect(ask({ code_challenge_method: "plain" })).rejects.toThrow(/PKCE/);
  await expect(ask({ client_id: "someone" })).rejects.toThrow(/not known/);
  await expect(ask({}, { teamId: team.actor.teamId, context: "other" })).rejects.toThrow(/no longer run/);
  const stranger = await cluster.team();
  await stranger.call("contexts.save", { name: "c", layer: {} });
  await expect(ask({}, { teamId: stranger.actor.teamId, context: "c" })).rejects.toThrow(/no longer run/);
  expect((await ask({}, null)).get("error")).toBe("access_denied");
  expect((await ask({ redirect_uri: "http://127.0.0.1:10/back" })).has("code")).toBe(true);
  for (const address of ["javascript:alert(1)", "http://example.com/back", "https://example.com/#x"])
    expect((await register(address)).error).toBe("invalid_redirect_uri");
});

test("a client's metadata document is fetched through the outbound guard, and must name itself", async () => {
  const { person, ask } = await setUp();
  const host = await startServer((_request, response) =>
    sendJson(response, { client_id: `${host.url}/client.json`, client_name: "Published", redirect_uris: [BACK] }),
  );
  expect((await ask({ client_id: `${host.url}/client.json` })).has("code")).toBe(true);
  expect(await person.call("keys.list")).toContainEqual(expect.objectContaining({ name: "Published" }));
  await expect(ask({ client_id: `${host.url}/another.json` })).rejects.toThrow(/its own address/);
  await expect(ask({ client_id: `http://[::1]:${host.port}/client.json` })).rejects.toThrow(/SLOTWORK_ALLOW_HOSTS/);
});
