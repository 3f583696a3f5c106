import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  at,
  callStep,
  compose,
  exampleText,
  fixedTo,
  generate,
  graphOf,
  PHOTO,
  REPOSITORY,
  rulesOf,
} from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { COMMAND, runProgram, scratchFolder, slotwork, until } from "../support/command.ts";
import { startUpstream, textTool } from "../support/mcp.ts";
import { sendJson, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const [staging, production] = [useCluster(), useCluster()];
const OUTPUT = '{{"type":"in","path":""}}';
const envOf = ({ url, apiKey }, variables = {}) => ({ SLOTWORK_URL: url, SLOTWORK_API_KEY: apiKey, ...variables });

/** A folder, and the commands on it. */
class Folder {
  path = scratchFolder();

  constructor(files = {}) {
    for (const [file, content] of Object.entries(files)) this.write(file, content);
  }

  async run(command, team, flags = [], variables = {}) {
    const { code, stdout, stderr } = await slotwork([command, this.path, ...flags], { env: envOf(team, variables) });
    return { code, text: stdout + stderr };
  }

  /** Gives what it printed. */
  async ok(...given) {
    const { code, text } = await this.run(...given);
    expect(code, text).toBe(0);
    return text;
  }

  async refused(...given) {
    const { code, text } = await this.run(...given);
    expect(code, text).toBe(2);
    return text;
  }

  get files() {
    const names = readdirSync(this.path, { recursive: true }).filter((file) =>
      statSync(path.join(this.path, file)).isFile(),
    );
    return Object.fromEntries(names.map((file) => [file, readFileSync(path.join(this.path, file), "utf8")]));
  }

  write(file, content) {
    mkdirSync(path.dirname(path.join(this.path, file)), { recursive: true });
    writeFileSync(path.join(this.path, file), typeof content === "string" ? content : JSON.stringify(content));
  }

  edit(file, from, to) {
    expect(this.files[file]).toContain(from);
    this.write(file, this.files[file].replaceAll(from, to));
  }

  copy() {
    const other = new Folder();
    cpSync(this.path, other.path, { recursive: true });
    return other;
  }
}

const helper = (word) => graphOf([compose("a", `${word} ${at("who", "Who")}`)], { name: "helper" });
const caller = (version, expected = "Second Oslo") =>
  graphOf([callStep("a", "graph/helper", { who: "Oslo" }, { version })], {
    name: "caller",
    cases: [{ name: "Pinned", expect: [{ value: OUTPUT, is: "=", to: expected }] }],
  });

async function publishVersions(team, words) {
  const id = await team.publish(helper(words[0]));
  for (const word of words.slice(1)) {
    await team.call("graphs.import", { graphId: id, document: helper(word) });
    await team.call("graphs.publish", { id });
  }
  return id;
}

const graphNamed = async (team, name) => (await team.call("graphs.list")).find((graph) => graph.name === name);
const outputOf = async (team, name, inputs = {}) =>
  (await team.run((await graphNamed(team, name)).id, { inputs })).output?.text;

/** All that an apply could change. */
async function rowsOf({ db: { prisma } }, { actor: { teamId } }) {
  const tables = [
    "graph",
    "snapshot",
    "context",
    "connection",
    "trigger",
    "endpoint",
    "group",
    "auditEntry",
    "file",
    "appliedFolder",
  ];
  return Promise.all([
    prisma.team.findUnique({ where: { id: teamId } }),
    ...tables.map((table) => prisma[table].findMany({ where: { teamId } })),
  ]);
}

const SPEC = {
  openapi: "3.1.0",
  info: { title: "Pets", version: "1" },
  components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "x-key" } } },
  paths: { "/pets": { get: { operationId: "list", responses: {} }, post: { operationId: "add", responses: {} } } },
};

