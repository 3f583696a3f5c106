import type { JsonObject } from "../../common/json.ts";
import type { StandIn } from "../../graph/case.ts";
import type { Address } from "../address.ts";
import { isBelow, START_ADDRESS } from "../address.ts";

/** What the run of a case remembers as it goes. A replay builds it again. */
export class CaseNotes {
  /** The calls that were let through, each once. */
  readonly calls = new Map<Address, { toolId: string; effective: JsonObject }>();
  /** The tools that a graph with a stand-in would have called. `*` is for any. */
  readonly unseenTools = new Set<string>();
  readonly usedStandIns = new Set<StandIn>();
  /** The calls that the case approved in a person's place. */
  readonly approved = new Set<Address>();

  /** Whether this call, or one that it is a part of, would not have been made without a person's approval. */
  restsOnApproval(at: Address): boolean {
    return [...this.approved].some((call) => call === START_ADDRESS || call === at || isBelow(at, call));
  }
}
