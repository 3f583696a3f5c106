// What the team's people do: start runs, answer what is open, and retry what failed.

import { setTimeout as sleep } from "node:timers/promises";
import { importGraph } from "@slotwork/server/graphs";
import { answerRequest, retryRun, startRun } from "@slotwork/server/runs";
import { persistently, tolerated } from "./faults.ts";
import { answerTo, KINDS } from "./workload.ts";

const AT_ONCE = 6;
/** More runs than this under way would only lengthen the queue. */
const MOST_UNDER_WAY = 900;

async function forEach(items, act) {
  const left = items.values();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const item of left) await act(item);
    }),
  );
}

export async function attend({ cluster: { db }, actor, jobs, api, acceptedAnswers, counts }, faultsAreOver) {
  // An unknown outcome is looked up at the other end, once no frozen worker can still be about to send it.
  const open = await db.prisma.request.findMany({
    where: { status: "open", ...(!faultsAreOver && { NOT: { body: { contains: '"kind":"outcome"' } } }) },
    select: { id: true, runId: true, body: true },
  });
  const answer = async ({ id, runId, body }) => {
    const { kind, fields, effective } = JSON.parse(body);
    const job = jobs.get(runId);
    if (!job) return;
    const given =
      kind === "parameters"
        ? { values: Object.fromEntries(fields.map(({ name }) => [name, answerTo(job.name, name)])) }
        : { decision: kind === "approval" ? "approve" : api.written.has(effective.path) ? "skip" : "retry" };
    await answerRequest(db, actor, id, given);
    acceptedAnswers.add(id);
    counts[kind]++;
  };
  await forEach(open, (request) => answer(request).catch(tolerated));
  const failed = await db.prisma.run.findMany({
    where: { teamId: actor.teamId, status: "failed" },
    select: { id: true },
  });
  await forEach(failed, ({ id }) => retryRun(db, actor, id).then(() => counts.retries++, tolerated));
}

/** Starts `count` runs, spread over `spreadMs`, or over as long as the workers need. */
export async function startJobs({ cluster: { db }, actor, jobs }, { count, spreadMs, random }) {
  const graphIds = [];
  for (const { graph } of KINDS) graphIds.push((await importGraph(db, actor, graph)).id);
  const kinds = Array.from({ length: count }, () => Math.floor(random() * KINDS.length));
  const where = { teamId: actor.teamId, status: { in: ["queued", "running"] } };
  const hasRoom = async () => (await db.prisma.run.count({ where })) < MOST_UNDER_WAY;
  const began = Date.now();
  let room;
  await forEach([...kinds.entries()], async ([index, kind]) => {
    await sleep(Math.max(0, began + (index * spreadMs) / count - Date.now()));
    if (index % 100 === 0) room = persistently(hasRoom, 250);
    if (index > 0 && index % 10_000 === 0) console.error(`${index} runs started`);
    await room;
    const name = `j${index}`;
    const input = { graphId: graphIds[kind], inputs: { job: name }, idempotencyKey: name };
    const { id } = await persistently(() => startRun(db, actor, { ...input, onMissing: "ask", tokenBudget: 1e6 }));
    jobs.set(id, { name, kind: KINDS[kind] });
  });
}
