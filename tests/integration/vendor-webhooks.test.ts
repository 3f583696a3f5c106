import { createHmac } from "node:crypto";
import { at, CORPUS, compose, corpusFiles, graphOf } from "@slotwork/core/test-support";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const SECRET = `whsec_${btoa("PLANTED signing secret")}`;
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const GRAPH = graphOf([compose("say", `${at("title")} #${at("number")} ${at("text")}`)], {
  parameters: { title: { type: "text" }, number: { type: "number" }, text: { type: "text", required: false } },
});

const hex = (text) => createHmac("sha256", SECRET).update(text).digest("hex");
const SIGNERS = {
  github: (body) => ({ "x-hub-signature-256": `sha256=${hex(body)}`, "x-github-delivery": JSON.parse(body).id }),
  stripe: (body, time) => ({ "stripe-signature": `t=${time},v1=${hex("older")},v1=${hex(`${time}.${body}`)}` }),
  slack: (body, time) => ({
    "x-slack-request-timestamp": time,
    "x-slack-signature": `v0=${hex(`v0:${time}:${body}`)}`,
  }),
  standard(body, time) {
    const { id } = JSON.parse(body);
    return {
      "webhook-id": id,
      "webhook-timestamp": time,
      "webhook-signature": new Webhook(SECRET).sign(id, new Date(time * 1000), body),
    };
  },
};
const now = () => Math.floor(Date.now() / 1000);

async function hookWith(settings) {
  const team = await cluster.team();
  const base = { name: "Hook", graphId: await team.publish(GRAPH) };
  const { id, url } = await team.call("webhooks.save", { ...base, ...settings });
  const send = async (body, headers = {}, to = url) => {
    const response = await fetch(to, { method: "POST", body, headers });
    return { status: response.status, ...(await response.json()) };
  };
  const outputOf = async (reply) => (await team.settled(reply.id)).output.text.trim();
  const outcomes = async () => (await team.call("webhooks.deliveries", { id })).map(({ outcome }) => outcome).reverse();
  return { team, id, base, send, outputOf, outcomes };
}

test.skipIf(!CORPUS)(
  "GitHub's real events: one starts a run, one has no text, and a ping or another action starts none",
  async () => {
    const bodies = Object.fromEntries(corpusFiles("webhooks").map(({ name, text }) => [name, text]));
    const { team, id, send, outputOf, outcomes } = await hookWith({
      map: { title: "/issue/title", number: "/issue/number", text: "/issue/body" },
      when: { argument: "action", is: "=", to: "opened" },
    });
    const opened = bodies["issue-opened.json"];
    const { title, number, body } = JSON.parse(opened).issue;
    const first = await send(opened, { "x-github-delivery": "1" });
    expect(await outputOf(first)).toBe(`${title} #${number} ${body}`);
    expect(await send(opened, { "x-github-delivery": "1" })).toEqual(first);
    expect(await outputOf(await send(new URLSearchParams({ payload: opened })))).toBe(`${title} #${number} ${body}`);
    expect(await outputOf(await send(bodies["issue-opened-no-body.json"]))).toBe(`${title} #${number}`);
    expect(await send(bodies["ping.json"], { "x-github-event": "ping" })).toEqual({ status: 200, ignored: true });
    expect(await send(opened.replace('"opened"', '"closed"'))).toEqual({ status: 200, ignored: true });
    expect(await outcomes()).toEqual(["started", "repeated", "started", "started", "ignored", "ignored"]);
    expect((await team.call("webhooks.deliveries", { id }))[0]).toMatchObject({
      reason: 'The condition does not hold: action = "opened"',
      body: { action: "closed" },
    });
  },
);

test.each(Object.keys(SIGNERS))("a %s signature: right, repeated, wrong, missing and old", async (scheme) => {
  const { team, id, send, outcomes } = await hookWith({
    map: { title: "/id", number: "/n" },
    verify: { scheme, secret: SECRET },
  });
  const body = '{ "id": "evt_1", "event_id": "evt_1", "n": 1, "ü": 1.0 }';
  const first = await send(body, SIGNERS[scheme](body, now()));
  expect(first.status).toBe(202);
  expect(await send(body, SIGNERS[scheme](body, now() - 5))).toEqual(first);
  expect((await send(body.replace('"n": 1', '"n": 2'), SIGNERS[scheme](body, now()))).status).toBe(401);
  expect((await send(body)).status).toBe(401);
  if (scheme !== "github") expect((await send(body, SIGNERS[scheme](body, now() - 400))).status).toBe(401);
  expect((await outcomes()).slice(0, 4)).toEqual(["started", "repeated", "unverified", "unverified"]);
  const shown = [
    await team.call("webhooks.list"),
    await team.call("webhooks.deliveries", { id }),
    await cluster.db.prisma.trigger.findUnique({ where: { id } }),
  ];
  expect(JSON.stringify(shown)).not.toContain(SECRET);
});

