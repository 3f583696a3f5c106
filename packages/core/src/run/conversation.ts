import { withoutUndefined } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import type { Medium } from "../connection/connection.ts";
import { REHEARSAL } from "../connection/connection.ts";
import { EXPECTATIONS_STEP } from "../graph/case.ts";
import type { ToolRef } from "../graph/mentions.ts";
import type { ModelConfiguration, ModelSettings, StepOutput } from "../graph/step.ts";
import type { Part } from "../template/content.ts";
import { mergeParts, partsOfValue, textOf, textPart } from "../template/content.ts";
import { childAddress } from "./address.ts";
import { answerModelCall } from "./call.ts";
import type { EventOf, Failure, Message, ModelCall, Offer, OfferedTool, ReplyPart } from "./events.ts";
import type { Frame } from "./frame.ts";
import type { Reading } from "./json-reply.ts";
import type { Flow } from "./scheduler.ts";
import { waitForAll } from "./scheduler.ts";
import type { ModelWork } from "./work.ts";

export interface ModelChoice {
  model: string | undefined;
  refs: ToolRef[];
  medium?: Medium;
  fallback?: string;
  settings?: ModelSettings;
}

export function modelChoiceOf(configuration: ModelConfiguration, refs: ToolRef[]): ModelChoice {
  const { model, fallback, temperature, maxTokens, reasoning } = configuration;
  const settings = withoutUndefined({ temperature, maxTokens, reasoning });
  return {
    model,
    refs,
    fallback: fallback || undefined,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
  };
}

export function* makeOffer(frame: Frame, { model, refs, medium }: ModelChoice, fallbackFor?: string): Flow<Offer> {
  // A model that cases are tried on takes no judge's place, and makes no image or speech.
  const isSwapped = !medium && !fallbackFor && frame.step.id !== EXPECTATIONS_STEP.id;
  for (;;) {
    const event = yield* frame.perform<"offer.made" | "offer.failed">("offer.made", {
      kind: "offer",
      at: frame.nextAddress("offer"),
      site: frame.site,
      model: (isSwapped && frame.state.setup.savedCase?.model) || model,
      refs,
      medium,
      ...(fallbackFor && { fallbackFor }),
    });
    if (event.type === "offer.made") return event;
    yield* frame.failUntilRetried(event.failure);
  }
}

export interface ConversationStart extends ModelChoice {
  offer: Offer;
  system?: string | ((offer: Offer) => string);
  /** Earlier outputs, then the prompt. */
  inputs: Part[][];
  output?: StepOutput;
  purpose?: ModelWork["purpose"];
}

type Reply = EventOf<"model.replied">;

export function partsOfReply(content: readonly ReplyPart[]): Part[] {
  return mergeParts(
    content.flatMap((part): Part[] =>
      part.type === "text" ? [textPart(part.text)] : part.type === "file" ? [{ type: "file", file: part.file }] : [],
    ),
  );
}

/** One model, its tools, and the messages between them. */
export class Conversation {
  private readonly messages: Message[] = [];
  offer: Offer;
  private rounds = 0;

  constructor(
    private readonly frame: Frame,
    private readonly start: ConversationStart,
  ) {
    this.offer = start.offer;
    for (const parts of start.inputs) if (parts.length > 0) this.say(parts);
  }

  /** Runs the model and its tool calls until it answers. */
  *answer(): Flow<Part[]> {
    return partsOfReply((yield* this.lastReply()).content);
  }

  private *lastReply(): Flow<Reply> {
    for (;;) {
      const reply = yield* this.turn();
      const { at, content } = reply;
      const calls = content.filter((part) => part.type === "call");
      this.messages.push({ role: "assistant", content });
      if (calls.length === 0) return reply;
      const setting = {
        offered: this.callable,
        rehearsing: this.frame.scope.rehearsing || this.offer.model.connection === REHEARSAL,
      };
      const outcomes = yield* waitForAll(
        calls.map((call, index) =>
          this.frame.spawn(answerModelCall(this.frame.child(childAddress(at, "call", index)), call, setting)),
        ),
      );
      for (const { parts } of outcomes) this.frame.state.showFiles(parts);
      this.messages.push({
        role: "tool",
        results: outcomes.map(({ parts, isError }, index) => ({ call: calls[index] as ModelCall, parts, isError })),
      });
    }
  }

