import { diffDocuments, renameGraph, renameParameter } from "@slotwork/core/edit";
import { at, callStep, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { startServer } from "../support/servers.ts";
import { signedIn } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const STALE = { status: 409, message: expect.stringMatching(/^Someone else changed/) };
const saying = (text) => graphOf([compose("a", text)]);

/** Each makes a thing, and gives how to read its revision and how to save it. */
const SAVED_THINGS = {
  "a context": async (team) => {
    await team.call("contexts.save", { name: "c", layer: {} });
    return {
      read: async () => (await team.call("contexts.list")).revisions.contexts.c,
      save: (word, revision) =>
        team.call("contexts.save", { name: "c", layer: rulesOf("graph/test", { x: fixedTo(word) }), revision }),
      remove: (revision) => team.call("contexts.delete", { name: "c", revision }),
    };
  },
  "the team layer": (team) => ({
    read: async () => (await team.call("contexts.list")).revisions.teamLayer,
    save: (word, revision) =>
      team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { x: fixedTo(word) }), revision }),
  }),
  "a connection": async (team) => {
    const settings = { name: "api", kind: "http", url: "http://127.0.0.1:1" };
    const { id } = await team.call("connections.create", settings);
    return {
      read: async () => (await team.call("connections.list"))[0].revision,
      save: (word, revision) =>
        team.call("connections.update", { id, revision, settings: { ...settings, url: `${settings.url}/${word}` } }),
      remove: (revision) => team.call("connections.delete", { id, revision }),
    };
  },
  "a schedule": (team, graphId) => savedJob(team, "schedules", { graphId, cron: "0 0 1 1 *", timeZone: "UTC" }),
  "a webhook": (team, graphId) => savedJob(team, "webhooks", { graphId }),
};

async function savedJob(team, area, settings) {
  const { id } = await team.call(`${area}.save`, { name: "job", ...settings, inputs: { x: "first" } });
  return {
    read: async () => (await team.call(`${area}.list`))[0].revision,
    save: (word, revision) =>
      team.call(`${area}.save`, { name: "job", ...settings, id, revision, inputs: { x: word } }),
    remove: (revision) => team.call(`${area}.delete`, { id, revision }),
  };
}

test.each(Object.entries(SAVED_THINGS))("of saves of %s on one revision, one is stored", async (_name, make) => {
  const team = await cluster.team();
  const { read, save } = await make(team, await team.publish(saying(at("x"))));
  const seen = await read();
  const results = await Promise.allSettled(["one", "two", "three"].map((word) => save(word, seen)));
  expect(results.flatMap(({ reason }) => reason ?? [])).toMatchObject([STALE, STALE]);
  await save("again", await read());
  await save("from a script that names no revision");
});

test.each(["a context", "a connection", "a schedule", "a webhook"])(
  "%s is deleted only as it was seen",
  async (name) => {
    const team = await cluster.team();
    const { read, save, remove } = await SAVED_THINGS[name](team, await team.publish(saying(at("x"))));
    const seen = await read();
    await save("since");
    await expect(remove(seen)).rejects.toMatchObject(STALE);
    await remove(await read());
  },
);

test("a budget or a team's name that is saved again blames nobody else", async () => {
  const team = await cluster.team("Before");
  for (const _try of [1, 2]) {
    await team.call("budgets.save", { kind: "team", dollars: 9, from: null });
    await team.call("team.rename", { name: "After", from: "Before" });
  }
  expect(await team.call("budgets.list")).toMatchObject([{ dollars: 9 }]);
});

test("a new context does not replace one of its name, and an edit does not bring back a deleted one", async () => {
  const team = await cluster.team();
  const context = { name: "c", layer: {} };
  const { revision } = await team.call("contexts.save", { ...context, revision: 0 });
  await expect(team.call("contexts.save", { ...context, revision: 0 })).rejects.toMatchObject(STALE);
  await team.call("contexts.delete", { name: "c" });
  await expect(team.call("contexts.save", { ...context, revision })).rejects.toMatchObject(STALE);
});

