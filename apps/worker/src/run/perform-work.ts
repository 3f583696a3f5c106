import type { ToolRef } from "@slotwork/core/graph";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import type { CheckWork, InvokeWork, RunEvent, RunRules, RunSetup, Work } from "@slotwork/core/run";
import {
  childAddress,
  performCheck,
  performDescribeTools,
  performOffer,
  ROOT_ADDRESS,
  runLayersAt,
  START_ADDRESS,
} from "@slotwork/core/run";
import { retryOnOutage } from "@slotwork/db/client";
import type { ClaimedRun } from "@slotwork/db/queue";
import { countCall } from "@slotwork/server/calls";
import { loadTeamConfig } from "@slotwork/server/config";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import { takeTurn } from "@slotwork/server/sharing";
import { loadSnapshot } from "@slotwork/server/snapshots";
import { teamToolFinder, withGraphs } from "@slotwork/server/tools";
import { callModel } from "../models/call-model.ts";
import { chooseModel } from "../models/choose-model.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { Postponed } from "../services/throttle.ts";
import { awaitResult } from "../tools/call-under-way.ts";
import { connectionOfTool, invokeTool } from "../tools/invoke-tool.ts";
import { jsonResult } from "../tools/result.ts";

/** A call counts against a limit once, when it first meets the gate. An MCP client's was counted before its run began. */
function isNewCall({ call, logEntry, savedCase }: RunSetup, { at, isFirst }: CheckWork): boolean {
  const clientsOwn = call ? childAddress(childAddress(ROOT_ADDRESS, "step", 0), "call", 0) : logEntry && START_ADDRESS;
  return isFirst && !savedCase && !(clientsOwn && at === childAddress(clientsOwn, "check", 0));
}

/** Does one piece of work, under the team's configuration as it is at this moment. It can throw `Postponed`. */
export async function performWork(
  base: Omit<OutsideCaller, "config" | "caller">,
  { lease: { teamId, runId }, setup, isDraft, apiKeyId }: ClaimedRun,
  work: Exclude<Work, { kind: "record" }>,
  teamRevision: number | undefined,
): Promise<RunEvent> {
  const { db, updates } = base.services;
  const config = await retryOnOutage(() => loadTeamConfig(db, teamId, teamRevision));
  const underRules = async <T>(refs: readonly ToolRef[], use: (rules: RunRules) => T): Promise<T> => {
    const findTeamTool = await retryOnOutage(() =>
      teamToolFinder(db, withGraphs(config, setup.savedCase?.graphs), refs),
    );
    await takeTurn(teamId);
    return withSandboxedChecks(teamId, () => use({ layers: runLayersAt(config.policy, setup), findTeamTool }));
  };
  const caller = { ...base, config, context: setup.context, caller: setup.caller };

  switch (work.kind) {
    case "offer": {
      const choice = chooseModel(config, work.model, work.medium);
      if ("fix" in choice) return { type: "offer.failed", at: work.at, failure: choice };
      // A draft can call a published graph, which may lack none of its tools. Nor may a case pass without one.
      const isInDraft =
        isDraft &&
        !setup.savedCase &&
        work.site.document.name === (await retryOnOutage(() => loadSnapshot(db, teamId, setup.snapshot))).name;
      const deletedContext = config.policy.contexts.some(({ name }) => name === setup.context)
        ? undefined
        : setup.context;
      return underRules(work.refs, (rules) =>
        performOffer(work, { ...rules, isDraft: isInDraft, deletedContext }, choice.model, choice.strict),
      );
    }
    case "check": {
      const refs = "path" in work.ref ? [work.ref] : [];
      // A call waits for its connection here, so that it meets the rules as they are when it is sent.
      const connection = refs[0] && connectionOfTool(caller, refs[0].path);
      if (connection) caller.throttle.requireOpen(connection);
      const checked = await underRules(refs, (rules) => performCheck(work, rules));
      if (!checked.tool || checked.verdict.outcome === "rejected" || !isNewCall(setup, work)) return checked;
      const call = { context: setup.context, toolId: checked.tool.toolId, caller: setup.caller };
      const overLimit = await retryOnOutage(() => countCall(db, config, call));
      return overLimit ? { ...checked, verdict: overLimit, editable: undefined } : checked;
    }
    case "model":
      return callModel(caller, work, { context: setup.context, apiKeyId }, (text) =>
        updates.stream(runId, work.at, text),
      );
    case "invoke":
      if (work.awaited) return { ...(await awaitResult(caller, work, work.awaited)), at: work.at };
      if (work.tool.toolId !== DESCRIBE_TOOLS) return invokeForRun(caller, work);
      return underRules(
        work.offered.map(({ ref }) => ref),
        (rules) => ({ ...jsonResult(performDescribeTools(work, rules)), at: work.at }),
      );
  }
}

/** A call that has to wait was not made. Storing that keeps a write from being taken for lost while the run is queued. */
async function invokeForRun(caller: OutsideCaller, work: InvokeWork): Promise<RunEvent> {
  try {
    return { ...(await invokeTool(caller, work)), at: work.at };
  } catch (error) {
    if (error instanceof Postponed) return { type: "call.stale", at: work.at };
    throw error;
  }
}
