export { exampleGraph } from "./example-graph.ts";
export { readGraph, readSource, type Source } from "./read-source.ts";
