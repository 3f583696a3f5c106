import { invalidInput } from "@slotwork/core/common";
import type { BudgetTarget } from "@slotwork/core/usage";
import { budgetKey, printBudget } from "@slotwork/core/usage";
import type { Database, Transaction } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig, loadTeamConfig } from "../config/team-config.ts";
import { hasPrice } from "./prices.ts";
import type { SpentBudget } from "./spending.ts";
import { noticeKeyOf, withSpending } from "./spending.ts";
import type { Resumed } from "./stopped-runs.ts";
import { countStoppedRuns, resumeStoppedRuns } from "./stopped-runs.ts";

export interface BudgetSummary extends SpentBudget {
  stoppedRuns: number;
  /** Its context was deleted, or its key revoked. */
  isOrphaned: boolean;
}

/** Nothing if there is no such thing. */
async function titleOf(
  client: Transaction,
  teamId: string,
  { kind, subject }: BudgetTarget,
): Promise<string | undefined> {
  if (kind === "team") return subject === "" ? "the team" : undefined;
  const thing = await (kind === "context"
    ? client.context.findFirst({ where: { teamId, name: subject }, select: { name: true } })
    : client.apiKey.findFirst({ where: { teamId, id: subject }, select: { name: true } }));
  return thing ? `the ${kind} "${thing.name}"` : undefined;
}

export async function listBudgets(db: Database, { teamId }: Actor): Promise<BudgetSummary[]> {
  const budgets = await withSpending(db, teamId, (await loadTeamConfig(db, teamId)).budgets);
  const stopped = budgets.length > 0 ? await countStoppedRuns(db, teamId) : undefined;
  const summaries: BudgetSummary[] = [];
  for (const budget of budgets)
    summaries.push({
      ...budget,
      stoppedRuns: stopped?.get(budgetKey(budget)) ?? 0,
      isOrphaned: !(await titleOf(db.prisma, teamId, budget)),
    });
  return summaries;
}

interface BudgetChange extends BudgetTarget {
  /** Null removes it. */
  dollars: number | null;
  /** The amount that the change was made with in view. Null is no budget. */
  from?: number | null;
  /** Whether the runs that it stopped go on, if it now has room. */
  resume: boolean;
}

export async function saveBudget(
  db: Database,
  actor: Actor,
  { dollars, from, resume, ...target }: BudgetChange,
): Promise<Resumed & { warnings: string[] }> {
  const { teamId } = actor;
  const key = { teamId, ...target };
  await changeTeamConfig(db, teamId, async (client) => {
    const before = await client.budget.findFirst({ where: key });
    const title = (await titleOf(client, teamId, target)) ?? before?.title;
    if (!title) throw invalidInput([{ path: ["subject"], message: `There is no such ${target.kind}.` }]);
    const stored = String(before?.dollars ?? null);
    if (from !== undefined && stored !== String(dollars))
      requireRevision(String(from), stored, `the budget of ${title}`);
    if (dollars === null) await client.budget.deleteMany({ where: key });
    else
      await client.budget.upsert({
        where: { teamId_kind_subject: key },
        create: { ...key, title, dollars },
        update: { dollars },
      });
    // What they told of the old amount is no longer true.
    if (dollars !== before?.dollars)
      await client.notice.deleteMany({ where: { teamId, key: { startsWith: noticeKeyOf(teamId, target) } } });
    const amounts = [before?.dollars ?? null, dollars].map((amount) =>
      amount === null ? "none" : printBudget(amount),
    );
    await audit(client, actor, {
      action: dollars === null ? "budget.removed" : "budget.set",
      subject: title,
      detail: amounts.join(" → "),
    });
  });
  const warnings = (await loadTeamConfig(db, teamId)).connections.flatMap((connection) => {
    const { name, defaultModel: model } = connection;
    return dollars !== null && model && !hasPrice(connection, model)
      ? `${name}/${model} has no price, so this budget stops its calls. Set one under Connections.`
      : [];
  });
  return { ...(resume ? await resumeStoppedRuns(db, actor, target) : { resumed: 0, refused: 0 }), warnings };
}
