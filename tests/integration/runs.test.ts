import { textOf } from "@slotwork/core/template";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  outputOf,
  PHOTO,
  PNG,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { callsThenReports, lastText, sendJson, toolResults } from "../support/servers.ts";
import { signedIn } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 2 });
const post = (name, rest = {}) => ["api_request", { method: "POST", path: `/${name}`, ...rest }];
const usesApi = (layer = undefined) => graphOf([generate("g", toolChip("api/request"))], { layer });
const needsApproval = rulesOf("api/request", {}, { approval: true });

async function teamWithPerson() {
  const team = await cluster.team();
  return [team, await cluster.member(team, "runner")];
}

test("text that looks like a template stays text, and U+0000 and lone surrogates pass", async () => {
  const team = await cluster.team();
  const model = await team.addModel();
  const value = `${at("other")} \0 \ud800`;
  const run = await team.answer(
    await team.run(graphOf([generate("g", `{"a":{"b":1}} {{"c":2}} ${at("city")}`), compose("c", outputOf("g"))])),
    { values: { city: value } },
  );
  expect([lastText(model.requests[0].body), run.output.text]).toEqual(
    Array(2).fill(`{"a":{"b":1}} {{"c":2}} ${value}`),
  );
});

test("names in any script, and 0, false and empty text, are kept and asked once", async () => {
  const team = await cluster.team();
  const all = at("質問") + at("город") + at("größe");
  const run = await team.run(
    graphOf([compose("a", all + all), compose("b", at("größe".normalize("NFD")))], {
      parameters: { 質問: { type: "number" }, город: { type: "boolean" } },
    }),
  );
  expect(run.requests).toHaveLength(1);
  expect(
    (await team.answer(run, { values: { 質問: 0, город: false, ["größe".normalize("NFD")]: "" } })).output.text.trim(),
  ).toBe("0false0false");
});

test("each call of a subgraph has its own values, and the trace tells an empty argument from none", async () => {
  const team = await cluster.team();
  await team.addModel(callsThenReports(["sub", { city: "A" }], ["sub", { city: "B", note: "" }], ["sub", {}]));
  const run = await team.run(
    graphOf([generate("g", at("city") + toolChip("#sub"))], {
      graphs: { sub: scopeWith([compose("s", at("city") + at("note"))], { note: { required: false } }) },
    }),
    { inputs: { city: "Parent" } },
  );
  expect(run.output.text).toBe("A | B | Invalid arguments. city: A value is required.");
  expect(run.steps[0].children.map(({ call }) => call.effective)).toEqual([
    { city: "A" },
    { city: "B", note: "" },
    undefined,
  ]);
});

test("a file passes to a subgraph by handle, reaches the model as an image, and is stored once", async () => {
  const team = await cluster.team();
  const model = await team.addModel((body) =>
    callsThenReports(
      ["sub", { photo: /file_\w+/.exec(lastText(body))?.[0] }],
      ["sub", { photo: "file_0000000000" }],
    )(body),
  );
  const photo = await (
    await team.request("/api/files?name=a.txt", {
      method: "POST",
      body: PNG,
      headers: { "content-type": "text/plain" },
    })
  ).json();
  const parameters = { photo: { type: "image" } };
  const run = await team.run(
    graphOf([generate("g", at("photo") + toolChip("#sub"))], {
      parameters,
      graphs: { sub: scopeWith([compose("s", at("photo"))], parameters) },
    }),
    { inputs: { photo: PHOTO } },
  );
  expect(run.output.text).toContain("Expected the handle of a file");
  expect(model.requests[1].text.split(`data:image/png;base64,${PHOTO.data}`)).toHaveLength(3);
  expect(Buffer.from(await (await team.request(`/api/files/${photo.id}`)).arrayBuffer())).toEqual(PNG);
  expect(await cluster.db.prisma.file.count({ where: { teamId: team.actor.teamId } })).toBe(1);
  await expect(team.start(run.graphId, { inputs: { photo: { ...PHOTO, data: btoa("<script>") } } })).rejects.toThrow(
    /Expected an image file/,
  );
  const page = await (
    await team.request("/api/files?name=a.html", {
      method: "POST",
      body: "<html><script>",
      headers: { "content-type": "text/html" },
    })
  ).json();
  expect((await team.request(`/api/files/${page.id}`)).headers.get("content-disposition")).toMatch(/^attachment/);
});

