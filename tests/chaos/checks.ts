import { eventKey } from "@slotwork/core/run";
import { answerTo } from "./workload.ts";

const PAGE = 1000;

const hasRepeats = (list) => new Set(list).size < list.length;

async function* storedRuns({ prisma }) {
  for (let where; ; ) {
    const include = { requests: true, events: { select: { event: true } } };
    const runs = await prisma.run.findMany({ where, include, orderBy: { id: "asc" }, take: PAGE });
    yield* runs;
    if (runs.length < PAGE) return;
    where = { id: { gt: runs.at(-1).id } };
  }
}

const questionsOf = ({ requests }) =>
  requests
    .map(({ body }) => JSON.parse(body))
    .flatMap(({ kind, fields }) =>
      kind === "outcome" ? [] : kind === "approval" ? [kind] : fields.map(({ name }) => name),
    );

/** What can be wrong with one job's run. */
const runChecks = ({ api, acceptedAnswers }) => ({
  "runs stuck": ({ status }) => status !== "succeeded",
  "accepted answers lost": ({ requests, result }, { name, kind }) =>
    requests.some(({ id, status }) => acceptedAnswers.has(id) && status !== "answered") ||
    (result && !kind.answers.every((field) => result.includes(answerTo(name, field)))),
  "questions asked twice": (run) => hasRepeats(questionsOf(run)),
  "events stored twice": ({ events }) =>
    hasRepeats(events.map(({ event }) => JSON.parse(event)).map(({ type, at }) => eventKey(type, at))),
  "writes never sent, and not reported as failed": ({ result }, { name, kind }) =>
    kind.writes.some(
      (write) => !api.written.has(`/${name}/${write}`) && !result?.includes(`The task \\"${write}\\" failed`),
    ),
});

/** What went wrong, by kind. It goes by the mocks' own logs and by what the driver was told, as well as by the tables. */
export async function findFaults(world) {
  const { cluster, jobs, api, provider, acceptedAnswers } = world;
  const checks = Object.entries(runChecks(world));
  const found = Object.fromEntries(checks.map(([what]) => [what, []]));
  const [unseenRuns, unseenAnswers, strays] = [new Set(jobs.keys()), new Set(acceptedAnswers), []];
  for await (const run of storedRuns(cluster.db)) {
    for (const { id } of run.requests) unseenAnswers.delete(id);
    const job = unseenRuns.delete(run.id) && jobs.get(run.id);
    if (!job) strays.push(run.id);
    else for (const [what, isFaulty] of checks) if (isFaulty(run, job)) found[what].push(job.name);
  }
  found["accepted answers lost"].push(...unseenAnswers);
  return {
    "accepted runs lost, or started twice": [...unseenRuns, ...strays],
    ...found,
    "writes sent twice": api.writtenTwice,
    "writes without the hidden value": api.withoutHidden,
    "hidden names or values sent to a model": provider.leaks,
  };
}
