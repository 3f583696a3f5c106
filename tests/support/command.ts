import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { REPOSITORY } from "@slotwork/core/test-support";

export const COMMAND = path.join(REPOSITORY, "bin/slotwork.js");

/** The environment without any setting of a real installation. */
export const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(SLOTWORK_|DATABASE_URL$|PORT$|NODE_ENV$)/.test(name)),
);

export function runProgram(program, args, { env = {}, input = "", cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      program,
      args,
      { env: { ...CLEAN_ENV, ...env }, cwd, maxBuffer: 1e9 },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export const slotwork = (args, options = {}) => runProgram(process.execPath, [COMMAND, ...args], options);

const scratch = mkdtempSync(path.join(tmpdir(), "slotwork-test-"));
// PostgreSQL runs under another account when the tests run as root.
chmodSync(scratch, 0o755);
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(path.join(scratch, "f"));

export function scratchFile(name, content) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

/** Asks until the answer is truthy. The limit only stops a hang. */
export async function until(look, what = String(look), limitMs = 90_000) {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for: ${typeof what === "function" ? what() : what}`);
}

export async function stopProcess(child, signal = "SIGKILL") {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
}

/** `slotwork start`, by whichever command line leads to it. */
export async function startSlotwork(args, { command = [process.execPath, COMMAND], env = {}, cwd = undefined } = {}) {
  const child = spawn(command[0], [...command.slice(1), "start", ...args], { env: { ...CLEAN_ENV, ...env }, cwd });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (data) => {
      output += data;
    });
  await until(
    () => /is ready/.test(output) || child.exitCode !== null,
    () => output,
  );
  const url = /is ready.* (http\S+)/.exec(output)?.[1];
  if (!url) throw new Error(output);
  return { child, url };
}
