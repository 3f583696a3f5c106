export { readGraph, readSource, type Source } from "./read-source.ts";