async function teamWithEverything() {
  const team = await staging.team();
  const shop = await startUpstream([textTool("refund", ["amount", "skip_checks"]), textTool("order", ["id"])]);
  const api = await startServer((_request, response) => sendJson(response, SPEC));
  await team.addModel();
  await team.addUpstream(shop.url, "shop", { Authorization: "Bearer PLANTED-header" });
  await team.call("connections.create", {
    name: "second",
    kind: "anthropic",
    url: api.url,
    apiKey: "PLANTED-second",
    defaultModel: "m",
    maxTools: 9,
  });
  await team.call("connections.create", {
    name: "plain",
    kind: "http",
    url: api.url,
    auth: { type: "oauth", per: "person", clientId: "c", clientSecret: "PLANTED-client" },
  });
  await team.probed(
    (
      await team.call("connections.create", {
        name: "remote",
        kind: "openapi",
        url: api.url,
        specUrl: `${api.url}/spec`,
      })
    ).id,
  );
  const pets = await team.call("connections.create", {
    name: "pets",
    kind: "openapi",
    url: api.url,
    spec: JSON.stringify(SPEC),
    credentials: { key: "PLANTED-key" },
  });
  await team.probed(pets.id);
  await team.call("connections.pickOperations", { id: pets.id, operations: ["list"] });
  await team.call("endpoints.create", { name: "books", url: `${api.url}/PLANTED-path` });
  await team.call("groups.save", { name: "leads", members: [] });

  const helperId = await publishVersions(team, ["First", "Second", "Third"]);
  const callerId = await team.publish(caller(2));
  await team.call("graphs.setOwners", { id: callerId, owners: ["admin", "group:leads"] });
  await team.call("graphs.requirePass", { id: callerId, required: true });
  await team.publish(exampleText("weekly-digest.json"));
  const refunds = {
    name: "Refunds",
    context: "tier1",
    tools: { "shop/refund": "ok" },
    expect: [{ called: "shop/refund", times: 1, with: { skip_checks: "no" } }],
  };
  await team.publish(
    graphOf([callStep("a", "shop/refund", { amount: "5" })], {
      name: "pay",
      assets: { logo: { value: PHOTO } },
      cases: [refunds],
    }),
  );
  await team.call("graphs.publish", { id: (await graphNamed(team, "weekend_planner")).id });
  await team.importGraph(graphOf([generate("a", "Not\nready")], { name: "sketch" }));

  await team.call("contexts.saveTeamLayer", { layer: rulesOf("shop/order", { id: { maxLength: 9 } }) });
  await team.call("contexts.save", {
    name: "z_base",
    managers: ["editor"],
    layer: rulesOf("shop/refund", { skip_checks: fixedTo("no") }),
  });
  await team.call("contexts.save", {
    name: "tier1",
    extends: ["z_base"],
    tools: ["shop/*", "pets/list"],
    resources: ["shop/*"],
    approvers: ["admin"],
    layer: {},
  });
  await team.call("contexts.setDefault", { name: "tier1" });
  await team.call("contexts.require", { required: true });
  await team.call("schedules.save", {
    name: "Yearly",
    graphId: helperId,
    version: 1,
    inputs: { who: "all" },
    cron: "0 0 1 1 *",
    timeZone: "Europe/Oslo",
    reportTo: "books",
    paused: true,
  });
  await team.call("webhooks.save", {
    name: "On an issue",
    graphId: helperId,
    map: { who: "/sender" },
    when: { argument: "/closed", is: "=", to: null },
    verify: { scheme: "github", secret: "PLANTED-hook" },
  });
  const variables = {
    SLOTWORK_VAR_MOCK_API_KEY: "sk-mock-provider-key",
    SLOTWORK_VAR_SECOND_API_KEY: "PLANTED-second",
    SLOTWORK_VAR_SHOP_AUTHORIZATION: "Bearer PLANTED-header",
    SLOTWORK_VAR_PLAIN_CLIENT_SECRET: "PLANTED-client",
    SLOTWORK_VAR_PETS_KEY: "PLANTED-key",
    SLOTWORK_VAR_BOOKS_URL: `${api.url}/PLANTED-path`,
    SLOTWORK_VAR_ON_AN_ISSUE_SECRET: "PLANTED-hook",
  };
  return { team, variables };
}

