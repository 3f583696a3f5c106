import { at, compose, fixedTo, generate, outputOf, rulesOf, toolChip } from "@slotwork/core/test-support";
import { startInstallation } from "../installation.ts";
import { range } from "../measure.ts";

/** `slotwork start` and a runner's key. A run takes two requests: `runs.start`, and `runs.get` to wait for its result. */
export async function startSlotworkContender(databaseUrl, mocksUrl) {
  const { child, team, call, settled } = await startInstallation(databaseUrl);
  await team.addUpstream(`${mocksUrl}/mcp`);
  await team.call("connections.create", {
    name: "mock",
    kind: "openai-compatible",
    url: `${mocksUrl}/v1`,
    apiKey: "sk-mock-provider-key",
    defaultModel: "m",
  });
  await team.call("contexts.save", { name: "c", layer: rulesOf("up/*", { tenant: fixedTo("acme") }) });

  const starter = async (nodes, edges = [], context = undefined) => {
    const graphId = await team.publish({ nodes, edges });
    return async (input) => settled((await call("runs.start", { graphId, context, inputs: { input } })).id);
  };
  const runner = async (nodes, edges) => {
    const run = await starter([compose("head", `${at("input")}x`), ...nodes], edges);
    return async () => (await run("in")).output.text;
  };
  const before = (position) => (position > 0 ? `s${position - 1}` : "head");
  const shapes = {
    async agent() {
      const run = await starter([generate("agent", at("input") + toolChip("up/look_up"))], [], "c");
      return async (text) => (await run(text)).output.text;
    },
    chain: (count) =>
      runner(range(count - 1).map((position) => compose(`s${position}`, `${outputOf(before(position))}x`))),
    long: (texts) =>
      runner(
        texts.map((text, position) => compose(`s${position}`, text)),
        texts.map((_text, position) => ({ from: before(position), to: `s${position}` })),
      ),
    fan: (count) =>
      runner([
        ...range(count).map((position) => compose(`b${position}`, `${outputOf("head")}y`)),
        compose(
          "join",
          range(count)
            .map((position) => outputOf(`b${position}`))
            .join(""),
        ),
      ]),
    async pause() {
      const run = await starter([
        compose("head", `${at("input")}x`),
        compose("tail", `${outputOf("head")}${at("answer")}y`),
      ]);
      return async () => {
        const { id, requests } = await run("in");
        return async (answer) => {
          await call("runs.answer", { requestId: requests[0].id, values: { answer } });
          return (await settled(id)).output.text;
        };
      };
    },
  };
  return { child, build: (shape, size) => shapes[shape](size) };
}
