import { AsyncLocalStorage } from "node:async_hooks";
import type { Client, ElicitResult } from "@modelcontextprotocol/client";
import type { JsonObject } from "@slotwork/core/common";

export interface Elicitation {
  message: string;
  requestedSchema?: JsonObject;
}

export interface CallInFlight {
  /** Answers to the questions that the server asked on earlier tries, in order. */
  answers: JsonObject[];
  asked: number;
  unanswered?: Elicitation;
}

/**
 * Before protocol 2026-07-28 a server asks its question in the middle of a call. A run may wait for days and holds
 * no connection, so the question is declined and noted, and the call is made again once a person has answered.
 */
export class OlderQuestions {
  private readonly current = new AsyncLocalStorage<CallInFlight>();
  private readonly inFlight = new Set<CallInFlight>();
  private onIdle: (() => void) | undefined;

  constructor(private readonly client: Client) {
    client.setRequestHandler("elicitation/create", ({ params }): ElicitResult => {
      // Over HTTP the question comes on the call's own stream. Over stdio it is known only if one call is in flight.
      const own = this.current.getStore();
      const call = own && this.inFlight.has(own) ? own : this.inFlight.size === 1 ? [...this.inFlight][0] : undefined;
      const answer = call?.answers[call.asked++];
      if (answer) return { action: "accept", content: answer as ElicitResult["content"] };
      if (call) call.unanswered ??= params as Elicitation;
      return { action: "cancel" };
    });
  }

  async during<T>(call: CallInFlight, send: () => Promise<T>): Promise<T> {
    this.inFlight.add(call);
    try {
      return await (this.client.getProtocolEra() === "modern" ? send() : this.current.run(call, send));
    } finally {
      this.inFlight.delete(call);
      if (this.inFlight.size === 0) this.onIdle?.();
    }
  }

  /** Lets a connection that is being replaced finish its calls first. */
  whenIdle(close: () => Promise<void>): void {
    this.onIdle = () => void close().catch(() => {});
    if (this.inFlight.size === 0) this.onIdle();
  }
}