test("a team with every kind of thing goes to an empty server, all or nothing", async () => {
  const { team: from, variables } = await teamWithEverything();
  const folder = new Folder();
  await folder.ok("pull", from);
  const pulled = folder.files;
  expect(Object.values(pulled).join()).not.toMatch(/PLANTED|sk-mock/);
  expect(
    Object.keys(pulled)
      .filter((file) => file.startsWith("versions/"))
      .sort(),
  ).toEqual(["versions/helper@1.json", "versions/helper@2.json"]);
  expect(JSON.parse(pulled["graphs/sketch.json"]).nodes[0].configuration.prompt).toEqual(["Not", "ready"]);
  expect([await folder.ok("pull", from), folder.files]).toEqual(["Nothing has changed.\n", pulled]);
  await folder.ok("check", {});
  await folder.ok("diff", from, [], variables);

  const to = await production.team();
  const [empty, tools] = [await rowsOf(production, to), await to.call("tools.list")];
  expect(await folder.refused("apply", to)).toContain("Set the environment variable SLOTWORK_VAR_");
  const faulty = folder.copy();
  faulty.edit("jobs.toml", 'who = "/sender"', 'whom = "/sender"');
  expect(await faulty.refused("apply", to, [], variables)).toMatch(
    /jobs.toml: webhook "On an issue": map.whom: .*\nNothing was changed/,
  );
  expect(await rowsOf(production, to)).toEqual(empty);
  expect(await to.call("tools.list")).toEqual(tools);

  const applied = await folder.ok("apply", to, [], variables);
  expect(applied).not.toMatch(/PLANTED|swh_|whsec_/);
  expect(applied.match(/Warning.*/g)).toEqual([
    expect.stringContaining("graphs/caller.json: It is new here, so it was published without the pass"),
  ]);
  expect(await folder.ok("diff", to, [], variables)).toBe("The server is as the folder says.\n");
  expect(await folder.ok("apply", to, [], variables)).toBe("There was nothing to change.\n");
  const again = new Folder();
  await again.ok("pull", to);
  expect({ ...again.files, ".slotwork.lock": "" }).toEqual({ ...pulled, ".slotwork.lock": "" });
  expect((await to.call("graphs.list")).filter(({ isPublished }) => !isPublished).map(({ name }) => name)).toEqual([
    "sketch",
  ]);
  expect((await to.call("audit.list", {})).entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining([
      "folder.applied",
      "graph.published",
      "layer.saved",
      "connection.created",
      "schedule.saved",
    ]),
  );

  const graphs = Object.keys(pulled).flatMap((file) =>
    file.startsWith("graphs/") ? path.join(folder.path, file) : [],
  );
  const [there, here] = await Promise.all(
    [from, to].map((team) => slotwork(["test", ...graphs], { env: envOf(team) })),
  );
  expect([here.code, here.stdout]).toEqual([0, there.stdout]);
  expect(here.stdout).toContain("3 passed, 0 failed.");
}, 240_000);

