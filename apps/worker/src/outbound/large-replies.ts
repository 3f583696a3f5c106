// Replies can come faster than they are stored. The large ones wait in their sockets, where they take no memory of ours.

import { setTimeout as sleep } from "node:timers/promises";
import { Shares } from "@slotwork/server/sharing";
import { withChunks } from "./light-response.ts";

const SMALL_BYTES = 65_536;
/** A reply that comes slowly is no burden, and must not keep others waiting. */
const LONGEST_TURN_MS = 1000;

const reading = new Shares({ each: 8, all: 32 });
const storing = new Shares({ each: 2, all: 6 });

/** Stores a large value in its team's turn. No large reply of that team begins to be read ahead of it. */
export function storeInTurn<T>(teamId: string, store: () => Promise<T>): Promise<T> {
  return storing.use(teamId, 1, store);
}

/** Gives the function that ends the turn. */
function turnToRead(teamId: string): Promise<() => void> {
  return new Promise((begin) =>
    reading.use(teamId, 1, async () => {
      // An empty store waits behind the team's real ones.
      await storeInTurn(teamId, async () => {});
      const ended = new Promise<void>((endTurn) => begin(endTurn));
      await Promise.race([ended, sleep(LONGEST_TURN_MS)]);
    }),
  );
}

/** How large a reply says that its body is. A compressed one cannot say. */
export function statedBytes({ headers }: Response): number {
  return Number((!headers.has("content-encoding") && headers.get("content-length")) || Infinity);
}

/** The same reply, whose body waits for its team's turn once it proves to be large. */
export function readInTurn(teamId: string, response: Response): Response {
  if (statedBytes(response) <= SMALL_BYTES) return response;
  return withChunks(response, async function* (chunks) {
    let bytes = 0;
    let endTurn: (() => void) | undefined;
    try {
      for await (const chunk of chunks) {
        bytes += chunk.length;
        if (bytes > SMALL_BYTES) endTurn ??= await turnToRead(teamId);
        yield chunk;
      }
    } finally {
      endTurn?.();
    }
  });
}
