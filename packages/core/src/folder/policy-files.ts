// `team.toml` and a context's file are layer files, with more keys at the top.

import * as z from "zod";
import { invalidInput } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject, sortedByKey } from "../common/json.ts";
import { closedObject, parseWith } from "../common/parse-with.ts";
import { connectionName } from "../connection/connection.ts";
import type { Layer } from "../layer/layer.ts";
import { withFormatVersion } from "../layer/layer-format.ts";
import { layerSchema } from "../layer/layer-schema.ts";
import { CONTEXT_LISTS, contextNameSchema, contextSchema } from "../team/contexts.ts";
import { groupNameSchema, groupSchema, peopleSchema } from "../team/people.ts";
import { withoutBlanks } from "./blanks.ts";
import type { GraphSettings, TeamSettings, Things } from "./team-folder.ts";
import { readTableOrJson, tableOrJson } from "./toml.ts";

/** The rules stand at the top, as in a layer's own file, or under `layer`, as a request has them. */
function splitLayer({ layer, formatVersion, ...table }: JsonObject): { layer: Layer; rest: JsonObject } {
  const { tools, ...rest } = table;
  if (layer !== undefined && isObject(tools))
    throw invalidInput([{ path: ["layer"], message: "Write the rules under `tools` or under `layer`, not both." }]);
  const given =
    layer === undefined ? { formatVersion, tools: isObject(tools) ? tools : undefined } : readTableOrJson(layer);
  return { layer: tidyLayer(parseWith(layerSchema, given)), rest: isObject(tools) ? rest : table };
}

function tidyLayer({ tools = {} }: Layer): Layer {
  return Object.keys(tools).length > 0 ? withFormatVersion({ tools }) : {};
}

function tableOfLayer(layer: Layer): object {
  const written = tableOrJson(layer);
  return typeof written === "string" ? { layer: written } : written;
}

type FolderContext = Things["contexts"];

export function tidyContext({ selfApproval, layer, ...context }: FolderContext): FolderContext {
  return withoutBlanks(
    { ...context, selfApproval: selfApproval === false ? false : undefined, layer: tidyLayer(layer) },
    [...CONTEXT_LISTS, "onlyListedTools", "inheritLists", "callLimits", "managed"],
  );
}

const contextFileSchema = closedObject({
  ...contextSchema.omit({ layer: true }).shape,
  /** `tools` holds the rules, so the list has another name. */
  listedTools: contextSchema.shape.tools,
  managed: z.array(z.string()).optional(),
});

export function readContext(name: string, table: JsonObject): FolderContext {
  const { layer, rest } = splitLayer(table);
  const { listedTools, tools, ...context } = parseWith(contextFileSchema, { name, ...rest });
  if (context.name !== name) throw invalidInput([{ path: ["name"], message: "A context has the name of its file." }]);
  return tidyContext({
    ...context,
    tools: listedTools || tools ? [...(listedTools ?? []), ...(tools ?? [])] : undefined,
    layer,
  });
}

export function tableOfContext({ name: _name, layer, tools: listedTools, ...settings }: FolderContext): object {
  const sorted = sortedByKey(Object.entries({ ...settings, listedTools }));
  return { ...Object.fromEntries(sorted), ...tableOfLayer(layer) };
}

const teamFileSchema = closedObject({
  defaultContext: contextNameSchema.optional(),
  requireContext: z.boolean().optional(),
  defaultProvider: connectionName.optional(),
  groups: z.record(groupNameSchema, groupSchema.shape.members).default({}),
  graphs: z
    .record(
      z.string(),
      closedObject({
        draft: z.boolean().optional(),
        owners: peopleSchema.optional(),
        requirePass: z.boolean().optional(),
      }),
    )
    .default({}),
});

export interface TeamFile {
  settings: TeamSettings;
  groups: Record<string, string[]>;
  graphs: Record<string, GraphSettings>;
}

export const tidyMembers = (members: readonly string[]): string[] => [...new Set(members)].sort();

export function tidyGraphSettings({ draft, owners = [], requirePass }: GraphSettings): GraphSettings {
  return withoutBlanks({ draft, owners: tidyMembers(owners), requirePass }, ["draft", "owners", "requirePass"]);
}

export function tidyTeam({ layer, defaultContext, requireContext, defaultProvider }: TeamSettings): TeamSettings {
  return withoutBlanks({ defaultContext, requireContext, defaultProvider, layer: tidyLayer(layer) }, [
    "requireContext",
  ]);
}

export function readTeamFile(table: JsonObject): TeamFile {
  const { layer, rest } = splitLayer(table);
  const { groups, graphs, ...settings } = parseWith(teamFileSchema, rest);
  return { settings: tidyTeam({ ...settings, layer }), groups, graphs };
}

export function tableOfTeam({ settings: { layer, ...settings }, groups, graphs }: TeamFile): object {
  return withoutBlanks({ ...settings, groups, graphs, ...tableOfLayer(layer) }, ["groups", "graphs"]);
}