test("two branches that are answered at the same moment always finish, and join once", async () => {
  const team = await cluster.team();
  const graphId = await team.importGraph(
    graphOf([compose("a", at("a")), compose("b", at("b")), compose("join", outputOf("a") + outputOf("b"))]),
  );
  for (let round = 0; round < 50; round++) {
    const { id, requests } = await team.run(graphId);
    await Promise.all(
      requests.map(({ id: requestId, fields: [{ name }] }) =>
        team.call("runs.answer", { requestId, values: { [name]: name } }),
      ),
    );
    const { output } = await team.settled(id);
    const { events } = await team.call("runs.progress", { id });
    expect([output.text, events.filter(({ event }) => event.step?.id === "join").length]).toEqual(["ab", 1]);
  }
});

test("an answer takes effect while another branch is busy, and cancelling aborts the call in flight", async () => {
  const team = await cluster.team();
  const model = await team.addModel(() => undefined);
  const id = await team.start(graphOf([generate("slow", "x"), compose("quick", at("a"))]));
  const request = await until(async () => model.requests[0] && (await team.call("runs.get", { id })).requests[0]);
  await team.call("runs.answer", { requestId: request.id, values: { a: "1" } });
  await expect
    .poll(async () => (await team.call("runs.get", { id })).steps.map(({ status }) => status))
    .toEqual(["running", "succeeded"]);
  await team.call("runs.cancel", { id });
  await expect.poll(() => model.requests[0].aborted).toBe(true);
  expect((await team.settled(id)).status).toBe("cancelled");
});

test("of two calls that need approval, only the approved one runs, and of two answers one wins", async () => {
  const [team, person] = await teamWithPerson();
  const api = await team.addApi();
  await team.addModel(callsThenReports(post("first"), post("second")));
  const run = await team.run(usesApi(needsApproval));
  const [first, second] = ["/first", "/second"].map(
    (wanted) => run.requests.find(({ effective }) => effective.path === wanted).id,
  );
  const browser = await signedIn(cluster.url, "sign-in", { email: person.actor.email });
  expect((await browser.request(`/runs/${run.id}`)).status).toBe(200);
  expect(
    (await browser.request(`/api/trpc/runs.answer?input=${JSON.stringify({ requestId: first, decision: "approve" })}`))
      .status,
  ).toBe(405);
  await person.call("runs.answer", { requestId: second, decision: "deny" });
  const race = await Promise.allSettled(
    [person, browser].map((client) => client.call("runs.answer", { requestId: first, decision: "approve" })),
  );
  expect(race.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining("already answered")]);
  expect((await team.settled(run.id)).output.text).toBe("ok | A person denied this call.");
  expect(api.requests.map(({ url }) => url)).toEqual(["/first"]);
});

test("an injected value reaches the approver and the tool, and never the model", async () => {
  const [team, person] = await teamWithPerson();
  const api = await team.addApi();
  const model = await team.addModel(callsThenReports(post("pay"), post("pay", { query: 1 })));
  const run = await team.run(usesApi(rulesOf("api/request", { body: fixedTo("CANARY") }, { approval: true })));
  expect(run.requests[0].effective.body).toBe("CANARY");
  expect((await person.answer(run, { decision: "approve" })).status).toBe("succeeded");
  expect(api.requests.map(({ text }) => text)).toEqual(["CANARY"]);
  expect(model.requests.map(({ text }) => text).join()).not.toMatch(/CANARY|"body":/);
});

