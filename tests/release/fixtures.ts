import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "@slotwork/core/test-support";

export const RELEASES_FOLDER = path.join(REPOSITORY, "tests/fixtures/releases");
export const RELEASES = readdirSync(RELEASES_FOLDER);

export const releaseFile = (release, name) => readFileSync(path.join(RELEASES_FOLDER, release, name), "utf8");

export const releaseLines = (release, name) =>
  releaseFile(release, name)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