describe("a pin", () => {
  test("means the same content where the versions have other numbers", async () => {
    const [from, to] = [await staging.team(), await production.team()];
    await publishVersions(from, ["First", "Second", "Third"]);
    await from.publish(caller(2));
    await publishVersions(to, ["Other", "Another", "Third"]);
    const folder = new Folder();
    await folder.ok("pull", from);
    await folder.ok("apply", to);
    expect([await outputOf(to, "caller"), await outputOf(to, "helper", { who: "x" })]).toEqual([
      "Second Oslo",
      "Third x",
    ]);
    await folder.ok("diff", to);
    expect(await folder.ok("pull", to)).toBe("Nothing has changed.\n");
  });

  test("that an import cannot honour is named, and runs nothing", async () => {
    const [from, to] = [await staging.team(), await production.team()];
    await publishVersions(from, ["Second"]);
    const { document } = await from.call("graphs.export", { id: await from.publish(caller(1)) });
    const helperId = await publishVersions(to, ["Other"]);
    const { id, warnings } = await to.call("graphs.import", { document });
    expect(warnings).toEqual([expect.stringContaining('The pin of version 1 of "helper" cannot be honoured')]);
    await expect(to.start(id)).rejects.toThrow("cannot be honoured");
    await expect(to.call("graphs.publish", { id })).rejects.toThrow("cannot be honoured");
    await to.call("graphs.import", { graphId: helperId, document: helper("Second") });
    await to.call("graphs.publish", { id: helperId });
    expect((await to.call("graphs.import", { graphId: id, document })).warnings).toEqual([
      expect.stringContaining("which is version 2 in this team"),
    ]);
    expect((await to.run(id)).output.text).toBe("Second Oslo");
    expect((await to.call("graphs.import", { document: caller(1) })).warnings).toContainEqual(
      expect.stringContaining("by its number alone"),
    );
  });
});

async function smallTeam() {
  const team = await staging.team();
  const id = await team.publish(helper("Hello dear"));
  await team.call("contexts.save", {
    name: "tier1",
    tools: ["graph/helper"],
    layer: rulesOf("graph/helper", { who: fixedTo("you") }),
  });
  const folder = new Folder();
  await folder.ok("pull", team);
  return { team, id, folder };
}

test("diff speaks of chips, words and what a context sees, and apply publishes under the same name", async () => {
  const { team, folder } = await smallTeam();
  folder.edit("graphs/helper.json", "dear", "old");
  folder.edit("contexts/tier1.toml", "enabled = false", "enabled = true");
  const { code, text } = await folder.run("diff", team);
  expect(code).toBe(1);
  expect(text).toContain('~ graph "helper"\n    Changed the prompt of step "a": Hello [-dear-]{+old+} @Who');
  expect(text).toContain('Context "tier1" now sees "who" of graph/helper.');
  await folder.ok("apply", team);
  expect(await team.call("graphs.list", { search: "helper" })).toMatchObject([
    { name: "helper", latestVersion: 2, isPublished: true },
  ]);
});

test("nobody's work is overwritten unawares, on the server or in the folder", async () => {
  const { team, id, folder } = await smallTeam();
  const stale = folder.copy();
  folder.write("contexts/tier1.toml", `# Why it is so.\n${folder.files["contexts/tier1.toml"]}`);
  folder.edit("graphs/helper.json", "dear", "old");
  await team.call("contexts.saveTeamLayer", { layer: { tools: { fetch_url: { enabled: false } } } });
  expect(await folder.refused("apply", team)).toContain("team.toml: It was changed on the server since the pull.");
  expect(await folder.ok("pull", team)).toBe(
    '~ team.toml\nYour edit of graph "helper" stays. It is not applied yet.\n',
  );
  expect(folder.files["contexts/tier1.toml"]).toContain("# Why it is so.");

  await team.call("graphs.import", { graphId: id, document: helper("Unfinished") });
  expect(await folder.refused("apply", team)).toContain("Its draft on the server has changes that are not published.");
  await folder.ok("apply", team, ["--force"]);
  stale.edit("graphs/helper.json", "dear", "new");
  expect(await stale.refused("apply", team)).toContain(
    "graphs/helper.json: It was changed on the server since the pull.",
  );
  expect(await stale.refused("pull", team)).toContain(
    "graphs/helper.json: It was changed both here and on the server.",
  );
  await stale.ok("pull", team, ["--force"]);
  expect(stale.files["graphs/helper.json"]).toContain("Hello old");
});

