import equal from "fast-deep-equal";
import { formatPath } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, own } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { quoteList, truncate } from "../common/names.ts";
import { breakingChanges, describeChanges } from "../edit/compare-versions.ts";
import { documentToolRefs } from "../graph/check-tools.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeToolId } from "../graph/mentions.ts";
import { rulesFor } from "../layer/layer.ts";
import { rulesOrphanedBy } from "../policy/orphaned-rules.ts";
import { viewChange } from "../policy/try-rules.ts";
import type { Signature } from "../signature/signature.ts";
import type { Policy } from "../team/contexts.ts";
import { adminLayers, contextInForce, contextOffers, contextsInForce } from "../team/contexts.ts";
import { folderTools, publishedDocument } from "./folder-tools.ts";
import type { TeamFolder } from "./team-folder.ts";
import { describeThing, policyOf } from "./team-folder.ts";

/** A line for each setting that differs, with its path as in the file. */
export function describeSettings(before: unknown, after: unknown, path: string[] = []): string[] {
  if (equal(before, after)) return [];
  const [old = {}, now = {}] = [before, after];
  const keys = isObject(old) && isObject(now) ? [...new Set([...Object.keys(old), ...Object.keys(now)])] : [];
  if (isObject(old) && isObject(now) && keys.length > 0)
    return keys
      .filter((key) => key !== "formatVersion")
      .flatMap((key) => describeSettings(own(old, key), own(now, key), key === "layer" ? path : [...path, key]));
  if (path.length === 0 && equal(old, now)) return [];
  const show = (value: unknown): string =>
    value === undefined ? "unset" : truncate(stringifyJson(value as Json), 300);
  return [`${path.length > 0 ? `${formatPath(path)}: ` : ""}${show(before)} → ${show(after)}`];
}

export function describeGraphChange(before: GraphDocument, after: GraphDocument): string[] {
  const lines = describeChanges(before, after, { inDetail: true });
  return lines.length > 0 || equal(before, after) ? lines : ["Moved cards"];
}

function callersOf(folder: TeamFolder, policy: Policy, graph: GraphDocument, toolId: string): string[] {
  const isMain = toolId === scopeToolId(graph, MAIN_SCOPE);
  const callsIt = (document: GraphDocument): boolean =>
    document !== graph && documentToolRefs(document).some(({ path, version }) => path === toolId && !version);
  return [
    ...[...folder.graphs].flatMap(([name, { document }]) =>
      callsIt(document) ? { kind: "graphs" as const, name } : [],
    ),
    ...contextsInForce(policy).flatMap((context) =>
      contextOffers(context, toolId) ? { kind: "contexts" as const, name: context.name } : [],
    ),
    ...(["schedules", "webhooks"] as const).flatMap((kind) =>
      [...folder[kind]].flatMap(([name, job]) =>
        isMain && job.graph === graph.name && !job.version ? { kind, name } : [],
      ),
    ),
  ].map(describeThing);
}

function signatureEffects(before: TeamFolder, after: TeamFolder, policy: Policy): string[] {
  return [...after.graphs.keys()].flatMap((name) => {
    const [old, now] = [publishedDocument(before, name), publishedDocument(after, name)];
    if (!old || !now || equal(old, now)) return [];
    const breaks = breakingChanges(old, now).map(({ id, message }) => {
      const callers = [...callersOf(after, policy, now, id), "any program that calls it"];
      return `The signature of ${id} breaks: ${message} That affects ${callers.join(", ")}.`;
    });
    return [...breaks, ...rulesOrphanedBy(policy, old, now)];
  });
}

/** All that decides what a model sees of a tool. Most tools have the same before and after, and need no closer look. */
function rulesOn(policy: Policy, context: string | undefined, { id }: Signature): unknown {
  const inForce = contextInForce(policy, context);
  const layers = adminLayers(policy, inForce?.name).filter(
    ({ layer, onlyTools }) => onlyTools ?? rulesFor(layer, id).length > 0,
  );
  return [inForce ? contextOffers(inForce, id) : false, layers];
}

function viewEffects(before: TeamFolder, after: TeamFolder, policy: Policy): string[] {
  const earlierPolicy = policyOf(before);
  const earlierTools = new Map(folderTools(before).all.map((tool) => [tool.id, tool]));
  const tools = folderTools(after).all.map((tool) => {
    const earlier = earlierTools.get(tool.id);
    return [tool, earlier && !equal(earlier, tool) ? earlier : tool] as const;
  });
  return [undefined, ...policy.contexts.map(({ name }) => name)].flatMap((context) =>
    tools.flatMap(([tool, known]) => {
      // A new tool is news to the contexts that list it.
      const inForce = !earlierTools.has(tool.id) && contextInForce(policy, context);
      const earlier =
        inForce && contextOffers(inForce, tool.id) ? { ...tool, withheld: "It is not there yet." } : known;
      const isSame = earlier === tool && equal(rulesOn(earlierPolicy, context, tool), rulesOn(policy, context, tool));
      const change = isSame ? undefined : viewChange(tool, earlierPolicy, policy, context, earlier);
      const who = context === undefined ? "A run with no context" : `Context "${context}"`;
      const say = (verb: string, names: string[] = []): string[] =>
        names.length === 0
          ? []
          : [`${who} ${verb} ${names.includes("*") ? tool.id : `${quoteList(names)} of ${tool.id}`}.`];
      return [...say("now sees", change?.gained), ...say("no longer sees", change?.lost)];
    }),
  );
}

/** What a change of the folder means for callers and for models. */
export function describeEffects(before: TeamFolder, after: TeamFolder): string[] {
  const policy = policyOf(after);
  return [...signatureEffects(before, after, policy), ...viewEffects(before, after, policy)];
}