test("two people's runs each carry their own bound values", async () => {
  const [team, person] = await teamWithPerson();
  const graphId = await team.publish(
    graphOf([callStep("c", "#sub")], { graphs: { sub: scopeWith([compose("s", `${at("user")} ${at("account")}`)]) } }),
  );
  await team.call("contexts.saveTeamLayer", {
    layer: rulesOf("sub", {
      user: { enabled: false, bind: "caller:email" },
      account: { enabled: false, bind: "param:account" },
    }),
  });
  const runs = await Promise.all(
    [team, person].map((client, index) => client.run(graphId, { inputs: { account: `A${index}` } })),
  );
  expect(runs.map(({ output }) => output.text)).toEqual([`${team.actor.email} A0`, `${person.actor.email} A1`]);
});

test("a retry goes on from the failed turn, and sends no finished call again", async () => {
  const team = await cluster.team();
  const api = await team.addApi();
  let isBroken = true;
  await team.addModel((body, response) =>
    isBroken && toolResults(body).length > 0
      ? sendJson(response, { error: { message: "No such model" } }, 404)
      : callsThenReports(post("refund"))(body),
  );
  const failed = await team.run(usesApi());
  expect(failed.error.message).toBe(
    `"g" failed: The provider answered 404: No such model. Check the model's name and the step's settings.`,
  );
  isBroken = false;
  await team.call("runs.retry", { id: failed.id });
  expect([(await team.settled(failed.id)).output.text, api.requests.length]).toEqual(["ok", 1]);
});

test("a parent waits through a subgraph that waits twice, repeats nothing, and can be run again with its answers", async () => {
  const team = await cluster.team();
  const api = await team.addApi();
  const model = await team.addModel(callsThenReports(post("send"), ["sub", {}]));
  let run = await team.run(
    graphOf([generate("g", at("city") + toolChip("api/request") + toolChip("#sub"))], {
      graphs: { sub: scopeWith([stepOf("ask", "one", "First?"), stepOf("ask", "two", `After ${outputOf("one")}?`)]) },
    }),
  );
  for (const values of [{ city: "Oslo" }, { answer: "1" }]) run = await team.answer(run, { values });
  expect(textOf(run.requests[0].question)).toBe("After 1?");
  expect([
    (await team.answer(run, { values: { answer: "2" } })).output.text,
    api.requests.length,
    model.requests.length,
  ]).toEqual(["ok | 2", 1, 2]);
  expect(textOf((await team.settled((await team.call("runs.again", { id: run.id })).id)).requests[0].question)).toBe(
    "First?",
  );
});

test("an idempotency key starts one run, and the list pages through all", async () => {
  const team = await cluster.team();
  const graphId = await team.importGraph(graphOf([compose("a", "x")]));
  const ids = await Promise.all(
    ["k", "k", "k", "l", "m"].map((idempotencyKey) => team.start(graphId, { idempotencyKey })),
  );
  const first = await team.call("runs.list", { limit: 2 });
  const second = await team.call("runs.list", { limit: 2, cursor: first.nextCursor });
  expect([...first.runs, ...second.runs].map(({ id }) => id).sort()).toEqual([ids[0], ids[3], ids[4]].sort());
});

test("steps that only join text share a commit, and all are stored before the call that follows from them", async () => {
  const team = await cluster.team();
  const stored = async () =>
    (
      await cluster.db.pool.query(
        `SELECT e.xmin::text AS commit, event::json->>'type' AS type FROM "RunEvent" e JOIN "Run" r ON r.id = "runId" WHERE "teamId" = $1 ORDER BY seq`,
        [team.actor.teamId],
      )
    ).rows;
  let atCall;
  await team.addApi(async ({ method }, response) => {
    if (method === "POST") atCall = await stored();
    response.end("ok");
  });
  const write = callStep("c", "api/request", { method: "POST", path: "/", body: outputOf("b") });
  await team.run(graphOf([compose("a", "x"), compose("b", outputOf("a")), write]));
  const steps = atCall.filter(({ type }) => type === "step.finished");
  expect([steps.length, new Set(steps.map(({ commit }) => commit)).size, atCall.at(-1).type]).toEqual([
    2,
    1,
    "call.sent",
  ]);
});
