import { invalidInput } from "@slotwork/core/common";
import type { TeamContext } from "@slotwork/core/team";
import { unknownServers } from "@slotwork/core/team";
import type { TeamConfig } from "../config/team-config.ts";

export function requireKnownServers({ connections }: TeamConfig, context: TeamContext): void {
  const servers = connections.filter(({ kind }) => kind === "mcp").map(({ name }) => name);
  const issues = unknownServers(context, servers);
  if (issues.length > 0) throw invalidInput(issues);
}