test("one secret header is replaced or removed, and the others stay", async () => {
  const team = await cluster.team();
  const { url, requests } = await startServer((_request, response) => response.end("ok"));
  const settings = { name: "api", kind: "http", url };
  const { id } = await team.call("connections.create", { ...settings, headers: { "X-One": "1", "X-Two": "2" } });
  const graphId = await team.importGraph(graphOf([callStep("c", "api/request", { path: "/" })]));
  const sentAfter = async (headerChanges) => {
    await team.call("connections.update", { id, settings, headerChanges });
    await team.run(graphId);
    return [requests.at(-1).headers["x-one"], requests.at(-1).headers["x-two"]];
  };
  expect(await sentAfter({ "x-one": "new" })).toEqual(["new", "2"]);
  await expect(
    team.call("connections.update", {
      id,
      settings: { ...settings, url: "http://127.0.0.1:1" },
      headerChanges: { "X-One": "1" },
    }),
  ).rejects.toThrow(/enter the secret again/);
  expect(await sentAfter({ "X-Two": null })).toEqual(["new", undefined]);
  expect(await team.call("connections.list")).toMatchObject([{ headerNames: ["x-one"] }]);
  expect(await sentAfter({ "X-One": null })).toEqual([undefined, undefined]);
});

describe("a draft", () => {
  const promptOf = async (team, id) => (await team.call("graphs.get", { id })).document.nodes[0].configuration.prompt;

  test("that changed after its preview is not published, replaced or restored", async () => {
    const team = await cluster.team();
    const id = await team.publish(saying("first"));
    const { revision, isPublished } = await team.call("graphs.previewPublish", { id });
    expect(isPublished).toBe(true);
    await team.call("graphs.import", { graphId: id, document: saying("a colleague's") });
    for (const [procedure, input] of [
      ["graphs.publish", { id }],
      ["graphs.import", { graphId: id, document: saying("mine") }],
      ["graphs.restore", { id, version: 1 }],
    ])
      await expect(team.call(procedure, { ...input, revision })).rejects.toMatchObject(STALE);
    expect([await promptOf(team, id), (await team.call("graphs.versions", { id })).length]).toEqual([
      "a colleague's",
      1,
    ]);
  });

  test("is replaced after a preview that stores nothing, and both that and a restore are logged and can be undone", async () => {
    const team = await cluster.team();
    const id = await team.publish(saying("first"));
    const input = { graphId: id, document: saying("second") };
    const { revision, changes } = await team.call("graphs.previewImport", input);
    expect([changes.length, await promptOf(team, id)]).toEqual([1, "first"]);
    await team.call("graphs.edit", { id, ...(await team.call("graphs.import", { ...input, revision })).undo });
    expect(await promptOf(team, id)).toBe("first");
    await team.call("graphs.import", input);
    await team.call("graphs.edit", { id, ...(await team.call("graphs.restore", { id, version: 1 })) });
    expect(await promptOf(team, id)).toBe("second");
    expect((await team.call("audit.list")).entries.slice(0, 2)).toMatchObject([
      { action: "graph.restored", detail: "version 1" },
      { action: "graph.replaced" },
    ]);
  });

  test("that is restored from before a rename still goes by the newer name, so what was hidden stays so", async () => {
    const team = await cluster.team();
    const first = graphOf([compose("a", at("city"))]);
    const id = await team.publish(first);
    const renamed = renameParameter(first, "", "city", "place", { isPublished: true });
    await team.call("graphs.import", { graphId: id, document: renamed });
    await team.call("graphs.publish", { id });
    await team.call("contexts.saveTeamLayer", {
      layer: rulesOf("graph/test", { place: { enabled: false, default: "Oslo" } }),
    });
    await team.call("graphs.restore", { id, version: 1 });
    await team.call("graphs.publish", { id });
    expect((await team.settled((await team.call("runs.start", { graphId: id })).id)).output.text).toBe("Oslo");
  });

  test("keeps a name that an admin's rule uses", async () => {
    const team = await cluster.team();
    const id = await team.importGraph(saying(at("x")));
    await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/test", { x: fixedTo("1") }) });
    const { revision, document } = await team.call("graphs.get", { id });
    const changes = diffDocuments(document, renameGraph(document, "other"));
    await expect(team.call("graphs.edit", { id, revision, changes })).rejects.toThrow(
      /the team layer has rules for it/,
    );
  });
});

test("a page's request that is sent again is done once, and its reply is stored for its sender alone", async () => {
  const team = await cluster.team();
  const [person, other] = await Promise.all(
    [team, await cluster.member(team, "admin")].map(({ actor }) =>
      signedIn(cluster.url, "sign-in", { email: actor.email }),
    ),
  );
  const create = async (client, input = { name: "once" }) =>
    (await (await client.post("/api/trpc/keys.create", input, { "slotwork-request": "one id" })).json()).result?.data;
  expect(await create(person, { name: "" })).toBeUndefined();
  const [first, second] = await Promise.all([create(person), create(person)]);
  expect([second, await create(person)]).toEqual([first, first]);
  expect(await create(person, { name: "once", role: "viewer" })).toBeUndefined();
  expect((await create(other)).apiKey).not.toBe(first.apiKey);
  expect((await team.call("keys.list")).filter(({ name }) => name === "once")).toHaveLength(2);
  expect(JSON.stringify(await cluster.db.prisma.reply.findMany())).not.toContain(first.apiKey);
});

