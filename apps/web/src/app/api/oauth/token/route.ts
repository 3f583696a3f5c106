import { issueTokens } from "@slotwork/server/clients";
import { oauthResponse } from "@/server/oauth";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const POST = route("/api/oauth/token", (request) => {
  const { db, origin } = services();
  return oauthResponse(request, (body) => issueTokens(db, origin, new URLSearchParams(body)));
});
