// Each database was left by a release's own `start`, with runs in the middle of their work.

import { createHmac } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { RELEASES, releaseFile } from "../release/fixtures.ts";
import { SIGNING_SECRET } from "../release/later-things.ts";
import { Cluster, databaseFrom } from "../support/cluster.ts";
import { closeServers, startServer } from "../support/servers.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";

describe.each(RELEASES)("after an upgrade from %s", (release) => {
  const { apiKey, email, runs, idempotent, later } = JSON.parse(releaseFile(release, "database.json"));
  const cluster = new Cluster();
  let api;
  let person;

  beforeAll(async () => {
    api = await startServer((_request, response) => response.end("written"));
    await cluster.start({ url: await databaseFrom(releaseFile(release, "database.sql")), workers: 0 });
    const team = new TeamClient(cluster.url, apiKey);
    const { id } = (await team.call("connections.list")).find(({ name }) => name === "api");
    await team.call("connections.update", { id, settings: { name: "api", kind: "http", url: api.url } });
    await cluster.addWorker();
    person = await signedIn(cluster.url, "sign-in", { email });
  });
  afterAll(() => cluster.stop().then(closeServers));

  const writesOf = (name) => api.requests.map(({ url }) => url).filter((url) => url.startsWith(`/${name}/`));

  test.each([
    ["question", "parameters", { values: { city: "Oslo" } }, ["/question/Oslo"]],
    ["approval", "approval", { decision: "approve" }, ["/approval/second"]],
    ["outcome", "outcome", { decision: "skip" }, []],
    ["interrupted", "outcome", { decision: "skip" }, []],
  ])(
    "the run %j waits on a request for %s, and then sends only what it had not",
    async (name, kind, answer, writes) => {
      const waiting = await person.settled(runs[name]);
      const { status } = await person.answer(waiting, answer);
      expect([waiting.requests[0].kind, status, writesOf(name)]).toEqual([kind, "succeeded", writes]);
    },
  );

  test("a failed run is retried from the call that failed", async () => {
    await person.call("runs.retry", { id: runs.retry });
    expect([(await person.settled(runs.retry)).status, writesOf("retry")]).toEqual(["succeeded", ["/retry/second"]]);
  });

  describe.runIf(later)("of what 0.1.0 could not store", () => {
    test.each(later?.reads ?? [])("$procedure gives what it gave", async ({ procedure, input, gave }) => {
      expect(await new TeamClient(cluster.url, apiKey).call(procedure, input)).toMatchObject(gave);
    });

    test("a list goes on with the item that waited", async () => {
      const { status } = await person.answer(await person.settled(later.list), { decision: "approve" });
      expect([status, writesOf("list")]).toEqual(["succeeded", ["/list/2"]]);
    });

    test("a webhook still checks its signature, and maps its fields", async () => {
      const body = { sender: "Kim" };
      const send = (secret) => {
        const signature = createHmac("sha256", secret).update(JSON.stringify(body)).digest("hex");
        return person.post(later.hookPath, body, { "x-hub-signature-256": `sha256=${signature}` });
      };
      expect((await send("another secret")).status).toBe(401);
      expect((await person.settled((await (await send(SIGNING_SECRET)).json()).id)).output.text).toBe("Kim");
    });
  });

  test.each(idempotent)(
    "the idempotency key $idempotencyKey still gives its run",
    async ({ apiKey: key, id, ...input }) => {
      expect(await new TeamClient(cluster.url, key).call("runs.start", input)).toEqual({ id });
    },
  );
});