test("a reply is not given again once something was deleted, which may be what it made", async () => {
  const team = await cluster.team();
  const person = await signedIn(cluster.url, "sign-in", { email: team.actor.email });
  const create = async (name = "once") =>
    (await person.post("/api/trpc/keys.create", { name }, { "slotwork-request": "one id" })).json();
  await create();
  expect((await create("another")).error.message).toContain('did work ("once")');
  await team.call("keys.revoke", { id: (await team.call("keys.list")).find(({ name }) => name === "once").id });
  expect((await create()).error.message).toContain("something was deleted since");
});

test("an invitation that is accepted again gives the first reply, though its sender had no team then", async () => {
  const team = await cluster.team();
  const { actor } = await cluster.member(team, "viewer");
  const person = await signedIn(cluster.url, "sign-in", { email: actor.email });
  await person.call("team.leave", { teamId: actor.teamId });
  const token = (await team.call("members.invite", { role: "viewer" })).link.split("/").at(-1);
  const send = async () =>
    (await person.post("/api/trpc/account.acceptInvitation", { token }, { "slotwork-request": "one id" })).json();
  const first = await send();
  expect([first.result.data.teamId, await send()]).toEqual([actor.teamId, first]);
});

test("an editor's save is applied whole or not at all, and once", async () => {
  const team = await cluster.team();
  const withTexts = (a, b) => graphOf([compose("a", a), compose("b", b)]);
  const id = await team.importGraph(withTexts("x", "y"));
  const save = async (before, after, saveId) => {
    await team.call("graphs.edit", {
      id,
      revision: 1,
      changes: diffDocuments(withTexts(...before), withTexts(...after)),
      saveId,
    });
    return (await team.call("graphs.get", { id })).document.nodes.map(({ configuration }) => configuration.prompt);
  };
  expect(await save(["x", "y"], ["wrong", "y"], "one:1")).toEqual(["wrong", "y"]);
  expect(await save(["x", "y"], ["other", "z"], "two:1")).toEqual(["wrong", "y"]);
  expect(await save(["wrong", "y"], ["x", "y"], "two:2")).toEqual(["x", "y"]);
  expect(await save(["x", "y"], ["wrong", "y"], "one:1")).toEqual(["x", "y"]);
});

test("a request's assignee and deadline are each changed only from what was shown", async () => {
  const team = await cluster.team();
  const other = await cluster.member(team, "admin");
  const run = await team.run(graphOf([compose("a", at("city"))]));
  const assign = (input) => team.call("runs.assign", { requestId: run.requests[0].id, ...input });
  const shown = async () => (await team.call("runs.get", { id: run.id })).requests[0];
  const { assignee = null } = await shown();
  await assign({ assignee: other.actor.email, from: { assignee } });
  await expect(assign({ assignee: team.actor.email, from: { assignee } })).rejects.toMatchObject(STALE);
  await assign({ deadlineMinutes: 60, from: { dueAt: null } });
  await expect(assign({ deadlineMinutes: 15, from: { dueAt: null } })).rejects.toMatchObject(STALE);
  await assign({ deadlineMinutes: 15, from: { dueAt: (await shown()).dueAt } });
  expect((await shown()).assignee).toBe(other.actor.email);
});

test("a default context or provider is changed only from what was shown", async () => {
  const team = await cluster.team();
  for (const name of ["desk", "lost"]) await team.call("contexts.save", { name, layer: {} });
  await team.call("contexts.setDefault", { name: "lost", from: null });
  await expect(team.call("contexts.setDefault", { name: null, from: "desk" })).rejects.toMatchObject(STALE);
  expect((await team.call("contexts.list")).defaultContext).toBe("lost");

  const { url } = await startServer((_request, response) => response.end("{}"));
  const ids = [];
  for (const name of ["one", "two", "three"])
    ids.push((await team.call("connections.create", { name, kind: "openai-compatible", url, defaultModel: "m" })).id);
  await team.call("connections.makeDefault", { id: ids[1], from: ids[0] });
  await expect(team.call("connections.makeDefault", { id: ids[2], from: ids[0] })).rejects.toMatchObject(STALE);
});