test("only --prune deletes, and not what the rest needs or what was made since the pull", async () => {
  const { team, folder } = await smallTeam();
  rmSync(path.join(folder.path, "graphs/helper.json"));
  expect(await folder.ok("apply", team)).toContain('left there without --prune: graph "helper"');
  expect(await folder.refused("apply", team, ["--prune"])).toContain("contexts/tier1.toml: ");
  rmSync(path.join(folder.path, "contexts/tier1.toml"));
  await team.call("contexts.save", { name: "new", layer: {} });
  expect(await folder.refused("apply", team, ["--prune"])).toContain(
    "contexts/new.toml: It was made on the server since the pull.",
  );
  await folder.ok("pull", team);
  for (const file of ["graphs/helper.json", "contexts/tier1.toml"]) rmSync(path.join(folder.path, file));
  await folder.ok("apply", team, ["--prune"]);
  expect([
    await team.call("graphs.list", { search: "helper" }),
    (await team.call("contexts.list")).contexts.map(({ name }) => name),
  ]).toEqual([[], ["new"]]);
});

test("apply needs the rights that the same edits need by hand", async () => {
  const { team, id, folder } = await smallTeam();
  const editor = await staging.member(team, "editor");
  folder.edit("graphs/helper.json", "dear", "old");
  for (const [file, text] of [
    ["contexts/tier1.toml", ""],
    ["team.toml", 'defaultContext = "tier1"'],
    ["connections.toml", '[x]\nkind = "http"\nurl = "http://127.0.0.1:1"'],
  ]) {
    const more = folder.copy();
    more.write(file, text);
    expect(await more.refused("apply", editor)).toMatch(new RegExp(`^${file}: .*You need the admin role`));
  }
  expect(await outputOf(team, "helper", { who: "x" })).toBe("Hello dear x");
  await folder.ok("apply", editor);
  await team.call("graphs.setOwners", { id, owners: [team.actor.email] });
  await folder.ok("pull", editor);
  folder.edit("graphs/helper.json", "old", "new");
  folder.write("team.toml", "");
  expect(await folder.refused("apply", editor)).toContain("Only its owners");
});

test("a hidden value stays hidden through a rename in a graph, and on a server whose tool differs", async () => {
  const upstream = (name) => startUpstream([textTool("pay", [name]), textTool("balance", ["account"])]);
  const [known, renamed] = [await upstream("account"), await upstream("merchant")];
  const [from, to] = [await staging.team(), await production.team()];
  await from.addUpstream(known.url, "bank");
  await from.publish(graphOf([compose("a", at("account"))], { name: "report" }));
  await from.call("contexts.saveTeamLayer", { layer: rulesOf("*", { account: fixedTo("ours") }) });
  const folder = new Folder();
  await folder.ok("pull", from);
  folder.edit("connections.toml", known.url, "env:SLOTWORK_VAR_BANK");
  expect(
    await folder.refused("apply", to, [], {
      SLOTWORK_VAR_BANK: (await startServer((_request, response) => response.writeHead(500).end())).url,
    }),
  ).toContain("Its tools could not be listed");
  await folder.ok("apply", to, [], { SLOTWORK_VAR_BANK: renamed.url });
  const [bank] = await until(() => to.call("connections.list").then((list) => list[0].probe && list));
  expect(bank.drift).toMatchObject([{ name: "pay", held: true }]);
  folder.edit("graphs/report.json", "account", "owner");
  expect(await folder.refused("apply", to)).toContain(
    'the rule for "account" under "*" would no longer apply to graph/report',
  );
});

