export { type GraphToStart, servedTools, sharedTools, teamToolFinder, teamTools } from "./team-tools.ts";
