import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mapValues } from "@slotwork/core/common";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { Pool } from "undici";

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Runs each case in turn, round after round, so that a noisy moment hits them all. Gives each one's results. */
export async function interleaved(cases, rounds, warmUps = 1) {
  const results = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, measure] of Object.entries(cases)) {
      const result = await measure();
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}

export const medians = (results, pick = (result) => result) => mapValues(results, (list) => median(list.map(pick)));

export const residentMegabytes = ({ pid }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** 1 KB that does not compress, the same in every process. */
export const kilobyte = (index) => createHash("shake256", { outputLength: 768 }).update(String(index)).digest("base64");

/** Posts JSON on kept connections. `fetch` would take a good part of the cores from whatever is measured. */
export function poster(url, headers = {}) {
  const pool = new Pool(url);
  return async (path, input) => {
    const { statusCode, body } = await pool.request({
      path,
      method: "POST",
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify(input),
    });
    if (statusCode !== 200) throw new Error(await body.text());
    return body.json();
  };
}

/** A process's id, and those of all below it. */
export const processTree = ({ pid }) => pidtree(pid, { root: true });

/** Milliseconds of CPU time so far, by process id. */
export async function cpuTimes(pids) {
  return mapValues(await pidusage(pids), (usage) => usage?.ctime ?? 0);
}