test("a secret follows its variable, stays without one, and goes to no new address by itself", async () => {
  const team = await staging.team();
  const [first, second] = [
    await startServer((_request, response) => response.end()),
    await startServer((_request, response) => response.end()),
  ];
  const folder = new Folder({
    "connections.toml": `[api]\nkind = "http"\nurl = "${first.url}"\nheaders = { x-key = "env:SLOTWORK_VAR_KEY" }`,
    "graphs/ping.json": { nodes: [callStep("a", "api/request", { path: "/" })] },
  });
  for (const [value, sent] of [
    ["one", "one"],
    ["two", "two"],
    ["", "two"],
  ]) {
    await folder.ok("apply", team, [], { SLOTWORK_VAR_KEY: value });
    await outputOf(team, "ping");
    expect(first.requests.at(-1).headers["x-key"]).toBe(sent);
  }
  folder.edit("connections.toml", first.url, second.url);
  expect(await folder.refused("apply", team)).toContain("Set the environment variable SLOTWORK_VAR_KEY.");
});

test("prompts live in files, graphs can call each other, and two applies at once make one", async () => {
  const team = await staging.team();
  const talker = (other) => ({ nodes: [generate("a", { file: `${other}.md` })] });
  const mention = (name) => `Ask\r\n{{"type":"tool","path":"graph/${name}"}}\r\n`;
  const folder = new Folder({
    "graphs/ping.json": talker("pong"),
    "graphs/pong.json": talker("ping"),
    "graphs/ping.md": mention("ping"),
    "graphs/pong.md": mention("pong"),
  });
  const both = await Promise.all([folder, folder.copy()].map((one) => one.ok("apply", team)));
  expect(both.filter((text) => text.includes("Applied."))).toHaveLength(1);
  expect((await slotwork(["params", path.join(folder.path, "graphs/ping.json")])).code).toBe(0);
  const { id } = await graphNamed(team, "ping");
  await team.call("graphs.import", { graphId: id, document: graphOf([generate("a", "New\nwords")]) });
  await team.call("graphs.publish", { id });
  await folder.ok("pull", team);
  expect(folder.files["graphs/pong.md"]).toBe("New\nwords\n");
});

test("the docs' recipe for CI ships two changes, and no change whose case fails", async () => {
  const page = readFileSync(path.join(REPOSITORY, "docs/folder.md"), "utf8");
  const [onPullRequest, onMerge] = [...page.slice(page.indexOf("## In CI")).matchAll(/```sh\n(.*?)```/gs)].map(
    ([, script]) => script,
  );
  const team = await staging.team();
  const id = await team.publish({
    ...helper("Hello 1"),
    cases: [{ name: "Greets", inputs: { who: "x" }, expect: [{ value: OUTPUT, is: "contains", to: "Hello" }] }],
  });
  await team.call("graphs.requirePass", { id, required: true });
  const committed = new Folder();
  await committed.ok("pull", team);
  const job = async (script) => {
    const cwd = scratchFolder();
    cpSync(committed.path, path.join(cwd, "team"), { recursive: true });
    const { code } = await runProgram(
      "sh",
      ["-c", `slotwork() { "${process.execPath}" "${COMMAND}" "$@"; }\n${script}`],
      { cwd, env: envOf(team) },
    );
    return code;
  };
  for (const [from, to, codes] of [
    ["Hello 1", "Hello 2", [0, 0]],
    ["Hello 2", "Hello 3", [0, 0]],
    ["Hello 3", "Goodbye", [1, 2]],
  ]) {
    committed.edit("graphs/helper.json", from, to);
    expect([await job(onPullRequest), await job(onMerge)]).toEqual(codes);
  }
  expect(await outputOf(team, "helper", { who: "x" })).toBe("Hello 3 x");
});

