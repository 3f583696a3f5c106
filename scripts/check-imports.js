// Imports run one way, from the apps to db to core, and core does no I/O.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";

const MAY_IMPORT = {
  "packages/core": [],
  "packages/db": ["core"],
  "apps/web": ["core", "db"],
  "apps/worker": ["core", "db"],
  "apps/cli": ["core", "db"],
};
const CALLS_OUT = /^(undici|nodemailer|@ai-sdk\/|@modelcontextprotocol\/)/;

function faultOf(home, file, imported) {
  const ours = /^@slotwork\/([^/]+)/.exec(imported)?.[1];
  if (ours && !MAY_IMPORT[home].includes(ours)) return `${home} may not import ${ours}`;
  if (imported.includes("test-support")) return "only tests may import test support";
  if (imported.startsWith(".") && !path.join(path.dirname(file), imported).startsWith(home + path.sep))
    return "it leaves its package";
  if (home === "packages/core" && isBuiltin(imported)) return "core must run in a browser";
  return home !== "apps/worker" && CALLS_OUT.test(imported) ? "only the worker calls out" : undefined;
}

for (const home of Object.keys(MAY_IMPORT)) {
  const sources = readdirSync(path.join(home, "src"), { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !/\.test\.ts$|^(test-support|generated)/.test(name),
  );
  for (const file of sources.map((name) => path.join(home, "src", name))) {
    for (const [, imported] of readFileSync(file, "utf8").matchAll(
      /(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"\s]+)"/gm,
    )) {
      const fault = faultOf(home, file, imported);
      if (!fault) continue;
      console.error(`${file} imports "${imported}": ${fault}.`);
      process.exitCode = 1;
    }
  }
}
