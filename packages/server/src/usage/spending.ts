import type { Failure } from "@slotwork/core/run";
import { hasRight } from "@slotwork/core/team";
import type { Budget, BudgetTarget, Spender } from "@slotwork/core/usage";
import {
  budgetKey,
  dayOf,
  firstOfMonth,
  isUnderBudget,
  printBudget,
  printDollars,
  roundedDollars,
  WARNING_SHARE,
} from "@slotwork/core/usage";
import type { Database } from "@slotwork/db/client";
import { gathered } from "@slotwork/db/client";
import { membersOf } from "../access/people.ts";
import type { ConnectionConfig, TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import type { MailSettings } from "../notices/mail.ts";
import { sendNotice } from "../notices/send-notice.ts";
import { hasPrice } from "./prices.ts";
import type { MonthSpend } from "./totals.ts";
import { readMonth } from "./totals.ts";

export interface SpentBudget extends Budget {
  /** This month, by the calls whose cost is known. */
  spent: number;
  unpricedCalls: number;
}

const thisMonth = (): string => firstOfMonth(dayOf(Date.now()));

const monthOf = gathered(async (db, teamIds: string[]): Promise<MonthSpend[][]> => {
  const rows = await readMonth(db, [...new Set(teamIds)], thisMonth());
  return teamIds.map((teamId) => rows.filter((row) => row.teamId === teamId));
});

export async function withSpending(db: Database, teamId: string, budgets: readonly Budget[]): Promise<SpentBudget[]> {
  const month = budgets.length > 0 ? await monthOf(db, teamId) : [];
  return budgets.map((budget) => {
    const sum = (figure: "cost" | "unpricedCalls"): number =>
      month.reduce((total, row) => total + (isUnderBudget(budget, row) ? row[figure] : 0), 0);
    return { ...budget, spent: roundedDollars(sum("cost")), unpricedCalls: sum("unpricedCalls") };
  });
}

function cannotBeKept(budget: Budget, cause: string, price: string): Failure {
  return {
    message: `The model ${cause}, so the monthly budget of ${budget.title} cannot be kept.`,
    fix: `Give it ${price} on the Connections page, then retry.`,
    isLimit: true,
    budget: budgetKey(budget),
  };
}

/** Why a budget allows no call of this model just now. With no price, a call could spend it unseen. */
export async function stoppedByBudget(
  db: Database,
  { teamId, budgets: all }: TeamConfig,
  spender: Spender,
  connection: ConnectionConfig,
  model: string,
): Promise<Failure | undefined> {
  const budgets = await withSpending(
    db,
    teamId,
    all.filter((budget) => isUnderBudget(budget, spender)),
  );
  const usedUp = budgets.find(({ spent, dollars }) => spent >= dollars);
  if (usedUp)
    return {
      message: `The monthly budget of ${usedUp.title}, ${printBudget(usedUp.dollars)}, is used up.`,
      fix: "An admin can raise it on the Usage page, which lets the runs that it stopped go on.",
      isLimit: true,
      budget: budgetKey(usedUp),
    };
  const [first] = budgets;
  if (!first || hasPrice(connection, model)) return undefined;
  return cannotBeKept(first, `${connection.name}/${model} has no price`, "a price, 0 if it is free,");
}

/** A reply of unknown cost is not taken under a budget, or such replies could go on for ever. */
export function refusedUncounted({ budgets }: TeamConfig, spender: Spender, model: string): Failure | undefined {
  const budget = budgets.find((candidate) => isUnderBudget(candidate, spender));
  return (
    budget && cannotBeKept(budget, `${model} counted no tokens`, "a price for each call, with 0 for input and output,")
  );
}

/** How the keys of the notices about one budget begin. */
export const noticeKeyOf = (teamId: string, target: BudgetTarget): string => `budget ${teamId} ${budgetKey(target)} `;

/** Tells the admins once a month that a budget is nearly used up, and once that it is. Another amount is told of anew. */
export async function warnOfBudgets(db: Database, mail: MailSettings, teamId: string): Promise<void> {
  const budgets = await withSpending(db, teamId, (await loadTeamConfig(db, teamId)).budgets);
  for (const budget of budgets) {
    const { title, spent, dollars } = budget;
    if (spent === 0 || spent < roundedDollars(dollars * WARNING_SHARE)) continue;
    const isUsedUp = spent >= dollars;
    const message = isUsedUp
      ? `The monthly budget of ${title}, ${printBudget(dollars)}, is used up. Its model calls are stopped.`
      : `${printDollars(spent)} of the monthly budget of ${title}, ${printBudget(dollars)}, is used.`;
    for (const { email, role } of await membersOf(db.prisma, teamId)) {
      const key = `${noticeKeyOf(teamId, budget)}${thisMonth()} ${dollars} ${isUsedUp} ${email}`;
      if (hasRight(role, "administer"))
        await sendNotice(db, mail, { teamId, key, email, message, link: "/usage", inInbox: true });
    }
  }
}

export async function teamsWithBudgets(db: Database): Promise<string[]> {
  return (await db.prisma.budget.groupBy({ by: ["teamId"] })).map(({ teamId }) => teamId);
}
