import { endpointOf } from "@slotwork/server/clients";
import { route } from "@/server/route";
import { services } from "@/server/services";

/** Served as /.well-known/oauth-protected-resource/mcp/<context>. */
export const GET = route("/api/oauth/resource/[context]", async (_request, { context = "" }) => {
  const { origin } = services();
  return Response.json({
    resource: endpointOf(origin, context),
    authorization_servers: [origin],
    bearer_methods_supported: ["header"],
  });
});