  /** Asks for an answer that `read` accepts, and lets the model mend it once. */
  *answerAs<T>(read: (text: string, reply: Reply) => Reading<T>): Flow<Reading<T>> {
    const readReply = (reply: Reply): Reading<T> =>
      read(textOf(partsOfReply(reply.content)).slice(...(reply.jsonAt ?? [])), reply);
    const first = readReply(yield* this.lastReply());
    if (first.problem === undefined) return first;
    this.correct(first.problem);
    return readReply(yield* this.lastReply());
  }

  correct(problem: string): void {
    this.say([textPart(`That reply cannot be used. ${problem} Reply again, with only the JSON.`)]);
  }

  private get callable(): OfferedTool[] {
    return (this.start.purpose ?? "answer") === "answer" ? this.offer.tools : [];
  }

  private say(parts: Part[]): void {
    this.frame.state.showFiles(parts);
    this.messages.push({ role: "user", parts });
  }

  private *turn(): Flow<Reply> {
    const { frame, start } = this;
    for (;;) {
      yield* this.keepWithinLimits();
      for (const tool of this.offer.tools)
        for (const sample of Object.values(tool.samples ?? {})) frame.state.showFiles(partsOfValue(sample));
      const fallback = this.offer.isFallback ? undefined : start.fallback;
      const event = yield* frame.perform<"model.replied" | "model.failed">("model.replied", {
        kind: "model",
        at: frame.nextAddress("turn"),
        offer: { ...this.offer, tools: this.callable },
        purpose: start.purpose ?? "answer",
        system: typeof start.system === "function" ? start.system(this.offer) : start.system,
        messages: [...this.messages],
        canPassFiles: this.offer.tools.some(({ takesFiles = true }) => takesFiles),
        output: start.output ?? { type: "text" },
        ...(start.settings && { settings: start.settings }),
        ...(fallback && { hasFallback: true as const }),
      });
      if (event.type === "model.replied") return event;
      if (fallback && !event.failure.isLimit) {
        yield* this.fallBack(fallback, event.failure);
        continue;
      }
      // A plan must not go on as if one of its tasks had merely failed.
      yield* frame.failUntilRetried(event.failure, event.failure.budget ? frame.state.outermost : undefined);
      // The connection may have been the cause. Before the first reply, the retry can still choose another.
      if (!this.messages.some(({ role }) => role === "assistant")) this.offer = yield* makeOffer(frame, start);
    }
  }

  /** The calls that were made stay in the conversation. One model's thinking and signatures mean nothing to another. */
  private *fallBack(model: string, { message }: Failure): Flow<void> {
    const failed = this.offer.model;
    this.offer = yield* makeOffer(
      this.frame,
      { ...this.start, model },
      `${failed.connection}/${failed.model} failed. ${message}`,
    );
    for (const [index, turn] of this.messages.entries()) {
      if (turn.role !== "assistant") continue;
      const content = turn.content.flatMap(({ providerData: _own, ...part }) =>
        part.type === "reasoning" ? [] : part,
      );
      this.messages[index] = { ...turn, content };
    }
  }

  private *keepWithinLimits(): Flow<void> {
    const { state } = this.frame;
    // Each retry allows one more budget, and one large reply can have spent several.
    while (state.tokensUsed >= state.setup.tokenBudget * (state.retries + 1)) {
      yield* this.frame.failUntilRetried(
        {
          message: `The run has used its budget of ${state.setup.tokenBudget.toLocaleString("en")} tokens.`,
          fix: "Retry to allow it as many again, or start it with a larger tokenBudget.",
        },
        state.outermost,
      );
    }
    if (++this.rounds <= LIMITS.modelRounds) return;
    yield* this.frame.failUntilRetried({
      message: `The model was still calling tools after ${LIMITS.modelRounds} rounds, the limit for one step.`,
      fix: "Make the prompt say when to stop, or retry to allow it as many again.",
      isLimit: true,
    });
    this.rounds = 1;
  }
}
