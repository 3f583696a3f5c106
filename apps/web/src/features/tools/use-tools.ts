import type { ToolSummary } from "@slotwork/core/signature";
import { isListedSource } from "@slotwork/core/signature";
import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api";

const NONE: ToolSummary[] = [];

export type ToolListing = UseQueryResult<unknown, unknown>;

export function useToolListing(input?: { shared: true }): ToolListing {
  return useQuery(api.tools.list.queryOptions(input));
}

/** Every tool that a layer may name. */
export function useTeamTools(): ToolSummary[] {
  return (useToolListing().data as ToolSummary[] | undefined) ?? NONE;
}

/** The tools that any graph may mention. */
export function useSharedTools(): ToolSummary[] {
  return (useToolListing({ shared: true }).data as ToolSummary[] | undefined) ?? NONE;
}

/** Each tool's id, after a wildcard for each connection that lists its tools. */
export function toolPatterns(tools: readonly ToolSummary[]): string[] {
  const servers = tools.flatMap(({ id, source }) => (isListedSource(source) ? [`${id.split("/")[0]}/*`] : []));
  return [...new Set([...servers, ...tools.map(({ id }) => id)])];
}
