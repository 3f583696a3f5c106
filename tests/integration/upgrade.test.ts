// Each database was left by a release's own `start`, with runs in the middle of their work.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { RELEASES, releaseFile } from "../release/fixtures.ts";
import { Cluster, databaseFrom } from "../support/cluster.ts";
import { closeServers, startServer } from "../support/servers.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";

describe.each(RELEASES)("after an upgrade from %s", (release) => {
  const { apiKey, email, runs, idempotent } = JSON.parse(releaseFile(release, "database.json"));
  const cluster = new Cluster();
  let api;
  let person;

  beforeAll(async () => {
    api = await startServer((_request, response) => response.end("written"));
    await cluster.start({ url: await databaseFrom(releaseFile(release, "database.sql")), workers: 0 });
    const team = new TeamClient(cluster.url, apiKey);
    const [{ id }] = await team.call("connections.list");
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

  test.each(idempotent)(
    "the idempotency key $idempotencyKey still gives its run",
    async ({ apiKey: key, id, ...input }) => {
      expect(await new TeamClient(cluster.url, key).call("runs.start", input)).toEqual({ id });
    },
  );
});
