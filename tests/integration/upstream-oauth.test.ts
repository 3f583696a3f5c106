import { callStep, graphOf } from "@slotwork/core/test-support";
import { rotateSecret, unreadableSecrets } from "@slotwork/server/secrets";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { connectAs, inBrowser, signInThere, startGuardedUpstream, startOAuthServer } from "../support/oauth.ts";
import { sendJson, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 3 });
const WHOAMI = graphOf([callStep("who", "up/whoami", {})]);
const listed = (team, id) => until(async () => (await team.probed(id)).probe.message.startsWith("2 tools"));

async function teamWith(per, auth = {}, serverOptions = {}) {
  const [team, oauth] = [await cluster.team(), await startOAuthServer(serverOptions)];
  const upstream = await startGuardedUpstream(oauth);
  const settings = { name: "up", kind: "mcp", url: upstream.url, auth: { type: "oauth", per, ...auth } };
  const { id } = await team.call("connections.create", settings);
  return { team, oauth, upstream, id, settings, browser: await inBrowser(team) };
}

async function connectedTeam(per) {
  const made = await teamWith(per);
  expect(await connectAs(made.browser, made.id, "ann")).toBe(`/connect/${made.id}`);
  await listed(made.team, made.id);
  await made.team.call("contexts.save", { name: "c", tools: ["up/*"], layer: {} });
  return { ...made, graphId: await made.team.publish(WHOAMI) };
}

test("a run that lacks its person's grant waits in their inbox, and goes on as them once they connect", async () => {
  const { team, id, graphId } = await connectedTeam("person");
  const colleague = await cluster.member(team, "runner");
  expect((await team.run(graphId)).output.text).toBe("ann");

  const waiting = await colleague.run(graphId, { version: 1 });
  const connect = { connectionId: id, connection: "up", person: colleague.actor.email };
  expect((await colleague.call("inbox.list", { mine: true })).requests).toMatchObject([{ runId: waiting.id, connect }]);
  await expect(team.answer(waiting, { values: {} })).rejects.toThrow(/must connect "up"/);
  const refused = await (await connectMcp(colleague, "/mcp/c")).use("up_whoami");
  expect(refused).toMatchObject({ isError: true, text: expect.stringContaining(`${cluster.url}/connect/${id}`) });
  const impatient = await colleague.run(graphId, { version: 1, onMissing: "fail" });
  expect(impatient.error.message).toMatch(/must connect "up"/);

  await connectAs(await inBrowser(colleague), id, "bob");
  expect((await colleague.settled(waiting.id)).output.text).toBe("bob");
  await colleague.call("runs.retry", { id: impatient.id });
  expect((await colleague.settled(impatient.id)).output.text).toBe("bob");
  expect((await (await connectMcp(team, "/mcp/c")).use("up_whoami")).text).toBe("ann");
});

test("ten calls on three workers meet an expired token: one refresh, and no call fails", async () => {
  const { team, oauth, upstream } = await connectedTeam("team");
  const clients = await Promise.all(
    Array.from({ length: 10 }, (_, index) => connectMcp({ ...team, url: cluster.workers[index % 3].url }, "/mcp/c")),
  );
  const callAll = async () =>
    (await Promise.all(clients.map((client) => client.use("up_whoami")))).map(({ text }) => text);
  expect(await callAll()).toEqual(Array(10).fill("ann"));

  oauth.tokenSeconds = 4;
  await oauth.withdraw(upstream.requests.at(-1).headers);
  expect(await callAll()).toEqual(Array(10).fill("ann"));
  expect(oauth.issued).toEqual(["authorization_code", "refresh_token"]);

  oauth.tokenSeconds = 3600;
  const { headers } = upstream.requests.at(-1);
  await until(async () => !(await oauth.subjectOf(headers)));
  expect(await callAll()).toEqual(Array(10).fill("ann"));
  expect(oauth.issued).toEqual(["authorization_code", "refresh_token", "refresh_token"]);
});

test("a token reaches no result, listing, log or table in the clear", async () => {
  const { team, upstream } = await connectedTeam("team");
  expect((await (await connectMcp(team, "/mcp/c")).use("up_echo")).text).toBe("Bearer [secret]");
  const token = upstream.requests.at(-1).headers.authorization.slice("Bearer ".length);
  const { prisma } = cluster.db;
  const seen = [
    await team.call("grants.list"),
    await team.call("connections.list"),
    await prisma.grant.findMany(),
    await prisma.connection.findMany(),
    cluster.log,
  ];
  expect(JSON.stringify(seen)).not.toContain(token);
});

