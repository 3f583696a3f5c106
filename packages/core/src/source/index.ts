export { readGraph } from "./read-source.ts";
