// A run acts in one person's name. These are the ways in which it could come to act in the wrong one.

import { at, callStep, compose, graphOf, outputOf, rulesOf } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const refusal = (status, message) => ({ status, message: expect.stringContaining(message) });

async function teamWithContexts() {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", "x"), compose("b", `${outputOf("a")}!`)]));
  for (const name of ["north", "south"]) await team.call("contexts.save", { name, tools: ["graph/*"], layer: {} });
  return { team, graphId };
}

describe("an idempotency key", () => {
  const once = { idempotencyKey: "order-1" };

  test.each([
    ["keys bound to two contexts", { context: "north" }, { context: "south" }],
    ["a key of the team and then a bound one", {}, { context: "north" }],
    ["a bound key and then one of the team", { context: "north" }, {}],
  ])("starts a run for each of %s", async (_who, ...keys) => {
    const { team, graphId } = await teamWithContexts();
    const runs = [];
    for (const options of keys) runs.push(await (await team.key(options)).run(graphId, once));
    expect(runs[1].id).not.toBe(runs[0].id);
    expect(runs.map(({ context }) => context)).toEqual(keys.map(({ context }) => context ?? null));
  });

  test("starts one run for a bound key, however many times it is sent at once", async () => {
    const { team, graphId } = await teamWithContexts();
    const key = await team.key({ context: "north" });
    expect(new Set(await Promise.all([1, 2, 3, 4].map(() => key.start(graphId, once)))).size).toBe(1);
  });

  test("starts one run for all of the team's own keys", async () => {
    const { team, graphId } = await teamWithContexts();
    expect(await (await team.key({})).start(graphId, once)).toBe(await team.start(graphId, once));
  });

  test("is refused when another key of the same context used it", async () => {
    const { team, graphId } = await teamWithContexts();
    await (await team.key({ context: "north" })).start(graphId, once);
    await expect((await team.key({ context: "north" })).start(graphId, once)).rejects.toMatchObject(
      refusal(409, "another API key"),
    );
  });

  test("gives the team a run that a bound key started in the same context", async () => {
    const { team, graphId } = await teamWithContexts();
    const id = await (await team.key({ context: "north" })).start(graphId, once);
    expect(await team.start(graphId, { ...once, context: "north" })).toBe(id);
  });

  test("gives the same run though the team's default context has changed", async () => {
    const { team, graphId } = await teamWithContexts();
    const id = await team.start(graphId, once);
    await team.call("contexts.setDefault", { name: "north" });
    expect(await team.start(graphId, once)).toBe(id);
  });

  test("is refused when it was used in another context", async () => {
    const { team, graphId } = await teamWithContexts();
    await team.start(graphId, { ...once, context: "north" });
    await expect(team.start(graphId, { ...once, context: "south" })).rejects.toMatchObject(
      refusal(409, "another context"),
    );
  });
});

describe("a step that is tried alone", () => {
  test("takes the outputs of a bound key's own run", async () => {
    const { team, graphId } = await teamWithContexts();
    const key = await team.key({ role: "editor", context: "north" });
    const { id } = await key.run(graphId);
    expect((await key.run(graphId, { trial: { stepId: "b", afterRunId: id } })).output.text).toBe("x!");
  });

  test("is refused after a run that does not exist", async () => {
    const { team, graphId } = await teamWithContexts();
    await expect(team.start(graphId, { trial: { stepId: "b", afterRunId: graphId } })).rejects.toMatchObject(
      refusal(404, "no such run"),
    );
  });
});

/** A member, and a graph that writes as whoever starts it. The API refuses the first write. */
async function memberWhoWrites() {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) => response.writeHead(api.requests.length > 1 ? 200 : 503).end());
  const member = await cluster.member(team, "editor");
  const layer = rulesOf("api/request", { body: { enabled: false, bind: "caller:email" } });
  await team.call("contexts.save", { name: "sales", layer });
  const graphId = await team.publish(graphOf([callStep("c", "api/request", { method: "POST", path: at("to") })]));
  const { userId, email } = member.actor;
  const losses = {
    "is removed": () => team.call("members.remove", { userId }),
    "becomes a viewer": () => team.call("members.setRole", { userId, role: "viewer" }),
    "is taken off the context's runners": () =>
      team.call("contexts.save", { name: "sales", runners: ["admin"], layer }),
  };
  return { team, api, member, email, graphId, losses };
}
const SALES = { context: "sales" };
const LOSSES = ["is removed", "becomes a viewer", "is taken off the context's runners"];

