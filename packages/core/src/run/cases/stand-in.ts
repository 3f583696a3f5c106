import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../../common/json.ts";
import { isObjection } from "../../graph/check-cases.ts";
import { toolIdOf, toolRefsOf } from "../../graph/mentions.ts";
import { scopeOf } from "../../graph/scopes.ts";
import { matchRank, parseGraphToolId } from "../../layer/tool-id.ts";
import { partsOfValue, textPart } from "../../template/content.ts";
import type { Admitted } from "../../visibility/verdict.ts";
import type { CallOutcome } from "../call.ts";
import type { CallFacts, GraphTarget } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { CaseSetup } from "../work.ts";

/** Fails the whole run, so that neither an error edge nor a model can go on as if the tool had failed. */
export function failCase(frame: Frame, message: string, fix: string): Flow<never> {
  return frame.failForGood({ message, fix }, frame.state.outermost);
}

/** A case names tools as a layer does, and the subgraphs of its own graph as a chip does too. */
export function rankOf({ state }: Frame, key: string, toolId: string): number | undefined {
  return matchRank(toolIdOf(state.findDocument(state.setup.snapshot), key), toolId);
}

/** The value under the key that names a tool most exactly. */
export function valueForTool(frame: Frame, values: JsonObject, toolId: string): Json | undefined {
  const ranked = Object.entries(values).flatMap(([key, value]) => {
    const rank = rankOf(frame, key, toolId);
    return rank === undefined ? [] : { rank, value };
  });
  return ranked.sort((one, other) => other.rank - one.rank)[0]?.value;
}

/** Stand-ins that fit the same call are given in turn, and the last of them from then on. */
function findStandIn(
  frame: Frame,
  { calls = [], tools = {} }: CaseSetup,
  toolId: string,
  sent: JsonObject,
): { result?: Json; error?: string } | undefined {
  const { usedStandIns } = frame.state.caseNotes;
  const fitting = calls.filter(
    (call) => equal(call.arguments ?? sent, sent) && rankOf(frame, call.tool, toolId) !== undefined,
  );
  const listed = fitting.find((call) => !usedStandIns.has(call)) ?? fitting.at(-1);
  if (listed) usedStandIns.add(listed);
  const result = valueForTool(frame, tools, toolId);
  return listed ?? (result === undefined ? undefined : { result });
}

function toolsCalledBy({ state, scope }: Frame, { snapshot, scopeId }: GraphTarget): string[] {
  const document = snapshot ? state.findDocument(snapshot) : scope.document;
  const ids = scopeOf(document, scopeId)
    .nodes.flatMap(toolRefsOf)
    .map(({ path }) => toolIdOf(document, path));
  return ids.map((id) => (parseGraphToolId(id) ? "*" : id));
}

/** Notes a call that the gate has let through, and gives the case's result for it. With none, only a read may go out. */
export function* standInFor(
  frame: Frame,
  setup: CaseSetup,
  { toolId, outside, repeatable, graph }: CallFacts,
  { supplied, effective }: Admitted,
): Flow<CallOutcome | undefined> {
  const { caseNotes } = frame.state;
  if (!caseNotes.approved.has(frame.at) && isObjection(valueForTool(frame, setup.answers ?? {}, toolId)))
    return yield* failCase(
      frame,
      `The case denies or edits the call of ${toolId}, and no approval was asked for it.`,
      "Mend the rules or the case.",
    );
  caseNotes.calls.set(frame.at, { toolId, effective });
  const standIn = findStandIn(frame, setup, toolId, supplied);
  if (standIn) {
    for (const unseen of graph ? toolsCalledBy(frame, graph) : []) caseNotes.unseenTools.add(unseen);
    const { result, error } = standIn;
    const parts = error === undefined ? partsOfValue(result) : [textPart(error)];
    const note = error === undefined ? "The case's stand-in: the call was not sent." : undefined;
    return { parts, isError: error !== undefined, isStandIn: true, note };
  }
  if (!outside || (repeatable && !caseNotes.restsOnApproval(frame.at))) return undefined;
  return yield* failCase(
    frame,
    `${toolId} ${repeatable ? "needs a person's approval" : "may write"}, and the case has no stand-in result for it. It was not called.`,
    "Give the case one, and run it again.",
  );
}
