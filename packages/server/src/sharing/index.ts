export { Shares } from "./shares.ts";
export { takeTurn } from "./turns.ts";