describe.each(LOSSES)("when its starter %s", (loss) => {
  test("a failed run cannot be retried", async () => {
    const { team, api, member, email, graphId, losses } = await memberWhoWrites();
    const { id } = await member.run(graphId, { ...SALES, inputs: { to: "/a" } });
    await losses[loss]();
    await expect(team.call("runs.retry", { id })).rejects.toMatchObject(refusal(403, email));
    expect([(await team.settled(id)).status, api.requests.length]).toEqual(["failed", 1]);
  });

  test("a batch's failed rows cannot be retried", async () => {
    const { team, member, email, graphId, losses } = await memberWhoWrites();
    const { id } = await member.call("batches.start", { ...SALES, name: "rows", graphId, text: "to\n/a" });
    await until(async () => (await team.call("batches.get", { id })).counts.failed);
    await losses[loss]();
    await expect(team.call("batches.retry", { id })).rejects.toMatchObject(refusal(403, email));
  });

  test("a failed run can be run again, in the name of whoever does that", async () => {
    const { team, api, member, graphId, losses } = await memberWhoWrites();
    const { id } = await member.run(graphId, { ...SALES, inputs: { to: "/a" } });
    await losses[loss]();
    await team.settled((await team.call("runs.again", { id })).id);
    expect(api.requests[1].text).toBe(team.actor.email);
  });

  test("a waiting run can be cancelled", async () => {
    const { team, member, graphId, losses } = await memberWhoWrites();
    const { id } = await member.run(graphId, SALES);
    await losses[loss]();
    await team.call("runs.cancel", { id });
    expect((await team.settled(id)).status).toBe("cancelled");
  });
});

test.each(LOSSES.slice(0, 2))("a waiting run takes no answer when its starter %s", async (loss) => {
  const { team, member, email, graphId, losses } = await memberWhoWrites();
  const run = await member.run(graphId, SALES);
  await losses[loss]();
  await expect(team.answer(run, { values: { to: "/a" } })).rejects.toMatchObject(refusal(403, email));
});

test("a colleague's retry goes on in the starter's name", async () => {
  const { team, api, member, email, graphId } = await memberWhoWrites();
  const { id } = await member.run(graphId, { ...SALES, inputs: { to: "/a" } });
  await team.call("runs.retry", { id });
  expect([(await team.settled(id)).status, api.requests[1].text]).toEqual(["succeeded", email]);
});

test("someone who may no longer run in a context can still cancel their own run", async () => {
  const { member, graphId, losses } = await memberWhoWrites();
  const { id } = await member.run(graphId, SALES);
  await losses[LOSSES[2]]();
  await member.call("runs.cancel", { id });
  expect((await member.settled(id)).status).toBe("cancelled");
});

test("a question cannot be assigned to someone who may not answer it", async () => {
  const { team, member, graphId, losses } = await memberWhoWrites();
  await losses[LOSSES[2]]();
  const [{ id }] = (await team.run(graphId, SALES)).requests;
  await expect(team.call("runs.assign", { requestId: id, assignee: member.actor.email })).rejects.toMatchObject(
    refusal(400, "may not answer"),
  );
});

test("a run with no context can be retried though its starter is outside a later default one", async () => {
  const { team, member, graphId, losses } = await memberWhoWrites();
  const { id } = await member.run(graphId, { inputs: { to: "/a" } });
  await losses[LOSSES[2]]();
  await team.call("contexts.setDefault", { name: "sales" });
  await team.call("runs.retry", { id });
  expect((await team.settled(id)).status).toBe("succeeded");
});

test.each(["answer", "cancel"])("deleting a context does not let everyone %s its runs", async (action) => {
  const { team, member, graphId } = await memberWhoWrites();
  const run = await member.run(graphId, SALES);
  await team.call("contexts.delete", { name: "sales" });
  const other = await cluster.member(team, "runner");
  await expect(
    other.call(`runs.${action}`, { id: run.id, requestId: run.requests[0].id, values: { to: "/a" } }),
  ).rejects.toMatchObject(refusal(403, "was deleted"));
});

