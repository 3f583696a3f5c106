import type { FindTeamTool } from "../graph/check-tools.ts";
import { documentToolRefs, findTool } from "../graph/check-tools.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { ToolRef } from "../graph/mentions.ts";
import { relinkTools, renameToolKeys } from "./layers.ts";

/** The tools that a document mentions and the team lacks, each once. */
export function unlinkedTools(document: GraphDocument, findTeamTool: FindTeamTool): ToolRef[] {
  const unlinked = documentToolRefs(document).filter(
    (ref) => !ref.path.startsWith("#") && !findTool(document, ref, findTeamTool),
  );
  return [...new Map(unlinked.map((ref) => [ref.path, ref])).values()];
}

/** Boards spell one tool with several prefixes, so a link is remembered without the prefix. */
export function linkKey(toolPath: string): string {
  return toolPath.replace(/^.*\/(?=[^/]+\.bgl\.json)/, "");
}

/** Points chips, `call` steps and the document's own rules at the team's tools. */
export function linkTools(document: GraphDocument, links: ReadonlyMap<string, string>): GraphDocument {
  const link = (toolPath: string): string => links.get(toolPath) ?? toolPath;
  const connectionOf = (id: string): string => id.slice(0, id.lastIndexOf("/") + 1);
  const wildcards = new Map(
    [...links]
      .filter(([, to]) => to.includes("/"))
      .map(([from, to]) => [`${connectionOf(from)}*`, `${connectionOf(to)}*`]),
  );
  wildcards.delete("*");
  return renameToolKeys(relinkTools(document, link), (key) => wildcards.get(key) ?? link(key));
}
