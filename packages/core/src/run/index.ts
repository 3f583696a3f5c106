export { answerInputSchema, checkAnswer } from "./answer.ts";
export type { CallIntent } from "./authorize.ts";
export {
  checkCall,
  performCheck,
  performDescribeTools,
  performOffer,
  type RunRules,
  runLayersAt,
} from "./check-call.ts";
export {
  type Address,
  type Answer,
  type CallFacts,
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
  RUN_STATUSES,
  type RunError,
  type RunEvent,
  type RunRequest,
  type RunStatus,
  START_ADDRESS,
  type StepLabel,
  type ToolQuestions,
  type ToolResult,
  type Usage,
} from "./events.ts";
export { assigneeOf, type FollowUp, followUpSchema } from "./follow-up.ts";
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
export {
  buildTrace,
  nodeAddresses,
  outlineOf,
  type StoredEvent,
  type Trace,
  type TraceCall,
  type TraceNode,
  type TraceStatus,
} from "./trace.ts";
export { resumeRun, snapshotNeededBy, transition } from "./transition.ts";
export type { InvokeWork, ModelWork, RunSetup, Work } from "./work.ts";