describe.each([
  ["schedules", { cron: "0 0 1 1 *", timeZone: "UTC" }],
  ["webhooks", {}],
])("of %s", (area, timing) => {
  async function pausedTrigger() {
    const { team, graphId } = await teamWithContexts();
    const [owner, other] = [await cluster.member(team, "editor"), await cluster.member(team, "editor")];
    const settings = { name: "Nightly", graphId, paused: true, ...timing };
    const { id } = await owner.call(`${area}.save`, settings);
    const save = (patch) => other.call(`${area}.save`, { ...settings, id, ...patch });
    const stored = () => cluster.db.prisma.trigger.findUnique({ where: { id } });
    const listed = async () => (await team.call(`${area}.list`))[0];
    return { team, owner, other, id, graphId, save, stored, listed };
  }

  test.each([
    ["resumes it by saving", ({ save }) => save({ paused: false })],
    ["resumes it with setPaused", ({ other, id }) => other.call(`${area}.setPaused`, { id, paused: false })],
    ["resumes it twice", ({ save }) => save({ paused: false }).then(() => save({ paused: false }))],
    ["renames it", ({ save }) => save({ name: "Daily" })],
    ["saves it as the form does, unchanged", ({ save }) => save({ inputs: {}, assignees: {} })],
  ])("the owner and their key stay when another editor %s", async (_what, act) => {
    const trigger = await pausedTrigger();
    const { userId, apiKeyId } = await trigger.stored();
    await act(trigger);
    expect(await trigger.stored()).toMatchObject({ userId, apiKeyId });
  });

  test("setPaused resumes it", async () => {
    const { other, id, listed } = await pausedTrigger();
    await other.call(`${area}.setPaused`, { id, paused: false });
    const { settings, nextAt } = await listed();
    expect([settings.paused, Boolean(nextAt)]).toEqual([false, area === "schedules"]);
  });

  test("whoever changes what it starts becomes its owner, and is told so", async () => {
    const { other, save, listed } = await pausedTrigger();
    const { owner } = await save({ context: "north" });
    expect([owner, (await listed()).owner]).toEqual([other.actor.email, other.actor.email]);
  });

  test("a change of owner is in the audit log", async () => {
    const { team, owner, other, save } = await pausedTrigger();
    await save({ context: "north" });
    expect((await team.call("audit.list")).entries[0].detail).toBe(
      `owner: ${owner.actor.email} → ${other.actor.email}`,
    );
  });

  test("it is not resumed once its owner may not run", async () => {
    const { team, owner, save } = await pausedTrigger();
    await team.call("members.setRole", { userId: owner.actor.userId, role: "viewer" });
    await expect(save({ paused: false })).rejects.toMatchObject(refusal(403, owner.actor.email));
  });

  test("resuming it by a save takes it over once its key is revoked", async () => {
    const { team, other, save, stored } = await pausedTrigger();
    await team.call("keys.revoke", { id: (await stored()).apiKeyId });
    expect((await save({ paused: false })).owner).toBe(other.actor.email);
  });

  async function ofDemotedOwner() {
    const trigger = await pausedTrigger();
    await trigger.save({ paused: false });
    await trigger.team.call("members.setRole", { userId: trigger.owner.actor.userId, role: "viewer" });
    return trigger;
  }

  test("the list says when its owner may no longer run", async () => {
    const { owner, listed } = await ofDemotedOwner();
    expect((await listed()).ownerProblem).toContain(`${owner.actor.email}, who may no longer start runs`);
  });

  test("renaming it does not take it over, even when it cannot start", async () => {
    const { owner, save } = await ofDemotedOwner();
    expect((await save({ paused: false, name: "Daily" })).owner).toBe(owner.actor.email);
  });

  test("takeOver makes it the saver's", async () => {
    const { other, save } = await ofDemotedOwner();
    expect((await save({ paused: false, takeOver: true })).owner).toBe(other.actor.email);
  });

  test("it can be paused though its graph is archived", async () => {
    const { team, other, id, graphId, save, listed } = await pausedTrigger();
    await save({ paused: false });
    await team.call("graphs.archive", { id: graphId });
    await other.call(`${area}.setPaused`, { id, paused: true });
    expect((await listed()).settings.paused).toBe(true);
  });
});
