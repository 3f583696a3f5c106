export {
  ADDRESS_KINDS,
  type Address,
  childAddress,
  isAddressOf,
  isBelow,
  isOutermostQuestion,
  parentAddress,
  parseAddress,
  ROOT_ADDRESS,
  START_ADDRESS,
} from "./address.ts";
export { answerInputSchema, checkAnswer } from "./answer.ts";
export type { CallIntent } from "./authorize.ts";
export { caseOfRun, isNeededForCase } from "./cases/case-of-run.ts";
export type { CaseCheck, CaseVerdict } from "./cases/verdict.ts";
export {
  checkCall,
  performCheck,
  performDescribeTools,
  performOffer,
  type RunRules,
  runLayersAt,
} from "./check-call.ts";
export { describeNeededGrant } from "./connect.ts";
export { partsOfReply } from "./conversation.ts";
export { crashEvent, TakeoverError } from "./crash.ts";
export { briefValue, changedNames, effectiveAfterEdit, suppliedIn } from "./edited-call.ts";
export type { NeededGrant } from "./events.ts";
export {
  type Answer,
  type CallFacts,
  EVENT_TYPES,
  type EventOf,
  eventKey,
  type Failure,
  hasEnded,
  type Message,
  type ModelCall,
  type ModelRef,
  type OfferedTool,
  type ProviderData,
  type ReplyPart,
  RUN_SOURCES,
  RUN_STATUSES,
  type RunError,
  type RunEvent,
  type RunRequest,
  type RunSource,
  type RunStatus,
  type StepLabel,
  type ToolQuestions,
  type ToolResult,
  type TurnFacts,
} from "./events.ts";
export { assigneeOf, type FollowUp, followUpSchema, neededGrantOf } from "./follow-up.ts";
export { findJson, jsonReplyProblem } from "./json-reply.ts";
export { LARGE_VALUE, splitLargeValues, visitValues, withValueAt } from "./large-values.ts";
export { type ModelTurn, modelName, modelTurnOf, systemPromptOf, type TurnEvent } from "./model-turn.ts";
export { repeatInputs } from "./repeat-inputs.ts";
export { ENGINE_VERSION, ReplayError } from "./replay.ts";
export {
  actionOnRequest,
  type Refusals,
  type RunAction,
  type RunOwnership,
  refusalsOf,
  whyContextIsStuck,
  whyStarterCannotRun,
} from "./rights.ts";
export { refuseBadRunLayer } from "./run-layer.ts";
export { RunLimitError } from "./run-size.ts";
export {
  admitRun,
  DEFAULT_TOKEN_BUDGET,
  type RunOptions,
  type RunStart,
  resolveStart,
  runOptionsSchema,
  setupOfCall,
} from "./start.ts";
export { RunState } from "./state.ts";
export { TASK_LEAD } from "./steps/plan.ts";
export { type Stretch, timelineOf } from "./timeline.ts";
export {
  buildTrace,
  everyNode,
  findNode,
  nodeAddressOf,
  outlineOf,
} from "./trace.ts";
export type { StoredEvent, Trace, TraceCall, TraceNode, TraceStatus, TraceTurn } from "./trace-types.ts";
export { newRunState, snapshotNeededBy, transition, workAfterReplay } from "./transition.ts";
export { stepsBefore, trialOutputs } from "./trial.ts";
export type { AwaitedResult, CaseSetup, CheckWork, InvokeWork, ModelWork, RunSetup, Work } from "./work.ts";
