import { LIMITS, megabytes, SlotworkError } from "@slotwork/core/common";
import { route } from "@/server/route";
import { services } from "@/server/services";

const PASSED_ON = /^(authorization|accept|content-type|origin|last-event-id|mcp-.+)$/;
const PASSED_BACK = /^(content-type|retry-after|www-authenticate|allow|mcp-.+)$/;

/** Streams a request through to a worker, which checks it and answers. */
const handler = route("/mcp/[context]", async (request, { context = "" }) => {
  const { env } = services();
  const { method, signal } = request;
  if (Number(request.headers.get("content-length")) > LIMITS.requestBytes)
    throw new SlotworkError("too_large", `A request may be at most ${megabytes(LIMITS.requestBytes)}.`);
  const init = {
    method,
    signal,
    body: request.body,
    duplex: "half",
    headers: [...request.headers].filter(([name]) => PASSED_ON.test(name)),
  };
  const response = await fetch(`${env.SLOTWORK_WORKER_URL}/mcp/${encodeURIComponent(context)}`, init).catch(() => {
    throw new SlotworkError("unavailable", "No worker answers at SLOTWORK_WORKER_URL.");
  });
  const headers = new Headers([...response.headers].filter(([name]) => PASSED_BACK.test(name)));
  headers.set("cache-control", "no-store, no-transform");
  return new Response(response.body, { status: response.status, headers });
});

export { handler as GET, handler as POST, handler as DELETE };
