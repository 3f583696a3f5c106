import { EventEmitter } from "node:events";
import { openPool } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { deferJob } from "@slotwork/db/queue";
import { followUpRun } from "@slotwork/server/runs";
import { Shares } from "@slotwork/server/sharing";
import { type JobHelpers, Logger, run, type WorkerEvents } from "graphile-worker";
import { closeCancelled } from "../jobs/close-cancelled.ts";
import { deliver } from "../jobs/deliver.ts";
import { runErrand } from "../jobs/errands.ts";
import { probeConnection } from "../jobs/probe-connection.ts";
import { sendMail } from "../jobs/send-mail.ts";
import type { ActiveRuns } from "../run/active-runs.ts";
import type { Services } from "../services/services.ts";
import { repeatFailedStatements } from "./queue-pool.ts";

type Tasks = { [Task in keyof Jobs]: (payload: Jobs[Task], helpers: JobHelpers) => Promise<void> };
type SharedTask = "follow_up" | "deliver" | "probe_connection" | "errand";

/** Jobs that are locked ahead of a free slot. Few, so that a later, more urgent job is not left behind them. */
const PREFETCHED = 32;
const CONNECTIONS = 4;
/** The share of the slots for deliveries, probes and errands, which last as long as an outside server likes: of one team, and of all. */
const OUTSIDE_SHARE = { each: 0.025, all: 0.1 };
/** A batch's rows can end faster than they are followed up, and must not fill the slots or the database's connections with that. */
const FOLLOW_UP_SHARE = { each: 0.1, all: 0.2 };
const FOLLOW_UPS_AT_ONCE = { each: 2, all: 6 };
const FIRST_DEFER_MS = 1000;
const LONGEST_DEFER_MS = 60_000;

interface Queue {
  poolId: string;
  /** Settles when it takes no more jobs, whether or not it was asked to stop. */
  ended: Promise<unknown>;
  stop: () => Promise<void>;
}

export async function startQueue(services: Services, runs: ActiveRuns): Promise<Queue> {
  const { db, env, log, mail } = services;
  const concurrency = env.SLOTWORK_CONCURRENCY;
  const shareOfSlots = ({ each, all }: typeof OUTSIDE_SHARE): Shares =>
    new Shares({ each: Math.ceil(concurrency * each), all: Math.ceil(concurrency * all) });
  const [outsideSlots, followUpSlots] = [shareOfSlots(OUTSIDE_SHARE), shareOfSlots(FOLLOW_UP_SHARE)];
  const followUps = new Shares(FOLLOW_UPS_AT_ONCE);
  /** A job that finds no room is queued again, later each time. That does not count as one of its tries. */
  const withinShare = async (task: SharedTask, job: Jobs[SharedTask], work: () => Promise<void>): Promise<void> => {
    const free = (task === "follow_up" ? followUpSlots : outsideSlots).tryTake(job.teamId);
    if (free) return work().finally(free);
    const { deferrals = 0 } = job;
    const delayMs = Math.min(LONGEST_DEFER_MS, FIRST_DEFER_MS * 2 ** deferrals) * (0.5 + Math.random());
    await deferJob(db, task, { ...job, deferrals: deferrals + 1 }, delayMs);
  };
  const tasks: Tasks = {
    advance_run: (job) => runs.advance(job),
    follow_up: (job) =>
      withinShare("follow_up", job, () => followUps.use(job.teamId, 1, () => followUpRun(db, mail, job))),
    probe_connection: (job) => withinShare("probe_connection", job, () => probeConnection(services, job)),
    deliver(payload, { job: { attempts } }) {
      const job = { ...payload, triesBefore: (payload.triesBefore ?? 0) + attempts - 1 };
      return withinShare("deliver", job, () => deliver(services, job, job.triesBefore + 1));
    },
    errand: (job) => withinShare("errand", job, () => runErrand(services, job)),
    close_cancelled: (job) => closeCancelled(services, job),
    send_mail: (job) => sendMail(services, job),
  };
  const events = new EventEmitter() as WorkerEvents;
  events.setMaxListeners(0);
  let poolId = "";
  events.on("pool:create", ({ workerPool }) => {
    poolId = workerPool.id;
  });
  // If the database crashes and forgets that a job was taken or done, it runs again, which every job must allow for anyway.
  const pgPool = openPool(db.url, CONNECTIONS, "SET synchronous_commit = off");
  const runner = await run({
    pgPool,
    concurrency,
    noHandleSignals: true,
    pollInterval: 1000,
    taskList: tasks as Record<string, (payload: unknown, helpers: JobHelpers) => Promise<void>>,
    events,
    logger: new Logger(() => (level, message) => {
      if (level === "error") log.warn(message.split("\n")[0]);
    }),
    preset: { worker: { localQueue: { size: PREFETCHED }, completeJobBatchDelay: 50, failJobBatchDelay: 50 } },
  });
  repeatFailedStatements(pgPool, poolId);
  return { poolId, ended: runner.promise, stop: () => runner.stop() };
}
