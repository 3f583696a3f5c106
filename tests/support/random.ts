import { createHash } from "node:crypto";

/** Like `Math.random`, but the same seed gives the same numbers. */
export function seededRandom(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
