import { LIMITS } from "../../common/limits.ts";
import { toolRefsOf } from "../../graph/mentions.ts";
import type { PlanStrategy, StepOf } from "../../graph/step.ts";
import type { Part } from "../../template/content.ts";
import { joinOutputs, mergeParts, textPart } from "../../template/content.ts";
import type { Address } from "../address.ts";
import { childAddress, isBelow } from "../address.ts";
import type { ModelChoice } from "../conversation.ts";
import { Conversation, makeOffer, modelChoiceOf } from "../conversation.ts";
import type { Offer, PlanTask, StepResult } from "../events.ts";
import type { Flow } from "../scheduler.ts";
import type { Outcome } from "../supervised.ts";
import { Supervised } from "../supervised.ts";
import { askPlanner } from "./planner.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart } from "./step-input.ts";

type AddressedTask = PlanTask & { at: Address };

interface StartedTask {
  task: AddressedTask;
  run: Supervised<Part[]>;
  outcome: Outcome<Part[]>;
}

export const TASK_LEAD = "Your task: ";
const TASK_INSTRUCTIONS =
  "You are carrying out one task of a larger plan. Do only that task, use the tools where they help, and reply with its result alone.";
/** How many tasks an adaptive plan may run beyond its first length, so that replanning cannot go on for ever. */
const EXTRA_ADAPTIVE_TASKS = 9;

class Plan {
  private readonly done: StartedTask[] = [];
  private readonly choice: ModelChoice;
  private readonly strategy: PlanStrategy;
  private readonly warnings: string[] = [];

  constructor(
    step: StepOf<"plan">,
    private readonly input: StepInput,
    private offer: Offer,
  ) {
    this.choice = modelChoiceOf(step.configuration, toolRefsOf(step));
    this.strategy = step.configuration.strategy ?? "parallel";
  }

  *run(): Flow<StepResult> {
    let todo = yield* this.plan([]);
    if (this.strategy === "parallel") {
      for (const started of todo.map((task) => ({ task, run: this.start(task) })))
        this.done.push({ ...started, outcome: yield* started.run.outcome() });
    } else {
      const most =
        this.strategy === "adaptive" ? Math.min(todo.length + EXTRA_ADAPTIVE_TASKS, LIMITS.planTasks) : todo.length;
      for (let [task] = todo; task; [task] = todo) {
        if (this.done.length === most) {
          this.warnings.push(`The plan was stopped after ${most} tasks, with ${todo.length} still to do.`);
          break;
        }
        const run = this.start(task);
        this.done.push({ task, run, outcome: yield* run.outcome() });
        todo = this.strategy === "adaptive" ? yield* this.plan(todo.slice(1)) : todo.slice(1);
      }
    }
    yield* this.needOneSuccess();
    return {
      output: joinOutputs(this.done.map((started) => this.resultOf(started))),
      ...(this.warnings.length > 0 ? { warnings: this.warnings } : {}),
    };
  }

  private resultOf({ task, outcome }: StartedTask): Part[] {
    if (!outcome.error) return outcome.value;
    const unfinishedCalls = [...this.input.frame.state.unfinishedCalls].flatMap(([at, note]) =>
      isBelow(at, task.at) ? [note] : [],
    );
    return [textPart([`The task "${task.label}" failed: ${outcome.error.message}`, ...unfinishedCalls].join(" "))];
  }

  private progress(): Part[][] {
    return this.done.map((started) =>
      joinOutputs([[textPart(`Finished task: ${started.task.task}\nResult:`)], this.resultOf(started)]),
    );
  }

  private *plan(remaining: PlanTask[]): Flow<AddressedTask[]> {
    const { frame, history, prompt } = this.input;
    const first = this.done.length === 0;
    const status = first
      ? []
      : [...this.progress(), [textPart(`Still planned: ${JSON.stringify(remaining.map(({ task }) => task))}`)]];
    const { reading, offer } = yield* askPlanner(
      frame,
      {
        ...this.choice,
        offer: this.offer,
        inputs: [...history, prompt, ...status],
        purpose: first ? "plan" : "replan",
      },
      this.strategy,
    );
    this.offer = offer;
    const fallback = first ? [{ task: "Meet the whole objective.", label: "The whole objective" }] : remaining;
    const warning =
      reading.problem &&
      `The planner twice gave no usable plan, so ${first ? "the objective ran as one task" : "the earlier plan was kept"}. ${reading.problem}`;
    const tasks = (reading.problem === undefined ? reading.value : fallback).map(({ task, label }, index) => ({
      task,
      label,
      at: childAddress(frame.at, "task", this.done.length + index),
    }));
    return (yield* frame.record({ type: "plan.made", at: frame.nextAddress("plan"), tasks, warning })).tasks;
  }

  private start(task: AddressedTask): Supervised<Part[]> {
    const { frame, history, prompt } = this.input;
    const inputs = [
      ...history,
      mergeParts([textPart("The objective: "), ...prompt]),
      ...this.progress(),
      [textPart(TASK_LEAD + task.task)],
    ];
    const start = { ...this.choice, offer: this.offer, system: TASK_INSTRUCTIONS, inputs };
    return new Supervised(frame.state, frame.supervisor, function* (supervisor) {
      const taskFrame = frame.child(task.at, supervisor);
      yield* taskFrame.record({ type: "task.started", at: task.at });
      const output = yield* new Conversation(taskFrame, start).answer();
      return (yield* taskFrame.record({ type: "task.finished", at: task.at, output })).output;
    });
  }

  /** A failed task shows in the result. If none succeeded there is no result, and the step fails. */
  private *needOneSuccess(): Flow<void> {
    for (;;) {
      const error = this.done[0]?.outcome.error;
      if (!error || this.done.some(({ outcome }) => !outcome.error)) return;
      yield* this.input.frame.failUntilRetried({
        message: `${this.done.length > 1 ? "Every task" : "Its task"} failed. ${error.message}`,
        detail: error.detail,
        fix: error.fix,
        isLimit: error.isLimit,
      });
      const isParallel = this.strategy === "parallel";
      if (isParallel) for (const { run } of this.done) run.resume();
      for (const started of this.done) {
        if (!isParallel) started.run.resume();
        started.outcome = yield* started.run.outcome();
      }
    }
  }
}

export function* runPlan(step: StepOf<"plan">, input: StepInput): Flow<StepResult> {
  yield* recordStart(input);
  const offer = yield* makeOffer(input.frame, modelChoiceOf(step.configuration, toolRefsOf(step)));
  return yield* new Plan(step, input, offer).run();
}
