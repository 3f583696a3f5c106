import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "@slotwork/core/test-support";

export const DOCS = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(path.join(REPOSITORY, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const textOfDoc = (name) => readFileSync(path.join(REPOSITORY, name), "utf8");

/** A page's blocks of code in one language, without the indentation of a list. */
export const blocksOf = (name, language) =>
  [...textOfDoc(name).matchAll(new RegExp(`^( *)\`\`\`${language}\\n(.*?)^\\1\`\`\``, "gms"))].map(([, indent, code]) =>
    code.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
