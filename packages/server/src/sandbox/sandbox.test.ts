import childProcess from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
// A copy of its own, which has no process left from another test.
import { inSandbox } from "./sandbox.ts?own";

test("a check that was kept from the processor until its time was up is tried again", async () => {
  const fork = vi.spyOn(childProcess, "fork");
  onTestFinished(() => fork.mockRestore());
  await inSandbox("team", "schemaIssues", {}, 1);
  const child = fork.mock.results[0].value;
  const checked = inSandbox("team", "schemaIssues", { pattern: "^(a|b|ab)*(a|b){40}$" }, "ab".repeat(30_000));
  await sleep(60);
  child.kill("SIGSTOP");
  await sleep(5500);
  child.kill("SIGCONT");
  expect(await checked).toEqual([]);
});
