import type { IncomingMessage, ServerResponse } from "node:http";

interface Shortcut {
  /** Takes a request that needs nothing of Next. False leaves it untouched. */
  serve?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

const shared = globalThis as { slotworkShortcut?: Shortcut };
shared.slotworkShortcut ??= {};

/** The web app sets it, and its HTTP server reads it. They are two bundles, so it hangs on the process. */
export const shortcut: Shortcut = shared.slotworkShortcut;
