import type { Json } from "@slotwork/core/common";
import { counted, isObject, LIMITS, nestsTooDeep, SlotworkError } from "@slotwork/core/common";
import { signaturesOfServer } from "@slotwork/core/signature";
import { saveListing } from "@slotwork/server/connections";
import * as z from "zod";
import type { Upstream } from "../mcp/upstreams.ts";
import type { Calling } from "../oauth/grants.ts";
import type { Services } from "../services/services.ts";

const PAGE_MS = 30_000;
const MOST_PAGES = 500;
/** The SDK's own schema would refuse a whole page over one malformed tool. */
const pageSchema = z.looseObject({ tools: z.array(z.custom<Json>()), nextCursor: z.string().nullish() });

async function listPages({ client }: Upstream): Promise<{ tools: Json[]; warnings: string[] }> {
  const tools = new Map<string, Json>();
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ; ) {
    const page = await client.request(
      { method: "tools/list", params: cursor === undefined ? {} : { cursor } },
      pageSchema,
      { timeout: PAGE_MS },
    );
    for (const tool of page.tools) {
      // What cannot even be stored is kept as its name alone, and then reported as broken.
      const name = isObject(tool) && typeof tool.name === "string" ? tool.name : undefined;
      const kept = name === undefined || nestsTooDeep(tool) ? { name: name ?? `tool ${tools.size + 1}` } : tool;
      tools.set(JSON.stringify(kept), kept);
    }
    if (tools.size > LIMITS.connectionTools)
      throw new SlotworkError(
        "too_large",
        `A connection may have at most ${LIMITS.connectionTools.toLocaleString("en")} tools.`,
      );
    if (page.nextCursor === undefined || page.nextCursor === null) return { tools: [...tools.values()], warnings: [] };
    if (cursors.has(page.nextCursor) || cursors.size === MOST_PAGES)
      return {
        tools: [...tools.values()],
        warnings: ["The server's pages go round in a loop, so listing stopped there."],
      };
    cursor = page.nextCursor;
    cursors.add(cursor);
  }
}

/** Lists the tools of a server that is no connection yet, and keeps nothing. */
export async function listOnce({ upstreams }: Services, calling: Calling): Promise<Json[]> {
  const upstream = await upstreams.connectAnew(calling);
  return (await listPages(upstream).finally(() => upstream.client.close().catch(() => {}))).tools;
}

/** Lists all of a server's tools and keeps the listing. Gives what to tell the admin. */
export async function listUpstream({ db, upstreams }: Services, calling: Calling): Promise<string> {
  const { teamId, connection } = calling;
  const list = async (): Promise<{ tools: Json[]; warnings: string[] }> => {
    const connecting = upstreams.get(calling);
    const upstream = await connecting;
    return listPages(upstream).catch((error: unknown) => {
      upstreams.drop(calling, connecting);
      throw error;
    });
  };
  // A kept connection may have gone stale.
  const { tools: listed, warnings } = await list().catch(list);
  const { tools, broken } = signaturesOfServer(listed, connection.name);
  await saveListing(db, teamId, connection.id, listed);
  return [
    `${counted(tools.length, "tool")}.`,
    ...warnings,
    ...broken.slice(0, 20).map(({ id, reason }) => `${id} was left out: ${reason}`),
  ].join("\n");
}
