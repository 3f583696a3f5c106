import { existsSync } from "node:fs";
import path from "node:path";
import { readFolder } from "@slotwork/core/folder";
import { parseLayerText } from "@slotwork/core/layer";
import { REPOSITORY } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { runProgram } from "../support/command.ts";
import { blocksOf, DOCS, textOfDoc } from "../support/docs.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
/** As GitHub makes them. */
const anchorsOf = (name) =>
  [...textOfDoc(name).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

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

test.each(DOCS)("in %s, every layer is valid and every link leads somewhere", (name) => {
  const files = { "graphs/triage.json": '{"nodes": []}' };
  for (const toml of blocksOf(name, "toml")) {
    const file = name === "docs/folder.md" && /^# (\S+)/.exec(toml)[1];
    if (file) files[file] = toml;
    else expect(parseLayerText(toml).tools).toBeDefined();
  }
  expect(() => readFolder(files)).not.toThrow();
  const broken = [...textOfDoc(name).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, target, anchor]) => {
    const file = target ? path.join(path.dirname(name), target) : name;
    return !existsSync(path.join(REPOSITORY, file)) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
