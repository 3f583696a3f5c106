import { CLIENT_DOCUMENT_PATH, clientMetadataOf } from "@slotwork/core/connection";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/oauth/client.json", async () => {
  const { origin } = services();
  return Response.json({
    client_id: origin + CLIENT_DOCUMENT_PATH,
    ...clientMetadataOf(origin),
    token_endpoint_auth_method: "none",
  });
});
