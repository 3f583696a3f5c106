import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readFolder } from "@slotwork/core/folder";
import { parseLayerText } from "@slotwork/core/layer";
import { REPOSITORY } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { runProgram } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const docs = [
  "README.md",
  ...readdirSync(path.join(REPOSITORY, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOfDoc = (name) => readFileSync(path.join(REPOSITORY, name), "utf8");
const blocksOf = (name, language) =>
  [...textOfDoc(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test("the commands in the API page run", async () => {
  const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: (await cluster.team()).apiKey };
  const scripts = blocksOf("docs/api.md", "sh").filter((script) => script.startsWith("slotwork"));
  const { code, stdout, stderr } = await runProgram(
    "sh",
    ["-ec", `slotwork() { node bin/slotwork.js "$@"; }\n${scripts.join("")}`],
    { env, cwd: REPOSITORY },
  );
  expect([code, stdout], stderr).toEqual([
    0,
    expect.stringMatching(/"usedIn".*"input_schema".*style: fixed.*"haiku".*"nodes".*Dear Kim.*Cusco",succeeded/s),
  ]);
});

test.each(docs)("in %s, every layer is valid and every link leads to a file", (name) => {
  const files = { "graphs/triage.json": '{"nodes": []}' };
  for (const toml of blocksOf(name, "toml")) {
    const file = name === "docs/folder.md" && /^# (\S+)/.exec(toml)[1];
    if (file) files[file] = toml;
    else expect(parseLayerText(toml).tools).toBeDefined();
  }
  expect(() => readFolder(files)).not.toThrow();
  const links = [...textOfDoc(name).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) =>
    path.join(REPOSITORY, path.dirname(name), target),
  );
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});
