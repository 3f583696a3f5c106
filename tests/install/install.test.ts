import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { examplePath, exampleText, REPOSITORY } from "@slotwork/core/test-support";
import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../support/cluster.ts";
import { runProgram, scratchFolder, startSlotwork, stopProcess } from "../support/command.ts";
import { signedIn } from "../support/team-client.ts";

const bin = (name) => path.join(REPOSITORY, "node_modules/.bin", name);

async function succeed(program, args, options) {
  const { code, stdout, stderr } = await runProgram(program, args, options);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function installed(...packages) {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o755);
  writeFileSync(path.join(cwd, "package.json"), '{"type":"module"}');
  await succeed("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...packages], { cwd });
  return cwd;
}

async function pack(folder, ...options) {
  const destination = scratchFolder();
  await succeed("npm", ["pack", "--pack-destination", destination, ...options], { cwd: path.join(REPOSITORY, folder) });
  return path.join(destination, readdirSync(destination)[0]);
}

/** Type-checks an example beside the installed packages, and runs it. A wrong use must fail the check. */
async function runExample(cwd, name, wrongUse, env = {}) {
  writeFileSync(path.join(cwd, name), `${exampleText(name)}\n// @ts-expect-error\nvoid (() => ${wrongUse});\n`);
  await succeed(
    bin("tsc"),
    [
      name,
      "--noEmit",
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "--types",
      "node",
      "--typeRoots",
      path.join(REPOSITORY, "node_modules/@types"),
    ],
    { cwd },
  );
  return succeed(bin("tsx"), [name], { cwd, env });
}

async function runMainJob(cwd, andThen = async () => {}) {
  const command = path.join(cwd, "node_modules/.bin/slotwork");
  const data = ["--data-dir", scratchFolder()];
  const { child, url } = await startSlotwork([...data, "--port", "0"], { command: [command], cwd });
  onTestFinished(() => stopProcess(child, "SIGINT"));
  const { apiKey } = JSON.parse(
    await succeed(
      command,
      ["bootstrap", "--email", "owner@example.com", "--password", PASSWORD, "--team", "Team", ...data],
      { cwd },
    ),
  );
  const env = { SLOTWORK_URL: url, SLOTWORK_API_KEY: apiKey };
  expect(
    await succeed(
      "npx",
      ["--no", "slotwork", "run", examplePath("city-poems.json"), "--set", "cities=Oslo", "--set", "reader=Kim"],
      { cwd, env },
    ),
  ).toMatch(/^Dear Kim,.*haiku/s);
  const person = await signedIn(url, "sign-in", { email: "owner@example.com" });
  const page = await (await person.request("/")).text();
  expect(page).toContain("Workflows made of prompts");
  expect((await person.request(/\/_next\/static\/[^"]+\.js/.exec(page)[0])).status).toBe(200);
  await andThen(env);
}

test("the tarball runs the main job, and types a client", async () => {
  const cwd = await installed(await pack("."), "@trpc/client@11.25.2", "@trpc/server@11.25.2");
  await runMainJob(cwd, async (env) =>
    expect(await runExample(cwd, "client.ts", "run.output?.txt", env)).toContain("Dear a friend"),
  );
});

test("an install from Git runs the main job", async () => {
  await runMainJob(await installed(`git+file://${REPOSITORY}`));
});

test("core works alone, as a typed library", async () => {
  const printed = await runExample(
    await installed(await pack("packages/core")),
    "agent.ts",
    'declareTools([tool], { format: "other" })',
  );
  expect(printed.trim().split("\n")).toEqual([
    expect.not.stringContaining("owner"),
    '{"repo":"web","owner":"acme"}',
    'Unknown argument "owner". This tool takes: repo.',
  ]);
});
