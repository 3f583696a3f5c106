import type { Json } from "../common/json.ts";
import type { ToolChange } from "../signature/drift.ts";
import type { ConnectedSource, Signature } from "../signature/signature.ts";
import { TOOL_SOURCES } from "../signature/tool-sources.ts";

const WITHHELD = "Its server changed it, so it is held back until an admin accepts the change on the Connections page.";

/** A connection's tools. One whose change nobody has accepted yet is out of service. */
export function connectionTools(
  source: ConnectedSource,
  connection: string,
  listing: Json[],
  drift: readonly ToolChange[],
): Signature[] {
  const unaccepted = new Set(drift.filter(({ held }) => held).map(({ name }) => `${connection}/${name}`));
  return TOOL_SOURCES[source]
    .toolsOf(connection, listing)
    .map((tool) => (unaccepted.has(tool.id) ? { ...tool, withheld: WITHHELD } : tool));
}
