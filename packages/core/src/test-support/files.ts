import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const REPOSITORY = path.resolve(import.meta.dirname, "../../../..");

export const examplePath = (name: string) => path.join(REPOSITORY, "examples", name);
export const exampleText = (name: string) => readFileSync(examplePath(name), "utf8");

export const CORPUS = process.env.SLOTWORK_CORPUS;

/** The files of one folder of the public corpus, which is not part of the project. */
export function corpusFiles(folder: "boards" | "tools" | "openapi" | "webhooks") {
  if (!CORPUS) {
    console.warn(`The tests on real ${folder} are skipped: SLOTWORK_CORPUS is not set.`);
    return [];
  }
  return readdirSync(path.join(CORPUS, folder)).map((name) => ({
    name,
    file: path.join(CORPUS, folder, name),
    text: readFileSync(path.join(CORPUS, folder, name), "utf8"),
  }));
}

/** A red pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);
export const PHOTO = { name: "photo.png", mediaType: "image/png", data: PNG.toString("base64") };
