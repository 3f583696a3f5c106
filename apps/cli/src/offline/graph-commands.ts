import type { ImportedGraph } from "@slotwork/core/breadboard";
import { exportBoard } from "@slotwork/core/breadboard";
import {
  checkDocument,
  checkDocumentTools,
  refuseProblems,
  scopeIds,
  scopeOf,
  scopeTitle,
  usedParameters,
} from "@slotwork/core/graph";
import { readGraph } from "@slotwork/core/source";
import { readSourceFile } from "../input.ts";
import { print, printJson, warn } from "../output.ts";

/** A graph that could not run is refused. What only stops it from being published is a warning. */
export function checkedGraph({ document, warnings }: ImportedGraph): ImportedGraph {
  const problems = [...checkDocument(document), ...checkDocumentTools(document, () => undefined)];
  refuseProblems(problems, "run");
  return { document, warnings: [...new Set([...warnings, ...problems.map(({ message }) => message)])] };
}

/** `source` is what a server is sent. */
export function readGraphFile(file: string): ImportedGraph & { source: string } {
  return readSourceFile(file, (source) => ({ source, ...checkedGraph(readGraph(source)) }));
}

export function params(file: string, { json }: { json?: boolean }): void {
  const { document } = readGraphFile(file);
  const scopes = scopeIds(document).map(
    (scopeId) =>
      [
        scopeId,
        usedParameters(document, scopeId).map(({ field: { name, title, type }, usedIn }) => ({
          name,
          title,
          type,
          usedIn,
        })),
      ] as const,
  );
  if (json) printJson(Object.fromEntries(scopes));
  for (const [scopeId, parameters] of json ? [] : scopes) {
    print(scopeTitle(scopeOf(document, scopeId)));
    for (const { name, title, type, usedIn } of parameters)
      print(`  ${name} (${type}): ${title}, used in ${usedIn.join(", ")}`);
    if (parameters.length === 0) print("  no parameters");
  }
}

export function convert(file: string, { to }: { to: "slotwork" | "breadboard" }): void {
  const { document, warnings } = readGraphFile(file);
  const exported = to === "breadboard" ? exportBoard(document) : undefined;
  for (const warning of [...warnings, ...(exported?.warnings ?? [])]) warn(warning);
  printJson(exported?.board ?? document);
}
