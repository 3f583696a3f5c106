import type { ToolRef } from "@slotwork/core/graph";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import type { RunEvent, RunRules, Work } from "@slotwork/core/run";
import { performCheck, performDescribeTools, performOffer, runLayersAt } from "@slotwork/core/run";
import { retryOnOutage } from "@slotwork/db/client";
import type { ClaimedRun } from "@slotwork/db/queue";
import { loadTeamConfig } from "@slotwork/server/config";
import { teamToolFinder } from "@slotwork/server/tools";
import { callModel } from "../models/call-model.ts";
import { chooseModel } from "../models/choose-model.ts";
import type { Services } from "../services/services.ts";
import { invokeTool } from "../tools/invoke-tool.ts";
import { jsonResult } from "../tools/result.ts";

/** Does one piece of work, under the team's configuration as it is at this moment. */
export async function performWork(
  services: Services,
  { lease, setup }: ClaimedRun,
  work: Exclude<Work, { kind: "record" }>,
  signal: AbortSignal,
): Promise<RunEvent> {
  const { db, updates } = services;
  const config = await retryOnOutage(() => loadTeamConfig(db, lease.teamId));
  const rulesFor = async (refs: readonly ToolRef[]): Promise<RunRules> => ({
    layers: runLayersAt(config.policy, setup),
    findTeamTool: await retryOnOutage(() => teamToolFinder(db, config, refs)),
  });
  const caller = { services, config, signal };

  switch (work.kind) {
    case "offer": {
      const choice = chooseModel(config.connections, work.model);
      return "fix" in choice
        ? { type: "offer.failed", at: work.at, failure: choice }
        : performOffer(work, await rulesFor(work.refs), choice.model, choice.strict);
    }
    case "check":
      return performCheck(work, await rulesFor("path" in work.ref ? [work.ref] : []));
    case "model":
      return callModel(caller, work, (text) => updates.stream(lease.runId, work.at, text));
    case "invoke":
      if (work.tool.toolId !== DESCRIBE_TOOLS) return { ...(await invokeTool(caller, work)), at: work.at };
      return {
        ...jsonResult(performDescribeTools(work, await rulesFor(work.offered.map(({ ref }) => ref)))),
        at: work.at,
      };
  }
}
