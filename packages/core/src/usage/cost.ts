/** In US dollars. `cost` is null if that of any call is unknown, and `knownCost` is then that of the others. */
export interface Cost {
  cost: number | null;
  knownCost: number;
  unpricedCalls: number;
}

/** Drops what adding up binary fractions leaves behind. */
export const roundedDollars = (dollars: number): number => Number(dollars.toFixed(10));

export function costOf(known: number, unpricedCalls: number): Cost {
  const knownCost = roundedDollars(known);
  return { cost: unpricedCalls > 0 ? null : knownCost, knownCost, unpricedCalls };
}

const CENTS = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });
const SMALL = new Intl.NumberFormat("en", { style: "currency", currency: "USD", maximumSignificantDigits: 2 });

/** What is not free never reads as $0.00. */
export function printDollars(dollars: number): string {
  const isSmall = dollars > 0 && dollars < 0.1 && roundedDollars(dollars * 100) % 1 !== 0;
  return (isSmall ? SMALL : CENTS).format(dollars);
}

export function printCost({ knownCost, unpricedCalls }: Omit<Cost, "cost">): string {
  if (unpricedCalls === 0) return printDollars(knownCost);
  return knownCost > 0 ? `at least ${printDollars(knownCost)}` : "unknown";
}
