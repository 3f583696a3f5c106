// The process that does the sandbox's tasks, one at a time.

import { constants, setPriority } from "node:os";
import { runInNewContext } from "node:vm";
import { isSlotworkError } from "@slotwork/core/common";
import type { SandboxReply, SandboxRequest } from "./tasks.ts";
import { SANDBOX_TASKS } from "./tasks.ts";

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
// These reach a whole process group. The parent may still need a result as it drains, and this ends when it does.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

async function reply({ task, args, limitMs }: SandboxRequest): Promise<SandboxReply> {
  const run = (): unknown => (SANDBOX_TASKS[task] as (...args: unknown[]) => unknown)(...args);
  const start = process.cpuUsage();
  try {
    // The time limit is kept here too, so that it holds even if the parent is gone.
    return { result: await runInNewContext("run()", { run }, { timeout: limitMs }) };
  } catch (error) {
    if (isSlotworkError(error)) return { error: { code: error.code, message: error.message, issues: error.issues } };
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const { user, system } = process.cpuUsage(start);
    return { timedOut: true, processorMs: (user + system) / 1000 };
  }
}

process.on("message", async (request: SandboxRequest) => process.send?.(await reply(request)));
process.on("disconnect", () => process.exit());
