import type { TurnFacts } from "@slotwork/core/run";
import type { Usage } from "@slotwork/core/usage";

/** Adds up what the tries of one model turn use. A try that fails can cost as much as one that does not. */
export class Meter {
  usage: Usage | undefined;
  private knownCost = 0;
  private hasUnpricedTry = false;
  private tries = 0;
  private began = 0;

  constructor(private readonly costOf: (usage: Usage) => number | null) {}

  get facts(): TurnFacts {
    if (this.tries === 0) return {};
    const cost = this.hasUnpricedTry ? { cost: null, knownCost: this.knownCost } : { cost: this.knownCost };
    return { ...cost, tries: this.tries, ms: Math.round(performance.now() - this.began) };
  }

  beginTry(): void {
    if (this.tries++ === 0) this.began = performance.now();
  }

  add(usage: Usage): void {
    const cost = this.costOf(usage);
    this.knownCost += cost ?? 0;
    this.hasUnpricedTry ||= cost === null;
    const sum = { input: 0, output: 0, ...this.usage };
    for (const [part, tokens] of Object.entries(usage) as [keyof Usage, number][])
      sum[part] = (sum[part] ?? 0) + tokens;
    this.usage = sum;
  }
}
