import { refuse } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, own, sortedByKey } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { snakeName, uniqueName } from "../common/names.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { PromptPlace } from "../source/prompt-files.ts";
import { fileOfPrompt, mapPrompts } from "../source/prompt-files.ts";
import { withoutBlanks } from "./blanks.ts";
import type { FolderConnection } from "./connections.ts";
import { tableOfJob } from "./jobs.ts";
import { tableOfContext, tableOfTeam, tidyGraphSettings } from "./policy-files.ts";
import type { ReadFolder } from "./read-folder.ts";
import { promptKey } from "./read-folder.ts";
import type { FolderFiles, TeamFolder } from "./team-folder.ts";
import { listingFile, SETTINGS, THING_KINDS, versionFile } from "./team-folder.ts";
import { printToml } from "./toml.ts";

export interface FolderLayout extends Partial<Omit<ReadFolder, "folder">> {
  /** Puts every long prompt in a file, and not only those that are in one already. */
  promptFiles?: boolean;
}

const LONG_PROMPT = 120;
const printJson = (value: unknown): string => `${stringifyJson(value, 2)}\n`;
const nameOfTool = (definition: Json): string => (isObject(definition) ? String(definition.name) : "");

class FolderPrinter {
  readonly files: FolderFiles = {};
  private readonly lowerPaths = new Map<string, string>();

  constructor(private readonly layout: FolderLayout) {}

  add(path: string, text: string): void {
    const twin = this.lowerPaths.get(path.toLowerCase());
    if (twin !== undefined && twin !== path)
      refuse(
        `${twin} and ${path} differ only in letter case, and would be one file on many computers. Archive or delete one.`,
      );
    this.lowerPaths.set(path.toLowerCase(), path);
    this.files[path] = text;
  }

  addGraph(path: string, document: GraphDocument): void {
    const write = (prompt: Json, place: PromptPlace): Json => {
      const text = String(prompt);
      const file = this.addPrompt(path, text, place, document);
      return file ? { file } : text.includes("\n") ? text.split("\n") : text;
    };
    this.add(path, printJson(mapPrompts(document as unknown as Json, write)));
  }

  private addPrompt(
    graphPath: string,
    prompt: string,
    place: PromptPlace,
    document: GraphDocument,
  ): string | undefined {
    const earlier = this.layout.promptPaths?.get(promptKey(graphPath, place));
    const text = fileOfPrompt(prompt);
    const isLong = prompt.includes("\n") || prompt.length > LONG_PROMPT;
    if (text === undefined || !(earlier || (this.layout.promptFiles && isLong))) return undefined;
    const [, folder = "", stem] = /^([^/]+\/)(.*)\.json$/.exec(graphPath) ?? [];
    const scope = own(document.graphs, place.scopeId);
    const title = (scope ?? document).nodes.find(({ id }) => id === place.stepId)?.metadata.title ?? place.stepId;
    const words = [stem, scope?.name, snakeName(title, "step").slice(0, 40), place.key === "system" && "system"];
    // Two steps can share a file for as long as they have the same prompt.
    const file =
      earlier && (own(this.files, folder + earlier) ?? text) === text
        ? earlier
        : `${uniqueName(words.filter(Boolean).join("."), (name) => this.lowerPaths.has(`${folder}${name}.md`.toLowerCase()))}.md`;
    this.add(folder + file, text);
    return file;
  }

  tableOfConnection(name: string, { kind, url, spec, ...rest }: FolderConnection): object {
    const path = spec && (this.layout.specPaths?.get(name) ?? `specs/${name}.${/^\s*\{/.test(spec) ? "json" : "yaml"}`);
    if (spec && path) this.add(path, spec);
    return { kind, url, ...Object.fromEntries(sortedByKey(Object.entries({ ...rest, spec: path }))) };
  }
}

/** The same team always gives the same files. */
export function printFolder(folder: TeamFolder, layout: FolderLayout = {}): FolderFiles {
  const printer = new FolderPrinter(layout);
  const graphs = sortedByKey(folder.graphs);
  for (const [name, { document }] of graphs) printer.addGraph(THING_KINDS.graphs.fileOf(name), document);
  for (const [key, document] of sortedByKey(folder.versions)) printer.addGraph(versionFile(key), document);
  for (const [name, context] of sortedByKey(folder.contexts))
    printer.add(THING_KINDS.contexts.fileOf(name), printToml(tableOfContext(context)));
  for (const [name, listing] of sortedByKey(folder.listings)) {
    const tools = sortedByKey(listing.map((tool) => [nameOfTool(tool), tool])).map(([, tool]) => tool);
    printer.add(listingFile(name), printJson({ tools }));
  }
  const settings = graphs.map(([name, graph]) => [name, tidyGraphSettings(graph)] as const);
  const team = tableOfTeam({
    settings: folder.team.get(SETTINGS) ?? { layer: {} },
    groups: Object.fromEntries(sortedByKey(folder.groups)),
    graphs: Object.fromEntries(settings.filter(([, set]) => Object.keys(set).length > 0)),
  });
  printer.add("team.toml", printToml(team));
  const connections = sortedByKey(folder.connections).map(([name, one]) => [
    name,
    printer.tableOfConnection(name, one),
  ]);
  printer.add("connections.toml", printToml(Object.fromEntries(connections)));
  const jobs = {
    endpoints: sortedByKey(folder.endpoints).map(([name, { url }]) => ({ name, url })),
    schedules: sortedByKey(folder.schedules).map(([, job]) => tableOfJob(job)),
    webhooks: sortedByKey(folder.webhooks).map(([, job]) => tableOfJob(job)),
  };
  printer.add("jobs.toml", printToml(withoutBlanks(jobs, ["endpoints", "schedules", "webhooks"])));
  return printer.files;
}
