import * as z from "zod";

const BUDGET_KINDS = ["team", "context", "key"] as const;

export const budgetTargetSchema = z.object({
  kind: z.enum(BUDGET_KINDS),
  /** A context's name, or a key's id. */
  subject: z
    .string()
    .regex(/^[^\p{Cc}"\\]{0,100}$/u, "There is no such context or key.")
    .default(""),
});
export type BudgetTarget = z.infer<typeof budgetTargetSchema>;

export const budgetDollarsSchema = z
  .number({ error: "Give an amount in US dollars." })
  .min(0, "A budget cannot be below 0.")
  .max(1e9, "A budget may be at most 1,000,000,000.");

/** The most that model calls may cost in a calendar month, in UTC. */
export interface Budget extends BudgetTarget {
  /** Such as `the context "support"`. */
  title: string;
  dollars: number;
}

/** From this share of a budget on, admins are warned. */
export const WARNING_SHARE = 0.8;

export const budgetKey = ({ kind, subject }: BudgetTarget): string => `${kind}:${subject}`;

/** In which context, and with which key, a run was started. */
export interface Spender {
  context?: string | null;
  apiKeyId?: string | null;
}

export function isUnderBudget({ kind, subject }: BudgetTarget, { context, apiKeyId }: Spender): boolean {
  return kind === "team" || subject === (kind === "context" ? context : apiKeyId);
}

const EXACT = new Intl.NumberFormat("en", { style: "currency", currency: "USD", maximumFractionDigits: 20 });

/** A cost is rounded for reading. A budget is what someone typed, so it keeps every digit. */
export const printBudget = (dollars: number): string => EXACT.format(dollars);