test("Slack's challenge is answered once it is verified, and its commands are forms", async () => {
  const { team, id, send, outputOf } = await hookWith({
    map: { title: "/text", number: "/n" },
    verify: { scheme: "slack", secret: SECRET },
  });
  const challenge = '{"type":"url_verification","challenge":"abc","token":"PLANTED"}';
  expect((await send(challenge)).status).toBe(401);
  expect(await send(challenge, SIGNERS.slack(challenge, now()))).toEqual({ status: 200, challenge: "abc" });
  const command = "text=a+b%26c&n=7&token=PLANTED";
  const reply = await send(command, { ...FORM, ...SIGNERS.slack(command, now()) });
  expect([reply.status, await outputOf(reply)]).toEqual([200, "a b&c #7"]);
  expect(JSON.stringify(await team.call("webhooks.deliveries", { id }))).not.toContain("PLANTED");
});

test("with no map the body is the inputs, as JSON under any type or as a form, and a refusal keeps the body to map from", async () => {
  const { team, id, send, outputOf } = await hookWith({});
  expect(await outputOf(await send('{"title": "a=b", "number": 1}', FORM))).toBe("a=b #1");
  expect(await outputOf(await send("title=a&number=2", FORM))).toBe("a #2");
  expect((await send('{"issue": {"title": "a"}}')).status).toBe(400);
  expect((await team.call("webhooks.deliveries", { id }))[0]).toMatchObject({
    outcome: "refused",
    body: { issue: { title: "a" } },
  });
  await expect((await cluster.team()).call("webhooks.deliveries", { id })).rejects.toMatchObject({ status: 404 });
});

test("a save that names no map, condition or signature keeps them, and null removes them", async () => {
  const events = { map: { title: "/a" }, when: { argument: "a", is: "not empty" } };
  const { team, id, base, send } = await hookWith({ ...events, verify: { scheme: "github", secret: SECRET } });
  await team.call("webhooks.save", { ...base, id, inputs: { number: 1 } });
  expect((await team.call("webhooks.list"))[0].settings).toMatchObject({ ...events, verify: { scheme: "github" } });
  expect((await send('{"a": "x"}')).status).toBe(401);
  await expect(team.call("webhooks.save", { ...base, id, verify: { scheme: "stripe" } })).rejects.toThrow(
    /signing secret/,
  );
  await expect(team.call("webhooks.save", { ...base, id, map: { titel: "/a" } })).rejects.toThrow(
    /Did you mean "title"/,
  );
  await expect(team.call("webhooks.save", { ...base, id, map: { title: "issue.title" } })).rejects.toThrow(
    /JSON Pointer/,
  );
  await team.call("webhooks.save", { ...base, id, map: null, when: null, verify: null });
  expect((await send('{"title": "x", "number": 1}')).status).toBe(202);
});

test("wrong signatures push out no real delivery, and a new address ends the old one", async () => {
  const { team, id, send, outcomes } = await hookWith({
    map: { title: "/id", number: "/n" },
    verify: { scheme: "github", secret: SECRET },
  });
  const body = '{"id": "a", "n": 1}';
  await send(body, SIGNERS.github(body));
  for (let count = 0; count < 25; count++) await send(body);
  expect(await outcomes()).toEqual(["started", ...Array(20).fill("unverified")]);
  await expect((await cluster.member(team, "admin")).call("webhooks.renewAddress", { id })).rejects.toThrow(
    /Only its owner/,
  );
  const { url } = await team.call("webhooks.renewAddress", { id });
  expect([
    (await send(body, SIGNERS.github(body))).status,
    (await send(body, SIGNERS.github(body), url)).status,
  ]).toEqual([404, 202]);
});

test("copies that arrive together, or after an edit, are repeats, and a condition must name a field", async () => {
  const map = { title: "/id", number: "/n" };
  const { team, id, base, send, outcomes } = await hookWith({ map });
  const deliver = () => send('{"id": "a", "n": 1}', { "x-github-delivery": "1" });
  const [first] = await Promise.all(Array.from({ length: 4 }, deliver));
  expect((await outcomes()).sort()).toEqual(["repeated", "repeated", "repeated", "started"]);
  await team.call("webhooks.save", { ...base, id, graphId: await team.publish(GRAPH) });
  expect(await deliver()).toEqual(first);
  for (const argument of ["issue.state", "/issue/state "])
    await expect(team.call("webhooks.save", { ...base, id, when: { argument, is: "empty" } })).rejects.toThrow(
      /such as \/issue\/state$/,
    );
});
