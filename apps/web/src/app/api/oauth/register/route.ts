import { tryParseJson } from "@slotwork/core/common";
import { registerClient } from "@slotwork/server/clients";
import { oauthResponse } from "@/server/oauth";
import { route } from "@/server/route";

export const POST = route("/api/oauth/register", (request) =>
  oauthResponse(request, (body) => registerClient(tryParseJson(body)), 201),
);
