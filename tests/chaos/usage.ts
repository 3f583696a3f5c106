import { usageQuerySchema } from "@slotwork/core/usage";
import { reportUsage } from "@slotwork/server/usage";

const TOKENS_A_REPLY = 10;

/**
 * Holds usage against the mock provider's own count. A reply that a worker dies with is asked for again, and nobody is
 * left to count the first, so the mock counts each turn once. A turn whose second asking failed may have no count at all.
 */
export async function findMiscounts({ cluster: { db }, actor, jobs, provider }) {
  const period = usageQuerySchema.parse({ from: new Date(Date.now() - 86_400_000).toISOString() });
  const { total } = await reportUsage(db, actor, period);
  const runs = await db.prisma.run.findMany({ select: { id: true, tokens: true } });
  const tokensIn = (count) => [...provider.jobs.values()].reduce((sum, job) => sum + count(job) * TOKENS_A_REPLY, 0);
  const counted = total.inputTokens + total.outputTokens;
  console.log(
    `Usage has ${counted} tokens. The mock counts ${tokensIn(({ turns }) => turns.size)}, and ${tokensIn(({ replies, turns }) => replies - turns.size)} more in replies that it had to give again.`,
  );
  const isMiscounted = ({ id, tokens }) => {
    const { asked, replies, turns } = provider.jobs.get(jobs.get(id)?.name) ?? {};
    const expected = (turns?.size ?? 0) * TOKENS_A_REPLY;
    return asked === replies ? tokens !== expected : tokens > expected;
  };
  const totals = {
    tokens: counted === runs.reduce((sum, { tokens }) => sum + tokens, 0),
    runs: total.runs === runs.length,
    failures: total.failures === (await db.prisma.run.count({ where: { status: "failed" } })),
  };
  return {
    "runs whose tokens are not the provider's count": runs.filter(isMiscounted).map(({ id }) => jobs.get(id)?.name),
    "totals that are not the sum of the runs": Object.keys(totals).filter((figure) => !totals[figure]),
  };
}