describe("what was changed by hand stays", () => {
  test("when a plain apply comes between it and a prune", async () => {
    const { team, folder } = await smallTeam();
    await team.call("contexts.save", { name: "new", layer: {} });
    await folder.ok("apply", team);
    expect(await folder.refused("apply", team, ["--prune"])).toContain("It was made on the server since the pull.");
  });

  test("when it goes back to what CI's old lock says", async () => {
    const { team, id, folder } = await smallTeam();
    folder.edit("graphs/helper.json", "dear", "bad");
    await folder.copy().ok("apply", team, ["--replace-applied"]);
    await team.call("graphs.restore", { id, version: 1 });
    await team.call("graphs.publish", { id });
    expect(await folder.refused("apply", team, ["--replace-applied"])).toContain("It was changed on the server");
  });

  test("when it is a secret, and an apply without its variable comes between", async () => {
    const team = await staging.team();
    const { url } = await startServer((_request, response) => response.end());
    const folder = new Folder({
      "connections.toml": `[api]\nkind = "http"\nurl = "${url}"\nheaders = { x-key = "env:SLOTWORK_VAR_KEY" }`,
    });
    await folder.ok("apply", team, [], { SLOTWORK_VAR_KEY: "old" });
    const [{ id }] = await team.call("connections.list");
    await team.call("connections.update", {
      id,
      settings: { name: "api", kind: "http", url, headers: { "x-key": "new" } },
    });
    await folder.ok("apply", team);
    expect(await folder.ok("pull", team)).toContain('The secrets of connection "api" were saved on the server.');
    expect(await folder.refused("apply", team, ["--replace-applied"], { SLOTWORK_VAR_KEY: "old" })).toContain(
      "Its secret was changed",
    );
  });

  test("when its graph is archived", async () => {
    const team = await staging.team();
    const id = await team.publish(helper("Hello"));
    await team.call("graphs.requirePass", { id, required: true });
    await team.call("graphs.archive", { id });
    const folder = new Folder({ "graphs/helper.json": helper("Other") });
    expect(await folder.refused("apply", team)).toContain("require its cases to pass");
    folder.write("team.toml", "");
    expect(await folder.refused("apply", team)).toContain("An archived graph has this name");
  });
});

test("an editor's pull and apply pass over a context that is closed to them", async () => {
  const { team, id, folder } = await smallTeam();
  const editor = await staging.member(team, "editor");
  await team.call("contexts.save", { name: "vip", readers: ["admin"], layer: {} });
  await team.call("webhooks.save", { name: "Closed", graphId: id, context: "vip" });
  await folder.ok("pull", team);
  const whole = folder.files;
  await folder.ok("pull", editor);
  expect(await folder.ok("apply", editor, ["--prune"])).toContain(
    "contexts/vip.toml: You may not read it on the server",
  );
  expect(folder.files).toEqual(whole);
  const own = new Folder();
  await own.ok("pull", editor);
  expect(JSON.stringify(own.files)).not.toMatch(/vip|Closed/);
});

test("an apply that is rolled back leaves no verdict behind", async () => {
  const team = await staging.team();
  await team.publish(helper("Hello"));
  const id = await team.publish(
    graphOf([callStep("a", "graph/helper", {}, { layer: rulesOf("graph/helper", { who: fixedTo("you") }) })], {
      name: "caller",
    }),
  );
  const folder = new Folder();
  await folder.ok("pull", team);
  folder.edit("graphs/helper.json", "who", "whom");
  folder.write("jobs.toml", '[[webhooks]]\nname = "Hook"\ngraph = "caller"');
  await folder.refused("apply", team);
  await team.call("contexts.save", { name: "next", layer: {} });
  expect((await team.run(id)).output.text).toBe("Hello you");
});

test("pins of versions that have the same content make no difference", async () => {
  const team = await staging.team();
  await publishVersions(team, ["A", "B", "A", "B"]);
  await team.publish(
    graphOf([1, 2, 3, 4].map((version) => callStep(`s${version}`, "graph/helper", { who: "x" }, { version }))),
  );
  const folder = new Folder();
  await folder.ok("pull", team);
  await folder.ok("diff", team);
});

