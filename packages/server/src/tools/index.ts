export { type GraphToStart, servedTools, sharedTools, teamToolFinder, teamTools, withGraphs } from "./team-tools.ts";
