import { LIMITS } from "@slotwork/core/common";
import { findWebhook, receiveWebhook } from "@slotwork/server/triggers";
import { countRequest } from "@/server/access";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const POST = route("/api/hooks/[token]", async (request, { token = "" }) => {
  const { db, limits } = services();
  const webhook = await findWebhook(db, token);
  await countRequest(limits.key, webhook.id);
  const { reply, status } = await receiveWebhook(db, webhook, request.headers, () =>
    readBody(request, LIMITS.requestBytes),
  );
  return Response.json(reply, { status });
});
