import { randomUUID } from "node:crypto";
import { Annotation, Command, END, interrupt, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { range } from "../measure.ts";

/** In its server's process, committing each step before the next, and keeping only the last output in its state. */
export default async function langgraph(connectionString, { choose, callTool, report }) {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString, max: 20 }));
  await checkpointer.setup();
  const state = Annotation.Root({
    value: Annotation(),
    branches: Annotation({ reducer: (all, more) => all.concat(more), default: () => [] }),
  });
  const thread = () => ({ configurable: { thread_id: randomUUID() }, durability: "sync", recursionLimit: 5000 });
  const inOrder = (steps) => {
    const graph = new StateGraph(state).addSequence(
      steps.map((next, position) => [`s${position}`, async ({ value }) => ({ value: await next(value) })]),
    );
    return graph
      .addEdge(START, "s0")
      .addEdge(`s${steps.length - 1}`, END)
      .compile({ checkpointer });
  };
  const runner = (graph) => async () => (await graph.invoke({ value: "in" }, thread())).value;
  return {
    agent() {
      const graph = inOrder([
        async (text) => [text, await choose(text)],
        async ([text, call]) => [text, call, await callTool(call)],
        (turns) => report(...turns),
      ]);
      return async (value) => (await graph.invoke({ value }, thread())).value;
    },
    chain: (count) => runner(inOrder(range(count).map(() => (value) => `${value}x`))),
    long: (texts) => runner(inOrder(texts.map((text) => () => text))),
    fan(count) {
      const names = range(count).map((position) => `b${position}`);
      const graph = new StateGraph(state)
        .addNode("head", ({ value }) => ({ value: `${value}x` }))
        .addNode("join", ({ branches }) => ({ value: branches.join("") }));
      for (const name of names) graph.addNode(name, ({ value }) => ({ branches: [`${value}y`] })).addEdge("head", name);
      return runner(graph.addEdge(START, "head").addEdge(names, "join").addEdge("join", END).compile({ checkpointer }));
    },
    pause() {
      const graph = inOrder([(value) => `${value}x`, (value) => `${value}${interrupt("asking")}y`]);
      return async () => {
        const config = thread();
        await graph.invoke({ value: "in" }, config);
        return async (resume) => (await graph.invoke(new Command({ resume }), config)).value;
      };
    },
  };
}
