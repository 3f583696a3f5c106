import { unwrapLongNumbers } from "./long-number.ts";
import { wrapLongNumbers } from "./scan-json.ts";

/** Wraps `fetch` for a client of Slotwork's API that calls JSON.stringify and `response.json()` itself, as tRPC's does. */
export function withLongNumbers(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(
      url,
      typeof init?.body === "string" ? { ...init, body: unwrapLongNumbers(init.body) } : init,
    );
    return Object.assign(response, { json: async () => JSON.parse(wrapLongNumbers(await response.text())) });
  };
}
