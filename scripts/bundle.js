// Bundles the given files of the current folder with all that they import, so that the installed package needs no workspace.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: process.argv.slice(2),
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  // Each command then loads only its own code.
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["next", "pg-native"],
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url); const __dirname = import.meta.dirname;',
  },
  logLevel: "warning",
});
