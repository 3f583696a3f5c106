import { didYouMean, invalidInput } from "@slotwork/core/common";
import type { TeamContext } from "@slotwork/core/team";
import { connectionOfOffer } from "@slotwork/core/team";
import type { TeamConfig } from "../config/team-config.ts";

export function requireKnownServers({ connections }: TeamConfig, context: TeamContext): void {
  const servers = connections.filter(({ kind }) => kind === "mcp").map(({ name }) => name);
  const issues = (["resources", "prompts"] as const).flatMap((list) =>
    (context[list] ?? [])
      .map(connectionOfOffer)
      .filter((name) => !servers.includes(name))
      .map((name) => ({ path: [list], message: `There is no MCP server "${name}".${didYouMean(name, servers)}` })),
  );
  if (issues.length > 0) throw invalidInput(issues);
}
