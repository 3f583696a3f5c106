import { expect, test } from "vitest";
import { startIdentityProvider } from "../support/identity-provider.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

let issuer;
const cluster = useCluster(async () => {
  issuer = await startIdentityProvider();
  return { workers: 0, env: { ...issuer.env, SLOTWORK_KEY_RATE_LIMIT: "3" } };
});

async function signOn(cookie = "", additionalData = undefined) {
  const cookiesOf = (response) =>
    response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
  const begun = await new TeamClient(cluster.url, "", { origin: cluster.url }).post("/api/auth/sign-in/social", {
    provider: "oidc",
    callbackURL: "/",
    additionalData,
  });
  const answered = await fetch((await begun.json()).url, { redirect: "manual" });
  const back = await fetch(answered.headers.get("location"), {
    redirect: "manual",
    headers: { cookie: `${cookiesOf(begun)}; ${cookie}` },
  });
  return Object.assign(new TeamClient(cluster.url, "", { cookie: cookiesOf(back) }), {
    sentTo: back.headers.get("location"),
  });
}

test("OpenID Connect signs in someone who was invited, and nobody else", async () => {
  const { link } = await (await cluster.team()).call("members.invite", { role: "editor" });
  await expect((await signOn()).call("members.list")).rejects.toMatchObject({ status: 401 });
  await signOn(`slotwork_invitation=${link.split("/").at(-1)}`);
  expect((await (await signOn()).call("members.list"))[1]).toMatchObject({
    email: issuer.identity.email,
    role: "editor",
  });
});

test.each([
  [["client_secret_basic"], "header"],
  [undefined, "header"],
  [["client_secret_basic", "client_secret_post"], "body"],
])("a provider that lists %j gets the client's secret in the %s", async (methods, place) => {
  issuer.authMethods = methods;
  await signOn();
  const { headers, text } = issuer.requests.findLast(({ url }) => url === "/token");
  expect({ header: headers.authorization, body: new URLSearchParams(text).get("client_secret") ?? undefined }).toEqual({
    [place]: place === "header" ? `Basic ${btoa("slotwork:s")}` : "s",
  });
});

test("a sign-on accepts the invitation that it began with, whichever another tab has offered since", async () => {
  Object.assign(issuer.identity, { sub: "second", email: "second@example.com" });
  const teams = [await cluster.team(), await cluster.team()];
  const [shown, other] = await Promise.all(
    teams.map(async (team) => (await team.call("members.invite", { role: "editor" })).link.split("/").at(-1)),
  );
  const person = await signOn(`slotwork_invitation=${other}`, { invitation: shown });
  expect((await person.call("team.session")).teams).toMatchObject([{ id: teams[0].actor.teamId }]);
});

test("a sign-on with another address than the invitation's ends on the sign-in page", async () => {
  Object.assign(issuer.identity, { sub: "third", email: "third@example.com" });
  const { link } = await (await cluster.team()).call("members.invite", { role: "editor", email: "right@example.com" });
  expect((await signOn("", { invitation: link.split("/").at(-1) })).sentTo).toContain("/sign-in?error=other_address");
});

test("a client secret that the provider refuses is named in the log", async () => {
  issuer.refusals.token = "invalid_client";
  const { sentTo } = await signOn().finally(() => delete issuer.refusals.token);
  expect(sentTo).toContain("/sign-in?error=invalid_code");
  await expect.poll(() => cluster.log).toContain("invalid_client");
});

test("a key over its rate gets 429 with Retry-After, and health tells that no worker runs", async () => {
  const team = await cluster.team();
  const responses = [];
  for (let count = 0; count < 4; count++) responses.push(await team.request("/api/trpc/graphs.list"));
  expect([responses.map(({ status }) => status), responses[3].headers.has("retry-after")]).toEqual([
    [200, 200, 200, 429],
    true,
  ]);
  expect([(await team.request("/api/health")).status, (await team.request("/api/health/live")).status]).toEqual([
    503, 200,
  ]);
});
