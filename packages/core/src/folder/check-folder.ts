import { refuse } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { didYouMean } from "../common/parse-with.ts";
import { isProviderKind } from "../connection/connection.ts";
import { unknownToolProblem } from "../graph/check-cases.ts";
import { checkDocument } from "../graph/check-document.ts";
import { checkReferences } from "../graph/check-references.ts";
import { checkDocumentTools } from "../graph/check-tools.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Pin } from "../graph/pins.ts";
import { pinKey, pinsOf } from "../graph/pins.ts";
import { problemsBlocking } from "../graph/problems.ts";
import { readApi } from "../openapi/read-api.ts";
import { checkPart } from "../policy/check-policy.ts";
import { isListedSource } from "../signature/tool-sources.ts";
import type { Policy } from "../team/contexts.ts";
import { contextChain } from "../team/contexts.ts";
import { unknownServers } from "../team/offers.ts";
import { unknownGroups } from "../team/people.ts";
import { checkJob } from "./check-jobs.ts";
import type { FolderConnection } from "./connections.ts";
import type { FolderTools } from "./folder-tools.ts";
import { folderTools } from "./folder-tools.ts";
import type { TeamFolder } from "./team-folder.ts";
import { collecting, listingFile, pinOfJob, placed, placeOf, policyOf, SETTINGS, versionFile } from "./team-folder.ts";

/** Each line begins with its file. */
export interface FolderFindings {
  errors: string[];
  warnings: string[];
}

export function missingVersion(pin: Pin): string {
  return `It pins version ${pin.version} of "${pin.graph}", and the folder lacks ${versionFile(pinKey(pin))}. Pull brings it from a server that has it.`;
}

/** Gives the tools of a document that is in the folder. */
function checkApi(
  { kind, spec, specUrl, credentials = {}, operations = [] }: FolderConnection,
  listed?: Json[],
): Json[] | undefined {
  if (kind !== "openapi") return listed;
  if (Boolean(spec) === Boolean(specUrl))
    refuse("Give either the OpenAPI document as spec, or its address as specUrl.");
  const api = spec === undefined ? undefined : readApi(spec);
  const schemes = api?.outline.schemes.map(({ scheme }) => scheme);
  const stray = Object.keys(credentials).find((name) => schemes && !schemes.includes(name));
  if (stray) refuse(`credentials: The document has no security scheme "${stray}".${didYouMean(stray, schemes ?? [])}`);
  const names =
    api?.outline.operations.map(({ name }) => name) ?? listed?.filter(isObject).map(({ name }) => String(name));
  const unknown = operations.find((name) => names && !names.includes(name));
  if (unknown) refuse(`operations: The document has no operation "${unknown}".${didYouMean(unknown, names ?? [])}`);
  return (api?.definitions as unknown as Json[]) ?? listed;
}

class FolderCheck implements FolderFindings {
  readonly errors: string[] = [];
  readonly warnings: string[] = [];
  private readonly policy: Policy;
  private readonly tools: FolderTools;

  constructor(private readonly folder: TeamFolder) {
    this.policy = policyOf(folder);
    const listings = new Map<string, Json[]>();
    for (const [name, connection] of folder.connections) {
      const place = placeOf({ kind: "connections", name });
      const listing = collecting(this.errors, place, () => checkApi(connection, folder.listings.get(name)));
      if (listing) listings.set(name, listing);
      else if (isListedSource(connection.kind))
        this.warnings.push(`${place}: Without ${listingFile(name)}, it counts as having no tools.`);
    }
    this.tools = folderTools({ ...folder, listings });
  }

  private connectionsThat(fits: (kind: string) => boolean): string[] {
    return [...this.folder.connections].flatMap(([name, { kind }]) => (fits(kind) ? name : []));
  }

  private missingVersions(place: string, pins: readonly Pin[]): string[] {
    return pins.flatMap((pin) => (this.folder.versions.has(pinKey(pin)) ? [] : `${place}: ${missingVersion(pin)}`));
  }

  private checkGraph(place: string, document: GraphDocument, isDraft = false): void {
    const { find, all } = this.tools;
    const providers = { present: this.connectionsThat(isProviderKind), deleted: [] };
    const problems = [
      ...checkDocument(document),
      ...checkDocumentTools(document, find),
      ...checkReferences(document, find, providers),
    ];
    const blocking = problemsBlocking(problems, isDraft ? "save" : "publish");
    (isDraft ? this.warnings : this.errors).push(...this.missingVersions(place, pinsOf(document)));
    this.errors.push(...placed(place, blocking));
    this.warnings.push(
      ...placed(
        place,
        problems.filter((problem) => !blocking.includes(problem)),
      ),
    );
    for (const saved of document.cases ?? []) {
      const isStray = saved.context && !this.folder.contexts.has(saved.context);
      for (const problem of [
        isStray && `There is no context "${saved.context}".`,
        unknownToolProblem(document, saved, all),
      ])
        if (problem) this.warnings.push(`${place}: The case "${saved.name}" will fail. ${problem}`);
    }
  }

  checkGraphs(): void {
    const { graphs, versions } = this.folder;
    for (const [name, { document, draft, owners }] of graphs) {
      this.checkGraph(placeOf({ kind: "graphs", name }), document, draft);
      for (const group of unknownGroups(owners, this.policy.groups))
        this.errors.push(`team.toml: The owners of "${name}": There is no group "${group}".`);
    }
    for (const [key, document] of versions) this.checkGraph(versionFile(key), document);
  }

  /** False if the contexts do not fit together well enough for anything to be judged by them. */
  checkPolicy(): boolean {
    const { policy, errors, warnings } = this;
    const { defaultContext, defaultProvider } = this.folder.team.get(SETTINGS) ?? {};
    const known = errors.length;
    for (const { name } of policy.contexts)
      collecting(errors, placeOf({ kind: "contexts", name }), () => contextChain(policy.contexts, name));
    if (defaultContext)
      collecting(errors, "team.toml: defaultContext", () => contextChain(policy.contexts, defaultContext));
    if (errors.length > known) return false;
    if (policy.requireContext && policy.contexts.length === 0)
      errors.push("team.toml: requireContext: There is no context.");
    if (defaultProvider && !this.connectionsThat(isProviderKind).includes(defaultProvider))
      errors.push(`team.toml: defaultProvider: There is no model provider "${defaultProvider}".`);
    for (const part of [{ layer: policy.teamLayer, name: undefined }, ...policy.contexts]) {
      const place = part.name === undefined ? "team.toml" : placeOf({ kind: "contexts", name: part.name });
      const found = checkPart(policy, part, this.tools.all);
      const servers =
        part.name === undefined
          ? []
          : unknownServers(
              part,
              this.connectionsThat((kind) => kind === "mcp"),
            );
      errors.push(...placed(place, [...found.errors, ...servers]));
      warnings.push(...placed(place, found.warnings));
    }
    return true;
  }

  checkJobs(): void {
    for (const kind of ["schedules", "webhooks"] as const)
      for (const [name, job] of this.folder[kind]) {
        const place = placeOf({ kind, name });
        this.errors.push(...this.missingVersions(place, [pinOfJob(job) ?? []].flat()));
        collecting(this.errors, place, () => checkJob(this.folder, this.policy, this.tools, kind, job));
      }
  }
}

/** What saving these things in an empty team would refuse or warn of. Only a server knows who its members are. */
export function checkFolder(folder: TeamFolder): FolderFindings {
  const check = new FolderCheck(folder);
  check.checkGraphs();
  if (check.checkPolicy()) check.checkJobs();
  return { errors: [...new Set(check.errors)], warnings: [...new Set(check.warnings)] };
}
