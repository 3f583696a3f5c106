import type { UsageFigures } from "@slotwork/core/usage";
import { printCost, printDollars } from "@slotwork/core/usage";

export interface Measure {
  label: string;
  of: (figures: UsageFigures) => number;
  print: (figures: UsageFigures) => string;
  printTick: (value: number) => string;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

function count(label: string, of: Measure["of"]): Measure {
  return { label, of, print: (figures) => of(figures).toLocaleString("en"), printTick: COMPACT.format };
}

export const MEASURES = {
  cost: { label: "Cost", of: ({ knownCost }) => knownCost, print: printCost, printTick: printDollars },
  runs: count("Runs", ({ runs }) => runs),
  failures: count("Failures", ({ failures }) => failures),
  tokens: count("Tokens", ({ inputTokens, outputTokens }) => inputTokens + outputTokens),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
