import type { IncomingMessage, ServerResponse } from "node:http";

interface NextBypass {
  /** Takes a request that needs nothing of Next. False leaves it untouched. */
  serve?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

const shared = globalThis as { slotworkNextBypass?: NextBypass };
shared.slotworkNextBypass ??= {};

/** The web app sets it, and its HTTP server reads it. They are two bundles, so it hangs on the process. */
export const nextBypass: NextBypass = shared.slotworkNextBypass;
