import { connectPath } from "@slotwork/core/connection";
import { finishConnecting } from "@slotwork/server/grants";
import { visitorOf } from "@/server/access";
import { route } from "@/server/route";
import { sealProblem } from "@/server/sealed-problem";
import { services } from "@/server/services";

const seeOther = (location: string): Response => new Response(null, { status: 303, headers: { location } });

export const GET = route("/api/oauth/callback", async (request) => {
  const { pathname, search, searchParams } = new URL(request.url);
  const { user } = await visitorOf(request.headers);
  if (!user) return seeOther(`/sign-in?next=${encodeURIComponent(pathname + search)}`);
  const finished = await finishConnecting(services().db, user.id, searchParams);
  if (!finished) return seeOther("/oauth/lapsed");
  const { connectionId, problem } = finished;
  return seeOther(connectPath(connectionId) + (problem ? `?problem=${sealProblem(connectionId, problem)}` : ""));
});
