// Work whose cost an outsider chooses runs in child processes, under a budget of time and memory. Unlike a thread, a
// process can have a low priority, and cannot take its parent down when it runs out of memory.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError } from "@slotwork/core/common";
import { deferCostlyChecks } from "@slotwork/core/schema";
import { Shares } from "../sharing/shares.ts";
import type { SandboxReply, SandboxRequest, SandboxTasks } from "./tasks.ts";

const HEAP_MEGABYTES = 384;
const GRACE_MS = 5000;
const LONGEST_SECOND_TRY_MS = 30_000;
const IDLE_MS = 30_000;
const TIME_LIMIT_MS: Record<keyof SandboxTasks, number> = {
  readableText: 5000,
  documentText: 30_000,
  schemaIssues: 5000,
  planBatchInParts: 60_000,
  readApi: 60_000,
};

/** A task used up its time or its memory. */
export class TooCostly extends Error {}

const slots = new Shares({ each: 1, all: 4 });
const idle = new Map<ChildProcess, NodeJS.Timeout>();

/** The command sets the variable, since a bundled copy of this file cannot tell where the package is. */
function scriptPath(): string {
  return process.env.SLOTWORK_SANDBOX_SCRIPT ?? path.join(import.meta.dirname, "../../dist/main.js");
}

function takeProcess(): ChildProcess {
  for (const [child, timer] of idle) {
    clearTimeout(timer);
    idle.delete(child);
    if (child.connected) return child;
  }
  // Looked up at run time, or the web app's bundler would try to follow the script's path.
  return process.getBuiltinModule("node:child_process").fork(scriptPath(), {
    env: {} as NodeJS.ProcessEnv,
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

function keepProcess(child: ChildProcess): void {
  child.unref();
  child.channel?.unref();
  const retire = (): void => void (idle.delete(child) && child.kill("SIGKILL"));
  idle.set(child, setTimeout(retire, IDLE_MS).unref());
}

async function send(request: SandboxRequest): Promise<SandboxReply> {
  const child = takeProcess();
  child.channel?.ref();
  child.ref();
  const settled = new AbortController();
  const { signal } = settled;
  child.send(request);
  const [reply] = (await Promise.race([
    once(child, "message", { signal }),
    // The child's own timer does not reach what a task does after its first await.
    sleep(request.limitMs + GRACE_MS, [{ timedOut: true }], { signal }),
    once(child, "exit", { signal }).then(([code, cause]) => {
      // Node aborts or traps when its heap is full.
      throw cause === "SIGABRT" || cause === "SIGTRAP"
        ? new TooCostly(`${HEAP_MEGABYTES} MB of memory`)
        : new Error(`The sandbox exited with ${cause ?? code}.`);
    }),
  ]).finally(() => settled.abort())) as [SandboxReply];
  // A task that was cut short may have left the process in any state.
  if ("timedOut" in reply) child.kill("SIGKILL");
  else keepProcess(child);
  return reply;
}

/** With its low priority, a task can run out of time on a busy machine though it has had little of the processor. */
async function sendFairly(request: SandboxRequest): Promise<SandboxReply> {
  const reply = await send(request);
  if (!("timedOut" in reply) || reply.processorMs === undefined) return reply;
  const limitMs = Math.round(Math.min(request.limitMs ** 2 / reply.processorMs, LONGEST_SECOND_TRY_MS));
  return limitMs >= 2 * request.limitMs ? send({ ...request, limitMs }) : reply;
}

/** Runs a task, after the team's earlier ones. If it throws `TooCostly`, the message names the budget. */
export async function inSandbox<Task extends keyof SandboxTasks>(
  teamId: string,
  task: Task,
  ...args: Parameters<SandboxTasks[Task]>
): Promise<Awaited<ReturnType<SandboxTasks[Task]>>> {
  const limitMs = TIME_LIMIT_MS[task];
  const reply = await slots.use(teamId, 1, () => sendFairly({ task, args, limitMs }));
  if ("timedOut" in reply) throw new TooCostly(`${limitMs / 1000} seconds`);
  if ("error" in reply) throw new SlotworkError(reply.error.code, reply.error.message, reply.error.issues);
  return reply.result as Awaited<ReturnType<SandboxTasks[Task]>>;
}

/** Runs synchronous work that checks values against schemas. Costly checks go to the sandbox, and fail if they cost too much. */
export function withSandboxedChecks<T>(teamId: string, work: () => T): Promise<T> {
  return deferCostlyChecks(work, (schema, value) =>
    inSandbox(teamId, "schemaIssues", schema, value).catch((error: unknown) => {
      if (!(error instanceof TooCostly)) throw error;
      return [{ path: [], message: `The value could not be checked against its schema within ${error.message}.` }];
    }),
  );
}
