// Records what a release stores and offers, for every later one to be tested against.
// Usage: npm run record-release -- <built checkout of the release> <version>

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RELEASES_FOLDER } from "./fixtures.ts";
import { readInterface } from "./read-interface.ts";
import { recordDatabase } from "./record-database.ts";
import { recordEventLogs } from "./record-event-logs.ts";

const [given, version] = process.argv.slice(2);
if (!given || !version) throw new Error("Give a built checkout of the release, and its version.");
const checkout = path.resolve(given);

const { facts, sql } = await recordDatabase(checkout);
const files = {
  "event-logs.jsonl": (await recordEventLogs(checkout)).map((log) => JSON.stringify(log)).join("\n"),
  "interface.json": JSON.stringify(await readInterface(checkout)),
  "database.json": JSON.stringify(facts),
  "database.sql": sql.trimEnd(),
};
// This fails if the folder is there: what was recorded of a release is never replaced.
const folder = path.join(RELEASES_FOLDER, version);
mkdirSync(folder);
for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), `${text}\n`);
