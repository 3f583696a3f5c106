// Imports run one way: from the apps to server, db and core, and within each of them from later folders to earlier ones.

/** Each package's folders, lowest first. A folder may import those before it. */
const FOLDERS = {
  "packages/core/src":
    "common usage parameter template schema condition layer signature openapi visibility declaration connection graph team policy edit breadboard source batch run trigger folder",
  "packages/db/src": "client queue setup",
  "packages/server/src":
    "common sharing sandbox http secrets replies config snapshots tools access files audit notices connections grants contexts case-reports graphs endpoints calls runs usage inbox batches triggers dependents accounts cases folder clients retention",
  "apps/worker/src": "outbound oauth mcp services models tools traces jobs run gateway process",
  "apps/cli/src": "offline serve operate remote",
  "apps/web/src": "lib ui server features app",
  "apps/web/src/features":
    "live values steps dependents team account shell connections tools contexts graphs runs usage unattended endpoints batches triggers cases folder editor",
};

const PACKAGES = ["packages/core", "packages/db", "packages/server"];
/** It gathers every feature's procedures, and the browser's client takes its type. */
const WEB_ROUTER = "^apps/web/src/server/router.ts$";

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

function folderRules(root, list) {
  const folders = list.split(" ");
  return [
    ...folders
      .slice(0, -1)
      .map((folder, index) =>
        rule(
          "folder-order",
          "A folder imports only those before it in .dependency-cruiser.mjs.",
          { path: `^${root}/${folder}/`, pathNot: WEB_ROUTER },
          { path: `^${root}/(${folders.slice(index + 1).join("|")})/`, pathNot: WEB_ROUTER },
        ),
      ),
    rule(
      "unlisted-folder",
      "Give this folder its place in .dependency-cruiser.mjs.",
      {},
      {
        path: `^${root}/[^/]+/`,
        pathNot: `^${root}/(${folders.join("|")}|generated|test-support)/`,
      },
    ),
  ];
}

export default {
  forbidden: [
    ...Object.entries(FOLDERS).flatMap(([root, list]) => folderRules(root, list)),
    ...PACKAGES.map((home, index) =>
      rule(
        "package-order",
        "Imports run from the apps to server, db and core.",
        { path: `^${home}/` },
        {
          path: `^(${["apps", ...PACKAGES.slice(index + 1)].join("|")})/`,
        },
      ),
    ),
    rule(
      "app-to-app",
      "What two apps share belongs in a package.",
      { path: "^apps/([^/]+)/" },
      {
        path: "^apps/",
        pathNot: "^apps/$1/",
      },
    ),
    rule(
      "past-the-index",
      "Import another package by its name and folder.",
      { path: "^(\\w+/[^/]+)/" },
      {
        path: "^packages/",
        pathNot: ["^$1/", "/src/[^/]+/index\\.ts$"],
      },
    ),
    // A step can call a subgraph, which runs steps, so the engine's files recur.
    rule("no-cycle", "Files import each other.", { pathNot: "^packages/core/src/run/" }, { circular: true }),
    rule(
      "core-has-no-io",
      "Core must run in a browser.",
      { path: "^packages/core/src/", pathNot: "/test-support/" },
      {
        dependencyTypes: ["core"],
      },
    ),
    rule(
      "only-the-worker-calls-out",
      "Only the worker calls out.",
      { pathNot: "^apps/worker/" },
      {
        path: "node_modules/(undici|nodemailer|@ai-sdk|@modelcontextprotocol)/",
      },
    ),
    rule(
      "no-test-support",
      "Only tests import test support.",
      { pathNot: "/test-support/" },
      { path: "/test-support/" },
    ),
    rule("unresolved", "An import that is not found escapes every other rule.", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "^(apps|packages)/[^/]+/(?!src/)[^/]+/|\\.test\\.ts$|\\.d\\.ts$" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    // It only spells out the web app's `@/`.
    tsConfig: { fileName: "tsconfig.imports.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