test("a person revokes their own grant, at the upstream too, and loses it on leaving", async () => {
  const { team, oauth, upstream, id, graphId } = await connectedTeam("person");
  const colleague = await cluster.member(team, "runner");
  const browser = await inBrowser(colleague);
  await connectAs(browser, id, "bob");
  const [anns, bobs] = await team.call("grants.list");
  expect(await colleague.call("grants.list")).toEqual([bobs]);
  await expect(colleague.call("grants.revoke", { id: anns.id })).rejects.toMatchObject({ status: 404 });
  await expect((await cluster.team()).call("grants.revoke", { id: anns.id })).rejects.toMatchObject({ status: 404 });

  await team.probed(id);
  await colleague.run(graphId, { version: 1 });
  const { headers } = upstream.requests.findLast(({ body }) => body?.method === "tools/call");
  await colleague.call("grants.revoke", { id: bobs.id });
  expect((await colleague.run(graphId, { version: 1 })).status).toBe("waiting");
  await until(async () => !(await oauth.subjectOf(headers)));

  await connectAs(browser, id, "bob");
  await team.call("members.remove", { userId: colleague.actor.userId });
  expect(await team.call("grants.list")).toEqual([anns]);
});

test("a grant that the upstream has ended is asked for again", async () => {
  const { team, oauth, upstream, browser, id, graphId } = await connectedTeam("team");
  const token = await oauth.provider.AccessToken.find(
    upstream.requests.at(-1).headers.authorization.slice("Bearer ".length),
  );
  await Promise.all([token.destroy(), oauth.provider.RefreshToken.revokeByGrantId(token.grantId)]);
  const waiting = await team.run(graphId);
  expect((await team.call("inbox.list", { mine: true })).requests).toMatchObject([{ connect: { connection: "up" } }]);
  await connectAs(browser, id, "ann again");
  expect((await team.settled(waiting.id)).output.text).toBe("ann again");
});

test("a return counts once, only in time, only for whoever set out, and only from the server that they went to", async () => {
  const { team, id, browser } = await teamWith("team");
  const colleague = await inBrowser(await cluster.member(team, "admin"));
  const leave = async () =>
    signInThere((await browser.call("grants.begin", { connectionId: id })).url, cluster.url, "ann");
  const landing = async (visitor, back) => (await visitor.request(back)).headers.get("location");
  const back = await leave();
  expect(await landing(colleague, back)).toBe("/oauth/lapsed");
  expect(await landing(browser, (await leave()).replace(/iss=[^&]+/, "iss=https://example.com"))).toContain(
    "?problem=",
  );
  expect(await team.call("grants.list")).toEqual([]);
  expect(await landing(browser, back)).toBe(`/connect/${id}`);
  expect(await landing(browser, back)).toBe("/oauth/lapsed");
  const late = await leave();
  await cluster.db.prisma.signIn.updateMany({
    where: { connectionId: id },
    data: { expiresAt: new Date(Date.now() - 1000) },
  });
  expect(await landing(browser, late)).toBe("/oauth/lapsed");
  const runner = await cluster.member(team, "runner");
  await expect(runner.call("grants.begin", { connectionId: id })).rejects.toMatchObject({ status: 403 });
});

test("another address ends the grants, a save that names no sign-in keeps them, and a deletion frees the waiting runs", async () => {
  const {
    team,
    id,
    graphId,
    settings: { auth: _auth, ...settings },
  } = await connectedTeam("person");
  await team.call("connections.update", { id, settings });
  expect(await team.call("grants.list")).toHaveLength(1);
  await team.call("connections.update", { id, settings: { ...settings, url: `${settings.url}/other` } });
  expect(await team.call("grants.list")).toEqual([]);
  const waiting = await team.run(graphId);
  expect(waiting.status).toBe("waiting");
  await team.call("connections.delete", { id });
  expect((await team.settled(waiting.id)).status).toBe("failed");
});

test("a client that an admin registered, where none may register itself", async () => {
  const client = {
    client_id: "ours",
    client_secret: "PLANTED+client/secret=",
    redirect_uris: [`${cluster.url}/api/oauth/callback`],
    grant_types: ["authorization_code", "refresh_token"],
  };
  const { team, id, browser, settings } = await teamWith("team", {}, { clients: [client], registers: false });
  await expect(connectAs(browser, id, "ann")).rejects.toThrow(/Register one there/);
  const auth = { ...settings.auth, clientId: "ours", clientSecret: client.client_secret };
  await team.call("connections.update", { id, settings: { ...settings, auth } });
  await connectAs(browser, id, "ann");
  await listed(team, id);
  expect(JSON.stringify(await team.call("connections.list"))).not.toContain("PLANTED");
  const moved = { ...settings, auth: { ...settings.auth, clientId: "ours", issuer: "https://example.com" } };
  await expect(team.call("connections.update", { id, settings: moved })).rejects.toThrow(/enter the secret again/);
});

