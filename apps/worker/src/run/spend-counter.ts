import type { Address, ModelRef, RunEvent } from "@slotwork/core/run";
import { modelName, parentAddress } from "@slotwork/core/run";
import { storable } from "@slotwork/db/client";
import type { Spend } from "@slotwork/db/queue";
import { storableTokens } from "@slotwork/db/queue";

/** Tells from a run's events, in their order, which model each call used and what it spent. */
export class SpendCounter {
  private readonly offers = new Map<Address, ModelRef>();
  private readonly usedModels = new Set<string>();

  /** Gives nothing unless the event ends a call that was sent. */
  take(event: RunEvent, seq: number): Spend | undefined {
    if (event.type === "offer.made") this.offers.set(parentAddress(event.at), event.model);
    if ((event.type !== "model.replied" && event.type !== "model.failed") || !event.tries) return undefined;
    const step = parentAddress(event.at);
    // A task has its plan's model, unless it has fallen back to another.
    const offered = this.offers.get(step) ?? this.offers.get(parentAddress(step));
    const model = offered ? storable(modelName(offered)) : "unknown";
    const isFirstUse = !this.usedModels.has(model);
    this.usedModels.add(model);
    const { usage, cost, knownCost } = event;
    return {
      seq,
      model,
      runs: Number(isFirstUse),
      failures: Number(event.type === "model.failed"),
      inputTokens: storableTokens(usage?.input ?? 0),
      outputTokens: storableTokens(usage?.output ?? 0),
      cachedTokens: storableTokens(usage?.cached ?? 0),
      reasoningTokens: storableTokens(usage?.reasoning ?? 0),
      cost: cost ?? knownCost ?? 0,
      unpricedCalls: Number(cost === null),
    };
  }
}
