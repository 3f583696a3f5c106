import { route } from "@/server/route";

export const GET = route("/api/health/live", async () => Response.json({ status: "live" }));
