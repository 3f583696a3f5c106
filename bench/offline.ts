import assert from "node:assert/strict";
import { exportBoard } from "@slotwork/core/breadboard";
import { mapValues } from "@slotwork/core/common";
import { checkDocument } from "@slotwork/core/graph";
import { readGraph } from "@slotwork/core/source";
import { chipsIn } from "@slotwork/core/template";
import { at, examplePath, generate, outputOf } from "@slotwork/core/test-support";
import { slotwork } from "../tests/support/command.ts";
import { interleaved, medians, range, timed } from "./measure.ts";

/** The offline commands from start to exit, and how the readers' time grows with their input. */
export async function benchOffline() {
  const file = [examplePath("city-poems.json"), "--layer", examplePath("house-style.toml")];
  const commands = {
    declare: ["--format", "openai"],
    explain: [],
    "check-call": ["--tool", "poem_writer", "--args", '{"topic":"x"}'],
  };
  const commandMs = medians(
    await interleaved(
      mapValues(
        commands,
        (args, name) => () => timed(async () => assert.equal((await slotwork([name, ...file, ...args])).code, 0)),
      ),
      7,
    ),
  );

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
  return { commandMs, tenfoldInput };
}
