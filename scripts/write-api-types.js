// Writes the router's type for typed clients. The package has no workspace, so its aliases become relative paths.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const ROOT = "dist/types";
rmSync(ROOT, { recursive: true, force: true });
execFileSync("node_modules/.bin/tsc", ["-p", "apps/web/tsconfig.types.json"], { stdio: ["ignore", 2, 2] });

function portable(specifier, folder) {
  const aliased = specifier
    .replace(/^@\//, `${ROOT}/apps/web/src/`)
    .replace(/^@slotwork\/(\w+)\//, `${ROOT}/packages/$1/src/`);
  if (aliased === specifier && !specifier.startsWith(".")) return specifier;
  const target = (aliased === specifier ? path.join(folder, specifier) : aliased).replace(/\.[jt]s$/, "");
  return `./${path.relative(folder, existsSync(`${target}.d.ts`) ? target : `${target}/index`)}.js`;
}

for (const file of readdirSync(ROOT, { recursive: true })
  .filter((name) => name.endsWith(".d.ts"))
  .map((name) => path.join(ROOT, name))) {
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(
      /(from |import\()["']([^"'\s]+)["']/g,
      (_all, lead, specifier) => `${lead}"${portable(specifier, path.dirname(file))}"`,
    ),
  );
}
writeFileSync(`${ROOT}/index.d.ts`, 'export type * from "./apps/web/src/server/router.js";\n');
