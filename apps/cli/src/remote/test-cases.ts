import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isObject, isSlotworkError, parseJson, refuse, stringifyJson } from "@slotwork/core/common";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { GraphDocument } from "@slotwork/core/graph";
import { documentToolRefs } from "@slotwork/core/graph";
import { parseGraphToolId, parseLayerText } from "@slotwork/core/layer";
import { readGraph } from "@slotwork/core/source";
import type { CaseReport, CaseTally } from "@slotwork/server/case-reports";
import { readSourceFile, readTextFile } from "../input.ts";
import { plain, print, Unsuccessful, warn } from "../output.ts";
import { Api } from "./api.ts";
import type { TestResult, TestSuite } from "./junit.ts";
import { junitXml } from "./junit.ts";

interface TestOptions {
  layer?: string[];
  junit?: string;
  times: number;
  model?: string;
  context?: string;
}

async function followReport(api: Api, id: string): Promise<CaseReport> {
  for (let pause = 50; ; pause = Math.min(pause * 1.5, 2000)) {
    const report = await api.read<CaseReport>("cases.report", { id });
    if (report.isDone) return report;
    await sleep(pause);
  }
}

function whyItFailed(api: Api, { shown, passes, ended }: CaseTally): string {
  const failed = (shown?.checks ?? [])
    .filter(({ passed }) => !passed)
    .map(
      ({ expected, detail, judgedBy }) =>
        `Expected: ${expected}\n  ${judgedBy ? `The model ${judgedBy} says no: ` : ""}${detail}`,
    );
  return [
    shown?.error ?? failed,
    ended > 1 ? `It passed ${passes} of ${ended} times.` : [],
    shown?.runId ? `${api.url}/runs/${shown.runId}` : [],
  ]
    .flat()
    .join("\n");
}

async function testFile(api: Api, file: string, source: string, input: object): Promise<TestResult[]> {
  try {
    const { id, warnings } = await api.mutate<{ id: string; warnings: string[] }>("cases.start", {
      ...input,
      document: source,
    });
    for (const warning of warnings) warn(`${file}: ${warning}`);
    const { rows } = await followReport(api, id);
    if (rows.some(({ tallies }) => tallies[0]?.shown?.rehearsed)) warn(`${file}: ${REHEARSAL_NOTE}`);
    return rows.flatMap(({ name, tallies }) =>
      tallies.map((tally) => ({
        name,
        seconds: tally.ms / 1000,
        failure: tally.status === "passed" ? undefined : whyItFailed(api, tally),
      })),
    );
  } catch (error) {
    if (isSlotworkError(error) && error.code !== "unavailable") refuse(error.message.replace(/^/gm, () => `${file}: `));
    throw error;
  }
}

/** In a team's folder, a graph with no name has that of its file. */
function readTested(file: string, text: string): { file: string; source: string; document: GraphDocument } {
  const { dir, name: stem } = path.parse(path.resolve(file));
  const value = ["graphs", "versions"].includes(path.basename(dir)) ? parseJson(text) : undefined;
  const source = isObject(value) ? stringifyJson({ name: stem.replace(/@\d+$/, "").normalize("NFC"), ...value }) : text;
  return { file, source, document: readGraph(source).document };
}

/** The sources of those of the files that a graph calls without a pin, at any depth. */
function calledAmong(graphs: readonly { source: string; document: GraphDocument }[], first: GraphDocument): string[] {
  const reached = new Map([[first, ""]]);
  for (const document of reached.keys())
    for (const { path: toolPath, version } of documentToolRefs(document)) {
      const name = version ? undefined : parseGraphToolId(toolPath)?.graph;
      const [called, namesake] = name === first.name ? [] : graphs.filter((graph) => graph.document.name === name);
      if (namesake) refuse(`Two of these files are named "${name}", which "${first.name}" calls. Test them apart.`);
      if (called) reached.set(called.document, called.source);
    }
  return [...reached.values()].slice(1);
}

/** Runs the files' cases on the server, which keeps no graph of them. */
export async function test(files: string[], { layer = [], junit, times, model, context }: TestOptions): Promise<void> {
  // An earlier report must not pass for this one's, if this one stops short.
  if (junit) rmSync(junit, { force: true });
  const api = new Api();
  const layers = layer.map((file) => readTextFile(file, parseLayerText));
  // The server checks the rest, so that an unfinished draft with no cases stops nothing.
  const graphs = files.map((file) => readSourceFile(file, (text) => readTested(file, text)));
  if (!graphs.some(({ document }) => document.cases))
    refuse(`${files.length === 1 ? `${files[0]} has no` : "None of these files has"} cases.`);
  const suites: TestSuite[] = [];
  for (const { file, source, document } of graphs) {
    const misspelt = Object.keys(document).find((key) => key !== "cases" && /^cases?$/i.test(key));
    if (misspelt) refuse(`${file}: Unknown key "${misspelt}". Did you mean "cases"?`);
    if (!document.cases) warn(`${file} has no cases.`);
    const results = document.cases
      ? await testFile(api, file, source, {
          layers,
          times,
          sides: [{ model, context }],
          alongside: calledAmong(graphs, document),
        })
      : [];
    for (const { name, failure } of results)
      print(
        plain(
          `${failure ? "FAIL" : "pass"}  ${file}: ${name}${failure ? `\n${failure.replace(/^/gm, "      ")}` : ""}`,
        ),
      );
    suites.push({ file, results });
  }
  if (junit) {
    mkdirSync(path.dirname(junit), { recursive: true });
    writeFileSync(junit, junitXml(suites));
  }
  const all = suites.flatMap(({ results }) => results);
  const failed = all.filter(({ failure }) => failure).length;
  const summary = `${all.length - failed} passed, ${failed} failed.`;
  if (failed > 0) throw new Unsuccessful(summary);
  print(summary);
}
