import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import type { Declared } from "../declaration/declare.ts";
import type { ToolRef } from "../graph/mentions.ts";
import type { Field } from "../parameter/metadata.ts";
import type { Piece } from "../template/pieces.ts";
import type { Admitted, Call, Need, Rejected } from "../visibility/verdict.ts";
import { describeEdit, editedArguments, effectiveWith } from "./edited-call.ts";
import type { CallFacts, EventOf, GraphTarget, ToolQuestions } from "./events.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./scheduler.ts";
import { Values } from "./values.ts";
import type { AwaitedResult } from "./work.ts";

export interface CallIntent {
  ref: ToolRef | GraphTarget;
  name: string;
  /** What the caller sent. Only this is ever replayed to a model. */
  stored: Json;
  by: Call["by"];
  declared?: Pick<Declared, "names" | "nullable">;
  /** A step's arguments in which values stand beside other text. How they are escaped depends on the tool. */
  templates?: Record<string, Piece[]>;
  /** Why `stored` lacks some of what was meant. The check rejects the call, so that older runs replay as they went. */
  problem?: string;
  /** Set if a chip may take a field of its result. */
  onOutputSchema?: (schema: JsonObject) => void;
  /** Outlasts one attempt of a step, to tell the next approver how the last one edited the call. */
  lastEdit?: { notice?: string };
  /** What the tool asked when the call was first made, outside any run. */
  asked?: ToolQuestions;
  /** It has passed the gate and gone out, outside any run, and its result has not come yet. */
  underWay?: { verdict: Admitted; tool: CallFacts; result: AwaitedResult };
}

export type Authorized = { admitted: Admitted; tool: CallFacts } | { refused: string; reason: string };

/** Takes one call through the gate, a person's answers and approval, until it may run or may not. */
export class Authorization {
  private readonly asked = new Values({}, []);
  /** The arguments under their original names, as approved. Until then the gate reads what the caller sent. */
  private supplied: JsonObject | undefined;
  /** What a person approved, and whether they edited it. */
  private approved: { shown: Admitted; edit?: JsonObject } | undefined;
  private checks = 0;
  private notice: string | undefined;
  private refusedEdit: JsonObject | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly intent: CallIntent,
  ) {}

  /** It can be run again, for a call that is to be sent again: the rules are then read afresh. */
  *run(): Flow<Authorized> {
    for (;;) {
      const { verdict, tool, editable } = yield* this.check();
      if (verdict.outcome === "incomplete") {
        yield* this.fill(verdict.needs);
      } else if (verdict.outcome === "rejected" || !tool) {
        const { message, reason } = verdict as Rejected;
        if (!this.approved?.edit) return { refused: message, reason };
        this.supplied = this.approved.shown.supplied;
        this.refusedEdit = this.approved.edit;
        this.approved = undefined;
        this.notice = `The edit was refused. ${reason}`;
      } else if (this.isCovered(verdict) || (!tool.approval && !this.approved && !this.notice)) {
        // A verdict from before a pause may be out of date, so the call is checked again.
        if (!this.frame.justResumed) return { admitted: verdict, tool };
      } else {
        const denial = yield* this.askApproval(verdict, tool, editable ?? []);
        if (denial) return denial;
      }
    }
  }

  private check(): Flow<EventOf<"call.checked">> {
    const { frame, intent, supplied } = this;
    const { setup, files } = frame.state;
    const starting = intent.by === "person";
    return frame.perform("call.checked", {
      kind: "check",
      at: frame.nextAddress("check"),
      site: frame.site,
      ref: intent.ref,
      name: intent.name,
      stored: intent.stored,
      isFirst: this.checks++ === 0,
      ...(intent.onOutputSchema && { readsFields: true }),
      ...(supplied ? {} : { declared: intent.declared, templates: intent.templates, problem: intent.problem }),
      call: supplied
        ? { arguments: supplied, by: starting ? "person" : "step" }
        : { arguments: intent.stored, by: intent.by },
      bindings: {
        caller: setup.caller,
        timeZone: setup.timeZone,
        canAsk: setup.onMissing === "ask",
        deferAll: starting,
        lookUp: (need) =>
          this.valuesFor(need).lookUp(need.field.name) ??
          (setup.onMissing === "fail" && !need.field.required ? {} : undefined),
        file: (handle) => files.get(handle),
      },
    });
  }

  private valuesFor({ from }: Need): Values {
    return from === "person" ? this.asked : from === "scope" ? this.frame.scope.values : this.frame.scope.trusted;
  }

  private *fill(needs: Need[]): Flow<void> {
    for (const values of new Set(needs.map((need) => this.valuesFor(need)))) {
      const fields = needs
        .filter((need) => this.valuesFor(need) === values)
        .map(({ field }) => values.fieldOf(field.name) ?? field);
      const { scope, state, supervisor } = this.frame;
      const owner = values === this.asked && supervisor.isWithinStep ? supervisor : scope.supervisor;
      yield* values.settle(this.frame, fields, values === scope.trusted ? state.outermost : owner);
    }
  }

  /** What was shown is what runs: apart from the approver's own edit, nothing may differ. */
  private isCovered({ effective, supplied }: Admitted): boolean {
    if (!this.approved) return false;
    const { shown, edit } = this.approved;
    return equal(effective, edit ? effectiveWith(shown, supplied) : shown.effective);
  }

  /** Gives the refusal if the call is denied. */
  private *askApproval(shown: Admitted, tool: CallFacts, fields: Field[]): Flow<Authorized | undefined> {
    const notice =
      this.notice ??
      (this.approved
        ? "The call has changed since it was approved, so it needs approval again."
        : this.intent.lastEdit?.notice);
    const { effective, origins, deferred } = shown;
    const { at, state } = this.frame;
    state.unfinishedCalls.set(at, `Its call of ${tool.title} was waiting for approval, and was not made.`);
    const { answer, by } = yield* this.frame.ask(
      {
        kind: "approval",
        fields,
        tool: tool.title,
        toolId: tool.toolId,
        effective,
        origins,
        ...(shown.nested && { supplied: shown.supplied, nested: shown.nested }),
        askedLater: deferred.map(({ name }) => name),
        ...(tool.approvalReason && { reason: tool.approvalReason }),
        notice,
        ...(this.refusedEdit && { refusedEdit: this.refusedEdit }),
      },
      tool.toolId,
    );
    state.unfinishedCalls.delete(at);
    this.notice = undefined;
    this.refusedEdit = undefined;
    const why = answer.comment ? ` Their reason: ${answer.comment}` : "";
    if (answer.decision !== "approve")
      return { refused: `A person denied this call.${why}`, reason: `Denied by ${by}.${why}` };
    this.approved = { shown, edit: answer.arguments };
    this.supplied = answer.arguments ? editedArguments(fields, shown.supplied, answer.arguments) : shown.supplied;
    if (this.intent.lastEdit) this.intent.lastEdit.notice = describeEdit(shown.supplied, this.supplied, by);
    return undefined;
  }
}
