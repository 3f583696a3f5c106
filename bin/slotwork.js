#!/usr/bin/env node
import { existsSync } from "node:fs";

const built = new URL("../apps/cli/dist/main.js", import.meta.url);
if (existsSync(built)) await import(built);
else {
  console.error("Slotwork is not built yet. Run: npm run build");
  process.exitCode = 2;
}
