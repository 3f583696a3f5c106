import { readFileSync } from "node:fs";
import { messageOf, parseJson, parseWith, SlotworkError } from "@slotwork/core/common";
import { connectionName } from "@slotwork/core/connection";
import * as z from "zod";

const serverSchema = z.object({
  command: z.string({ error: "Name the command. A server with an address is added on the Connections page." }),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  teams: z.array(z.string(), { error: "List the teams that get this server, by id or by name." }),
});
export type StdioServer = z.infer<typeof serverSchema> & { name: string };

/** These run commands on the host, so they come only from the operator's file. */
export function readStdioServers(file: string | undefined): StdioServer[] {
  if (!file) return [];
  try {
    const { mcpServers } = parseWith(
      z.object({ mcpServers: z.record(connectionName, serverSchema) }),
      parseJson(readFileSync(file, "utf8")),
    );
    return Object.entries(mcpServers).map(([name, server]) => ({ ...server, name }));
  } catch (error) {
    throw new SlotworkError("invalid", `SLOTWORK_MCP_SERVERS, ${file}: ${messageOf(error)}`);
  }
}
