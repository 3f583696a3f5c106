import { revokeToken } from "@slotwork/server/clients";
import { oauthResponse } from "@/server/oauth";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const POST = route("/api/oauth/revoke", (request) =>
  oauthResponse(request, (body) => revokeToken(services().db, new URLSearchParams(body))),
);
