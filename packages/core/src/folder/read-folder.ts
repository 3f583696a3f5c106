import * as z from "zod";
import { refuse, SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, jsonObjectSchema, jsonSchema, nestsTooDeep, own, TOO_DEEP } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { truncate } from "../common/names.ts";
import { parseJson, repeatedKeyProblem } from "../common/parse-json.ts";
import { closedObject, didYouMean, parseWith } from "../common/parse-with.ts";
import type { GraphDocument } from "../graph/document.ts";
import { parseDocument } from "../graph/parse-document.ts";
import { parseToml } from "../layer/layer-text.ts";
import type { PromptPlace } from "../source/prompt-files.ts";
import { withPromptsOfFiles } from "../source/prompt-files.ts";
import { readConnection, tidyConnection } from "./connections.ts";
import { folderEndpointSchema, JOB_KINDS, readJob } from "./jobs.ts";
import type { TeamFile } from "./policy-files.ts";
import { readContext, readTeamFile, tidyGraphSettings, tidyMembers } from "./policy-files.ts";
import type { FolderFiles, TeamFolder } from "./team-folder.ts";
import { collecting, joinFolders, placeOf, SETTINGS, THING_KINDS } from "./team-folder.ts";

/** What the files hold, and where they keep what `pull` must put back in the same place. */
export interface ReadFolder {
  folder: TeamFolder;
  /** By `promptKey`, each beside its graph. */
  promptPaths: Map<string, string>;
  /** By connection. */
  specPaths: Map<string, string>;
}

export const promptKey = (file: string, { scopeId, stepId, key }: PromptPlace): string =>
  JSON.stringify([file, scopeId, stepId, key]);

export const TOP_FILES = ["team.toml", "connections.toml", "jobs.toml"];
export const SUBFOLDERS = ["graphs", "versions", "contexts", "tools", "specs"];
const LAYOUT =
  "A folder has team.toml, connections.toml, jobs.toml, graphs/<name>.json, versions/<name>@<number>.json, contexts/<name>.toml and tools/<connection>.json.";

const tables = z.array(jsonObjectSchema).default([]);
const jobsFileSchema = closedObject({
  endpoints: z.array(folderEndpointSchema).default([]),
  schedules: tables,
  webhooks: tables,
});
const listingSchema = z.looseObject({ tools: z.array(jsonSchema).max(LIMITS.connectionTools) });

function readJson(text: string): Json {
  const value = parseJson(text);
  // A merge can leave a key twice, and only one of the two would count.
  const problem = nestsTooDeep(value) ? TOO_DEEP : repeatedKeyProblem(text);
  return problem ? refuse(problem) : value;
}

function readToml(text: string): JsonObject {
  const table = parseToml(text) as JsonObject;
  return nestsTooDeep(table) ? refuse(TOO_DEEP) : table;
}

class FolderReader implements ReadFolder {
  readonly folder = joinFolders();
  readonly promptPaths = new Map<string, string>();
  readonly specPaths = new Map<string, string>();
  readonly errors: string[] = [];
  private graphSettings: TeamFile["graphs"] = {};

  constructor(private readonly files: FolderFiles) {}

  /** A file that is in no place of the layout is refused, since `--prune` would delete what it was meant to keep. */
  read(path: string, text: string): void {
    const [, subfolder, stem = "", extension] = /^([^/]+)\/([^/]+)\.(\w+)$/.exec(path.normalize("NFC")) ?? [];
    const { graphs, versions, contexts, listings } = this.folder;
    const type = subfolder && `${subfolder} ${extension}`;
    if (path === "team.toml") this.readTeam(text);
    else if (path === "connections.toml") this.readConnections(text);
    else if (path === "jobs.toml") this.readJobs(text);
    else if (type === "graphs json") graphs.set(stem, { document: this.readGraph(path, text, stem) });
    else if (type === "versions json" && /@[1-9]\d{0,8}$/.test(stem))
      versions.set(stem, this.readGraph(path, text, stem.slice(0, stem.lastIndexOf("@"))));
    else if (type === "contexts toml") contexts.set(stem, readContext(stem, readToml(text)));
    else if (type === "tools json") listings.set(stem, parseWith(listingSchema, readJson(text)).tools);
    else if (!path.startsWith("specs/") && !/\.(md|txt)$/i.test(path)) refuse(`This file has no place here. ${LAYOUT}`);
  }

  addGraphSettings(): void {
    const { graphs } = this.folder;
    for (const [name, settings] of Object.entries(this.graphSettings)) {
      const graph = graphs.get(name);
      if (graph) graphs.set(name, { ...graph, ...tidyGraphSettings(settings) });
      else if (own(this.files, THING_KINDS.graphs.fileOf(name)) === undefined)
        this.errors.push(`team.toml: graphs: The folder has no graph "${name}".${didYouMean(name, graphs.keys())}`);
    }
  }

  private readGraph(path: string, text: string, name: string): GraphDocument {
    const value = withPromptsOfFiles(readJson(text), (promptPath, place) => {
      this.promptPaths.set(promptKey(path, place), promptPath);
      return own(this.files, path.slice(0, path.indexOf("/") + 1) + promptPath);
    });
    const document = parseDocument(isObject(value) ? { name, ...value } : value);
    return document.name === name
      ? document
      : refuse(`It is named "${document.name}". Give it the name of its file, "${name}".`);
  }

  private readTeam(text: string): void {
    const { settings, groups, graphs } = readTeamFile(readToml(text));
    this.folder.team.set(SETTINGS, settings);
    for (const [name, members] of Object.entries(groups)) this.folder.groups.set(name, tidyMembers(members));
    this.graphSettings = graphs;
  }

  private readConnections(text: string): void {
    for (const [name, table] of Object.entries(readToml(text)))
      collecting(this.errors, placeOf({ kind: "connections", name }), () => {
        const connection = readConnection(name, table);
        const path = connection.spec;
        if (path !== undefined) this.specPaths.set(name, path);
        const spec =
          path === undefined
            ? undefined
            : (path.startsWith("specs/") && own(this.files, path)) ||
              refuse(`spec: Give the path of a file in specs/. There is no "${truncate(path, 100)}".`);
        this.folder.connections.set(name, tidyConnection({ ...connection, spec }));
      });
  }

  private readJobs(text: string): void {
    const file = parseWith(jobsFileSchema, readToml(text));
    const add = <T>(things: Map<string, T>, name: string, thing: T): unknown =>
      things.has(name) ? refuse("Another has this name.") : things.set(name, thing);
    for (const { name, url } of file.endpoints)
      collecting(this.errors, placeOf({ kind: "endpoints", name }), () => add(this.folder.endpoints, name, { url }));
    for (const kind of Object.keys(JOB_KINDS) as (keyof typeof JOB_KINDS)[])
      for (const table of file[kind])
        collecting(this.errors, placeOf({ kind, name: String(table.name ?? "") }), () => {
          const job = readJob(kind, table);
          add(this.folder[kind], job.name, job);
        });
  }
}

/** Reads each file by itself, and names every one that cannot be read. `checkFolder` checks how they fit together. */
export function readFolder(files: FolderFiles): ReadFolder {
  const reader = new FolderReader(files);
  for (const path of Object.keys(files).sort())
    collecting(reader.errors, path, () => reader.read(path, files[path] as string));
  reader.addGraphSettings();
  if (reader.errors.length > 0) throw new SlotworkError("invalid", reader.errors.join("\n"));
  return reader;
}
