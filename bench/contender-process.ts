// One contender, in a process of its own. It measures what its parent asks for, and checks every result.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { kilobyte, median, range, timed } from "./measure.ts";

const [name, url] = process.argv.slice(2);
const contender = await (await import(`./contenders/${name}.ts`)).default(url);
const built = new Map();

async function prepare({ shape, size, runs }) {
  const texts = shape === "long" ? range(size).map(kilobyte) : undefined;
  if (!built.has(shape + size)) built.set(shape + size, await contender[shape](texts ?? size));
  const run = built.get(shape + size);
  const expected = { chain: `in${"x".repeat(size)}`, long: texts?.at(-1), fan: "inxy".repeat(size), pause: "inxAy" }[
    shape
  ];
  const tasks = [];
  for (const _ of range(runs)) {
    const work = shape === "pause" ? await run() : run;
    tasks.push(async () => assert.equal(await work("A"), expected));
  }
  // So that what the preparation set going has ended.
  await sleep(150);
  return tasks;
}

process
  .on("disconnect", () => process.exit())
  .on("message", async (work) => {
    const tasks = await prepare(work);
    const times = [];
    const wallMs = await timed(() =>
      Promise.all(
        range(work.atOnce ?? 1).map(async () => {
          for (let task = tasks.pop(); task; task = tasks.pop()) times.push(await timed(task));
        }),
      ),
    );
    process.send({ runsPerSecond: (1000 * work.runs) / wallMs, p50: median(times) });
  });
process.send("ready");
