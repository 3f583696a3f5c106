import type { JsonObject } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { REHEARSAL } from "../connection/connection.ts";
import type { ModelSettings, StepOutput } from "../graph/step.ts";
import type { EventOf, Message, ModelRef, ReplyPart } from "./events.ts";
import type { TraceTurn } from "./trace-types.ts";
import type { ModelWork } from "./work.ts";

export type TurnEvent = EventOf<"model.replied" | "model.failed">;

/** All that a model was sent in one turn, and what came back. */
export interface ModelTurn extends Omit<TraceTurn, "endedAt"> {
  endedAt?: number;
  system?: string;
  messages: Message[];
  declarations: JsonObject[];
  settings: ModelSettings;
  output: StepOutput;
  /** With its thinking and its calls. */
  reply?: ReplyPart[];
}

/** The whole system prompt, as it is sent. */
export function systemPromptOf({ system, output, purpose }: ModelWork): string | undefined {
  const asJson =
    output.type === "json" &&
    purpose === "answer" &&
    `Give your final reply as JSON alone${output.schema ? `, fitting this JSON Schema: ${stringifyJson(output.schema)}` : "."}`;
  const whole = [system, asJson].filter(Boolean).join("\n\n");
  return whole.trim() ? whole : undefined;
}

export function traceTurnOf(event: TurnEvent, model: TraceTurn["model"], endedAt: number): TraceTurn {
  const { at, usage, cost, knownCost, tries, ms } = event;
  return {
    at,
    model,
    usage,
    cost,
    knownCost,
    tries,
    ms,
    endedAt,
    failure: event.type === "model.failed" ? event.failure : undefined,
  };
}

/** With no `outcome`, the turn has had no reply yet. */
export function modelTurnOf(work: ModelWork, outcome?: { event: TurnEvent; time: number }): ModelTurn {
  const { at, offer } = work;
  return {
    ...(outcome ? traceTurnOf(outcome.event, offer.model, outcome.time) : { at, model: offer.model }),
    system: systemPromptOf(work),
    messages: work.messages,
    declarations: offer.tools.map(({ declaration }) => declaration),
    settings: work.settings ?? {},
    output: work.output,
    reply: outcome?.event.type === "model.replied" ? outcome.event.content : undefined,
  };
}

/** As a step would name it. */
export function modelName({ connection, model }: ModelRef): string {
  return connection === REHEARSAL ? REHEARSAL : `${connection}/${truncate(model, 200)}`;
}
