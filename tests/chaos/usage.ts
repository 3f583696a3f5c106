import { usageQuerySchema } from "@slotwork/core/usage";
import { reportUsage } from "@slotwork/server/usage";

const TOKENS_A_REPLY = 10;

const jobOf = (messages) => /Job (\w+):/.exec(messages)[1];

function countByJob(requests) {
  const counts = new Map();
  for (const request of requests) counts.set(jobOf(request), (counts.get(jobOf(request)) ?? 0) + 1);
  return counts;
}

/**
 * Holds usage against the mock provider's own count. A reply that a worker dies with is asked for again, and nobody is
 * left to count the first, so the mock counts each turn once. A turn whose second asking failed may have no count at all.
 */
export async function findMiscounts({ cluster: { db }, actor, jobs, model, provider }) {
  const period = usageQuerySchema.parse({ from: new Date(Date.now() - 86_400_000).toISOString() });
  const { total } = await reportUsage(db, actor, period);
  const runs = await db.prisma.run.findMany({ select: { id: true, tokens: true } });
  const tokensOf = new Map(runs.map(({ id, tokens }) => [id, tokens]));
  const turns = new Set(provider.replies);
  const [answered, replies] = [countByJob(turns), countByJob(provider.replies)];
  const asked = countByJob(model.requests.map(({ body }) => JSON.stringify(body.messages)));
  const counted = total.inputTokens + total.outputTokens;
  console.log(
    `Usage has ${counted} tokens. The mock counts ${turns.size * TOKENS_A_REPLY}, and ${(provider.replies.length - turns.size) * TOKENS_A_REPLY} more in replies that it had to give again.`,
  );
  const isMiscounted = ({ id, name }) => {
    const [tokens, expected] = [tokensOf.get(id), (answered.get(name) ?? 0) * TOKENS_A_REPLY];
    return asked.get(name) === replies.get(name) ? tokens !== expected : tokens > expected;
  };
  const totals = {
    tokens: counted === runs.reduce((sum, { tokens }) => sum + tokens, 0),
    runs: total.runs === runs.length,
    failures: total.failures === (await db.prisma.run.count({ where: { status: "failed" } })),
  };
  return {
    "runs whose tokens are not the provider's count": jobs.filter(isMiscounted).map(({ name }) => name),
    "totals that are not the sum of the runs": Object.keys(totals).filter((figure) => !totals[figure]),
  };
}
