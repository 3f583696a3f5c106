// The resources and prompts of upstreams that a context's endpoint passes on. None is, unless it is named.

import * as z from "zod";
import type { Issue } from "../common/errors.ts";
import { didYouMean } from "../common/parse-with.ts";

export const offerListSchema = z
  .array(
    z
      .string()
      .max(2000)
      .regex(/^[A-Za-z][\w-]*\/([^*]+\*?|\*)$/, "Write a connection, a slash, and a name or a URI. It may end in *."),
  )
  .max(500);

export const connectionOfOffer = (entry: string): string => entry.slice(0, entry.indexOf("/"));

/** A server may resolve `..`, however it is spelled, and so leave what a prefix allows. */
const CLIMBS = /(^|[/\\:]|%(25)*(2f|5c))(\.|%(25)*2e){2}|\p{Cc}/iu;

/** Whether a list has a connection's prompt of this name, or its resource at this URI. */
export function isOffered(entries: readonly string[] = [], connection: string, name: string): boolean {
  const wanted = `${connection}/${name}`;
  return entries.some(
    (entry) =>
      entry === wanted ||
      entry === `${connection}/*` ||
      (entry.endsWith("*") && wanted.startsWith(entry.slice(0, -1)) && !CLIMBS.test(name)),
  );
}

export function addsOffers(before: readonly string[] | undefined, after: readonly string[] = []): boolean {
  return !after.every((entry) => isOffered(before, connectionOfOffer(entry), entry.slice(entry.indexOf("/") + 1)));
}

export function offersFrom(
  { resources = [], prompts = [] }: { resources?: string[]; prompts?: string[] },
  connection: string,
): boolean {
  return [...resources, ...prompts].some((entry) => connectionOfOffer(entry) === connection);
}

/** The entries that name none of these MCP servers. */
export function unknownServers(context: { resources?: string[]; prompts?: string[] }, servers: string[]): Issue[] {
  return (["resources", "prompts"] as const).flatMap((list) =>
    (context[list] ?? [])
      .map(connectionOfOffer)
      .filter((name) => !servers.includes(name))
      .map((name) => ({ path: [list], message: `There is no MCP server "${name}".${didYouMean(name, servers)}` })),
  );
}
