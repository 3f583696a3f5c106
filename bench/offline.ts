import assert from "node:assert/strict";
import path from "node:path";
import { exportBoard } from "@slotwork/core/breadboard";
import { mapValues } from "@slotwork/core/common";
import { checkDocument } from "@slotwork/core/graph";
import { readGraph } from "@slotwork/core/source";
import { chipsIn } from "@slotwork/core/template";
import { at, examplePath, generate, outputOf } from "@slotwork/core/test-support";
import { COMMAND, runProgram } from "../tests/support/command.ts";
import { interleaved, medians, range, timed } from "./measure.ts";

/** A built checkout of an earlier release, to set the commands beside. */
const RELEASE = process.env.BENCH_RELEASE;

/** The offline commands from start to exit, and how the readers' time grows with their input. */
export async function benchOffline() {
  const file = [examplePath("city-poems.json"), "--layer", examplePath("house-style.toml")];
  const commands = {
    declare: ["--format", "openai"],
    explain: [],
    "check-call": ["--tool", "poem_writer", "--args", '{"topic":"x"}'],
  };
  const programs = { now: COMMAND, ...(RELEASE && { release: path.join(RELEASE, "bin/slotwork.js") }) };
  const commandMs = {};
  for (const [name, args] of Object.entries(commands)) {
    const run = (program) => () =>
      timed(async () => assert.equal((await runProgram(process.execPath, [program, name, ...file, ...args])).code, 0));
    commandMs[`${name} ms`] = medians(await interleaved(mapValues(programs, run), 9));
  }

  const chain = (steps) => ({
    nodes: range(steps).map((n) => generate(`s${n}`, at(`p${n % 50}`) + (n ? outputOf(`s${n - 1}`) : ""))),
  });
  const checking = (value, steps) => {
    const text = JSON.stringify(value);
    return () => {
      const { document } = readGraph(text);
      assert.deepEqual([document.nodes.length, checkDocument(document)], [steps, []]);
    };
  };
  const readers = {
    template: (size) => () => assert.equal(chipsIn(`${'{{"path\\"{{ '.repeat(size * 50)}${at("a")}`).length, 1),
    document: (size) => checking(chain(size), size),
    board: (size) => checking(exportBoard(readGraph(chain(size)).document).board, size),
  };
  const tenfoldInput = {};
  for (const [name, reader] of Object.entries(readers)) {
    const { small, large } = medians(
      await interleaved(
        mapValues({ small: reader(200), large: reader(2000) }, (read) => () => timed(read)),
        9,
        2,
      ),
    );
    tenfoldInput[name] = large / small;
  }
  const sum = (which) => Object.values(commandMs).reduce((ms, each) => ms + each[which], 0) / 3;
  return { ...commandMs, commandMs: mapValues(programs, (_program, which) => sum(which)), tenfoldInput };
}