test("client credentials serve an HTTP and an OpenAPI connection, with nobody signing in", async () => {
  const client = {
    client_id: "robot",
    client_secret: "the robot's secret: 1+1=2, 100%",
    grant_types: ["client_credentials"],
    redirect_uris: [],
    response_types: [],
  };
  const [team, oauth] = [await cluster.team(), await startOAuthServer({ clients: [client] })];
  const api = await startServer(async ({ headers }, response) =>
    sendJson(response, { who: await oauth.subjectOf(headers) }),
  );
  const auth = {
    type: "oauth",
    per: "team",
    grantType: "client_credentials",
    clientId: "robot",
    clientSecret: client.client_secret,
  };
  const spec = JSON.stringify({ openapi: "3.1.0", paths: { "/me": { get: { operationId: "me" } } } });
  await team.call("connections.create", {
    name: "plain",
    kind: "http",
    url: api.url,
    auth: { ...auth, issuer: oauth.url },
  });
  const typed = {
    name: "typed",
    kind: "openapi",
    url: api.url,
    spec,
    auth: { ...auth, tokenUrl: `${oauth.url}/token` },
  };
  await team.probed((await team.call("connections.create", typed)).id);
  for (const step of [callStep("a", "plain/request", { path: "/me" }), callStep("a", "typed/me", {})])
    for (let time = 0; time < 2; time++) expect((await team.run(graphOf([step]))).output.text).toBe('{"who":"robot"}');
  expect(oauth.issued).toEqual(["client_credentials", "client_credentials"]);
});

test("with entered addresses and no refresh token, one path's 401 does not end the grant", async () => {
  const team = await cluster.team();
  const server = await startServer(({ url }, response) => {
    const { pathname, searchParams } = new URL(url, cluster.url);
    const back = `${searchParams.get("redirect_uri")}?code=c&state=${searchParams.get("state")}&iss=${server.url}/realms/x`;
    if (pathname === "/authorize") response.writeHead(302, { location: back }).end();
    else if (pathname === "/token") sendJson(response, { access_token: "a token that lasts", token_type: "bearer" });
    else sendJson(response, "ok", pathname === "/admin" ? 401 : 200);
  });
  const auth = {
    type: "oauth",
    per: "team",
    clientId: "ours",
    authorizationUrl: `${server.url}/authorize`,
    tokenUrl: `${server.url}/token`,
  };
  const { id } = await team.call("connections.create", { name: "api", kind: "http", url: server.url, auth });
  expect(await connectAs(await inBrowser(team), id)).toBe(`/connect/${id}`);
  const statusOf = async (path) => (await team.run(graphOf([callStep("a", "api/request", { path })]))).status;
  expect([await statusOf("/admin"), await statusOf("/me")]).toEqual(["failed", "succeeded"]);
});

test("an OAuth server that the upstream names must pass the outbound guard", async () => {
  const team = await cluster.team();
  const elsewhere = await startServer((_request, response) => response.end());
  const upstream = await startServer((_request, response) =>
    sendJson(response, {
      resource: upstream.url,
      authorization_servers: [elsewhere.url.replace("127.0.0.1", "[::1]")],
    }),
  );
  const { id } = await team.call("connections.create", {
    name: "up",
    kind: "mcp",
    url: upstream.url,
    auth: { type: "oauth", per: "team" },
  });
  await expect(team.call("grants.begin", { connectionId: id })).rejects.toThrow(/SLOTWORK_ALLOW_HOSTS/);
});

test("a grant is sealed anew with the installation's key, and named if that key is lost", async () => {
  const { team, graphId } = await connectedTeam("team");
  const underNewKey = { ...cluster.db, secretKey: "another secret, which is just as long" };
  expect(await unreadableSecrets(underNewKey)).toContainEqual(expect.stringContaining('the grants to "up"'));
  await rotateSecret(cluster.db, underNewKey.secretKey);
  expect(await unreadableSecrets(underNewKey)).toEqual([]);
  expect((await team.run(graphId)).error.message).toMatch(/another SLOTWORK_SECRET/);
  await rotateSecret(underNewKey, cluster.db.secretKey);
  expect((await team.run(graphId)).output.text).toBe("ann");
});

test("a sign-in replaces no grant that its person has not seen, and a revocation ends only the one that was shown", async () => {
  const { team, id, browser } = await teamWith("team");
  const colleague = await inBrowser(await cluster.member(team, "admin"));
  const { url } = await browser.call("grants.begin", { connectionId: id });
  await connectAs(colleague, id, "bob");
  const [bobs] = await team.call("grants.list");
  await browser.request(await signInThere(url, browser.url, "ann"));
  expect(await team.call("grants.list")).toEqual([bobs]);
  await expect(browser.call("grants.begin", { connectionId: id, replace: false })).rejects.toMatchObject({
    status: 409,
  });

  await connectAs(browser, id, "ann");
  await expect(colleague.call("grants.revoke", { id: bobs.id })).rejects.toMatchObject({ status: 404 });
  expect(await team.call("grants.list")).toMatchObject([{ connectedBy: team.actor.email }]);
});

test("a sign-in that was meant for one person does not begin for the team", async () => {
  const { id, browser } = await teamWith("team");
  await expect(browser.call("grants.begin", { connectionId: id, per: "person" })).rejects.toMatchObject({
    status: 409,
  });
});
