export { exampleGraph } from "./example-graph.ts";
export { withPromptsOfFiles } from "./prompt-files.ts";
export { readGraph, readSource, type Source } from "./read-source.ts";
