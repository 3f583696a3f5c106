import { hasLiveWorker } from "@slotwork/db/queue";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/health", async () => {
  const ready = await hasLiveWorker(services().db).catch(() => undefined);
  return Response.json(
    { status: ready ? "ready" : ready === false ? "no worker" : "no database" },
    { status: ready ? 200 : 503 },
  );
});
