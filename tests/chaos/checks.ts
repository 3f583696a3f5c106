import { eventKey } from "@slotwork/core/run";
import { answerTo, CANARY } from "./workload.ts";

const repeated = (list) => [...new Set(list.filter((item, index) => list.indexOf(item) !== index))];

/** What went wrong, by kind. It goes by the mocks' own logs and by what the driver was told, as well as by the tables. */
export async function findFaults({ cluster, jobs, api, model, acceptedAnswers }) {
  const runs = new Map(
    (await cluster.db.prisma.run.findMany({ include: { requests: true, events: true } })).map((run) => [run.id, run]),
  );
  const written = api.requests.map(({ url }) => url);
  const storedAnswers = new Set(
    [...runs.values()].flatMap(({ requests }) =>
      requests.filter(({ status }) => status === "answered").map(({ id }) => id),
    ),
  );
  const jobsWhere = (isFaulty) =>
    jobs.filter((job) => runs.has(job.id) && isFaulty(runs.get(job.id), job)).map(({ name }) => name);
  const questionsOf = ({ requests }) =>
    requests
      .map(({ body }) => JSON.parse(body))
      .flatMap(({ kind, fields }) =>
        kind === "outcome" ? [] : kind === "approval" ? [kind] : fields.map(({ name }) => name),
      );
  return {
    "accepted runs lost, or started twice": [
      ...jobs.filter(({ id }) => !runs.has(id)).map(({ name }) => name),
      ...[...runs.keys()].filter((id) => !jobs.some((job) => job.id === id)),
    ],
    "runs stuck": jobsWhere(({ status }) => status !== "succeeded"),
    "accepted answers lost": [
      ...acceptedAnswers.filter((id) => !storedAnswers.has(id)),
      ...jobsWhere(
        ({ result }, { name, kind }) =>
          result && !kind.answers.every((field) => result.includes(answerTo(name, field))),
      ),
    ],
    "questions asked twice": jobsWhere((run) => repeated(questionsOf(run)).length > 0),
    "events stored twice": jobsWhere(
      ({ events }) =>
        repeated(events.map(({ event }) => JSON.parse(event)).map((event) => eventKey(event.type, event.at))).length >
        0,
    ),
    "writes sent twice": repeated(written),
    "writes never sent, and not reported as failed": jobs
      .flatMap(({ id, name, kind }) =>
        kind.writes
          .filter((write) => !runs.get(id)?.result?.includes(`The task \\"${write}\\" failed`))
          .map((write) => `/${name}/${write}`),
      )
      .filter((write) => !written.includes(write)),
    "writes without the hidden value": api.requests.filter(({ text }) => text !== CANARY).map(({ url }) => url),
    "hidden names or values sent to a model": model.requests
      .filter(({ text, body }) => text.includes(CANARY) || /"(body|secret)"/.test(JSON.stringify(body.tools ?? [])))
      .map(({ text }) => text.slice(0, 200)),
  };
}