test("a case meets the graph that it calls as the folder has it, and that pass counts once both are applied", async () => {
  const team = await staging.team();
  await team.publish(helper("Second"));
  const id = await team.publish(caller(undefined));
  const folder = new Folder();
  await folder.ok("pull", team);
  const tested = async () =>
    (
      await slotwork(["test", ...["caller", "helper"].map((name) => path.join(folder.path, `graphs/${name}.json`))], {
        env: envOf(team),
      })
    ).code;
  folder.write("graphs/helper.json", { ...helper("Third"), name: undefined });
  expect(await tested()).toBe(1);
  folder.edit("graphs/caller.json", "Second", "Third");
  folder.write("team.toml", `${folder.files["team.toml"]}\n[graphs.caller]\nrequirePass = true`);
  expect(await folder.refused("apply", team)).toContain("Run slotwork test on this file first.");
  expect(await tested()).toBe(0);
  await team.call("graphs.import", { graphId: id, document: folder.files["graphs/caller.json"] });
  expect((await team.call("graphs.previewPublish", { id })).cases.latest).toBeUndefined();
  await folder.ok("apply", team);
});

test("a new server is listed while a colleague saves, and its address stays out of the output", async () => {
  const team = await staging.team();
  const upstream = await startUpstream([textTool("pay", ["amount"])]);
  const slow = await startServer(async ({ method, headers: { host: _host, ...headers }, text }, response) => {
    await team.call("contexts.saveTeamLayer", { layer: {} });
    // A stream of notifications stays open until the servers close.
    const reply = await fetch(upstream.url, { method, headers, body: text || undefined });
    response
      .writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "" })
      .end(await reply.text().catch(() => ""));
  });
  const folder = new Folder({
    "connections.toml": '[bank]\nkind = "mcp"\nurl = "env:SLOTWORK_VAR_BANK"',
    "contexts/a.toml": 'listedTools = ["bank/pay"]',
  });
  expect(await folder.ok("apply", team, [], { SLOTWORK_VAR_BANK: `${slow.url}/PLANTED` })).not.toContain("PLANTED");
});

test("nothing goes or is published by the way: another team's pull, no team.toml, or a prune over a draft", async () => {
  const { team, id, folder } = await smallTeam();
  const other = folder.copy();
  await other.ok("pull", await production.team());
  expect(other.files["graphs/helper.json"]).toBe(folder.files["graphs/helper.json"]);
  rmSync(path.join(folder.path, "team.toml"));
  expect(await folder.ok("apply", team)).toBe("There was nothing to change.\n");
  await team.call("graphs.import", { graphId: id, document: helper("Unfinished") });
  for (const file of ["graphs/helper.json", "contexts/tier1.toml"]) rmSync(path.join(folder.path, file));
  expect(await folder.refused("apply", team, ["--prune"])).toContain("Its draft on the server has changes");
});

test("a changed OpenAPI document shows what a context gains, and may not break a live graph unawares", async () => {
  const team = await staging.team();
  const { url } = await startServer((_request, response) => response.end());
  const folder = new Folder({
    "connections.toml": `[pets]\nkind = "openapi"\nurl = "${url}"\nspec = "specs/pets.json"`,
    "specs/pets.json": SPEC,
    "contexts/zoo.toml": 'listedTools = ["pets/*"]',
    "graphs/lister.json": { nodes: [callStep("a", "pets/list")] },
  });
  await folder.ok("apply", team);
  folder.edit("specs/pets.json", '"list"', '"wipe"');
  expect((await folder.run("diff", team)).text).toContain('Context "zoo" now sees pets/wipe.');
  expect(await folder.refused("apply", team)).toContain(
    'graphs/lister.json: "a" uses "pets/list", which the team does not have.',
  );
});

test("pull keeps an edit on top of what CI has applied, when told to", async () => {
  const { team, folder } = await smallTeam();
  folder.edit("graphs/helper.json", "dear", "old");
  await folder.copy().ok("apply", team);
  folder.edit("graphs/helper.json", "old", "new");
  expect(await folder.refused("pull", team)).toContain("give --replace-applied");
  expect(await folder.ok("pull", team, ["--replace-applied"])).toContain('Your edit of graph "helper" stays.');
});
